//! Bivalue universal graves. A grave takes in every open cell, so these are whole positions, from
//! puzzles that `Generator` made.

use sudokit::{Role, Technique::BivalueUniversalGrave, UniquenessType::*};

use super::{found::Found, position::Position};

fn premise(extras: &str) -> String {
    format!(
        "with no {extras}, every open cell would have two candidates and every digit two places in a \
         house, which gives two solutions or none"
    )
}

#[track_caller]
fn grave(rating: &str, marks: &str) -> Found {
    Position(marks.parse().unwrap()).gives(BivalueUniversalGrave, rating)
}

#[test]
fn type_1() {
    let marks = "
        4  9 8    2  5 3   7  1  6
        1  7 5    6  9 8   4  2  3
        2  6 3    4  1 7   5  8  9
        39 4 67   1  8 5   36 79 2
        39 1 27   37 6 29  8  5  4
        8  5 267  37 4 29  36 79 1
        6  8 9    5  2 4   1  3  7
        5  3 1    9  7 6   2  4  8
        7  2 4    8  3 1   9  6  5";
    grave("5.6", marks)
        .with_exits(OneExit, &[63], &[])
        .placing(63, 7)
        .because(&premise("7 in r6c3"));
}

#[test]
fn type_2() {
    let marks = "
        5 9  7   1  2 6  4   38 38
        8 6  1   3  7 4  2   5  9
        2 3  4   9  8 5  1   6  7
        1 7  28  6  3 9  58  4  258
        6 28 9   4  5 7  38  1  23
        4 5  3   8  1 2  7   9  6
        3 4  5   7  6 8  9   2  1
        7 28 6   25 9 1  358 38 4
        9 1  28  25 4 3  6   7  58";
    let found = grave("5.7", marks).with_exits(OneExtraDigit, &[49, 87], &[]).with_key_digits(8);
    found
        .removing(8, &[47, 57, 99])
        .because(&(premise("8 in r4c9 and no 8 in r8c7") + ", so r4c9 or r8c7 is 8"));
}

#[test]
fn type_3() {
    let marks = "
        19  78 36  2  47  5   46 13 89
        5   89 36  49 1   38  46 2  7
        2   17 4   79 38  6   89 13 5
        7   3  2   5  6   1   89 4  89
        4   6  9   8  2   7   1  5  3
        8   5  1   3  9   4   2  7  6
        169 19 7   46 348 38  5  89 2
        69  4  5   67 78  2   3  89 1
        3   2  8   1  5   9   7  6  4";
    let found = grave("5.8", marks).with_exits(NakedSubset, &[71, 75], &[78]).with_key_digits(89);
    found.removing_each(&[(72, 9), (76, 8)]).because(
        &(premise("9 in r7c1 and no 8 in r7c5")
            + ", so in row 7, r7c1 or r7c5 must hold 8 and 9 together with r7c8"),
    );
}

#[test]
fn the_extra_of_one_exit_may_be_no_extra_in_another() {
    let marks = "
        6 13 4 9  7  23 18 5  238
        2 13 9 8  4  5  7  16 36
        7 8  5 6  1  23 23 9  4
        3 2  6 14 9  8  5  14 7
        1 49 8 5  2  7  36 46 369
        5 49 7 14 3  6  12 8  29
        4 7  1 2  68 9  68 3  5
        8 6  3 7  5  4  9  2  1
        9 5  2 3  68 1  4  7  68";
    let found = grave("5.8", marks).showing(Role::Fin, &[(19, 3), (59, 6)]);
    found.showing(Role::Pattern, &[(19, 28), (59, 39)]).because(
        &(premise("3 in r1c9 and no 6 in r5c9")
            + ", so in column 9, r1c9 or r5c9 must hold 3 and 6 together with r2c9"),
    );
}

#[test]
fn type_4() {
    let marks = "
        5  2  8   9  3  4    16 7  16
        4  3  1   6  5  7    2  8  9
        7  6  9   1  8  2    5  4  3
        2  7  56  8  49 156  3  59 14
        16 8  3   7  49 156  14 59 2
        19 59 4   3  2  15   8  6  7
        8  4  7   2  6  3    9  1  5
        3  1  56  45 7  9    46 2  8
        69 59 2   45 1  8    7  3  46";
    let found = grave("5.7", marks).with_exits(LockedDigit, &[46, 56], &[]).with_key_digits(6);
    let found = found.removing_each(&[(46, 1), (56, 5)]);
    found.because(
        &(premise("5 in r4c6 and no 1 in r5c6")
            + ", so one of r4c6 and r5c6 takes an extra digit, and the other the 6 of box 5"),
    );
}
