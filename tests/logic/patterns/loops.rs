//! Unique rectangles and loops. They need one solution, so these are whole positions, from puzzles
//! that `Generator` made.

use sudokit::{House::*, Obstacle, Role::Fin, Technique::*, Techniques, UniquenessType::*};

use super::{
    found::Found,
    position::{Position, position},
};

fn whole(marks: &str) -> Position {
    Position(marks.parse().unwrap())
}

const ONE_EXIT: &str = "
        8  2 4 67 1 367 5 9   36
        13 7 9 5  8 36  4 136 2
        13 5 6 2  9 4   7 13  8
        9  8 5 1  2 67  3 4   67
        7  6 3 4  5 8   9 2   1
        4  1 2 67 3 9   8 67  5
        6  3 8 9  7 1   2 5   4
        5  9 1 8  4 2   6 37  37
        2  4 7 3  6 5   1 8   9";

#[test]
fn type_1() {
    let found = whole(ONE_EXIT).gives(UniqueRectangle, "4.5").of(13, &[21, 28, 31, 38], &[]);
    let found = found.with_pair(13).with_exits(OneExit, &[28], &[]).showing(Fin, &[(28, 6)]);
    found
        .removing(13, &[28])
        .because("r2c1, r2c8, r3c1 and r3c8 cannot hold only 1 and 3, which could then swap");
}

#[test]
fn type_2() {
    let marks = "
        1   3  9 2 4  5 68  68   7
        5   6  4 7 9  8 1   3    2
        8   7  2 3 1  6 5   4    9
        346 14 7 5 38 9 2   168  346
        369 19 5 4 38 2 678 1678 36
        34  2  8 6 7  1 9   5    34
        49  5  3 1 2  7 46  69   8
        2   49 6 8 5  3 47  79   1
        7   8  1 9 6  4 3   2    5";
    let found =
        whole(marks).gives(UniqueRectangle, "4.5").with_exits(OneExtraDigit, &[41, 49], &[]);
    found.with_key_digits(6).removing(6, &[48]).ending("could then swap, so r4c1 or r4c9 is 6");
}

#[test]
fn type_3_with_a_naked_pair_in_both_a_line_and_a_box() {
    let marks = "
        6 3  4 9    2   7   1 58   58
        2 1  7 6    8   5   3 49   49
        5 9  8 1    4   3   7 6    2
        8 4  3 57   19  19  2 57   6
        1 6  5 2378 37  28  9 347  34
        7 2  9 35   6   4   8 135  135
        3 78 1 4    79  6   5 2    89
        4 5  2 38   139 189 6 1389 7
        9 78 6 2378 5   128 4 138  138";
    let mut steps =
        whole(marks).0.deductions().techniques(Techniques::UNIQUE_RECTANGLE).map(Found::from);
    let found = steps.next().unwrap().using(UniqueRectangle, "4.6").with_exits(
        NakedSubset,
        &[85, 86],
        &[84],
    );
    found
        .removing(38, &[88])
        .ending("so in row 8, r8c5 or r8c6 must hold 3 and 8 together with r8c4");
    steps
        .next()
        .unwrap()
        .of(1389, &[45, 46, 84, 85, 86], &[Box8])
        .removing_each(&[(94, 38), (96, 8)]);
}

#[test]
fn type_3_with_a_hidden_pair() {
    let marks = "
        36 5   2  1 49  369 7 8 46
        8  1   34 7 5   36  9 2 46
        9  67  47 8 24  26  3 5 1
        5  4   1  6 3   7   2 9 8
        37 789 37 4 289 29  1 6 5
        2  89  6  5 89  1   4 3 7
        67 67  9  2 1   5   8 4 3
        1  2   8  3 6   4   5 7 9
        4  3   5  9 7   8   6 1 2";
    let found =
        whole(marks).gives(UniqueRectangle, "4.5").with_exits(HiddenSubset, &[52, 55], &[56]);
    found.removing(2, &[56]).ending("so row 5 needs r5c6 as well as r5c2 or r5c5 for its 8 and 9");
}

