//! Solving as people do: one named technique at a time.
//!
//! A technique is a search and a sentence in one of the [`families`], and a row in the table of
//! [`technique`].

mod answers;
mod deduction;
mod families;
mod finding;
mod game;
mod geometry;
mod grid;
mod masks;
mod rating;
mod searches;
mod sentence;
mod technique;

pub use deduction::Deduction;
pub use game::{Hint, Hints};
pub use rating::Rating;
pub use technique::{Technique, Techniques};

pub(crate) use grid::Grid;

use crate::board::PencilMarks;

impl PencilMarks {
    /// The easiest next step, or `None` if every cell is filled or no known technique applies.
    ///
    /// The step is sound if the marks have exactly one solution. If they may have several, leave
    /// out [`Techniques::ASSUMING_ONE_SOLUTION`] through [`hint_with`](Self::hint_with). If a
    /// player wrote them, [`Board::hints_for_marks`](crate::Board::hints_for_marks) looks for
    /// mistakes first. Whatever the marks, applying the step removes a candidate, so a loop like
    /// this ends:
    ///
    /// ```
    /// use sudokit::{Board, PencilMarks};
    ///
    /// let puzzle = Board::parse(
    ///     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79",
    /// )?;
    /// let mut marks = PencilMarks::from(&puzzle);
    /// while let Some(deduction) = marks.hint() {
    ///     println!("{deduction}");
    ///     marks.apply(&deduction);
    /// }
    /// assert!(marks.to_board().is_solved());
    /// # Ok::<(), sudokit::ParseError>(())
    /// ```
    #[must_use]
    pub fn hint(&self) -> Option<Deduction> {
        self.hint_with(Techniques::all())
    }

    /// The easiest next step that uses one of `techniques`.
    ///
    /// ```
    /// use sudokit::{Board, PencilMarks, Techniques};
    ///
    /// let puzzle = Board::parse(
    ///     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79",
    /// )?;
    /// let deduction = PencilMarks::from(&puzzle).hint_with(Techniques::NAKED_SINGLE).unwrap();
    /// assert_eq!(deduction.to_string(), "r5c5 is 5: it is the only digit left for that cell");
    /// # Ok::<(), sudokit::ParseError>(())
    /// ```
    #[must_use]
    pub fn hint_with(&self, techniques: Techniques) -> Option<Deduction> {
        let grid = Grid::from(self);
        grid.find(techniques).as_ref().map(|finding| Deduction::new(finding, &grid))
    }

    /// Makes the placement or the removals of `deduction`.
    pub fn apply(&mut self, deduction: &Deduction) {
        if let Some((cell, digit)) = deduction.placement() {
            self.place(cell, digit);
        }
        for (cell, digits) in deduction.removals() {
            self.set(cell, self.get(cell) - digits);
        }
    }
}
