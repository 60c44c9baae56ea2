//! A row of a table of techniques.

use super::{
    finding::{Finding, Preference},
    grid::CandidateGrid,
    inquiry::{Filter, Flow, Inquiry, Scope},
    rating::Rating,
    technique::{Technique, Techniques},
};

/// Techniques that one search finds.
#[derive(Clone, Copy)]
pub(super) struct Family {
    pub(super) techniques: Techniques,
    /// The lowest rating of any finding.
    lowest: Rating,
    /// Whether the search can take so long that a small chip should run it one
    /// [start](Scope::starts) at a time.
    pub(super) is_divisible: bool,
    /// Reports every finding, until it is told to stop.
    search: fn(&mut Inquiry<'_>) -> Flow,
}

impl Family {
    /// A family whose first technique is its easiest.
    pub(super) const fn new(members: &[Technique], search: fn(&mut Inquiry<'_>) -> Flow) -> Self {
        let (mut techniques, mut index) = (Techniques::empty(), 0);
        while index < members.len() {
            techniques = techniques.union(Techniques::of(members[index]));
            index += 1;
        }
        Self { techniques, lowest: members[0].rating(), is_divisible: false, search }
    }

    pub(super) const fn divisible(self) -> Self {
        Self { is_divisible: true, ..self }
    }

    /// Sets `best`, which is `None`, to the preferred finding among those that pass `filter`.
    ///
    /// A finding is large, so returning it would cost time and, on a small chip, stack.
    #[inline]
    pub(super) fn choose(
        &self,
        grid: &CandidateGrid,
        scope: &Scope,
        filter: Filter<'_>,
        best: &mut Option<Finding>,
    ) {
        let unbeatable = (self.lowest, Preference::BEST);
        _ = (self.search)(&mut Inquiry { grid, scope, filter, best, unbeatable });
    }
}
