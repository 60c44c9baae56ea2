//! What a search reports.

use super::{
    conclusion::{Conclusion, Removals},
    pattern::Pattern,
    rating::Rating,
    technique::Technique,
};
use crate::vocabulary::{Candidates, CellSet};

/// A pattern and what follows from it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Finding {
    pub(crate) technique: Technique,
    pub(crate) rating: Rating,
    pub(crate) conclusion: Conclusion,
    pub(crate) pattern: Pattern,
    pub(super) preference: Preference,
}

impl Finding {
    /// No pattern and no removals, to be filled in where it lies.
    pub(super) const BLANK: Self = Self {
        technique: Technique::LastCell,
        rating: Rating::from_tenths(0),
        conclusion: Conclusion::Remove(Removals::EMPTY),
        pattern: Pattern::new(CellSet::EMPTY, Candidates::empty()),
        preference: Preference::BEST,
    };

    pub(super) const fn rank(&self) -> Rank {
        (self.rating, self.preference)
    }
}

/// The parts of a finding that decide whether it is the one to take.
#[derive(Clone, Copy)]
pub(super) struct Heading {
    pub(super) technique: Technique,
    pub(super) rating: Rating,
    pub(super) preference: Preference,
}

impl Heading {
    pub(super) const fn new(technique: Technique, tenths: u8, preference: Preference) -> Self {
        Self { technique, rating: Rating::from_tenths(tenths), preference }
    }

    pub(super) const fn rank(self) -> Rank {
        (self.rating, self.preference)
    }
}

/// The technique's easiest form.
impl From<Technique> for Heading {
    #[inline]
    fn from(technique: Technique) -> Self {
        Self { technique, rating: technique.rating(), preference: Preference::BEST }
    }
}

/// The order in which a family prefers its findings, lowest first. Among equals, the first found
/// wins.
pub(super) type Rank = (Rating, Preference);

/// Settles a tie between findings of one rating. It is a list of keys, packed into one number.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Preference(u32);

impl Preference {
    /// No keys.
    pub(super) const BEST: Self = Self(0);

    /// Where the keys so far are equal, prefers the least `key`, which is at most `limit`.
    pub(super) const fn then_least(self, key: usize, limit: u32) -> Self {
        Self(self.0 * (limit + 1) + key as u32)
    }

    /// Where the keys so far are equal, prefers the greatest `key`, which is at most `limit`.
    pub(super) const fn then_most(self, key: usize, limit: u32) -> Self {
        self.then_least(limit as usize - key, limit)
    }
}
