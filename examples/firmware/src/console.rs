//! Carrying out commands. Every call to the solver, the generator and the game is here.

use core::{
    fmt::{self, Write},
    task::Poll,
};

use cortex_m::peripheral::SCB;
use sudokit::{
    Board, Difficulty, Game, Generator, GeneratorStep, Hints, LoadError, MoveError, Puzzle,
    SolveError, Solver, Step, Symmetry,
};

use crate::{
    command::{Command, HELP},
    entropy::Entropy,
    storage::Storage,
};

/// The game when none is saved. A typo here does not compile.
const FIRST_PUZZLE: Board = match Board::from_line(
    b"53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79",
) {
    Ok(board) => board,
    Err(_) => panic!("FIRST_PUZZLE is not a board"),
};

/// The solver's work on each turn of the main loop.
const SOLVER_FUEL: u32 = 10;

/// The same for the generator and the hints, whose units can be far longer.
const FUEL: u32 = 1;

/// Work that takes many turns of the main loop.
#[allow(clippy::large_enum_variant, reason = "there is no heap to box it in")]
enum Job {
    Solving(Solver),
    Generating(Generator),
    Hinting(Hints),
}

pub struct Console {
    game: Game,
    job: Option<Job>,
    entropy: Entropy,
    storage: Storage,
}

impl Console {
    pub const fn new(entropy: Entropy, storage: Storage) -> Self {
        Self { game: Game::idle(), job: None, entropy, storage }
    }

    /// Goes on with the saved game or, if there is none, starts the first puzzle.
    pub fn resume(&mut self, out: &mut impl Write) -> fmt::Result {
        if let Err(error) = self.storage.load(&mut self.game) {
            if error != LoadError::Erased {
                writeln!(out, "error: the saved game is lost: {error}")?;
            }
            self.game.start(&Puzzle::new(FIRST_PUZZLE).expect("FIRST_PUZZLE has one solution"));
        }
        self.show(out)
    }

    pub const fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    /// Answers `command`, or starts a job for [`work`](Self::work) to finish.
    pub fn start(&mut self, command: &Command, out: &mut impl Write) -> fmt::Result {
        match *command {
            Command::Solve(board) => match board.first_clash() {
                Some(clash) => writeln!(out, "error: {clash}")?,
                None => self.solve(&board),
            },
            Command::NewGame { difficulty, seed } => self.generate(difficulty, seed),
            Command::Hint => self.hint(),
            Command::Enter(cell, digit) => self.play(|game| game.enter(cell, digit), out)?,
            Command::Erase(cell) => self.play(|game| game.erase(cell), out)?,
            Command::Undo if self.game.undo() => self.save_and_show(out)?,
            Command::Redo if self.game.redo() => self.save_and_show(out)?,
            Command::Undo => writeln!(out, "error: there is nothing to undo")?,
            Command::Redo => writeln!(out, "error: there is nothing to redo")?,
            Command::Reset => SCB::sys_reset(),
            Command::Show => writeln!(out, "{:#}", self.game.board())?,
            Command::Help => writeln!(out, "{HELP}")?,
        }
        Ok(())
    }

    // Each job is started by a function of its own. Unoptimised, one function for all three would
    // hold several copies of each on the stack.

    fn hint(&mut self) {
        self.job = Some(Job::Hinting(self.game.hints()));
    }

    fn solve(&mut self, board: &Board) {
        self.job = Some(Job::Solving(Solver::new(board)));
    }

    fn generate(&mut self, difficulty: Difficulty, seed: Option<u64>) {
        let seed = seed.unwrap_or_else(|| self.entropy.seed());
        let generator = Generator::new(seed).difficulty(difficulty).symmetry(Symmetry::HalfTurn);
        self.job = Some(Job::Generating(generator));
    }

    /// Does a little of the job, and answers if that finishes it.
    pub fn work(&mut self, out: &mut impl Write) -> fmt::Result {
        match &mut self.job {
            Some(Job::Solving(solver)) => match solver.step(SOLVER_FUEL) {
                Step::Pending => return Ok(()),
                Step::Solved(solution) => writeln!(out, "solution: {solution}")?,
                Step::Exhausted => writeln!(out, "error: {}", SolveError::Unsolvable)?,
            },
            Some(Job::Generating(generator)) => match generator.step(FUEL) {
                GeneratorStep::Pending => return Ok(()),
                GeneratorStep::Generated(puzzle) => {
                    self.game.start(&puzzle);
                    self.save_and_show(out)?;
                }
                GeneratorStep::Exhausted => writeln!(out, "error: no puzzle was found")?,
            },
            Some(Job::Hinting(hints)) => match hints.step(FUEL) {
                Poll::Pending => return Ok(()),
                Poll::Ready(Some(hint)) => {
                    writeln!(out, "hint: {hint}")?;
                    self.play(|game| game.apply(&hint), out)?;
                }
                Poll::Ready(None) => self.show(out)?,
            },
            None => {}
        }
        self.job = None;
        Ok(())
    }

    fn play(
        &mut self,
        action: impl FnOnce(&mut Game) -> Result<(), MoveError>,
        out: &mut impl Write,
    ) -> fmt::Result {
        match action(&mut self.game) {
            Ok(()) => self.save_and_show(out),
            Err(error) => writeln!(out, "error: {error}"),
        }
    }

    /// Each erasing wears the flash, so a product might save only when the player pauses.
    fn save_and_show(&mut self, out: &mut impl Write) -> fmt::Result {
        self.storage.save(&self.game);
        self.show(out)
    }

    fn show(&self, out: &mut impl Write) -> fmt::Result {
        let state = if self.game.is_won() { "won" } else { "game" };
        writeln!(out, "{state}: {}", self.game.board())
    }
}
