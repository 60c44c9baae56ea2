//! Possible digits, repairs and neighbours, against loops that try every digit in every cell.

use proptest::prelude::*;
use sudokit::{Board, Cell, Digit, Generator, PencilMarks, Puzzle};

use crate::support::{
    reference::{self, Digits},
    seeded, strategies,
};

const SEVENTEEN_CLUES: &str =
    ".......1.4.........2...........5.4.7..8...3....1.9....3..4..2...5.1........8.6...";

/// Counts solutions up to a limit.
type Counter = fn(&Digits, usize) -> usize;

const BY_REFERENCE: Counter = |digits, limit| reference::solutions(digits, limit).len();
/// For sparse boards, on which the reference would take minutes.
const BY_SOLVER: Counter = |digits, limit| board(*digits).count_solutions(limit as u64) as usize;

fn board(digits: Digits) -> Board {
    Board::from_digits(digits).unwrap()
}

fn with(mut digits: Digits, cell: usize, digit: u8) -> Digits {
    digits[cell] = digit;
    digits
}

/// Every cell with every digit, and with 0.
fn settings() -> impl Iterator<Item = (usize, u8)> {
    (0..81).flat_map(|cell| (0..=9).map(move |digit| (cell, digit)))
}

fn check_possible_digits(digits: Digits, count: Counter) {
    let mut wanted = PencilMarks::EMPTY;
    for (cell, digit) in settings().filter(|&(_, digit)| digit != 0) {
        if [0, digit].contains(&digits[cell]) && count(&with(digits, cell, digit), 1) == 1 {
            wanted.insert(Cell::ALL[cell], Digit::new(digit).unwrap());
        }
    }
    assert_eq!(board(digits).possible_digits(), wanted, "{}", board(digits));
}

fn check_repairs(digits: Digits, count: Counter) {
    let wanted: Vec<_> = settings()
        .filter(|&(cell, digit)| digits[cell] != digit && count(&with(digits, cell, digit), 2) == 1)
        .map(|(cell, digit)| (Cell::ALL[cell], Digit::new(digit)))
        .collect();
    assert_eq!(board(digits).repairs().collect::<Vec<_>>(), wanted, "{}", board(digits));
}

fn check_neighbours(digits: Digits, count: Counter) {
    let mut wanted = Vec::new();
    for fewer in (0..81).filter(|&cell| digits[cell] != 0).map(|cell| with(digits, cell, 0)) {
        for (cell, digit) in settings().filter(|&(cell, digit)| fewer[cell] == 0 && digit != 0) {
            let other = with(fewer, cell, digit);
            if other != digits && count(&other, 2) == 1 {
                wanted.push(Puzzle::new(board(other)).unwrap());
            }
        }
    }
    let found: Vec<_> = Puzzle::new(board(digits)).unwrap().neighbours().collect();
    assert_eq!(found, wanted, "{}", board(digits));
}

fn minimal_puzzles() -> impl Iterator<Item = Digits> {
    Generator::new(1).map(|puzzle| puzzle.board().to_digits())
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn full_boards_agree_with_the_reference(
        digits in prop_oneof![strategies::solvable(36..=81_usize), strategies::mistyped(36..=81_usize)],
    ) {
        check_possible_digits(digits, BY_REFERENCE);
        check_repairs(digits, BY_REFERENCE);
    }
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn any_board_agrees_with_the_solver(digits in strategies::any_board()) {
        check_possible_digits(digits, BY_SOLVER);
        check_repairs(digits, BY_SOLVER);
    }
}

/// These have from two solutions to millions, and so are on both sides of any limit on listing.
#[test]
fn a_puzzle_that_lacks_a_clue_gets_it_back() {
    for digits in minimal_puzzles().take(2).chain([reference::digits(SEVENTEEN_CLUES)]) {
        for cell in (0..81).filter(|&cell| digits[cell] != 0) {
            let loose = with(digits, cell, 0);
            check_possible_digits(loose, BY_SOLVER);
            check_repairs(loose, BY_SOLVER);
            let clue = (Cell::ALL[cell], Digit::new(digits[cell]));
            assert!(board(loose).repairs().any(|repair| repair == clue));
        }
    }
}

#[test]
fn any_slip_in_one_cell_is_undone_by_some_repair() {
    let digits = minimal_puzzles().next().unwrap();
    for (cell, digit) in settings().filter(|&(cell, digit)| digits[cell] != digit) {
        let undo = (Cell::ALL[cell], Digit::new(digits[cell]));
        assert!(board(with(digits, cell, digit)).repairs().any(|repair| repair == undo));
    }
}

#[test]
fn the_empty_board_allows_everything_and_is_past_repair() {
    assert_eq!(Board::EMPTY.possible_digits(), PencilMarks::ALL);
    assert_eq!(Board::EMPTY.repairs().next(), None);
}

#[test]
fn neighbours_of_minimal_puzzles_agree_with_the_solver() {
    for digits in minimal_puzzles().take(4).chain([reference::digits(SEVENTEEN_CLUES)]) {
        check_neighbours(digits, BY_SOLVER);
    }
}

#[test]
fn neighbours_of_a_puzzle_with_spare_clues_agree_with_the_reference() {
    let puzzle = Generator::new(1).next().unwrap();
    let (clues, solution) = (puzzle.board().to_digits(), puzzle.solution().to_digits());
    let half_solved = std::array::from_fn(|i| if i % 2 == 0 { solution[i] } else { clues[i] });
    check_neighbours(half_solved, BY_REFERENCE);
    check_neighbours(solution, BY_REFERENCE);
}
