//! The digits that each cell has in some solution.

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
        let mut seen = PencilMarks::EMPTY;
        let Ok(first) = self.solve() else { return seen };
        insert_all(&mut seen, &first);

        // Each search asks for any digit that one cell has not had yet. A solution shows a digit
        // for every other cell too, and a failure settles the cell.
        let mut marks = PencilMarks::from(self);
        for cell in Cell::ALL {
            loop {
                let unseen = marks.get(cell) - seen.get(cell);
                if unseen.is_empty() {
                    break;
                }
                marks.set(cell, unseen);
                let Ok(solution) = marks.solve() else { break };
                insert_all(&mut seen, &solution);
            }
            marks.set(cell, seen.get(cell));
        }
        seen
    }
}

fn insert_all(marks: &mut PencilMarks, solution: &Board) {
    for (cell, digit) in solution {
        if let Some(digit) = digit {
            marks.insert(cell, digit);
        }
    }
}
