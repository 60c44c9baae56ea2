//! What a search returns.

use super::{Rating, Technique};
use crate::vocabulary::{Candidates, Cell, CellSet, Digit, HouseSet};

/// What follows from a pattern.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Conclusion {
    Place(Cell, Digit),
    /// None of the cells is any of the digits, and each has one of them to lose.
    Remove(CellSet, Candidates),
}

/// A pattern and its conclusion. Each family says what the parts mean for it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Finding {
    pub(crate) technique: Technique,
    pub(crate) rating: Rating,
    pub(super) conclusion: Conclusion,
    pub(super) cells: CellSet,
    pub(super) digits: Candidates,
    /// The houses that the reasoning starts from.
    pub(super) base: HouseSet,
    /// The houses that it passes through or acts on.
    pub(super) cover: HouseSet,
    /// Cells that the sentence singles out.
    pub(super) key_cells: CellSet,
    /// Digits that the sentence singles out.
    pub(super) key_digits: Candidates,
}

impl Finding {
    /// A finding whose pattern is still to be filled in.
    pub(super) const fn new(technique: Technique, conclusion: Conclusion) -> Self {
        Self {
            technique,
            rating: technique.rating(),
            conclusion,
            cells: CellSet::EMPTY,
            digits: Candidates::empty(),
            base: HouseSet::EMPTY,
            cover: HouseSet::EMPTY,
            key_cells: CellSet::EMPTY,
            key_digits: Candidates::empty(),
        }
    }

    /// The cells that lose candidates, and the digits that they cannot be.
    pub(super) const fn removal(&self) -> (CellSet, Candidates) {
        match self.conclusion {
            Conclusion::Place(..) => (CellSet::EMPTY, Candidates::empty()),
            Conclusion::Remove(cells, digits) => (cells, digits),
        }
    }
}
