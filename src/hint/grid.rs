//! The position that techniques look at.

use super::{
    Techniques,
    finding::{Conclusion, Finding},
    masks::{Mask, mask_where, select},
    searches::SEARCHES,
};
use crate::{
    board::{Board, PencilMarks},
    vocabulary::{Candidates, Cell, CellSet, Digit, House},
};

/// The candidates of the open cells, those still to fill. A filled cell has none.
///
/// Unlike plain marks, this tells a filled cell from a blank whose digit is obvious, and so every
/// placement counts as a step.
#[derive(Clone)]
pub(crate) struct Grid(PencilMarks);

impl Grid {
    /// The empty board.
    pub(crate) const OPEN: Self = Self(PencilMarks::ALL);

    /// Fills each cell that has a digit in `board`.
    pub(crate) fn fill_all(&mut self, board: &Board) {
        for &cell in &Cell::ALL {
            if let Some(digit) = board.get(cell) {
                self.fill(cell, digit);
            }
        }
    }

    /// Leaves `cell` only those of its candidates that are in `digits`.
    pub(super) fn narrow(&mut self, cell: Cell, digits: Candidates) {
        self.0.set(cell, self.candidates(cell) & digits);
    }

    /// Closes the cells that would count as filled in pencil marks.
    pub(super) fn close_filled(&mut self) {
        for &cell in &Cell::ALL {
            let digits = self.candidates(cell);
            let is_alone = |&house: &House| self.places_of(house, digits).is_power_of_two();
            if digits.single().is_some() && cell.houses().iter().all(is_alone) {
                self.narrow(cell, Candidates::empty());
            }
        }
    }

    pub(super) fn fill(&mut self, cell: Cell, digit: Digit) {
        let others = !Candidates::of(digit);
        for &house in &cell.houses() {
            for &peer in house.cell_list() {
                self.narrow(peer, others);
            }
        }
        self.narrow(cell, Candidates::empty());
    }

    /// The easiest finding among `techniques`.
    pub(crate) fn find(&self, techniques: Techniques) -> Option<Finding> {
        let mut searches = SEARCHES.iter().filter(|it| it.techniques.intersects(techniques));
        searches.find_map(|search| (search.find)(self, techniques))
    }

    pub(crate) fn apply(&mut self, finding: &Finding) {
        match finding.conclusion {
            Conclusion::Place(cell, digit) => self.fill(cell, digit),
            Conclusion::Remove(cells, digits) => {
                cells.iter().for_each(|cell| self.narrow(cell, !digits));
            }
        }
    }

    pub(crate) fn is_full(&self) -> bool {
        self.0.as_sets().iter().all(Candidates::is_empty)
    }

    pub(crate) fn is_open(&self, cell: Cell) -> bool {
        !self.candidates(cell).is_empty()
    }

    #[inline]
    pub(super) fn candidates(&self, cell: Cell) -> Candidates {
        self.0.get(cell)
    }

    /// The candidates of each cell of `house`.
    pub(super) fn candidates_in(&self, house: House) -> [Mask; 9] {
        let mut candidates = [0; 9];
        for (mask, &cell) in candidates.iter_mut().zip(house.cell_list()) {
            *mask = self.candidates(cell).bits();
        }
        candidates
    }

    /// The places of each digit in `house`.
    pub(super) fn places_in(&self, house: House) -> [Mask; 9] {
        let mut places = [0; 9];
        for (position, &cell) in house.cell_list().iter().enumerate() {
            for digit in select(&Digit::ALL, self.candidates(cell).bits()) {
                places[digit.index()] |= 1 << position;
            }
        }
        places
    }

    /// The cells of `house` that have any of `digits`.
    #[inline]
    pub(super) fn places_of(&self, house: House, digits: Candidates) -> Mask {
        mask_where(house.cell_list(), |cell| self.candidates(cell).intersects(digits))
    }

    /// The open cells of `house`.
    pub(super) fn open_in(&self, house: House) -> Mask {
        self.places_of(house, Candidates::all())
    }

    /// The cells of `house` that can take `digit`.
    pub(super) fn cells_for(&self, house: House, digit: Digit) -> impl Iterator<Item = Cell> {
        select(house.cell_list(), self.places_of(house, digit.into()))
    }

    /// The cells whose candidates pass `test`.
    pub(super) fn cells_where(&self, test: impl Fn(Candidates) -> bool) -> CellSet {
        Cell::ALL.iter().copied().filter(|&cell| test(self.candidates(cell))).collect()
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

/// The cells that do not count as filled.
impl From<&PencilMarks> for Grid {
    fn from(marks: &PencilMarks) -> Self {
        let mut grid = Self(*marks);
        grid.close_filled();
        grid
    }
}
