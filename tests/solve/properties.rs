//! Properties of solving, on every backend, against the plain reference.

use crate::support::{
    reference, seeded,
    strategies::{any_board, mistyped, shuffle, solvable},
};
use proptest::prelude::*;
use sudokit::{Backend, Board, PencilMarks, SolveError};

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn counts_match_the_reference(digits in any_board(), limit in 0..12_usize) {
        let board = Board::from_digits(digits).unwrap();
        let expected = reference::solutions(&digits, limit).len().min(limit) as u64;
        for backend in Backend::available() {
            prop_assert_eq!(backend.count_solutions(&board, limit as u64), expected, "{:?}", backend);
        }
    }

    #[test]
    fn solutions_keep_their_givens(digits in solvable(0..=81_usize)) {
        let board = Board::from_digits(digits).unwrap();
        for backend in Backend::available() {
            let solution = backend.solve(&board).unwrap();
            prop_assert!(reference::solves(&solution.to_digits(), &digits), "{:?}", backend);
        }
    }

    #[test]
    fn errors_name_the_right_cause(digits in mistyped(24..=81_usize)) {
        let board = Board::from_digits(digits).unwrap();
        let solutions = reference::solutions(&digits, 2);
        for backend in Backend::available() {
            match backend.solve_unique(&board) {
                Ok(solution) => prop_assert_eq!(&solutions, &[solution.to_digits()]),
                Err(SolveError::Invalid(clash)) => {
                    let [first, second] = clash.cells().map(sudokit::Cell::index);
                    prop_assert!(reference::are_peers(first, second));
                    prop_assert_eq!([digits[first], digits[second]], [clash.digit().get(); 2]);
                    prop_assert!(clash.cells().iter().all(|&cell| clash.house().cells().contains(cell)));
                }
                Err(SolveError::Unsolvable) => {
                    prop_assert!(solutions.is_empty() && reference::is_valid(&digits));
                }
                Err(error) => prop_assert_eq!((error, solutions.len()), (SolveError::Ambiguous, 2)),
            }
        }
    }

    /// Sparse mistyped boards are too slow for the reference, so they are compared with themselves.
    #[test]
    fn relabelling_and_permuting_change_no_count(
        digits in prop_oneof![any_board(), mistyped(4..24_usize)],
        shuffle in shuffle(),
    ) {
        let [board, shuffled] = [digits, shuffle.apply(&digits)].map(|d| Board::from_digits(d).unwrap());
        prop_assert_eq!(board.is_valid(), shuffled.is_valid());
        let expected = board.count_solutions(50);
        for backend in Backend::available() {
            prop_assert_eq!(backend.count_solutions(&shuffled, 50), expected, "{:?}", backend);
        }
    }

    #[test]
    fn a_board_and_its_marks_have_the_same_answer(digits in any_board()) {
        let board = Board::from_digits(digits).unwrap();
        let marks = PencilMarks::from(&board);
        prop_assert_eq!(marks.count_solutions(5), board.count_solutions(5));
        if board.is_valid() && board.solve().is_ok() {
            prop_assert_eq!(marks.solve_unique(), board.solve_unique());
        }
    }
}

#[test]
fn errors_read_as_sentences() {
    let message = |text: &str| Board::parse(text).unwrap().solve_unique().unwrap_err().to_string();
    assert_eq!(message(&format!("{:.<81}", "77")), "digit 7 twice in row 1, at r1c1 and r1c2");
    assert_eq!(
        message(&format!("{:.<81}", "12345678.........9")),
        "no solution, though no digits clash"
    );
    assert_eq!(message(&".".repeat(81)), "more than one solution");
}

/// The documentation promises these figures.
#[test]
fn searches_fit_their_stacks() {
    let (single, batch) = (48, 112);
    for backend in Backend::available() {
        let within = |kibibytes: usize, work: fn(Backend) -> u64| {
            let thread = std::thread::Builder::new().stack_size(kibibytes * 1024);
            thread.spawn(move || work(backend)).unwrap().join().unwrap()
        };
        assert_eq!(within(single, |backend| backend.count_solutions(&Board::EMPTY, 9)), 9);
        let solved = within(batch, |backend| {
            let mut solved = 0;
            backend
                .solve_batch(&[Board::EMPTY; 40], |_, result| solved += u64::from(result.is_ok()));
            solved
        });
        assert_eq!(solved, 40);
    }
}
