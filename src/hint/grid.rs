//! The position that techniques look at.

use super::{
    Deduction, Techniques,
    finding::{Conclusion, Finding},
    house_set::{cells_of, positions_of},
    masks::{Mask, select},
    technique::SEARCHES,
};
use crate::{Board, Candidates, Cell, CellSet, Digit, House, PencilMarks};

/// The candidates of the cells still to fill. A filled cell has none.
///
/// Unlike plain marks, this tells a filled cell from a blank whose digit is obvious, and so every
/// placement counts as a step.
#[derive(Clone, Debug)]
pub(crate) struct OpenCells(PencilMarks);

impl OpenCells {
    /// The blanks of `board`.
    pub(crate) fn of_board(board: &Board) -> Self {
        Self::without(PencilMarks::from(board), board)
    }

    /// The cells that do not count as filled in `marks`.
    pub(super) fn of_marks(marks: &PencilMarks) -> Self {
        Self::without(*marks, &marks.to_board())
    }

    fn without(mut marks: PencilMarks, filled: &Board) -> Self {
        for (cell, digit) in filled.iter() {
            if digit.is_some() {
                marks.set(cell, Candidates::empty());
            }
        }
        Self(marks)
    }

    pub(crate) fn candidates(&self, cell: Cell) -> Candidates {
        self.0.get(cell)
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.as_sets().iter().all(Candidates::is_empty)
    }

    pub(super) fn fill(&mut self, cell: Cell, digit: Digit) {
        self.0.place(cell, digit);
        self.0.remove(cell, digit);
    }

    /// Takes the easiest step among `techniques`.
    #[inline(never)] // Keeps the grid out of the stack frames that also call the solver.
    pub(super) fn deduce(&mut self, techniques: Techniques) -> Option<Deduction> {
        let mut grid = Grid::blank(self);
        grid.index();
        let finding = grid.find(techniques)?;
        let deduction = Deduction::new(finding, &grid.open.0);
        grid.apply(&finding);
        Some(deduction)
    }
}

/// [`OpenCells`], indexed by house and digit.
pub(crate) struct Grid<'a> {
    open: &'a mut OpenCells,
    /// For each house and digit, the cells of the house that can take the digit.
    places: [[Mask; 9]; 27],
    /// For each house, its open cells.
    blanks: [Mask; 27],
}

impl<'a> Grid<'a> {
    pub(crate) const fn blank(open: &'a mut OpenCells) -> Self {
        Self { open, places: [[0; 9]; 27], blanks: [0; 27] }
    }

    pub(crate) fn index(&mut self) {
        for &cell in &Cell::ALL {
            let candidates = self.candidates(cell);
            if !candidates.is_empty() {
                self.toggle(cell, candidates, true);
            }
        }
    }

    /// The easiest finding among `techniques`.
    pub(crate) fn find(&self, techniques: Techniques) -> Option<Finding> {
        let mut searches =
            SEARCHES.iter().filter(|search| search.techniques.intersects(techniques));
        searches.find_map(|search| (search.find)(self, techniques))
    }

    pub(crate) fn apply(&mut self, finding: &Finding) {
        match finding.conclusion {
            Conclusion::Place(cell, digit) => {
                self.remove(cell, Candidates::all());
                for house in cell.houses() {
                    for peer in select(cells_of(house), self.places(house)[digit.index()]) {
                        self.remove(peer, digit.into());
                    }
                }
            }
            Conclusion::Remove(cells, digits) => {
                cells.iter().for_each(|cell| self.remove(cell, digits));
            }
        }
    }

    fn remove(&mut self, cell: Cell, digits: Candidates) {
        let before = self.candidates(cell);
        self.open.0.set(cell, before - digits);
        self.toggle(cell, before & digits, digits.contains(before));
    }

    /// Adds `digits` of `cell` to the index or takes them out, and the cell itself if `whole`.
    fn toggle(&mut self, cell: Cell, digits: Candidates, whole: bool) {
        let [row, column, home_box] = cell.houses().map(House::index);
        let [in_row, in_column, in_box] = positions_of(cell).map(|position| 1 << position);
        for digit in select(&Digit::ALL, digits.bits()) {
            self.places[row][digit.index()] ^= in_row;
            self.places[column][digit.index()] ^= in_column;
            self.places[home_box][digit.index()] ^= in_box;
        }
        if whole {
            self.blanks[row] ^= in_row;
            self.blanks[column] ^= in_column;
            self.blanks[home_box] ^= in_box;
        }
    }

    #[inline]
    pub(super) fn candidates(&self, cell: Cell) -> Candidates {
        self.open.candidates(cell)
    }

    /// The candidates of each cell of `house`.
    pub(super) fn candidates_in(&self, house: House) -> [Mask; 9] {
        cells_of(house).map(|cell| self.candidates(cell).bits())
    }

    /// The places of each digit in `house`.
    #[inline]
    pub(super) fn places(&self, house: House) -> &[Mask; 9] {
        &self.places[house.index()]
    }

    /// The open cells of `house`.
    #[inline]
    pub(super) fn blanks(&self, house: House) -> Mask {
        self.blanks[house.index()]
    }

    /// The cells of `house` that can take `digit`.
    pub(super) fn cells_for(&self, house: House, digit: Digit) -> impl Iterator<Item = Cell> {
        select(cells_of(house), self.places(house)[digit.index()])
    }

    /// Those of `cells` that have any of `digits`.
    pub(super) fn having(&self, cells: CellSet, digits: Candidates) -> CellSet {
        cells.iter().filter(|&cell| self.candidates(cell).intersects(digits)).collect()
    }

    /// The conclusion that none of `cells` is any of `digits`, if that is news.
    pub(super) fn removal(&self, cells: CellSet, digits: Candidates) -> Option<Conclusion> {
        let cells = self.having(cells, digits);
        (!cells.is_empty()).then_some(Conclusion::Remove(cells, digits))
    }
}
