//! Remote pairs, XY-chains and alternating chains.
//!
//! The search supposes that a candidate, the *target*, is true. Each group that is on turns off what
//! it sees, and where that leaves a cell or a house one group, that is on. Going breadth first finds
//! the shortest chain that comes back to rule out the target.

use core::{iter, mem};

use arrayvec::ArrayVec;

use crate::{
    logic::{
        candidate_set::CandidateSet,
        collector::{Collector, Flow},
        conclusion::Conclusion,
        deduction::Deduction,
        geometry::{is_in_triad, places_among},
        grid::CandidateGrid,
        group::{Group, Path},
        pattern::{ChainKind, Pattern, Shape},
        rank::Ranking,
        technique::Technique,
    },
    vocabulary::{Candidates, Cell, CellSet, Digit, House, HouseSet},
};

/// The most groups that are followed from one target. It bounds a small chip's time and stack.
const MOST_ONS: usize = 128;

/// A part of the search is one target.
pub(in crate::logic) fn find(collector: &mut Collector<'_>, technique: Technique) -> Flow {
    let grid = collector.grid;
    let pairs = grid.cells_with_count(2);
    let (path, safe) = (&mut ArrayVec::new(), &mut { CandidateSet::EMPTY });
    for &digit in &Digit::ALL {
        for cell in collector.wanted(digit) {
            let has_ends = technique == Technique::AlternatingChain
                || (pairs & grid.cells_with(digit) & cell.peers()).has_several();
            if has_ends
                && !safe.has(cell, digit)
                && collector.enters(digit.index() * 81 + cell.index())?
                && refute(collector, (technique, pairs), (cell, digit), path, safe)
            {
                conclude(collector, technique, path)?;
            }
        }
    }
    Flow::Continue(())
}

/// Writes the shortest chain against `target` to `path`, if `collector` would prefer that. If
/// there is none at all, it adds to the candidates that are `safe` from any chain.
#[inline(never)] // Its search need not be on the stack while the chain is reported.
fn refute(
    collector: &Collector<'_>,
    (technique, pairs): (Technique, CellSet),
    target: (Cell, Digit),
    path: &mut ArrayVec<Group, { Path::CAPACITY }>,
    safe: &mut CandidateSet,
) -> bool {
    let grid = collector.grid;
    let search = &mut Search {
        grid,
        technique,
        pairs,
        ons: ArrayVec::new(),
        seen: CandidateSet::EMPTY,
        is_exhausted: false,
    };
    let end = search.nearest_end(target, collector);
    // Links also run backwards, so a chain against anything that the target turns on would have come
    // back to the target. That takes every kind of link, and no pointing or claiming left to do.
    if search.is_exhausted && technique == Technique::AlternatingChain && collector.is_cleared {
        *safe |= &search.seen;
    }
    let before =
        |on: &On| search.ons.get(usize::from(on.parent)).copied().filter(|_| on.parent != 0);
    path.clear();
    for on in iter::successors(end, before) {
        _ = path.try_push(on.group).and(path.try_push(search.off_before(on)));
    }
    // `reverse` would link a panic in the smallest builds.
    let mut unswapped = path.iter_mut();
    while let (Some(first), Some(last)) = (unswapped.next(), unswapped.next_back()) {
        mem::swap(first, last);
    }
    end.is_some()
}

/// A group that the target turns on.
#[derive(Clone, Copy)]
struct On {
    group: Group,
    /// Whether it is the last digit of its cell, or else the last place in its house.
    is_by_cell: bool,
    /// The index of the on that leads to it.
    parent: u8,
}

struct Search<'a> {
    grid: &'a CandidateGrid,
    technique: Technique,
    /// The cells with two candidates.
    pairs: CellSet,
    /// The target, then what it turns on, nearest first.
    ons: ArrayVec<On, MOST_ONS>,
    /// Those of the ons that are single candidates.
    seen: CandidateSet,
    /// Whether the ons are all that the target leads to.
    is_exhausted: bool,
}

