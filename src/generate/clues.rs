//! Taking clues out of a puzzle that has one solution.

use crate::{
    board::{Board, PencilMarks},
    vocabulary::{Candidates, Cell, House},
};

/// Some cells of a solved board.
///
/// A clue is needed if, with that digit forbidden in its cell, the other clues have a solution. So
/// testing one takes a single search, which can stop at the first solution.
#[derive(Clone)]
pub(super) struct Clues {
    /// One candidate for a clue, and all for a blank.
    marks: PencilMarks,
    /// The digits among the clues of each house.
    used: [Candidates; 27],
}

impl Clues {
    pub(super) const NONE: Self = Self { marks: PencilMarks::ALL, used: [Candidates::empty(); 27] };

    /// Makes a clue of each digit of `board`.
    pub(super) fn give_all(&mut self, board: &Board) {
        for &cell in &Cell::ALL {
            self.give(cell, board);
        }
    }

    /// Makes a clue of the digit that `board` has in `cell`.
    pub(super) fn give(&mut self, cell: Cell, board: &Board) {
        if let Some(digit) = board.get(cell) {
            self.marks.set(cell, digit.into());
            for house in cell.houses() {
                self.used[house.index()] |= digit.into();
            }
        }
    }

    /// Takes out the clue in `cell` if a single would put it back, and otherwise forbids its digit.
    ///
    /// That second case gives marks that have a solution if the clue is needed. The caller then
    /// either [gives](Self::give) the clue again or [blanks](Self::blank) the cell.
    pub(super) fn challenge(&mut self, cell: Cell) -> Option<&PencilMarks> {
        let digit = self.marks.get(cell);
        for house in cell.houses() {
            self.used[house.index()] -= digit;
        }
        let is_only_place =
            |house: House| house.cell_list().iter().all(|&other| !self.can_take(other, digit));
        if (self.seen_by(cell) | digit).is_all() || cell.houses().into_iter().any(is_only_place) {
            self.blank(cell);
            return None;
        }
        self.marks.set(cell, !digit);
        Some(&self.marks)
    }

    /// Blanks a cell whose clue was [challenged](Self::challenge).
    pub(super) const fn blank(&mut self, cell: Cell) {
        self.marks.set(cell, Candidates::all());
    }

    /// Takes out the clue in `cell` unless it is needed, and tells whether it did.
    pub(super) fn try_remove(&mut self, cell: Cell, puzzle: &Board) -> bool {
        let is_needed = self.challenge(cell).is_some_and(|rivals| rivals.count_solutions(1) > 0);
        if is_needed {
            self.give(cell, puzzle);
        } else {
            self.blank(cell);
        }
        !is_needed
    }

    pub(super) fn to_board(&self) -> Board {
        self.marks.singles()
    }

    fn can_take(&self, cell: Cell, digit: Candidates) -> bool {
        self.marks.get(cell).is_all() && !self.seen_by(cell).intersects(digit)
    }

    fn seen_by(&self, cell: Cell) -> Candidates {
        let [row, column, home_box] = cell.houses();
        self.used[row.index()] | self.used[column.index()] | self.used[home_box.index()]
    }
}
