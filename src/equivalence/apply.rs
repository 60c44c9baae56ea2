//! What a transform does to each type.

use core::fmt;

use super::transform::Transform;
use crate::{
    board::{Board, PencilMarks},
    vocabulary::{Candidates, Cell, CellSet, Digit, House, HouseKind},
};

impl Digit {
    /// The digit that `transform` turns this one into.
    #[inline]
    #[must_use]
    pub const fn transformed(self, transform: &Transform) -> Self {
        match Self::from_index(transform.digits.image(self.index())) {
            Some(digit) => digit,
            None => self,
        }
    }
}

impl House {
    /// The house to which `transform` moves this one. Transposing turns a row into a column.
    #[inline]
    #[must_use]
    pub const fn transformed(self, transform: &Transform) -> Self {
        use HouseKind::{Box, Column, Row};

        let position = self.position();
        let (kind, position) = match (self.kind(), transform.transposes) {
            (Row, false) | (Column, true) => (Row, transform.rows.image(position)),
            (Column, false) | (Row, true) => (Column, transform.columns.image(position)),
            (Box, _) => {
                let (row, column) = transform.destination(position / 3 * 3, position % 3 * 3);
                (Box, row / 3 * 3 + column / 3)
            }
        };
        match Self::new(kind, position) {
            Some(house) => house,
            None => self,
        }
    }
}

impl Cell {
    /// The cell to which `transform` moves this one.
    #[inline]
    #[must_use]
    pub fn transformed(self, transform: &Transform) -> Self {
        let (row, column) = transform.destination(self.row(), self.column());
        Self::new(row, column).unwrap_or(self)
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
        // A table with an entry for the blank saves a branch that cannot be predicted.
        let mut relabelled = [0; 16];
        for (label, index) in relabelled[1..].iter_mut().zip(&transform.digits.0) {
            *label = index + 1;
        }
        let ((rows, row_stride), (columns, column_stride)) = if transform.transposes {
            ((&transform.columns, 1), (&transform.rows, 9))
        } else {
            ((&transform.rows, 9), (&transform.columns, 1))
        };

        let mut board = Self::EMPTY;
        for (digits, &row) in self.as_digits().as_chunks::<9>().0.iter().zip(&rows.0) {
            for (&digit, &column) in digits.iter().zip(&columns.0) {
                let index = usize::from(row) * row_stride + usize::from(column) * column_stride;
                if let Some(cell) = board.as_digits_mut().get_mut(index) {
                    *cell = relabelled[usize::from(digit % 16)];
                }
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

/// Shows what each row, column and digit becomes.
impl fmt::Debug for Transform {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let houses = House::ALL.map(|house| house.transformed(self));
        f.debug_struct("Transform")
            .field("rows", &&houses[..9])
            .field("columns", &&houses[9..18])
            .field("digits", &Digit::ALL.map(|digit| digit.transformed(self).get()))
            .finish()
    }
}
