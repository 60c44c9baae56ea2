//! A long comparison of the backends with each other.

use crate::support::{boards::Boards, reference};
use sudokit::{Backend, Board};

const LIMIT: u64 = 4;

#[test]
#[ignore = "takes minutes: cargo test --release --test solve ten_million -- --ignored --nocapture"]
fn backends_agree_on_ten_million_boards() {
    let portable = Backend::available().last().unwrap();
    let mut source = Boards::new(3).map(|digits| Board::from_digits(digits).unwrap());
    let mut by_count = [0; LIMIT as usize + 1];
    for _ in 0..1000 {
        let boards: Vec<_> = source.by_ref().take(10_000).collect();
        let counts: Vec<_> =
            boards.iter().map(|board| portable.count_solutions(board, LIMIT)).collect();
        for backend in Backend::available() {
            let check = |index: usize, solution: Option<Board>| {
                let board = boards[index];
                let right = solution.map_or(counts[index] == 0, |solution| {
                    counts[index] > 0 && is_solution(&solution.to_digits(), &board.to_digits())
                });
                assert!(right, "{backend:?} on {board}");
            };
            for (index, board) in boards.iter().enumerate() {
                assert_eq!(
                    backend.count_solutions(board, LIMIT),
                    counts[index],
                    "{backend:?} on {board}"
                );
                check(index, backend.solve(board).ok());
            }
            backend.solve_batch(&boards, |index, result| check(index, result.ok()));
            backend.count_solutions_batch(&boards, LIMIT, |index, count| {
                assert_eq!(count, counts[index], "a batch of {backend:?} on {}", boards[index]);
            });
        }
        for count in counts {
            by_count[count as usize] += 1;
        }
    }
    println!("boards with 0 to {LIMIT} or more solutions: {by_count:?}");
    assert!(by_count.iter().all(|&boards| boards > 10_000), "the boards are too alike");
}

/// As `reference::solves`, which compares every pair of cells and would take hours here.
fn is_solution(solution: &reference::Digits, puzzle: &reference::Digits) -> bool {
    let mut houses = [0_u16; 27];
    for (cell, digit) in solution.iter().enumerate() {
        for house in [cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3] {
            houses[house] |= 1 << digit;
        }
    }
    houses == [0x3FE; 27] && solution.iter().zip(puzzle).all(|(s, p)| *p == 0 || p == s)
}