#[test]
fn type_4() {
    let marks = "
        1   4   2  3 5 6  7   9  8
        69  69  7  8 1 2  5   3  4
        5   3   8  9 4 7  6   12 12
        8   7   49 6 2 19 3   14 5
        269 169 5  4 3 19 29  8  7
        249 19  3  5 7 8  249 6  12
        3   5   1  2 6 4  8   7  9
        7   8   6  1 9 5  24  24 3
        49  2   49 7 8 3  1   5  6";
    let found = whole(marks).gives(UniqueRectangle, "4.5").with_exits(LockedDigit, &[51, 52], &[]);
    found
        .removing(9, &[51, 52])
        .ending("so one of r5c1 and r5c2 takes an extra digit, and the other the 6 of row 5");
}

#[test]
fn type_5() {
    let marks = "
        1349 1349 134  6  8   7   5   13  2
        13   8    7    5  24  234 346 136 9
        6    5    2    9  14  134 348 7   348
        139  139  58   13 7   28  26  4   56
        7    6    14   14 25  9   23  8   35
        345  2    3458 34 6   58  7   9   1
        2    134  1345 8  145 6   9   35  7
        8    7    9    2  3   45  1   56  46
        135  134  6    7  9   145 348 2   48";
    let found = whole(marks).gives(UniqueRectangle, "4.5");
    found.with_exits(OneExtraDigit, &[37, 39, 97], &[]).removing(3, &[27]);
}

#[test]
fn type_6() {
    let marks = "
        5   7 1 4    8   36  36 9   2
        9   2 8 367  67  5   4  16  13
        3   6 4 9    1   2   5  8   7
        467 1 2 3567 567 369 8  46  59
        46  5 3 8    2   69  7  146 19
        67  8 9 567  4   1   36 2   35
        1   4 6 2    3   7   9  5   8
        2   9 7 56   56  8   1  3   4
        8   3 5 1    9   4   2  7   6";
    let found = whole(marks).gives(UniqueRectangle, "4.5").with_exits(Diagonal, &[41, 58], &[]);
    found.removing(4, &[41, 58]).because(
        "the 4s of row 4 and row 5 are among r4c1, r4c8, r5c1 and r5c8, so otherwise those four would \
         hold only 4 and 6, which could swap to give a second solution",
    );
    // The scale lacks it.
    let on_scale = whole(marks).0.deductions().techniques(Techniques::GRADED);
    assert!({ on_scale }.all(|step| step.pattern().uniqueness_type() != Some(Diagonal)));
}

#[test]
fn hidden_rectangle() {
    let found = whole(ONE_EXIT).gives(HiddenRectangle, "4.7").with_key_digits(1);
    found.of(13, &[21, 28, 31, 38], &[Row3, Column8]).removing(3, &[38]);
    // Both rows get a third place for 1.
    let marks = whole(ONE_EXIT).with(&[22], 17).with(&[33], 16);
    assert!(marks.0.solve_unique().is_ok());
    marks.lacks(HiddenRectangle);
}

#[test]
fn loops_rate_by_their_length() {
    let six = "
        1  3   8 9  5 2  4 67 67
        9  67  5 67 4 8  3 1  2
        67 4   2 3  1 67 5 8  9
        56 1   7 8  3 4  2 9  56
        4  56  9 1  2 67 8 3  567
        2  8   3 67 9 5  1 67 4
        8  9   4 25 6 3  7 25 1
        57 257 1 4  8 9  6 25 3
        3  25  6 25 7 1  9 4  8";
    whole(six).gives(UniqueLoop, "4.6").of(25, &[74, 78, 82, 88, 92, 94], &[]).removing(25, &[82]);
    let eight = "
        8   569 5679 3    4  69  679  1  2
        4   3   169  1269 7  269 69   8  5
        167 169 2    169  8  5   679  3  4
        16  169 3    4    5  269 1269 7  8
        2   4   8    7    69 1   5    69 3
        5   7   169  269  3  8   1269 4  69
        167 8   167  5    2  3   4    69 69
        3   2   4    69   69 7   8    5  1
        9   56  56   8    1  4   3    2  7";
    whole(eight)
        .gives(UniqueLoop, "4.7")
        .of(69, &[55, 58, 64, 69, 78, 79, 84, 85], &[])
        .removing(69, &[64]);
    whole(ONE_EXIT).lacks(UniqueLoop);
}

#[test]
fn nothing_is_assumed_of_marks_with_several_solutions() {
    let mut steps =
        position().with(&[11, 21, 14], 12).0.deductions().techniques(Techniques::UNIQUE_RECTANGLE);
    assert_eq!((steps.next(), steps.obstacle()), (None, Some(Obstacle::NeedsOneSolution)));
}
