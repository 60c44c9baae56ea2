//! The order in which a search prefers its findings.

use super::{rating::Rating, technique::Technique};

/// The lowest is the best. Among equals, the first found wins.
pub(super) type Rank = (Rating, Preference);

/// A finding's technique and its [`Rank`].
#[derive(Clone, Copy)]
pub(super) struct Ranking {
    pub(super) technique: Technique,
    pub(super) rank: Rank,
}

impl Ranking {
    pub(super) const fn new(technique: Technique, tenths: u8, preference: Preference) -> Self {
        Self { technique, rank: (Rating::from_tenths(tenths), preference) }
    }

    /// Has the technique's own rating, and prefers the finding of the least `size`.
    pub(super) const fn by_size(technique: Technique, size: usize) -> Self {
        Self { technique, rank: (technique.rating(), Preference(size as u32)) }
    }
}

/// The technique's easiest form.
impl From<Technique> for Ranking {
    #[inline]
    fn from(technique: Technique) -> Self {
        Self::by_size(technique, 0)
    }
}

/// Settles a tie between findings of one rating. It is a list of keys, packed into one number.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Preference(u32);

impl Preference {
    /// No keys.
    pub(super) const BEST: Self = Self(0);

    /// Where the keys so far are equal, prefers the least `key`, which is at most `limit`.
    pub(super) const fn then_least(self, key: usize, limit: u32) -> Self {
        Self(self.0 * (limit + 1) + key as u32)
    }

    /// Where the keys so far are equal, prefers the greatest `key`, up to `limit`.
    pub(super) const fn then_most(self, key: usize, limit: u32) -> Self {
        self.then_least((limit as usize).saturating_sub(key), limit)
    }
}
