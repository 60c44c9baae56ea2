//! The search that can pause.

use core::fmt;

use super::portable::{CompactSearch, Progress};
use crate::{
    board::{Board, PencilMarks},
    vocabulary::{Cell, Digit},
};

/// A search of fixed size that runs in steps, so that a main loop can do other work or give up.
///
/// It finds every solution once, in an order that depends neither on how the fuel is divided nor on
/// the processor. A clone carries on from the same point.
///
/// ```
/// use sudokit::{Board, Solver, Step};
///
/// let puzzle = Board::parse(
///     "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..",
/// )?;
/// let mut solver = Solver::new(&puzzle);
/// let solution = loop {
///     match solver.step(10) {
///         Step::Pending => { /* feed the watchdog, draw a frame */ }
///         Step::Solved(solution) => break Some(solution),
///         Step::Exhausted => break None,
///     }
/// };
/// assert_eq!(solution, puzzle.solve().ok());
/// # Ok::<(), sudokit::ParseError>(())
/// ```
#[derive(Clone)]
pub struct Solver(CompactSearch);

/// What a call to [`Solver::step`] came to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[must_use = "a solution is reported only once"]
pub enum Step {
    /// The next solution. Further steps look for the one after it.
    Solved(Board),
    /// The fuel ran out first.
    Pending,
    /// There are no more solutions, and further steps will say the same.
    Exhausted,
}

impl Solver {
    /// A search for the solutions of `board`. A board with a clash has none.
    #[inline]
    #[must_use]
    pub fn new(board: &Board) -> Self {
        let mut solver = Self::idle();
        solver.load(board);
        solver
    }

    /// A solver that is [exhausted](Step::Exhausted) until it is [loaded](Self::load).
    ///
    /// This is the default, and the way to put a solver in a `static`, where it takes no flash.
    ///
    /// ```
    /// use std::sync::Mutex;
    /// use sudokit::{Board, Solver, Step};
    ///
    /// static SOLVER: Mutex<Solver> = Mutex::new(Solver::idle());
    ///
    /// let mut solver = SOLVER.lock().unwrap();
    /// assert_eq!(solver.step(1), Step::Exhausted);
    /// solver.load(&Board::EMPTY);
    /// assert!(matches!(solver.step(u32::MAX), Step::Solved(_)));
    /// ```
    #[inline]
    #[must_use]
    pub const fn idle() -> Self {
        Self(CompactSearch::EXHAUSTED)
    }

    /// Drops the current search and starts on `board`, without a second solver on the stack.
    #[inline]
    pub fn load(&mut self, board: &Board) {
        self.0.load_board(board, None);
    }

    /// Like [`load`](Self::load), for the solutions without `digit` in `cell`, which must be blank.
    #[inline]
    pub(crate) fn load_without(&mut self, board: &Board, cell: Cell, digit: Digit) {
        self.0.load_board(board, Some((cell, digit)));
    }

    /// Like [`load`](Self::load), for the solutions that take each cell's digit from `marks`.
    ///
    /// Marks get a more careful search than boards, which firmware links only if it calls this.
    /// It takes a little more stack.
    #[inline]
    pub fn load_marks(&mut self, marks: &PencilMarks) {
        self.0.load_marks(marks);
    }

    /// Searches until the next solution, the end of the search or the end of `fuel`.
    ///
    /// A unit of fuel is one bounded piece of work: under 10,000 instructions on a Cortex-M0. No
    /// fuel does nothing and gives [`Step::Pending`]. How many units a board needs, and the order
    /// of its solutions, may change between releases.
    pub fn step(&mut self, fuel: u32) -> Step {
        for _ in 0..fuel {
            match self.0.advance() {
                Progress::Pending => {}
                Progress::Solved => return self.solved(),
                Progress::Exhausted => return Step::Exhausted,
            }
        }
        Step::Pending
    }

    #[inline(never)] // If inlined, `solution` would take up stack all through the search.
    fn solved(&self) -> Step {
        let mut solution = Board::EMPTY;
        self.0.write_solution(&mut solution);
        Step::Solved(solution)
    }
}

impl Default for Solver {
    fn default() -> Self {
        Self::idle()
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").finish_non_exhaustive()
    }
}
