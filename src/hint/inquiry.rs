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

/// A position to search, and the best of the findings reported so far.
///
/// A finding is large for a small chip's stack, so a search reports its parts, and only one that is
/// kept is put together.
pub(super) struct Inquiry<'a> {
    pub(super) grid: &'a CandidateGrid,
    pub(super) scope: &'a Scope,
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
        self.report(technique.into(), cell.into(), pattern, |it| {
            *it = Conclusion::Place(cell, digit);
        })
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
        self.report(heading, grid.having(cells, digits), pattern, |it| {
            *it = Conclusion::Remove(grid.removals(cells, digits));
        })
    }

    /// Reports `removals`, if there are any.
    pub(super) fn remove_each(
        &mut self,
        heading: Heading,
        removals: &Removals,
        pattern: &Pattern,
    ) -> Flow {
        self.report(heading, removals.cells(), pattern, |it| *it = Conclusion::Remove(*removals))
    }

    #[inline]
    fn report(
        &mut self,
        heading: Heading,
        changed: CellSet,
        pattern: &Pattern,
        conclude: impl FnOnce(&mut Conclusion),
    ) -> Flow {
        if let Some(finding) = self.admit(heading, changed, pattern) {
            conclude(&mut finding.conclusion);
            if heading.rank() == self.unbeatable {
                return Flow::Break(());
            }
        }
        Flow::Continue(())
    }

    /// Makes a finding the best so far, if it is. The caller has yet to write its conclusion.
    fn admit(
        &mut self,
        heading: Heading,
        changed: CellSet,
        pattern: &Pattern,
    ) -> Option<&mut Finding> {
        let is_best = !changed.is_empty()
            && (self.filter)(&heading, changed)
            && self.best.as_ref().is_none_or(|best| heading.rank() < best.rank());
        if !is_best {
            return None;
        }
        let Heading { technique, rating, preference } = heading;
        let conclusion = Conclusion::Place(Cell::R1C1, Digit::One);
        Some(self.best.insert(Finding {
            technique,
            rating,
            conclusion,
            pattern: *pattern,
            preference,
        }))
    }
}