impl Search<'_> {
    fn nearest_end(
        &mut self,
        (cell, digit): (Cell, Digit),
        collector: &Collector<'_>,
    ) -> Option<On> {
        // Anything shorter has a simpler name.
        let fewest_links = match self.technique {
            Technique::RemotePair => 4,
            Technique::XyChain => 3,
            _ => 2,
        };
        self.add(On { group: Group::of_candidate(cell, digit), is_by_cell: true, parent: 0 });
        let mut level = 0..1;
        for links in 1..=Path::CAPACITY / 2 {
            self.is_exhausted = level.is_empty() && !self.ons.is_full();
            if level.is_empty() || !collector.would_prefer(Ranking::by_size(self.technique, links))
            {
                break;
            }
            level.clone().for_each(|parent| self.follow(parent));
            level = level.end..self.ons.len();
            let mut ends = self.ons.get(level.clone())?.iter().filter(|_| links >= fewest_links);
            if let Some(&end) = ends.find(|on| on.group.rules_out(digit).contains(cell)) {
                return Some(end);
            }
        }
        None
    }

    /// Adds the ons that the one at index `parent` leads to.
    fn follow(&mut self, parent: usize) {
        let Some(&On { group, .. }) = self.ons.get(parent) else { return };
        let (grid, digit, parent) = (self.grid, group.digit, parent as u8);
        let offs = group.rules_out(digit) & grid.cells_with(digit);
        let own_digits = group.cell().map_or(Candidates::empty(), |cell| grid.candidates(cell));
        let keeps_pair = self.technique == Technique::RemotePair && parent != 0;
        for cell in offs & self.pairs {
            let digits = grid.candidates(cell);
            if let Some(last) = (digits - digit.into()).lowest()
                && (digits == own_digits || !keeps_pair)
            {
                self.add(On { group: Group::of_candidate(cell, last), is_by_cell: true, parent });
            }
        }
        if self.technique != Technique::AlternatingChain {
            return;
        }
        let touched =
            offs.iter().fold(HouseSet::EMPTY, |houses, off| houses | HouseSet::around(off));
        let left = (grid.cells_with(digit) - offs).bands();
        for house in (touched - HouseSet::holding(group.cells())).iter() {
            self.add_rest_of(house, (left, digit), parent);
        }
        if let Some(cell) = group.cell() {
            for other in (own_digits - digit.into()).digits() {
                let left = (grid.cells_with(other) - cell.into()).bands();
                for house in cell.houses() {
                    self.add_rest_of(house, (left, other), parent);
                }
            }
        }
    }

    /// Adds the places that are `left` for `digit` in `house`, if they can act as one.
    #[inline]
    fn add_rest_of(&mut self, house: House, (left, digit): ([u32; 3], Digit), parent: u8) {
        let places = places_among(house, left);
        if places != 0 && is_in_triad(house.kind(), places) {
            self.add(On { group: Group { house, digit, places }, is_by_cell: false, parent });
        }
    }

    fn add(&mut self, on: On) {
        let digit = on.group.digit;
        match on.group.cell() {
            Some(cell) if self.seen.has(cell, digit) => return,
            Some(cell) => self.seen.insert(cell, digit),
            None if self.ons.iter().any(|earlier| earlier.group == on.group) => return,
            None => {}
        }
        _ = self.ons.try_push(on);
    }

    /// The group whose being off turns on `on`.
    fn off_before(&self, On { group, is_by_cell, .. }: On) -> Group {
        let other_digit = |cell| (self.grid.candidates(cell) - group.digit.into()).lowest();
        match group.cell().filter(|_| is_by_cell).and_then(other_digit) {
            Some(digit) => Group { digit, ..group },
            None => {
                Group { places: self.grid.places(group.house, group.digit) ^ group.places, ..group }
            }
        }
    }
}

#[inline(never)] // Its sets need not be on the stack during the search.
fn conclude(collector: &mut Collector<'_>, technique: Technique, path: &[Group]) -> Flow {
    let grid = collector.grid;
    let &[first, .., last] = path else { return Flow::Continue(()) };

    let ends = first.cells() | last.cells();
    let is_loop = first.cells().is_subset(last.rules_out(first.digit));
    let (shape, conclusion) = match first.cell().filter(|&it| collector.cells.contains(it)) {
        _ if technique == Technique::RemotePair => {
            let digits = grid.digits_in(ends);
            let targets = first.rules_out(first.digit) & last.rules_out(first.digit);
            (Shape::Links, Conclusion::Remove(grid.among(targets, digits)))
        }
        Some(cell) if last.cell() == Some(cell) && last.digit == first.digit => {
            (Shape::Chain(ChainKind::Reversal), Conclusion::Place(cell, first.digit))
        }
        _ => {
            // In a loop, one side of every weak link is true.
            let (joints, _) = path.get(1..).filter(|_| is_loop).unwrap_or_default().as_chunks();
            let kind = if is_loop { ChainKind::Cycle } else { ChainKind::Reversal };
            let eithers = joints.iter().copied().chain([[last, first]]);
            (Shape::Chain(kind), Conclusion::Remove(ruled_out_by(&eithers, grid)))
        }
    };
    let pattern = Pattern { shape, key_cells: ends, ..Pattern::along(path) };
    collector.report(Ranking::by_size(technique, path.len() / 2), &conclusion, &pattern, path)
}

/// The candidates that both groups of some pair rule out.
fn ruled_out_by(
    pairs: &(impl Iterator<Item = [Group; 2]> + Clone),
    grid: &CandidateGrid,
) -> CandidateSet {
    CandidateSet::from_fn(|digit| {
        let by_both =
            pairs.clone().map(|[one, other]| one.rules_out(digit) & other.rules_out(digit));
        by_both.fold(CellSet::EMPTY, CellSet::union) & grid.cells_with(digit)
    })
}

pub(in crate::logic) const fn remote_pair_sentence(_: &Deduction) -> &'static str {
    "{route} have only {digits}, and each sees the next, so they take turns, and {key cells} hold \
     one of each"
}
