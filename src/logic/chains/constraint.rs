//! The rules of Sudoku as 324 constraints, so that chains treat cells and houses alike.

use super::{
    keyed::{Keyed, Numbered},
    statement::{Candidate, PerCandidate},
};
use crate::vocabulary::{Bits, Candidates, Cell, Digit, House, HouseKind};

/// Nine candidates of which exactly one is true: those of a cell, or those of a digit in a house.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Constraint(u16);

pub(super) type PerConstraint<T> = Keyed<T, { Constraint::COUNT }>;

/// A choice among the members of a constraint, with bit 0 for the first.
pub(super) type Members = u16;

pub(super) const ALL_MEMBERS: Members = 0x1ff;

/// The four constraints on a candidate, in the order in which chains follow them.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(u8)]
pub(super) enum ConstraintKind {
    Cell,
    Box,
    Row,
    Column,
}

impl ConstraintKind {
    pub(super) const ALL: [Self; 4] = [Self::Cell, Self::Box, Self::Row, Self::Column];
    pub(super) const HOUSES: [Self; 3] = [Self::Box, Self::Row, Self::Column];

    /// The 81 constraints of this kind.
    pub(super) fn constraints(self) -> impl Iterator<Item = Constraint> {
        let first = Candidate::FIRST.constraint(self).0;
        (first..first + 81).map(Constraint)
    }
}

/// A candidate's place in one of its constraints.
#[derive(Clone, Copy)]
pub(super) struct Membership {
    pub(super) constraint: Constraint,
    pub(super) bit: Members,
}

/// The two directions of one relation.
struct Tables {
    members: [Candidate; Constraint::COUNT * 9],
    memberships: PerCandidate<[Membership; 4]>,
}

static TABLES: Tables = {
    let mut members = [Candidate::FIRST; _];
    let mut memberships = [[Membership { constraint: Constraint(0), bit: 0 }; 4]; _];
    let mut number = 0;
    while number < Candidate::COUNT * 4 {
        let (cell, digit) = (Cell::ALL[number / 36], Digit::ALL[number / 4 % 9]);
        let [row, column, home_box] = cell.houses();
        let (constraint, position) = match ConstraintKind::ALL[number % 4] {
            ConstraintKind::Cell => (Constraint::of_cell(cell), digit.index()),
            ConstraintKind::Box => {
                (Constraint::of_house(home_box, digit), cell.row() % 3 * 3 + cell.column() % 3)
            }
            ConstraintKind::Row => (Constraint::of_house(row, digit), cell.column()),
            ConstraintKind::Column => (Constraint::of_house(column, digit), cell.row()),
        };
        members[constraint.0 as usize * 9 + position] = Candidate::new(cell, digit);
        memberships[number / 4][number % 4] = Membership { constraint, bit: 1 << position };
        number += 1;
    }
    Tables { members, memberships: Keyed(memberships) }
};

impl Constraint {
    pub(super) const COUNT: usize = 81 + 27 * 9;

    pub(super) const fn of_cell(cell: Cell) -> Self {
        Self(cell.index() as u16)
    }

    pub(super) const fn of_house(house: House, digit: Digit) -> Self {
        Self((81 + house.index() * 9 + digit.index()) as u16)
    }

    /// The first constraint that holds both candidates.
    pub(super) fn between(a: Candidate, b: Candidate) -> Option<Self> {
        let mut kinds = ConstraintKind::ALL.into_iter();
        kinds.find(|&kind| a.constraint(kind) == b.constraint(kind)).map(|kind| a.constraint(kind))
    }

    /// The house, unless this is a cell's constraint.
    pub(super) fn house(self) -> Option<House> {
        House::from_index(usize::from(self.0.checked_sub(81)? / 9))
    }

    /// The chosen members, in order.
    #[inline]
    pub(super) fn members(self, chosen: Members) -> impl Iterator<Item = Candidate> + Clone {
        let first = usize::from(self.0) * 9;
        Bits(u32::from(chosen)).map_while(move |at| TABLES.members.get(first + at).copied())
    }

