//! What a search reports.

use super::{conclusion::Conclusion, pattern::Pattern, rating::Rating, technique::Technique};

/// A pattern and what follows from it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Finding {
    pub(crate) technique: Technique,
    pub(crate) rating: Rating,
    pub(crate) conclusion: Conclusion,
    pub(crate) pattern: Pattern,
    /// Orders a family's findings of one rating, lowest first. Among equals the first found wins.
    pub(super) tie: u32,
}

/// How a family prefers a finding: the lower, the better.
pub(super) type Rank = (Rating, u32);

impl Finding {
    /// The easiest form of `technique`.
    pub(super) const fn new(
        technique: Technique,
        conclusion: Conclusion,
        pattern: Pattern,
    ) -> Self {
        Self { technique, rating: technique.rating(), conclusion, pattern, tie: 0 }
    }

    pub(super) const fn rank(&self) -> Rank {
        (self.rating, self.tie)
    }
}
