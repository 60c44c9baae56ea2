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
    /// For a search that is too long for a small chip to run at once, the number of its
    /// [parts](Scope::part). Otherwise 0.
    pub(super) parts: u8,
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
        Self { techniques, lowest: members[0].rating(), parts: 0, search }
    }

    pub(super) const fn in_parts(self, parts: u8) -> Self {
        Self { parts, ..self }
    }

    /// Sets `best`, which is `None`, to the preferred finding among those that pass `filter`.
    ///
    /// A finding is large, so returning it would cost time and, on a small chip, stack.
    #[inline]
    pub(super) fn choose(
        &self,
        grid: &CandidateGrid,
        scope: Scope,
        filter: Filter<'_>,
        best: &mut Option<Finding>,
    ) {
        let unbeatable = (self.lowest, Preference::BEST);
        _ = (self.search)(&mut Inquiry { grid, scope, filter, best, unbeatable });
    }
}
