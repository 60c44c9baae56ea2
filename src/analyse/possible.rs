//! The digits that each cell has in some solution.

use super::{tally::Tally, with_clue};
use crate::{
    board::{Board, PencilMarks},
    vocabulary::Cell,
};

impl Board {
    /// For each cell, the digits that it has in some solution.
    ///
    /// The cells with several show where an ambiguous puzzle is loose. If there is no solution,
    /// every cell has none. The solutions are not listed, so it does not matter how many there are.
    ///
    /// ```
    /// use sudokit::{Board, Candidates, Cell};
    ///
    /// let board = Board::parse(
    ///     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8....",
    /// )?;
    /// let possible = board.possible_digits();
    /// assert_eq!(possible.get(Cell::R5C5), Candidates::FIVE);
    /// assert!(possible.get(Cell::R9C8).len() > 1);
    /// # Ok::<(), sudokit::ParseError>(())
    /// ```
    #[must_use]
    pub fn possible_digits(&self) -> PencilMarks {
        let Ok(first) = self.solve() else { return PencilMarks::EMPTY };
        let mut tally = Tally::EMPTY;
        tally.add(&first);

        let mut marks = PencilMarks::from(self);
        for cell in Cell::ALL {
            for digit in (marks.get(cell) - tally.seen(cell)).digits() {
                // A solution shows a digit for every other cell too, which then needs no search.
                if let Ok(solution) = with_clue(self, cell, digit).solve() {
                    tally.add(&solution);
                }
            }
            marks.set(cell, tally.seen(cell));
        }
        marks
    }
}
