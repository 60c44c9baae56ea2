//! Uses sudokit as an application would. If `EXPECTED_BACKEND` is set when this is built, that
//! backend must be the one in use.

use std::{error::Error, thread};

use sudokit::{Backend, PencilMarks, Transform, prelude::*};

const PUZZLE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const SOLUTION: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

/// A small stack for a thread, in which even an unoptimised build has to fit.
const STACK_BYTES: usize = 256 * 1024;

type Outcome = Result<(), Box<dyn Error + Send + Sync>>;

fn main() -> Outcome {
    if cfg!(target_family = "wasm") {
        return exercise();
    }
    let thread = thread::Builder::new().stack_size(STACK_BYTES).spawn(exercise)?;
    thread.join().map_err(|_| "an assertion failed")?
}

fn exercise() -> Outcome {
    let backends: Vec<&str> = Backend::available().map(Backend::name).collect();
    println!("backends: {backends:?}");
    if let Some(expected) = option_env!("EXPECTED_BACKEND") {
        assert_eq!(backends.first(), Some(&expected));
    }

    assert!(Board::parse(PUZZLE).is_valid());
    assert!(!Board::parse(PUZZLE.replacen('5', "8", 1)).is_valid());
    assert_eq!(Board::parse(PUZZLE.replacen('5', "3", 1))?.conflicts().len(), 2);

    let puzzle = Board::parse(PUZZLE)?;
    let mut open = puzzle;
    open.clear(Cell::R1C2);
    open.clear(Cell::R2C1);
    open.clear(Cell::R3C8);
    let solutions = open.solutions().count() as u64;
    assert!(solutions > 1);
    for backend in Backend::available() {
        assert_eq!(backend.solve(&puzzle)?.to_string(), SOLUTION);
        assert_eq!(backend.count_solutions(&open, u64::MAX), solutions);
        assert_eq!(backend.count_marks_solutions(&PencilMarks::from(&open), u64::MAX), solutions);
    }
    if !cfg!(miri) {
        assert_eq!(Board::EMPTY.count_solutions(1 << 32), 1 << 32);
    }
    assert_eq!(puzzle.grade()?.difficulty(), Difficulty::Easy);
    assert_eq!(puzzle.transformed(&Transform::from_seed(1)).canonical(), puzzle.canonical());

    let mut solved = 0;
    for backend in Backend::available() {
        backend.solve_batch(&[open; 40], |_, solution| solved += usize::from(solution.is_ok()));
    }
    assert_eq!(solved, 40 * backends.len());

    let generated = Generator::new(1).next().ok_or("no puzzle")?;
    assert_eq!(generated.board().solve_unique()?, generated.solution());

    println!("{:#}", puzzle.solve_unique()?);
    Ok(())
}
