//! Sets of candidates from anywhere on the board.

use core::ops::{BitAndAssign, BitOrAssign, SubAssign};

use super::masks::mask_where;
use crate::vocabulary::{Candidates, Cell, CellSet, Digit};

/// For each digit, some cells.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct CandidateSet([CellSet; 9]);

impl CandidateSet {
    pub(super) const EMPTY: Self = Self([CellSet::EMPTY; 9]);

    /// The set in which each digit has the cells that `cells_of` gives.
    pub(super) fn from_fn(cells_of: impl Fn(Digit) -> CellSet) -> Self {
        let mut set = Self::EMPTY;
        for &digit in &Digit::ALL {
            set.0[digit.index()] = cells_of(digit);
        }
        set
    }

    pub(super) const fn insert(&mut self, cell: Cell, digit: Digit) {
        self.0[digit.index()].insert(cell);
    }

    /// Adds `digit` in each of `cells`.
    pub(super) fn add(&mut self, digit: Digit, cells: CellSet) {
        self.0[digit.index()] |= cells;
    }

    pub(super) const fn has(&self, cell: Cell, digit: Digit) -> bool {
        self.of(digit).contains(cell)
    }

    /// The cells that have `digit`.
    pub(super) const fn of(&self, digit: Digit) -> CellSet {
        self.0[digit.index()]
    }

    /// The digits that `cell` has.
    pub(super) fn at(&self, cell: Cell) -> Candidates {
        self.digits_in(cell.into())
    }

    /// The digits that any of `cells` has.
    pub(super) fn digits_in(&self, cells: CellSet) -> Candidates {
        Candidates::from_bits_retain(mask_where(&self.0, |places| !(places & cells).is_empty()))
    }

    pub(super) fn digits(&self) -> Candidates {
        self.digits_in(CellSet::ALL)
    }

    pub(super) fn cells(&self) -> CellSet {
        self.0.iter().fold(CellSet::EMPTY, |all, &cells| all | cells)
    }

    pub(super) fn len(&self) -> usize {
        self.0.iter().map(|cells| cells.len()).sum()
    }

    pub(super) fn is_empty(&self) -> bool {
        self.cells().is_empty()
    }

    /// Each cell with its digits, in row-major order.
    pub(super) fn by_cell(self) -> impl Iterator<Item = (Cell, Candidates)> + Clone {
        self.cells().iter().map(move |cell| (cell, self.at(cell)))
    }

    /// Each candidate, by cell and then by digit.
    pub(super) fn iter(self) -> impl Iterator<Item = (Cell, Digit)> + Clone {
        self.by_cell().flat_map(|(cell, digits)| digits.digits().map(move |digit| (cell, digit)))
    }
}

impl FromIterator<(Cell, Digit)> for CandidateSet {
    fn from_iter<I: IntoIterator<Item = (Cell, Digit)>>(candidates: I) -> Self {
        let mut set = Self::EMPTY;
        candidates.into_iter().for_each(|(cell, digit)| set.insert(cell, digit));
        set
    }
}

macro_rules! in_place {
    ($($operator:ident::$apply:ident),+) => {$(
        impl $operator<&Self> for CandidateSet {
            fn $apply(&mut self, other: &Self) {
                self.0.iter_mut().zip(&other.0).for_each(|(cells, &others)| cells.$apply(others));
            }
        }
    )+};
}
in_place!(BitOrAssign::bitor_assign, BitAndAssign::bitand_assign, SubAssign::sub_assign);
