//! What the nodes of a short chain are made of.

use super::{
    candidate_set::CandidateSet,
    geometry::{cells_at, places_among},
    masks::{Mask, is_single, select},
};
use crate::vocabulary::{Cell, CellSet, Digit, House, HouseKind};

/// A digit in one or more cells of a house. It is on if one of those cells holds the digit.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Group {
    pub(super) house: House,
    pub(super) digit: Digit,
    pub(super) places: Mask,
}

impl Group {
    pub(super) const NONE: Self = Self { house: House::Row1, digit: Digit::One, places: 0 };

    /// `digit` in those of `cells` that are in `house`.
    pub(super) fn new(house: House, digit: Digit, cells: CellSet) -> Self {
        Self { house, digit, places: places_among(house, cells.bands()) }
    }

    pub(super) const fn of_candidate(cell: Cell, digit: Digit) -> Self {
        Self { house: cell.house(HouseKind::Row), digit, places: 1 << cell.column() }
    }

    #[inline]
    pub(super) fn cells(self) -> CellSet {
        cells_at(self.house, self.places)
    }

    /// Its cell, if it has just one.
    #[inline]
    pub(super) fn cell(self) -> Option<Cell> {
        select(self.house.cell_list(), self.places).next().filter(|_| is_single(self.places))
    }

    /// The cells that cannot hold `digit` if this is on.
    #[inline]
    pub(super) fn rules_out(self, digit: Digit) -> CellSet {
        if digit == self.digit {
            let cells = select(self.house.cell_list(), self.places);
            cells.fold(CellSet::ALL, |seeing, cell| seeing & cell.look_up_peers())
        } else {
            self.cell().map_or(CellSet::EMPTY, CellSet::of)
        }
    }

    /// All that is off if this is on.
    pub(super) fn rivals(self) -> CandidateSet {
        CandidateSet::from_fn(|digit| self.rules_out(digit))
    }
}

/// A chain of groups that are off and on by turns, starting with an off.
///
/// An off and the next on make a *strong link*: they are all the places of a digit in their house,
/// or all the digits of their cell.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Path {
    groups: [Group; Self::CAPACITY],
    len: u8,
}

impl Path {
    pub(super) const CAPACITY: usize = 30;

    pub(super) const EMPTY: Self = Self { groups: [Group::NONE; _], len: 0 };

    /// Fills an empty path with as many of `groups` as fit.
    pub(super) fn fill(&mut self, groups: &[Group]) {
        self.groups.iter_mut().zip(groups).for_each(|(slot, group)| *slot = *group);
        self.len = groups.len().min(Self::CAPACITY) as u8;
    }

    pub(super) fn groups(&self) -> &[Group] {
        self.groups.get(..self.len.into()).unwrap_or_default()
    }
}
