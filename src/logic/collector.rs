//! What a technique's search is given, and how it reports.

use core::{cmp::Ordering, ops::ControlFlow};

use super::{
    candidate_set::CandidateSet,
    conclusion::Conclusion,
    deduction::{Chain, Deduction},
    grid::CandidateGrid,
    group::Group,
    pattern::Pattern,
    rank::{Rank, Ranking},
    technique::Techniques,
};
use crate::vocabulary::{Candidates, Cell, CellSet, Digit};

/// Whether a search should go on.
pub(super) type Flow = ControlFlow<()>;

/// The number of a piece of a search, between which and the next it can pause.
pub(super) type Part = u16;

/// The findings of one row of the table that have been listed already.
///
/// There is nowhere to keep a list, so each further finding takes another search.
#[derive(Clone)]
pub(super) struct Bookmark {
    /// The rank of the last one and the part that it was in, which is the order of the list.
    pub(super) last: (Rank, Part),
    /// How many have had that same rank and part.
    pub(super) equals: u16,
    /// For a row that gives one step for each candidate, those that are done.
    pub(super) settled: Option<CandidateSet>,
}

/// A position to search, and the best of the findings that have been reported.
pub(crate) struct Collector<'a> {
    pub(super) grid: &'a CandidateGrid,
    /// Whether the position has a solution, and no easier graded technique applies.
    ///
    /// A subset in a house then needs at least half of the open cells to lie outside it, since those
    /// form a subset too, with the same removals. Likewise for a fish and its lines.
    pub(super) is_cleared: bool,
    /// False for a rating, which needs only a step's effect, and exactly as the scale has it.
    pub(super) is_for_reader: bool,

    // A finding is wanted if it has one of these techniques, changes one of these cells, and comes
    // after the bookmark.
    pub(super) techniques: Techniques,
    pub(super) cells: &'a CellSet,
    pub(super) bookmark: Option<&'a Bookmark>,
    /// How many findings have tied with the bookmark.
    pub(super) equals: u16,

    pub(super) best: Option<(Rank, Part)>,
    /// The best finding, unless that came before a pause.
    pub(super) found: &'a mut Deduction,
    /// The rank that ends the search, as no finding can beat it.
    pub(super) unbeatable: Rank,

    pub(super) parts: Parts<'a>,
}

/// How far a search has got through its parts.
pub(super) struct Parts<'a> {
    /// Those before this one were searched before a pause.
    pub(super) first: Part,
    pub(super) current: Option<Part>,
    /// Each part after the first takes a unit.
    pub(super) fuel: &'a mut u32,
    /// The part that there was no fuel for.
    pub(super) refused: Option<Part>,
}

impl Collector<'_> {
    /// Whether to search `part` now. A search that is too long for a small chip to run at once asks
    /// this before each of its parts, in rising order.
    #[inline]
    pub(super) fn enters(&mut self, part: usize) -> ControlFlow<(), bool> {
        let (parts, part) = (&mut self.parts, part as Part);
        if part < parts.first {
            return ControlFlow::Continue(false);
        }
        if parts.current.replace(part).is_some() {
            let Some(fuel) = parts.fuel.checked_sub(1) else {
                parts.refused = Some(part);
                return ControlFlow::Break(());
            };
            *parts.fuel = fuel;
        }
        ControlFlow::Continue(true)
    }

    /// Whether no pattern of `digit` alone can remove anything, once pointing and claiming cannot.
    ///
    /// Those two make the boxes of each band agree, and of each stack. That is all there is to know,
    /// unless the boxes form a ring.
    #[inline]
    pub(super) fn is_spent(&self, digit: Digit) -> bool {
        self.is_cleared && !self.grid.has_ring_of_boxes(digit)
    }

    /// The cells in which a finding that settles `digit` is wanted.
    pub(super) fn wanted(&self, digit: Digit) -> CellSet {
        let settled = self.bookmark.and_then(|it| it.settled.as_ref());
        (self.grid.cells_with(digit) & *self.cells)
            - settled.map_or(CellSet::EMPTY, |it| it.of(digit))
    }

    /// Whether a finding with `ranking` would be the best so far.
    pub(super) fn would_prefer(&self, ranking: Ranking) -> bool {
        self.best.is_none_or(|(best, _)| ranking.rank < best)
    }

    /// Reports that `cell` is `digit`.
    #[inline]
    pub(super) fn place(
        &mut self,
        ranking: Ranking,
        (cell, digit): (Cell, Digit),
        pattern: &Pattern,
    ) -> Flow {
        if self.cells.contains(cell) && self.admit(ranking, pattern, &[]) {
            self.found.conclusion = Conclusion::Place(cell, digit);
        }
        self.flow()
    }

    /// Reports that none of `cells` is any of `digits`, if any could be.
    #[inline]
    pub(super) fn remove(
        &mut self,
        ranking: Ranking,
        removal: (CellSet, Candidates),
        pattern: &Pattern,
    ) -> Flow {
        self.remove_along(ranking, removal, pattern, &[])
    }

    /// Likewise, for a finding with a path.
    #[inline(never)]
    pub(super) fn remove_along(
        &mut self,
        ranking: Ranking,
        (cells, digits): (CellSet, Candidates),
        pattern: &Pattern,
        path: &[Group],
    ) -> Flow {
        let is_wanted = digits.digits().any(|digit| !(cells & self.wanted(digit)).is_empty());
        if is_wanted && self.admit(ranking, pattern, path) {
            // Writing in place saves a small chip's stack.
            self.found.conclusion = const { Conclusion::Remove(CandidateSet::EMPTY) };
            if let Conclusion::Remove(removals) = &mut self.found.conclusion {
                digits.digits().for_each(|it| removals.add(it, cells & self.grid.cells_with(it)));
            }
        }
        self.flow()
    }

    /// Reports any conclusion, with the groups of its path if it has one.
    pub(super) fn report(
        &mut self,
        ranking: Ranking,
        conclusion: &Conclusion,
        pattern: &Pattern,
        path: &[Group],
    ) -> Flow {
        let is_wanted =
            |&digit: &Digit| !(conclusion.settles(digit) & self.wanted(digit)).is_empty();
        if Digit::ALL.iter().any(is_wanted) && self.admit(ranking, pattern, path) {
            self.found.conclusion = *conclusion;
        }
        self.flow()
    }

    /// Keeps a finding if it is the best so far. The caller then writes its conclusion.
    fn admit(&mut self, ranking: Ranking, pattern: &Pattern, path: &[Group]) -> bool {
        let position = (ranking.rank, self.parts.current.unwrap_or(0));
        let is_best = self.techniques.has(ranking.technique)
            && self.is_unlisted(position)
            && self.would_prefer(ranking);
        if is_best {
            self.best = Some(position);
            (self.found.technique, self.found.rating) = (ranking.technique, ranking.rank.0);
            self.found.pattern = *pattern;
            self.found.chain = Chain::None;
            if !path.is_empty() {
                self.found.set_path(path);
            }
        }
        is_best
    }

    fn is_unlisted(&mut self, position: (Rank, Part)) -> bool {
        let Some(bookmark @ Bookmark { settled: None, .. }) = self.bookmark else { return true };
        match position.cmp(&bookmark.last) {
            Ordering::Equal => {
                self.equals += 1;
                self.equals > bookmark.equals
            }
            order => order.is_gt(),
        }
    }

    #[inline]
    fn flow(&self) -> Flow {
        match self.best {
            Some((best, _)) if best == self.unbeatable => Flow::Break(()),
            _ => Flow::Continue(()),
        }
    }
}
