//! What a family's search is given.

use core::ops::ControlFlow;

use super::{
    conclusion::Conclusion, finding::Finding, grid::CandidateGrid, pattern::Pattern,
    technique::Technique,
};
use crate::vocabulary::{Candidates, Cell, CellSet, Digit};

/// Whether a search should go on to further findings.
pub(super) type Flow = ControlFlow<()>;

/// What a search has to cover.
#[derive(Clone, Copy)]
pub(super) struct Scope {
    /// The cells to start from. Only a family that the table marks as divisible heeds this.
    pub(super) starts: CellSet,
    /// Whether the position has a solution, and no easier technique applies.
    ///
    /// A subset in a house then needs at least half of the open cells to lie outside it, since those
    /// form a subset too, with the same removals. Likewise for a fish and its lines.
    pub(super) is_cleared: bool,
}

impl Scope {
    pub(super) const EVERYTHING: Self = Self { starts: CellSet::ALL, is_cleared: false };
}

/// A position to search, and a listener for the findings.
pub(super) struct Inquiry<'a> {
    pub(super) grid: &'a CandidateGrid,
    pub(super) scope: &'a Scope,
    pub(super) report: &'a mut dyn FnMut(&Finding) -> Flow,
}

impl Inquiry<'_> {
    /// Reports that `cell` is `digit`.
    #[inline]
    pub(super) fn place(
        &mut self,
        technique: Technique,
        (cell, digit): (Cell, Digit),
        pattern: &Pattern,
    ) -> Flow {
        (self.report)(&Finding::new(technique, Conclusion::Place(cell, digit), *pattern))
    }

    /// Reports that none of `cells` is any of `digits`, if that is news.
    #[inline(never)] // A finding is large, and this keeps it out of each search's stack frame.
    pub(super) fn remove(
        &mut self,
        technique: Technique,
        (cells, digits): (CellSet, Candidates),
        pattern: &Pattern,
    ) -> Flow {
        if self.grid.having(cells, digits).is_empty() {
            return Flow::Continue(());
        }
        let conclusion = Conclusion::Remove(self.grid.removals(cells, digits));
        (self.report)(&Finding::new(technique, conclusion, *pattern))
    }
}
