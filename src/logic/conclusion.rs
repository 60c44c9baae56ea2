//! What a step does to the candidates.

use super::candidate_set::CandidateSet;
use crate::vocabulary::{Cell, CellSet, Digit};

/// What follows from a pattern or a chain.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Conclusion {
    Place(Cell, Digit),
    /// Each is a candidate that the position has.
    Remove(CandidateSet),
}

impl Conclusion {
    pub(super) const fn placement(&self) -> Option<(Cell, Digit)> {
        match *self {
            Self::Place(cell, digit) => Some((cell, digit)),
            Self::Remove(_) => None,
        }
    }

    /// A placement has none.
    pub(super) const fn removals(&self) -> &CandidateSet {
        match self {
            Self::Place(..) => &CandidateSet::EMPTY,
            Self::Remove(removals) => removals,
        }
    }

    /// The cells in which it settles whether `digit` is true.
    pub(super) fn settles(&self, digit: Digit) -> CellSet {
        match self {
            &Self::Place(cell, _) => cell.into(),
            Self::Remove(removals) => removals.of(digit),
        }
    }
}
