//! Candidates, and the statements that chains make about them.

use core::fmt;

use super::keyed::{Key, Keyed};
use crate::vocabulary::{Cell, Digit};

/// That a cell is a digit, or that it is not.
///
/// ```
/// use sudokit::{Cell, Digit, Statement};
///
/// let statement = Statement { cell: Cell::R4C7, digit: Digit::Two, is_on: false };
/// assert_eq!(statement.to_string(), "r4c7 is not 2");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Statement {
    /// The cell.
    pub cell: Cell,
    /// The digit.
    pub digit: Digit,
    /// Whether the cell is the digit.
    pub is_on: bool,
}

impl fmt::Display for Statement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} is {}{}", self.cell, if self.is_on { "" } else { "not " }, self.digit)
    }
}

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

    pub(super) const fn on(self) -> StatementId {
        StatementId(self.0 << 1 | 1)
    }

    pub(super) const fn off(self) -> StatementId {
        StatementId(self.0 << 1)
    }
}

impl Key<{ Candidate::COUNT }> for Candidate {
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

impl Key<{ StatementId::COUNT }> for StatementId {
    fn number(self) -> usize {
        self.0.into()
    }
}
