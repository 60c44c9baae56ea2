//! Carrying out commands. Every call to the solver, the generator and the hints is here.

use core::fmt::{self, Write};

use sudokit::{Board, Generator, GeneratorStep, Hint, SolveError, Solver, Step, Symmetry};

use crate::{
    command::{Command, HELP},
    entropy::Entropy,
};

/// The game until the first `new`. A typo here does not compile.
const FIRST_PUZZLE: Board = match Board::from_line(
    b"53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79",
) {
    Ok(board) => board,
    Err(_) => panic!("FIRST_PUZZLE is not a board"),
};

/// The solver's work on each turn of the main loop.
const SOLVER_FUEL: u32 = 10;

/// The generator's, whose units can be far longer.
const GENERATOR_FUEL: u32 = 1;

/// Work that takes many turns of the main loop.
#[expect(clippy::large_enum_variant, reason = "there is no heap to box it in")]
enum Job {
    Solving(Solver),
    Generating(Generator),
}

pub struct Game {
    puzzle: Board,
    job: Option<Job>,
    entropy: Entropy,
}

impl Game {
    pub const fn new(entropy: Entropy) -> Self {
        Self { puzzle: FIRST_PUZZLE, job: None, entropy }
    }

    pub const fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    /// Answers `command`, or starts a job for [`work`](Self::work) to finish.
    pub fn start(&mut self, command: &Command, out: &mut impl Write) -> fmt::Result {
        match *command {
            Command::Solve(board) => match board.first_clash() {
                Some(clash) => writeln!(out, "error: {clash}")?,
                None => self.job = Some(Job::Solving(Solver::new(&board))),
            },
            Command::NewGame { difficulty, seed } => {
                let seed = seed.unwrap_or_else(|| self.entropy.seed());
                let generator = Generator::new(seed).difficulty(difficulty);
                self.job = Some(Job::Generating(generator.symmetry(Symmetry::HalfTurn)));
            }
            Command::Hint(position) => self.hint(&position.unwrap_or(self.puzzle), out)?,
            Command::Help => writeln!(out, "{HELP}")?,
        }
        Ok(())
    }

    /// Does a little of the job, and answers if that finishes it.
    pub fn work(&mut self, out: &mut impl Write) -> fmt::Result {
        match &mut self.job {
            Some(Job::Solving(solver)) => match solver.step(SOLVER_FUEL) {
                Step::Pending => return Ok(()),
                Step::Solved(solution) => writeln!(out, "solution: {solution}")?,
                Step::Exhausted => writeln!(out, "error: {}", SolveError::Unsolvable)?,
            },
            Some(Job::Generating(generator)) => match generator.step(GENERATOR_FUEL) {
                GeneratorStep::Pending => return Ok(()),
                GeneratorStep::Generated(puzzle) => {
                    self.puzzle = puzzle.board();
                    writeln!(out, "game: {}", self.puzzle)?;
                }
                GeneratorStep::Exhausted => writeln!(out, "error: no puzzle was found")?,
            },
            None => {}
        }
        self.job = None;
        Ok(())
    }

    /// Points out a mistake, or else reasons as far as the next digit.
    fn hint(&self, position: &Board, out: &mut impl Write) -> fmt::Result {
        let hints = match self.puzzle.hints(position) {
            Ok(hints) => hints,
            Err(error) => return writeln!(out, "error: {error}"),
        };
        for hint in hints {
            writeln!(out, "hint: {hint}")?;
            if hint.placement().is_some() || !matches!(hint, Hint::Deduction(_)) {
                return Ok(());
            }
        }
        writeln!(out, "hint: the game is solved")
    }
}
