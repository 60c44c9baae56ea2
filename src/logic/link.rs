//! The links of a chain, as callers see them.

use core::fmt;

use super::{
    candidate_set::CandidateSet, sentence::all_of, statement::Statement, technique::Technique,
};
use crate::vocabulary::House;

/// How a [`Link`] follows from its reasons.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Cause {
    /// It is assumed. A branch starts with one such link, or with one for each cell of a group.
    Assumption,
    /// Its cell holds exactly one digit.
    Cell,
    /// This house holds its digit exactly once.
    House(House),
    /// Its reasons leave a pattern of this technique, which removes the candidate.
    Pattern(Technique),
    /// Its reasons leave a chain of this technique, which removes the candidate.
    InnerChain(Technique),
}

/// One statement of a chain, with the earlier ones that force it.
///
/// `Display` gives one English clause, whose wording may change between versions.
/// [`Deduction::links`](super::Deduction::links) has an example.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Link {
    pub(super) statement: Statement,
    pub(super) cause: Cause,
    /// One on, or any number of offs.
    pub(super) reasons: CandidateSet,
    pub(super) is_end: bool,
}

impl Link {
    /// What this link shows.
    #[must_use]
    pub const fn statement(&self) -> Statement {
        self.statement
    }

    /// The earlier statements of its branch that together force it. An assumption has none.
    ///
    /// The reasons of an [inner chain](Cause::InnerChain) leave out any that only its own inner
    /// patterns and chains need.
    pub fn reasons(&self) -> impl Iterator<Item = Statement> + Clone + use<> {
        let is_on = !self.statement.is_on && matches!(self.cause, Cause::Cell | Cause::House(_));
        self.reasons.iter().map(move |(cell, digit)| Statement { cell, digit, is_on })
    }

    /// How it follows from its reasons.
    #[must_use]
    pub const fn cause(&self) -> Cause {
        self.cause
    }

    /// Whether the argument ends here: in what a branch set out to show, or in either side of a
    /// contradiction.
    #[must_use]
    pub const fn is_end(&self) -> bool {
        self.is_end
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (statement, reasons) = (self.statement(), all_of(self.reasons()));
        match self.cause() {
            Cause::Assumption => write!(f, "suppose that {statement}"),
            Cause::House(house) if statement.is_on => {
                write!(f, "{statement}, the last place in {house}, since {reasons}")
            }
            Cause::Cell if statement.is_on => {
                write!(f, "{statement}, its last candidate, since {reasons}")
            }
            Cause::Cell | Cause::House(_) => write!(f, "{statement}, since {reasons}"),
            Cause::Pattern(technique) => {
                write!(f, "{statement}, by a pattern ({technique}), since {reasons}")
            }
            Cause::InnerChain(technique) => {
                write!(f, "{statement}, by an inner chain ({technique}), since {reasons}")
            }
        }
    }
}

impl fmt::Debug for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Link({self})")
    }
}

#[cfg(feature = "defmt")]
impl defmt::Format for Link {
    fn format(&self, f: defmt::Formatter<'_>) {
        defmt::write!(f, "{} by {}", self.statement(), self.cause());
    }
}
