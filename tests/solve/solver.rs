//! The search that can pause, against the plain reference.

use std::{collections::BTreeSet, sync::Mutex, task::Poll, thread};

use crate::support::{
    reference::{self, Digits, Masks},
    seeded,
    strategies::{any_board, mistyped, solvable, solved},
};
use proptest::{collection::vec, prelude::*};
use sudokit::{Board, Candidates, PencilMarks, Puzzle, Solver, Step, Verifier};

const HARD: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

fn board(digits: Digits) -> Board {
    Board::from_digits(digits).unwrap()
}

fn marks(masks: Masks) -> PencilMarks {
    masks.map(Candidates::from_bits_retain).into()
}

/// Up to `limit` solutions, with the fuel taken from `schedule` over and over.
fn run(solver: &mut Solver, schedule: &[u32], limit: usize) -> Vec<Board> {
    let steps = schedule.iter().cycle().map(|&fuel| solver.step(fuel));
    steps
        .take_while(|&step| step != Step::Exhausted)
        .filter_map(|step| if let Step::Solved(solution) = step { Some(solution) } else { None })
        .take(limit)
        .collect()
}

fn in_one_go(solver: &mut Solver, limit: usize) -> Vec<Board> {
    run(solver, &[u32::MAX], limit)
}

fn solver_of_marks(masks: Masks) -> Solver {
    let mut solver = Solver::idle();
    solver.load_marks(&marks(masks));
    solver
}

fn sorted(solutions: impl IntoIterator<Item = Digits>) -> Vec<Digits> {
    let mut solutions: Vec<_> = solutions.into_iter().collect();
    solutions.sort_unstable();
    solutions
}

/// A solved board's digits among random others, with up to two cells overwritten by anything.
fn any_masks() -> impl Strategy<Value = Masks> {
    let others = proptest::array::uniform((0..512_u16, 0..512_u16).prop_map(|(a, b)| a & b));
    let damage = vec((0..81_usize, prop_oneof![Just(0), 0..512_u16]), 0..=2);
    (solved(), others, damage).prop_map(|(digits, others, damage): (_, Masks, _)| {
        let mut masks: Masks = std::array::from_fn(|cell| others[cell] | 1 << (digits[cell] - 1));
        for (cell, mask) in damage {
            masks[cell] = mask;
        }
        masks
    })
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn finds_exactly_the_solutions_of_a_board(
        puzzle in prop_oneof![solvable(28..=81_usize), mistyped(28..=81_usize)],
    ) {
        let expected = sorted(reference::solutions(&puzzle, usize::MAX));
        let stepped = in_one_go(&mut Solver::new(&board(puzzle)), usize::MAX);
        prop_assert_eq!(&sorted(stepped.iter().map(Board::to_digits)), &expected);
        prop_assert_eq!(sorted(board(puzzle).solutions().map(|it| it.to_digits())), expected);
    }

    #[test]
    fn finds_exactly_the_solutions_of_marks(masks in any_masks()) {
        let expected = sorted(reference::solutions_within(&masks, usize::MAX));
        let stepped = in_one_go(&mut solver_of_marks(masks), usize::MAX);
        prop_assert_eq!(&sorted(stepped.iter().map(Board::to_digits)), &expected);
        prop_assert_eq!(sorted(marks(masks).solutions().map(|it| it.to_digits())), expected);
    }

    #[test]
    fn fuel_changes_nothing_for_marks(masks in any_masks(), fuel in 1..40_u32) {
        let expected = in_one_go(&mut solver_of_marks(masks), 30);
        prop_assert_eq!(run(&mut solver_of_marks(masks), &[fuel, 0], 30), expected);
    }

    #[test]
    fn fuel_changes_neither_solutions_nor_order(
        puzzle in any_board(),
        mut schedule in vec(0..40_u32, 0..6),
    ) {
        schedule.push(1);
        let expected = in_one_go(&mut Solver::new(&board(puzzle)), 30);
        prop_assert_eq!(run(&mut Solver::new(&board(puzzle)), &schedule, 30), expected);
    }

    #[test]
    fn a_clone_carries_on_from_the_same_point(puzzle in any_board(), steps in 0..200) {
        let mut solver = Solver::new(&board(puzzle));
        let mut found: Vec<_> = (0..steps)
            .filter_map(|_| if let Step::Solved(board) = solver.step(1) { Some(board) } else { None })
            .collect();
        let expected = in_one_go(&mut Solver::new(&board(puzzle)), found.len() + 10);

        let rest = run(&mut solver.clone(), &[7], 10);
        prop_assert_eq!(&run(&mut solver, &[3], 10), &rest);
        found.extend(rest);
        prop_assert_eq!(found, expected);
    }

    #[test]
    fn verifying_in_steps_equals_making_a_puzzle(
        puzzle in prop_oneof![any_board(), solvable(40..=81_usize)],
        fuel in 1..40_u32,
    ) {
        let mut verifier = Verifier::new(&board(puzzle));
        prop_assert_eq!(verifier.step(0), Poll::Pending);
        let result = std::iter::repeat_with(|| verifier.step(fuel)).find(Poll::is_ready);
        prop_assert_eq!(result, Some(Poll::Ready(Puzzle::new(board(puzzle)))));
        prop_assert_eq!(Some(verifier.step(1)), result);
    }

    #[test]
    fn loading_forgets_the_last_search(puzzle in any_board(), masks in any_masks(), fuel in 0..3000_u32) {
        let mut solver = Solver::new(&board(reference::digits(HARD)));
        _ = solver.step(fuel);
        _ = solver.step(fuel);
        solver.load(&board(puzzle));
        prop_assert_eq!(run(&mut solver, &[5], 10), in_one_go(&mut Solver::new(&board(puzzle)), 10));
        solver.load_marks(&marks(masks));
        prop_assert_eq!(run(&mut solver, &[5], 10), in_one_go(&mut solver_of_marks(masks), 10));
        solver.load(&board(puzzle));
        prop_assert_eq!(run(&mut solver, &[5], 10), in_one_go(&mut Solver::new(&board(puzzle)), 10));
    }
}

