//! What a family's search is given, and how it reports.

use core::ops::ControlFlow;

use super::{
    conclusion::{Conclusion, Removals},
    finding::{Finding, Heading, Rank},
    grid::CandidateGrid,
    pattern::Pattern,
    technique::Technique,
};
use crate::vocabulary::{Candidates, Cell, CellSet, Digit};

/// Whether a search should go on to further findings.
pub(super) type Flow = ControlFlow<()>;

/// Whether a finding is of interest, given its heading and the cells that it changes. It hears of
/// every finding, in the order found.
pub(super) type Filter<'a> = &'a mut dyn FnMut(&Heading, CellSet) -> bool;

/// What a search has to cover.
#[derive(Clone, Copy)]
pub(super) struct Scope {
    /// The one part to search, for a family that the table splits into parts, or else all of them.
    pub(super) part: Option<u8>,
    /// Whether the position has a solution, and no easier technique applies.
    ///
    /// A subset in a house then needs at least half of the open cells to lie outside it, since those
    /// form a subset too, with the same removals. Likewise for a fish and its lines.
    pub(super) is_cleared: bool,
}

impl Scope {
    pub(super) const EVERYTHING: Self = Self { part: None, is_cleared: false };

    pub(super) fn covers(self, part: usize) -> bool {
        self.part.is_none_or(|only| usize::from(only) == part)
    }
}

/// A position to search, and the best of the findings reported so far.
///
/// A finding is large for a small chip's stack, so a search reports its parts, and only one that is
/// kept is put together.
pub(super) struct Inquiry<'a> {
    pub(super) grid: &'a CandidateGrid,
    pub(super) scope: Scope,
    pub(super) filter: Filter<'a>,
    pub(super) best: &'a mut Option<Finding>,
    /// The rank that ends the search, as no finding can beat it.
    pub(super) unbeatable: Rank,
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
        if let Some(conclusion) = self.admit(technique.into(), cell.into(), pattern) {
            *conclusion = Conclusion::Place(cell, digit);
        }
        self.flow()
    }

    /// Reports that none of `cells` is any of `digits`, if that is news.
    #[inline(never)]
    pub(super) fn remove(
        &mut self,
        heading: Heading,
        (cells, digits): (CellSet, Candidates),
        pattern: &Pattern,
    ) -> Flow {
        let grid = self.grid;
        if let Some(Conclusion::Remove(removals)) =
            self.admit(heading, grid.having(cells, digits), pattern)
        {
            digits.digits().for_each(|digit| removals.add(digit, cells & grid.cells_with(digit)));
        }
        self.flow()
    }

    /// Reports `removals`, if there are any.
    pub(super) fn remove_each(
        &mut self,
        heading: Heading,
        removals: &Removals,
        pattern: &Pattern,
    ) -> Flow {
        if let Some(conclusion) = self.admit(heading, removals.cells(), pattern) {
            *conclusion = Conclusion::Remove(*removals);
        }
        self.flow()
    }

    /// Keeps a finding if it is the best so far, and returns its conclusion for the caller to write:
    /// at first, no removals.
    fn admit(
        &mut self,
        heading: Heading,
        changed: CellSet,
        pattern: &Pattern,
    ) -> Option<&mut Conclusion> {
        let is_best = !changed.is_empty()
            && (self.filter)(&heading, changed)
            && self.best.as_ref().is_none_or(|best| heading.rank() < best.rank());
        if !is_best {
            return None;
        }
        *self.best = const { Some(Finding::BLANK) };
        let best = self.best.as_mut()?;
        Heading { technique: best.technique, rating: best.rating, preference: best.preference } =
            heading;
        best.pattern = *pattern;
        Some(&mut best.conclusion)
    }

    #[inline]
    fn flow(&self) -> Flow {
        match &self.best {
            Some(best) if best.rank() == self.unbeatable => Flow::Break(()),
            _ => Flow::Continue(()),
        }
    }
}
