//! Boards and marks that stall searches. The work is measured in a `Solver`'s fuel, which is the
//! same on every processor.

use std::array;

use crate::support::boards::Boards;
use sudokit::{Backend, Board, Candidates, PencilMarks, Solver, Step, Transform};

/// Lines of `board:count` or `marks:count`, with counts up to 2.
const BOARDS: &str = include_str!("../data/adversarial.txt");
const MARKS: &str = include_str!("../data/slow-marks.txt");

fn counted(lines: &str) -> impl Iterator<Item = (&str, u64)> {
    let fields = lines.lines().map(|line| line.split_once(':').unwrap());
    fields.map(|(text, count)| (text, count.parse().unwrap()))
}

/// The solutions up to 2, or `None` if `fuel` does not suffice.
fn count_within(mut solver: Solver, fuel: u32) -> Option<u64> {
    let mut found = 0;
    for _ in 0..fuel {
        match solver.step(1) {
            Step::Pending => {}
            Step::Solved(_) if found == 0 => found = 1,
            Step::Solved(_) => return Some(2),
            Step::Exhausted => return Some(found),
        }
    }
    None
}

fn assert_decided(marks: &PencilMarks, count: u64, fuel: u32) {
    let mut solver = Solver::idle();
    solver.load_marks(marks);
    assert_eq!(count_within(solver, fuel), Some(count), "{marks}");
    for backend in Backend::available() {
        assert_eq!(backend.count_marks_solutions(marks, 2), count, "{backend:?} on {marks}");
    }
}

fn portable() -> Backend {
    Backend::available().last().unwrap()
}

/// The cell and the digit where a pigeon would use a hole, in the house or for the digit `which`.
type Layout = fn(which: usize, pigeon: usize, hole: usize) -> (usize, usize);

const LAYOUTS: [Layout; 8] = [
    |row, column, digit| (9 * row + column, digit),
    |row, digit, column| (9 * row + column, digit),
    |column, row, digit| (9 * row + column, digit),
    |column, digit, row| (9 * row + column, digit),
    |home, place, digit| (cell_in_box(home, place), digit),
    |home, digit, place| (cell_in_box(home, place), digit),
    |digit, row, column| (9 * row + column, digit),
    |digit, column, row| (9 * row + column, digit),
];

fn cell_in_box(home: usize, place: usize) -> usize {
    home / 3 * 27 + home % 3 * 3 + place / 3 * 9 + place % 3
}

fn shuffled(random: &mut Boards) -> [usize; 9] {
    let mut order = array::from_fn(|index| index);
    (1..9).for_each(|last| order.swap(last, random.below(last + 1)));
    order
}

#[test]
fn every_kind_of_pigeonhole_is_refuted() {
    let mut random = Boards::new(1);
    for layout in LAYOUTS {
        for (which, room) in (0..9).flat_map(|which| (1..9).map(move |room| (which, room))) {
            let (pigeons, holes) = (shuffled(&mut random), shuffled(&mut random));
            let mut masks = [0x1FF; 81];
            for &pigeon in &pigeons[..=room] {
                for &closed in &holes[room..] {
                    let (cell, digit) = layout(which, pigeon, closed);
                    masks[cell] &= !(1 << digit);
                }
            }
            assert_decided(&masks.map(Candidates::from_bits_retain).into(), 0, 5000);
        }
    }
}

#[test]
fn marks_bred_to_stall_solvers_are_decided() {
    for (line, count) in counted(MARKS) {
        assert_decided(&line.parse().unwrap(), count, 1_000_000);
    }
}

#[test]
fn boards_bred_to_stall_solvers_are_decided() {
    for (line, count) in counted(BOARDS) {
        let board: Board = line.parse().unwrap();
        assert_eq!(count_within(Solver::new(&board), 3000), Some(count), "{line}");
        for seed in 0..3 {
            let solver = Solver::new(&board.transformed(&Transform::from_seed(seed)));
            assert_eq!(count_within(solver, 10_000), Some(count), "{line}, seed {seed}");
        }
    }
}

#[test]
fn as_marks_those_boards_take_little_work_in_any_disguise() {
    for (line, count) in counted(BOARDS) {
        let board: Board = line.parse().unwrap();
        assert_decided(&PencilMarks::from(&board), count, 100_000);
        for seed in 0..3 {
            let disguised = board.transformed(&Transform::from_seed(seed));
            assert_decided(&PencilMarks::from(&disguised), count, 100_000);
        }
    }
}

/// The backend gives up its first search here, and must not keep what that had found.
#[test]
fn a_search_that_starts_again_gives_a_true_solution() {
    for (line, _) in counted(MARKS).filter(|&(_, count)| count > 0) {
        let marks: PencilMarks = line.parse().unwrap();
        let solution = portable().solve_marks(&marks).unwrap();
        assert!(solution.is_solved());
        assert!(marks.iter().all(|(cell, set)| set.contains(solution.get(cell).unwrap().into())));
    }
}
