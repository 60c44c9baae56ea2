//! Puzzles from which no clue can go.

use super::clues::Clues;
use crate::{board::Board, random::Random, solve::SolveError, vocabulary::Cell};

impl Board {
    /// Whether every clue is needed: without any one of them, there would be several solutions.
    ///
    /// # Errors
    ///
    /// As for [`solve_unique`](Self::solve_unique), if the board has no solution or several.
    pub fn is_minimal(&self) -> Result<bool, SolveError> {
        self.solve_unique()?;
        let mut clues = Clues::NONE;
        clues.give_all(self);
        Ok(!self.filled().iter().any(|cell| clues.try_remove(cell, self)))
    }

    /// A [minimal](Self::is_minimal) puzzle with the same solution, made by taking out clues.
    ///
    /// A puzzle usually has many minimal forms, not all with the same number of clues. `seed` picks
    /// one, and picks the same on every processor and in every release.
    ///
    /// ```
    /// use sudokit::Board;
    ///
    /// let puzzle = Board::parse(
    ///     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79",
    /// )?;
    /// assert!(!puzzle.is_minimal()?);
    ///
    /// let minimal = puzzle.minimized(0)?;
    /// assert!(minimal.is_minimal()?);
    /// assert_eq!(minimal.solve_unique(), puzzle.solve_unique());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`solve_unique`](Self::solve_unique), if the board has no solution or several.
    pub fn minimized(&self, seed: u64) -> Result<Self, SolveError> {
        self.solve_unique()?;
        let mut order = Cell::ALL;
        Random::new(seed).shuffle(&mut order);
        let mut clues = Clues::NONE;
        clues.give_all(self);
        // One pass is enough: a clue that is needed now is still needed once others are gone.
        for &cell in order.iter().filter(|&&cell| self.get(cell).is_some()) {
            clues.try_remove(cell, self);
        }
        Ok(clues.to_board())
    }
}
