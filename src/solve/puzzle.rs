//! A board that is known to have one solution.

use core::fmt;

use super::{backend::Backend, error::SolveError};
use crate::board::Board;

/// A board with exactly one solution, and that solution.
///
/// `Debug` shows only the clues, so that a log gives no answer away.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Puzzle {
    board: Board,
    solution: Board,
}

impl Puzzle {
    /// The puzzle whose clues are `board`. A [`Verifier`](crate::Verifier) does this in steps.
    ///
    /// ```
    /// use sudokit::{Board, Puzzle, SolveError};
    ///
    /// let board = Board::parse(
    ///     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79",
    /// )?;
    /// assert!(Puzzle::new(board)?.solution().is_solved());
    /// assert_eq!(Puzzle::new(Board::EMPTY), Err(SolveError::Ambiguous));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`Board::solve_unique`], if the board has no solution or several.
    #[inline]
    pub fn new(board: Board) -> Result<Self, SolveError> {
        Ok(Self { solution: Backend::fastest().solve_unique(&board)?, board })
    }

    /// For a caller that knows `solution` to be the only one of `board`.
    #[inline]
    pub(crate) const fn with_solution(board: Board, solution: Board) -> Self {
        Self { board, solution }
    }

    /// The clues.
    #[must_use]
    pub const fn board(&self) -> Board {
        self.board
    }

    /// The only solution.
    #[must_use]
    pub const fn solution(&self) -> Board {
        self.solution
    }
}

impl fmt::Debug for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Puzzle").field("board", &self.board).finish_non_exhaustive()
    }
}

#[cfg(feature = "defmt")]
impl defmt::Format for Puzzle {
    fn format(&self, f: defmt::Formatter<'_>) {
        defmt::write!(f, "Puzzle {{ board: {}, .. }}", self.board);
    }
}
