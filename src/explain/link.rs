//! The links of a chain, as callers see them.

use core::fmt;

use super::{
    branch::{Branch, Fact, Ground},
    statement::Statement,
};
use crate::{
    hint::{Technique, all_of},
    vocabulary::House,
};

/// How a [`Link`] follows from its reasons.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Cause {
    /// It is assumed, and starts a branch.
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
/// [`Explanation::links`](crate::Explanation::links) has an example.
#[derive(Clone, Copy)]
pub struct Link<'a> {
    pub(super) branch: Branch<'a>,
    pub(super) fact: Fact,
    pub(super) is_end: bool,
}

impl<'a> Link<'a> {
    /// What this link shows.
    #[must_use]
    pub fn statement(&self) -> Statement {
        self.fact.statement.to_statement()
    }

    /// The earlier statements of its branch that together force it. An assumption has none.
    ///
    /// The reasons of an [inner chain](Cause::InnerChain) leave out any that only its own inner
    /// patterns and chains need.
    pub fn reasons(&self) -> impl Iterator<Item = Statement> + Clone + use<'a> {
        let branch = self.branch;
        branch
            .reasons(self.fact)
            .positions()
            .map(move |at| branch.fact(at).statement.to_statement())
    }

    /// How it follows from its reasons.
    #[must_use]
    pub fn cause(&self) -> Cause {
        match (self.branch.linking_constraint(self.fact), self.branch.ground(self.fact)) {
            (Some(constraint), _) => constraint.house().map_or(Cause::Cell, Cause::House),
            (None, Ground::Pattern(technique)) => Cause::Pattern(technique),
            (None, Ground::InnerChain(technique)) => Cause::InnerChain(technique),
            (None, _) => Cause::Assumption,
        }
    }

    /// Whether the argument ends here: in what a branch set out to show, in either side of a
    /// contradiction, or back at the start of a cycle.
    #[must_use]
    pub const fn is_end(&self) -> bool {
        self.is_end
    }
}

impl fmt::Display for Link<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (statement, reasons) = (self.statement(), all_of(self.reasons()));
        match self.cause() {
            Cause::Assumption => write!(f, "suppose that {statement}"),
            Cause::House(house) if statement.is_on => {
                write!(f, "{statement}, the last place in {house}, since {reasons}")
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

impl fmt::Debug for Link<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Link({self})")
    }
}

#[cfg(feature = "defmt")]
impl defmt::Format for Link<'_> {
    fn format(&self, f: defmt::Formatter<'_>) {
        defmt::write!(f, "{} by {}", self.statement(), self.cause());
    }
}