#[test]
fn the_deepest_search_repeats_no_solution() {
    for mut solver in [Solver::new(&Board::EMPTY), solver_of_marks([0x1FF; 81])] {
        let solutions = BTreeSet::from_iter(in_one_go(&mut solver, 5000));
        assert_eq!(solutions.len(), 5000);
        assert!(solutions.iter().all(|it| reference::solves(&it.to_digits(), &[0; 81])));
    }
}

#[test]
fn a_puzzle_in_a_log_shows_only_its_clues() {
    let puzzle = Puzzle::new(board(reference::digits(HARD))).unwrap();
    assert_eq!(format!("{puzzle:?}"), format!("Puzzle {{ board: {:?}, .. }}", puzzle.board()));
}

#[test]
fn no_fuel_does_nothing() {
    let full = Board::EMPTY.solve().unwrap();
    let mut solver = Solver::new(&full);
    assert!((0..100).all(|_| solver.step(0) == Step::Pending));
    assert_eq!(solver.step(100), Step::Solved(full));
}

#[test]
fn an_exhausted_solver_stays_exhausted() {
    let mut solver = Solver::new(&board(reference::digits(HARD)));
    assert_eq!(run(&mut solver, &[1], 2).len(), 1);
    assert!((0..100).all(|_| solver.step(1) == Step::Exhausted));
    assert_eq!(Solver::default().step(1), Step::Exhausted);
}

#[test]
fn every_clash_is_refused_at_once() {
    for first in 0..81 {
        for second in (0..first).filter(|&second| reference::are_peers(first, second)) {
            let mut puzzle = [0; 81];
            puzzle[first] = (first % 9) as u8 + 1;
            puzzle[second] = puzzle[first];
            assert_eq!(Solver::new(&board(puzzle)).step(5), Step::Exhausted, "{first}, {second}");
        }
    }
}

#[test]
fn a_cell_without_candidates_is_refused_at_once() {
    let mut solver = Solver::idle();
    for cell in 0..81 {
        solver.load_marks(&marks(std::array::from_fn(|i| if i == cell { 0 } else { 0x1FF })));
        assert_eq!(solver.step(5), Step::Exhausted, "{cell}");
    }
}

#[test]
fn a_solver_lives_in_a_static_and_moves_between_threads() {
    static SOLVER: Mutex<Solver> = Mutex::new(Solver::idle());

    let puzzle = reference::digits(HARD);
    SOLVER.lock().unwrap().load(&board(puzzle));
    assert_eq!(SOLVER.lock().unwrap().step(10), Step::Pending);
    let found = thread::spawn(|| run(&mut SOLVER.lock().unwrap(), &[10], 2)).join().unwrap();
    assert_eq!(found, [board(reference::solutions(&puzzle, 1)[0])]);
}
