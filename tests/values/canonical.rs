//! The canonical form and the count of automorphisms, against a brute-force search of every arrangement.

use std::array;

use crate::support::{
    reference::{self, Digits},
    seeded, strategies,
};
use proptest::{collection::vec, prelude::*, sample::select};
use sudokit::{Board, Transform};

fn board(digits: Digits) -> Board {
    Board::from_digits(digits).unwrap()
}

/// The 1,296 orders of nine lines that keep each three together.
fn line_orders() -> Vec<[usize; 9]> {
    const THREES: [[usize; 3]; 6] =
        [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
    let order = |number: usize| {
        let [chutes, within @ ..] = [1, 6, 36, 216].map(|unit| THREES[number / unit % 6]);
        array::from_fn(|i| chutes[i / 3] * 3 + within[i / 3][i % 3])
    };
    (0..1296).map(order).collect()
}

/// Tries all 3,359,232 arrangements, labelling the digits of each in order of appearance.
fn brute_force(digits: &Digits) -> Digits {
    let orders = line_orders();
    let mut least = [9; 81];
    for grid in [*digits, array::from_fn(|i| digits[i % 9 * 9 + i / 9])] {
        for rows in &orders {
            for columns in &orders {
                let (mut labels, mut count, mut is_less) = ([0; 10], 0, false);
                for (i, best) in least.iter_mut().enumerate() {
                    let digit = usize::from(grid[rows[i / 9] * 9 + columns[i % 9]]);
                    if digit != 0 && labels[digit] == 0 {
                        count += 1;
                        labels[digit] = count;
                    }
                    is_less |= labels[digit] < *best;
                    if is_less {
                        *best = labels[digit];
                    } else if labels[digit] > *best {
                        break;
                    }
                }
            }
        }
    }
    least
}

/// Counts the arrangements that some relabelling turns back into `digits`, each with all that do.
fn brute_force_automorphisms(digits: &Digits) -> u64 {
    let orders = line_orders();
    let mut arrangements = 0;
    for grid in [*digits, array::from_fn(|i| digits[i % 9 * 9 + i / 9])] {
        for rows in &orders {
            for columns in &orders {
                // An arrangement has as many different digits, so a relabelling is one to one.
                let mut labels = [None; 10];
                arrangements += u64::from(digits.iter().enumerate().all(|(i, &wanted)| {
                    let digit = usize::from(grid[rows[i / 9] * 9 + columns[i % 9]]);
                    (digit == 0) == (wanted == 0) && *labels[digit].get_or_insert(wanted) == wanted
                }));
            }
        }
    }
    let absent = (1..=9).filter(|digit| !digits.contains(digit)).count() as u64;
    arrangements * (1..=absent).product::<u64>()
}

/// Rows of few digits, often repeating a triad or another row, so that lines stay tied for long.
fn full_of_ties() -> impl Strategy<Value = Digits> {
    let row = (
        select(&[0_i8, 1, 3][..]),
        select(&[0_i8, 1, 1, 2, 3, 9][..]),
        select(&[1, 3, 3, 9, 9][..]),
    )
        .prop_flat_map(|(extra_blanks, top, period)| {
            vec((-extra_blanks..=top).prop_map(|n| n.max(0).unsigned_abs()), period)
        });
    (vec(row, 1..=9), vec(0..9_usize, 9), 0..3_usize).prop_map(|(rows, picks, blank_bands)| {
        array::from_fn(|i| {
            let row = &rows[picks[i / 9] % rows.len()];
            if i / 27 < blank_bands { 0 } else { row[i % row.len()] }
        })
    })
}

fn any_board() -> impl Strategy<Value = Digits> {
    prop_oneof![1 => strategies::any_board(), 7 => full_of_ties()]
}

#[test]
fn known_forms() {
    for line in include_str!("../data/canonical.txt").lines() {
        let (given, form) = line.split_once(':').unwrap();
        assert_eq!(board(reference::digits(given)).canonical().to_string(), form, "{given}");
    }
}

#[test]
fn a_puzzle_with_symmetries_has_one_form() {
    let digits = reference::digits(
        ".....6.8.......1..7.9.2....2........5.7.9.2.4.......67....7.9.26....2..5.1.......",
    );
    let form = board(brute_force(&digits));
    for seed in 0..30 {
        assert_eq!(board(digits).transformed(&Transform::from_seed(seed)).canonical(), form);
    }
}

#[test]
fn tied_stacks_may_differ_in_their_tied_columns() {
    let band = "....11.11...2.3141123456789";
    let digits = reference::digits(&format!("{band:.>81}"));
    let form = board(brute_force(&digits));
    for seed in 0..30 {
        assert_eq!(board(digits).transformed(&Transform::from_seed(seed)).canonical(), form);
    }
}

#[test]
fn regular_patterns_match_brute_force() {
    let patterns: [fn(usize, usize) -> usize; 6] = [
        |_, _| 0,
        |_, _| 7,
        |row, _| row + 1,
        |row, column| row / 3 * 3 + column / 3 + 1,
        |row, column| if row == column { row + 1 } else { 0 },
        |row, column| (row * 3 + row / 3 + column) % 9 + 1,
    ];
    for pattern in patterns {
        let digits = array::from_fn(|i| pattern(i / 9, i % 9) as u8);
        assert_eq!(board(digits).canonical(), board(brute_force(&digits)));
        assert_eq!(board(digits).count_automorphisms(), brute_force_automorphisms(&digits));
    }
}

#[test]
fn symmetric_boards_have_their_automorphisms_in_any_disguise() {
    let most_symmetric = reference::digits(
        "123456789456789123789123456231564897564897231897231564312645978645978312978312645",
    );
    let puzzle = reference::digits(
        ".....6.8.......1..7.9.2....2........5.7.9.2.4.......67....7.9.26....2..5.1.......",
    );
    // In these columns the top two rows hold the same three digits, and so can trade them.
    let mut less_symmetric = most_symmetric;
    for column in [0, 3, 6] {
        less_symmetric.swap(column, 9 + column);
    }
    assert!(board(less_symmetric).is_solved());
    let without_ones = most_symmetric.map(|digit| if digit == 1 { 0 } else { digit });
    let only_ones = most_symmetric.map(|digit| u8::from(digit == 1));

    for digits in [most_symmetric, less_symmetric, without_ones, only_ones, puzzle] {
        let wanted = brute_force_automorphisms(&digits);
        for seed in 0..30 {
            let disguised = board(digits).transformed(&Transform::from_seed(seed));
            assert_eq!(disguised.count_automorphisms(), wanted, "{disguised}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn any_board_matches_brute_force(digits in any_board()) {
        prop_assert_eq!(board(digits).canonical(), board(brute_force(&digits)));
    }

    #[test]
    fn automorphisms_match_brute_force(digits in any_board()) {
        prop_assert_eq!(board(digits).count_automorphisms(), brute_force_automorphisms(&digits));
    }
}

proptest! {
    #![proptest_config(seeded(6))]

    #[test]
    fn a_solved_board_matches_brute_force(digits in strategies::solved()) {
        prop_assert_eq!(board(digits).canonical(), board(brute_force(&digits)));
    }
}

/// The second row of most solved boards can begin with `456` or `4571`. This one's cannot.
#[test]
fn a_solved_board_without_rectangles_has_one_form() {
    let digits = reference::digits(
        "957231684643589172128476359731825946295647831486193725579314268362958417814762593",
    );
    let form = board(brute_force(&digits));
    assert!(form.to_string().as_str() > "1234567894572");
    for seed in 0..30 {
        assert_eq!(board(digits).transformed(&Transform::from_seed(seed)).canonical(), form);
    }
}

proptest! {
    #![proptest_config(seeded(8192))]

    #[test]
    fn shuffling_keeps_the_form_and_count(digits in any_board(), shuffle in strategies::shuffle()) {
        let (original, shuffled) = (board(digits), board(shuffle.apply(&digits)));
        let form = original.canonical();
        prop_assert_eq!(shuffled.canonical(), form);
        prop_assert_eq!(shuffled.count_automorphisms(), original.count_automorphisms());
        prop_assert!(form <= original && form <= shuffled);
    }
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn between_undoes_a_shuffle(digits in any_board(), shuffle in strategies::shuffle()) {
        let (from, to) = (board(digits), board(shuffle.apply(&digits)));
        let found = Transform::between(&from, &to).map(|transform| from.transformed(&transform));
        prop_assert_eq!(found, Some(to));
    }

    #[test]
    fn between_tells_a_clash_from_none(digits in strategies::solved(), cell in 0..81_usize) {
        let mut clashing = digits;
        clashing[cell] = digits[cell] % 9 + 1;
        prop_assert_eq!(Transform::between(&board(digits), &board(clashing)), None);
    }
}
