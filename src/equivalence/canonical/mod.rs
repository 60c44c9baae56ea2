//! The canonical form: the least of all the boards that transforms make of one.
//!
//! A solved board has a search of its own, in [`solved`]. Every other board takes the one in
//! [`by_rows`], which relies on nothing about it.
#![allow(clippy::inline_always, reason = "sorting a row is the inner loop, and stays in registers")]

mod arrangement;
mod automorphisms;
mod by_rows;
mod lines;
mod row;
mod solved;

use self::lines::Lines;
use super::transform::Transform;
use crate::board::Board;

/// What a search finds.
struct Least {
    /// Turns the board into its canonical form.
    transform: Transform,
    /// How many transforms it met that do so.
    ways: u32,
}

fn least(board: &Board) -> Least {
    let mut lines = Lines::BLANK;
    lines.load(board);
    if board.is_solved() { solved::least(&lines) } else { by_rows::least(&lines) }
}

impl Board {
    /// The least equivalent board in row-major order, blanks lowest: the "minlex" form.
    ///
    /// Two boards have the same canonical form exactly when a [`Transform`] turns one into the
    /// other. That holds for any board: empty, full, clashing or with many solutions.
    ///
    /// A puzzle or a solved board takes microseconds on a desktop.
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
        self.transformed(&least(self).transform)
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
        let transform = least(from).transform.then(&least(to).transform.inverse());
        (from.transformed(&transform) == *to).then_some(transform)
    }
}
