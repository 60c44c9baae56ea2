//! Candidates, and statements about them, as the numbers that the searches use.

use super::keyed::{Keyed, Numbered};
use crate::{
    logic::statement::Statement,
    vocabulary::{Cell, Digit},
};

/// A digit in a cell. Candidates are ordered by cell, then by digit.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Candidate(u16);

pub(super) type PerCandidate<T> = Keyed<T, { Candidate::COUNT }>;

impl Candidate {
    pub(super) const COUNT: usize = 81 * 9;
    pub(super) const FIRST: Self = Self(0);

    pub(super) const fn new(cell: Cell, digit: Digit) -> Self {
        Self((cell.index() * 9 + digit.index()) as u16)
    }

    pub(super) fn cell(self) -> Cell {
        Cell::from_index(usize::from(self.0 / 9)).unwrap_or(Cell::R9C9)
    }

    pub(super) fn digit(self) -> Digit {
        Digit::from_index(usize::from(self.0 % 9)).unwrap_or(Digit::Nine)
    }

    pub(super) fn parts(self) -> (Cell, Digit) {
        (self.cell(), self.digit())
    }

    pub(super) const fn on(self) -> StatementId {
        StatementId(self.0 << 1 | 1)
    }

    pub(super) const fn off(self) -> StatementId {
        StatementId(self.0 << 1)
    }
}

impl Numbered<{ Candidate::COUNT }> for Candidate {
    fn number(self) -> usize {
        self.0.into()
    }
}

/// A [`Statement`] as a number, which is how the searches hold it.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct StatementId(u16);

pub(super) type PerStatement<T> = Keyed<T, { StatementId::COUNT }>;

impl StatementId {
    pub(super) const COUNT: usize = 2 * Candidate::COUNT;

    pub(super) const fn candidate(self) -> Candidate {
        Candidate(self.0 >> 1)
    }

    pub(super) const fn is_on(self) -> bool {
        self.0 & 1 == 1
    }

    pub(super) const fn opposite(self) -> Self {
        Self(self.0 ^ 1)
    }

    pub(super) fn to_statement(self) -> Statement {
        let candidate = self.candidate();
        Statement { cell: candidate.cell(), digit: candidate.digit(), is_on: self.is_on() }
    }
}

impl From<Statement> for StatementId {
    fn from(Statement { cell, digit, is_on }: Statement) -> Self {
        Self(Candidate::new(cell, digit).0 << 1 | u16::from(is_on))
    }
}

impl Numbered<{ StatementId::COUNT }> for StatementId {
    fn number(self) -> usize {
        self.0.into()
    }
}
