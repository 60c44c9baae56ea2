//! The digits that each house holds.

use super::digits::Board;
use crate::vocabulary::{Candidates, Cell, Digit};

#[derive(Clone)]
pub(crate) struct UsedDigits([Candidates; 27]);

impl UsedDigits {
    pub(crate) const NONE: Self = Self([Candidates::empty(); 27]);

    /// Records whether the houses of `cell` hold `digit`.
    #[inline]
    pub(crate) fn set(&mut self, cell: Cell, digit: Digit, is_used: bool) {
        for house in cell.houses() {
            self.0[house.index()].set(digit.into(), is_used);
        }
    }

    /// The digits that no house of `cell` holds.
    #[inline]
    pub(crate) fn left_for(&self, cell: Cell) -> Candidates {
        let [row, column, home_box] = cell.houses();
        !(self.0[row.index()] | self.0[column.index()] | self.0[home_box.index()])
    }
}

impl Board {
    pub(crate) fn used_digits(&self) -> UsedDigits {
        let mut used = UsedDigits::NONE;
        for &cell in &Cell::ALL {
            if let Some(digit) = self.get(cell) {
                used.set(cell, digit, true);
            }
        }
        used
    }
}