    /// The chosen member, if exactly one is chosen.
    #[inline]
    pub(super) fn only_member(self, chosen: Members) -> Option<Candidate> {
        if chosen.is_power_of_two() { self.members(chosen).next() } else { None }
    }
}

impl Numbered<{ Constraint::COUNT }> for Constraint {
    fn number(self) -> usize {
        self.0.into()
    }
}

impl Candidate {
    #[inline]
    pub(super) fn membership(self, kind: ConstraintKind) -> Membership {
        TABLES.memberships[self][kind as usize % 4]
    }

    #[inline]
    pub(super) fn constraint(self, kind: ConstraintKind) -> Constraint {
        self.membership(kind).constraint
    }
}

/// A position, as the members that each constraint has left.
pub(super) type ConstraintGrid = PerConstraint<Members>;

impl ConstraintGrid {
    pub(super) const EMPTY: Self = Self([0; _]);

    /// The position in which each cell has these candidates. A filled cell has none.
    pub(super) fn new(candidates: impl Fn(Cell) -> Candidates) -> Self {
        let mut grid = Self::EMPTY;
        for &cell in &Cell::ALL {
            candidates(cell).digits().for_each(|digit| grid.insert(Candidate::new(cell, digit)));
        }
        grid
    }

    #[inline]
    pub(super) fn insert(&mut self, candidate: Candidate) {
        for kind in ConstraintKind::ALL {
            let Membership { constraint, bit } = candidate.membership(kind);
            self[constraint] |= bit;
        }
    }

    pub(super) fn remove(&mut self, candidate: Candidate) {
        for kind in ConstraintKind::ALL {
            let Membership { constraint, bit } = candidate.membership(kind);
            self[constraint] &= !bit;
        }
    }

    pub(super) fn has(&self, candidate: Candidate) -> bool {
        let Membership { constraint, bit } = candidate.membership(ConstraintKind::Cell);
        self[constraint] & bit != 0
    }

    /// The members that `constraint` has left.
    #[inline]
    pub(super) fn members(
        &self,
        constraint: Constraint,
    ) -> impl Iterator<Item = Candidate> + use<> {
        constraint.members(self[constraint])
    }

    /// Every candidate, in order.
    pub(super) fn candidates(&self) -> impl Iterator<Item = Candidate> {
        Cell::ALL.iter().flat_map(|&cell| self.members(Constraint::of_cell(cell)))
    }

    /// The candidates of `digit`, in order.
    pub(super) fn candidates_of(&self, digit: Digit) -> impl Iterator<Item = Candidate> {
        let rows = House::ALL.iter().filter(|house| house.kind() == HouseKind::Row);
        rows.flat_map(move |&row| self.members(Constraint::of_house(row, digit)))
    }

    /// The candidates that compete with `candidate` in one of its constraints.
    #[inline]
    pub(super) fn rivals(
        &self,
        candidate: Candidate,
        kind: ConstraintKind,
    ) -> impl Iterator<Item = Candidate> + Clone + use<> {
        let Membership { constraint, bit } = candidate.membership(kind);
        constraint.members(self[constraint] & !bit)
    }

    /// Whether `candidate` comes first in one of its constraints, and has rivals there.
    #[inline]
    pub(super) fn is_first_of_several(&self, candidate: Candidate, kind: ConstraintKind) -> bool {
        let Membership { constraint, bit } = candidate.membership(kind);
        self[constraint] & (bit - 1) == 0 && are_several(self[constraint])
    }

    /// The rival, if there is just one: it is on whenever `candidate` is off.
    #[inline]
    pub(super) fn only_rival(
        &self,
        candidate: Candidate,
        kind: ConstraintKind,
    ) -> Option<Candidate> {
        let Membership { constraint, bit } = candidate.membership(kind);
        constraint.only_member(self[constraint] & !bit)
    }
}

/// Whether at least two members are chosen.
#[inline]
pub(super) const fn are_several(chosen: Members) -> bool {
    chosen & chosen.wrapping_sub(1) != 0
}

/// Whether exactly two members are chosen.
#[inline]
pub(super) const fn are_two(chosen: Members) -> bool {
    (chosen & chosen.wrapping_sub(1)).is_power_of_two()
}
