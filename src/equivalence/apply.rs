//! What a transform does to each type.

use super::Transform;
use crate::{
    board::{Board, PencilMarks},
    vocabulary::{Candidates, Cell, CellSet, Digit, House, HouseKind},
};

impl Digit {
    /// The digit that `transform` turns this one into.
    #[inline]
    #[must_use]
    pub const fn transformed(self, transform: &Transform) -> Self {
        transform.digits[self.index()]
    }
}

impl House {
    /// The house to which `transform` moves this one. Transposing turns a row into a column.
    #[inline]
    #[must_use]
    pub const fn transformed(self, transform: &Transform) -> Self {
        transform.houses[self.index()]
    }
}

impl Cell {
    /// The cell to which `transform` moves this one.
    #[inline]
    #[must_use]
    pub fn transformed(self, transform: &Transform) -> Self {
        let mut index = 0;
        for kind in [HouseKind::Row, HouseKind::Column] {
            let line = self.house(kind).transformed(transform);
            index += line.position() * if line.kind() == HouseKind::Row { 9 } else { 1 };
        }
        // One line is a row and the other a column, so there is always such a cell.
        Self::from_index(index).unwrap_or(self)
    }
}

impl Candidates {
    /// The digits that `transform` turns these into.
    #[must_use]
    pub fn transformed(self, transform: &Transform) -> Self {
        self.digits().map(|digit| digit.transformed(transform)).collect()
    }
}

impl CellSet {
    /// The cells to which `transform` moves these.
    #[must_use]
    pub fn transformed(self, transform: &Transform) -> Self {
        self.iter().map(|cell| cell.transformed(transform)).collect()
    }
}

impl Board {
    /// This board, with its cells moved and its digits relabelled by `transform`.
    ///
    /// See [`Transform`] for an example.
    #[must_use]
    pub fn transformed(&self, transform: &Transform) -> Self {
        let mut board = Self::EMPTY;
        for (cell, digit) in self {
            if let Some(digit) = digit {
                board.set(cell.transformed(transform), digit.transformed(transform));
            }
        }
        board
    }
}

impl PencilMarks {
    /// These marks, with their cells moved and their digits relabelled by `transform`.
    #[must_use]
    pub fn transformed(&self, transform: &Transform) -> Self {
        let mut marks = Self::ALL;
        for (cell, candidates) in self.iter() {
            marks.set(cell.transformed(transform), candidates.transformed(transform));
        }
        marks
    }
}
