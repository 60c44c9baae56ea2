//! Finding and counting solutions.

mod backend;
mod batch;
#[cfg(not(target_pointer_width = "16"))] // Its arrays are too large to declare there.
mod count;
mod error;
mod portable;
mod puzzle;
mod solutions;
mod solver;
mod start;
mod vector;
mod verifier;

pub use backend::Backend;
pub use error::SolveError;
pub use puzzle::Puzzle;
pub use solutions::Solutions;
pub use solver::{Solver, Step};
pub use verifier::Verifier;

use crate::{
    board::{Board, PencilMarks},
    vocabulary::{Cell, Digit},
};

impl Board {
    /// A solution. Which of several is unspecified, and may differ between processors.
    ///
    /// This takes about 1.2 KiB of stack on a microcontroller, and up to 48 KiB with a vector unit.
    ///
    /// ```
    /// use sudokit::Board;
    ///
    /// let puzzle = Board::parse(
    ///     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79",
    /// )?;
    /// assert!(puzzle.solve()?.to_string().starts_with("534678912"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Invalid`](SolveError::Invalid) if two digits clash, and otherwise
    /// [`Unsolvable`](SolveError::Unsolvable) if there is no solution.
    #[inline]
    pub fn solve(&self) -> Result<Self, SolveError> {
        Backend::fastest().solve(self)
    }

    /// The solution of a board that has exactly one.
    ///
    /// ```
    /// use sudokit::{Board, SolveError};
    ///
    /// assert_eq!(Board::EMPTY.solve_unique(), Err(SolveError::Ambiguous));
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`solve`](Self::solve), and [`Ambiguous`](SolveError::Ambiguous) if there are several.
    #[inline]
    pub fn solve_unique(&self) -> Result<Self, SolveError> {
        Backend::fastest().solve_unique(self)
    }

    /// The number of solutions, or `limit` if there are more.
    ///
    /// Past a thousand solutions this counts without visiting each, so that a billion take under a
    /// second. That needs up to 256 KiB of stack, and is never done for a `limit` up to 4,096 or on
    /// a microcontroller. The time still grows with the count, and a sparse board has more
    /// solutions than a `u64` holds, so choose a limit that you can wait for.
    ///
    /// ```
    /// use sudokit::Board;
    ///
    /// assert_eq!(Board::EMPTY.count_solutions(1000), 1000);
    ///
    /// let sparse = Board::parse(
    ///     "..1.............2.......6....3.8...1.5..........412.....4.6....81.....9......73..",
    /// )?;
    /// assert_eq!(sparse.count_solutions(u64::MAX), 1_214_660);
    /// # Ok::<(), sudokit::ParseError>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn count_solutions(&self, limit: u64) -> u64 {
        Backend::fastest().count_solutions(self, limit)
    }

    /// Whether some solution has another digit than `digit` in `cell`, which must be blank.
    #[inline]
    pub(crate) fn has_solution_without(&self, cell: Cell, digit: Digit) -> bool {
        Backend::fastest().search_board(self, Some((cell, digit)), 1, None) > 0
    }
}

impl PencilMarks {
    /// A solved board that takes each cell's digit from its candidates.
    ///
    /// ```
    /// use sudokit::{Candidates, Cell, Digit, PencilMarks};
    ///
    /// let mut marks = PencilMarks::ALL;
    /// marks.set(Cell::R1C1, Candidates::EIGHT | Candidates::NINE);
    /// assert!(marks.solve()?.get(Cell::R1C1) >= Some(Digit::Eight));
    /// # Ok::<(), sudokit::SolveError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Invalid`](SolveError::Invalid) if two peers have the same digit as their only candidate,
    /// and otherwise [`Unsolvable`](SolveError::Unsolvable) if there is no solution.
    #[inline]
    pub fn solve(&self) -> Result<Board, SolveError> {
        Backend::fastest().solve_marks(self)
    }

    /// The solution of marks that have exactly one.
    ///
    /// # Errors
    ///
    /// As for [`solve`](Self::solve), and [`Ambiguous`](SolveError::Ambiguous) if there are several.
    #[inline]
    pub fn solve_unique(&self) -> Result<Board, SolveError> {
        Backend::fastest().solve_marks_unique(self)
    }

    /// The number of solutions, or `limit` if there are more: see [`Board::count_solutions`].
    #[inline]
    #[must_use]
    pub fn count_solutions(&self, limit: u64) -> u64 {
        Backend::fastest().count_marks_solutions(self, limit)
    }
}
