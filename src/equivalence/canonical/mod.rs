//! The canonical form: the least of all the boards that transforms make of one.
//!
//! The search spells that board from the top left, a triad (the three cells that a row shares
//! with a box) at a time, and drops an arrangement at the first triad that exceeds the best so
//! far. Nothing in it relies on the board being valid or solvable. Four things keep it small:
//!
//! - Digits are labelled in order of first appearance, which is the least labelling.
//! - Columns, and stacks, that agree in every row so far stay tied: their order is left open
//!   until a later row tells them apart.
//! - Only the rows that can start with the most blanks are tried next.
//! - Of equal rows in one band, only one order is tried.

mod columns;
mod labels;
mod prefix;
mod row;
mod search;

use super::Transform;
use crate::board::Board;

impl Board {
    /// The least equivalent board in row-major order, blanks lowest: the "minlex" form.
    ///
    /// Two boards have the same canonical form exactly when a [`Transform`] turns one into the
    /// other. That holds for any board: empty, full, clashing or with many solutions.
    ///
    /// A puzzle takes microseconds on a desktop, and a full board milliseconds. It needs about
    /// 2 KiB of stack on a Cortex-M0.
    ///
    /// ```
    /// use sudokit::{Board, Transform};
    ///
    /// let puzzle = Board::parse(
    ///     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79",
    /// )?;
    /// let disguised = puzzle.transformed(&Transform::from_seed(7));
    /// assert_ne!(disguised, puzzle);
    /// assert_eq!(disguised.canonical(), puzzle.canonical());
    /// # Ok::<(), sudokit::ParseError>(())
    /// ```
    #[must_use]
    pub fn canonical(&self) -> Self {
        self.transformed(&search::canonical_transform(self))
    }
}

impl Transform {
    /// A transform that turns `from` into `to`, or `None` if the boards are not equivalent.
    ///
    /// Several will do if the boards have a symmetry or lack two digits; which is returned is
    /// unspecified.
    ///
    /// ```
    /// use sudokit::{Board, Transform};
    ///
    /// let puzzle = Board::parse(
    ///     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79",
    /// )?;
    /// let disguise = Transform::from_seed(7);
    /// assert_eq!(Transform::between(&puzzle, &puzzle.transformed(&disguise)), Some(disguise));
    /// assert_eq!(Transform::between(&puzzle, &Board::EMPTY), None);
    /// # Ok::<(), sudokit::ParseError>(())
    /// ```
    #[must_use]
    pub fn between(from: &Board, to: &Board) -> Option<Self> {
        let transform =
            search::canonical_transform(from).then(&search::canonical_transform(to).inverse());
        (from.transformed(&transform) == *to).then_some(transform)
    }
}
