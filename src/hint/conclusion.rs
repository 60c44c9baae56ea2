//! What a step does to the candidates.

use core::fmt;

use super::sentence::{all_of, any_of};
use crate::{
    board::PencilMarks,
    vocabulary::{Candidates, Cell, CellSet, Digit},
};

/// Candidates to remove: for each digit, the cells that lose it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Removals([CellSet; 9]);

impl Removals {
    pub(crate) const EMPTY: Self = Self([CellSet::EMPTY; 9]);

    /// Makes `cell` lose `digit`.
    pub(crate) const fn insert(&mut self, cell: Cell, digit: Digit) {
        self.0[digit.index()].insert(cell);
    }

    /// Makes each of `cells` lose `digit`.
    pub(crate) fn add(&mut self, digit: Digit, cells: CellSet) {
        self.0[digit.index()] |= cells;
    }

    /// The cells that lose `digit`.
    pub(crate) const fn of(&self, digit: Digit) -> CellSet {
        self.0[digit.index()]
    }

    /// The digits that `cell` loses.
    pub(crate) fn at(&self, cell: Cell) -> Candidates {
        self.digits_where(|cells| cells.contains(cell))
    }

    /// The cells that lose anything.
    pub(crate) fn cells(&self) -> CellSet {
        self.0.iter().fold(CellSet::EMPTY, |all, &cells| all | cells)
    }

    /// The digits that any cell loses.
    pub(crate) fn digits(&self) -> Candidates {
        self.digits_where(|cells| !cells.is_empty())
    }

    /// The number of candidates.
    pub(crate) fn len(&self) -> usize {
        self.0.iter().map(|cells| cells.len()).sum()
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.cells().is_empty()
    }

    /// Each cell with the digits that it loses, in row-major order.
    pub(crate) fn iter(&self) -> impl Iterator<Item = (Cell, Candidates)> + Clone + use<> {
        let removals = *self;
        self.cells().iter().map(move |cell| (cell, removals.at(cell)))
    }

    fn digits_where(&self, test: impl Fn(CellSet) -> bool) -> Candidates {
        Digit::ALL.iter().copied().filter(|&digit| test(self.of(digit))).collect()
    }
}

/// One clause for each set of cells, such as "r1c1 and r1c4 cannot be 3 or 4, and r2c2 cannot be 5".
impl fmt::Display for Removals {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (mut left, mut separator) = (self.digits(), "");
        while let Some(digit) = left.lowest() {
            let cells = self.of(digit);
            let digits = self.digits_where(|others| others == cells);
            write!(f, "{separator}{} cannot be {}", all_of(cells), any_of(digits.digits()))?;
            (left, separator) = (left - digits, ", and ");
        }
        Ok(())
    }
}

/// What follows from a pattern or a chain.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Conclusion {
    Place(Cell, Digit),
    /// There is at least one removal, and each is of a candidate that the position has.
    Remove(Removals),
}

impl Conclusion {
    pub(crate) const fn placement(&self) -> Option<(Cell, Digit)> {
        match *self {
            Self::Place(cell, digit) => Some((cell, digit)),
            Self::Remove(_) => None,
        }
    }

    /// Each cell with the digits that it loses, in row-major order. A placement has none.
    pub(crate) fn removals(&self) -> impl Iterator<Item = (Cell, Candidates)> + Clone + use<> {
        match self {
            Self::Place(..) => Removals::EMPTY.iter(),
            Self::Remove(removals) => removals.iter(),
        }
    }

    pub(crate) fn apply_to(&self, marks: &mut PencilMarks) {
        match self {
            &Self::Place(cell, digit) => marks.place(cell, digit),
            Self::Remove(removals) => {
                for &digit in &Digit::ALL {
                    removals.of(digit).iter().for_each(|cell| marks.remove(cell, digit));
                }
            }
        }
    }
}

impl fmt::Display for Conclusion {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Place(cell, digit) => write!(f, "{cell} is {digit}"),
            Self::Remove(removals) => removals.fmt(f),
        }
    }
}
