//! Aligned pair and triple exclusion.
//!
//! Two or three cells (the pivot) cannot take all of the candidates of a cell that sees them all (an
//! excluder). They lose each candidate that is in no combination that avoids this.

use arrayvec::ArrayVec;

use crate::{
    logic::{
        candidate_set::CandidateSet,
        collector::{Collector, Flow},
        conclusion::Conclusion,
        deduction::Deduction,
        grid::CandidateGrid,
        pattern::{Pattern, Shape},
        technique::Technique,
    },
    vocabulary::{Candidates, Cell, CellSet},
};

pub(in crate::logic) fn pairs(collector: &mut Collector<'_>) -> Flow {
    let grid = collector.grid;
    for_each_pair(grid, grid.cells_with_count(2), |[first, second], cells| {
        let excluders = Excluders::new(grid, cells, [first, second]);
        let mut kept = [Candidates::empty(); 2];
        for digit in singles(grid.candidates(first)) {
            let partners = grid.candidates(second) - (digit & clashes(first, second));
            let partners = excluders.allowing(partners, digit);
            if !partners.is_empty() {
                kept = [kept[0] | digit, kept[1] | partners];
            }
        }
        conclude(collector, Technique::AlignedPairExclusion, [first, second], kept, excluders.cells)
    })
}

pub(in crate::logic) fn triples(collector: &mut Collector<'_>) -> Flow {
    let grid = collector.grid;
    let small = grid.cells_with_count(2) | grid.cells_with_count(3);
    for_each_pair(grid, small, |[first, second], cells| {
        let [near, far] = [first.peers(), second.peers() - first.peers()];
        let pair = CellSet::of(first) | second.into();
        for third in ((small - pair) & near).iter().chain((small - pair) & far) {
            let cells = cells & third.peers();
            // A later cell that could be the third has been, with an earlier pair.
            let has_been_third = |cell: Cell| {
                cell > third
                    && small.contains(cell)
                    && !(cell.peers() & (pair | third.into())).is_empty()
            };
            if cells.has_several() && !has_been_third(first) && !has_been_third(second) {
                try_triple(collector, [first, second, third], cells)?;
            }
        }
        Flow::Continue(())
    })
}

/// Visits each pair of open cells that two or more of `small` see, with those that do.
fn for_each_pair(
    grid: &CandidateGrid,
    small: CellSet,
    mut visit: impl FnMut([Cell; 2], CellSet) -> Flow,
) -> Flow {
    let mut earlier = CellSet::EMPTY;
    for second in grid.open_cells() {
        let seen = small & second.peers();
        let (mut once, mut twice) = (CellSet::EMPTY, CellSet::EMPTY);
        for cell in seen {
            twice |= once & cell.peers();
            once |= cell.peers();
        }
        for first in earlier & twice {
            visit([first, second], seen & first.peers())?;
        }
        earlier.insert(second);
    }
    Flow::Continue(())
}

fn try_triple(collector: &mut Collector<'_>, pivot: [Cell; 3], cells: CellSet) -> Flow {
    let grid = collector.grid;
    let excluders = Excluders::new(grid, cells, pivot);
    if excluders.cells.is_empty() {
        return Flow::Continue(());
    }
    let [first, second, third] = pivot;
    let all = pivot.map(|cell| grid.candidates(cell));
    let clashes = [clashes(first, second), clashes(first, third), clashes(second, third)];
    let mut kept = [Candidates::empty(); 3];
    for one in singles(all[0]) {
        for two in singles(all[1] - (one & clashes[0])) {
            let partners = all[2] - (one & clashes[1]) - (two & clashes[2]);
            let partners = excluders.allowing(partners, one | two);
            if !partners.is_empty() {
                kept = [kept[0] | one, kept[1] | two, kept[2] | partners];
                if kept[1..] == all[1..] {
                    break;
                }
            }
        }
    }
    conclude(collector, Technique::AlignedTripleExclusion, pivot, kept, excluders.cells)
}

/// Each of `digits`, as a set of one.
fn singles(digits: Candidates) -> impl Iterator<Item = Candidates> {
    digits.digits().map(Candidates::of)
}

/// The digits that the two cells cannot both take: all or none.
fn clashes(cell: Cell, other: Cell) -> Candidates {
    if cell.peers().contains(other) { Candidates::all() } else { Candidates::empty() }
}

/// The excluders that the pivot could leave with nothing.
struct Excluders {
    cells: CellSet,
    /// Two cells have at most 13 peers in common.
    candidates: ArrayVec<Candidates, 13>,
}

impl Excluders {
    #[inline]
    fn new<const N: usize>(grid: &CandidateGrid, cells: CellSet, pivot: [Cell; N]) -> Self {
        let digits: Candidates = grid.digits_in(pivot.iter().copied());
        let mut excluders = Self { cells: CellSet::EMPTY, candidates: ArrayVec::new() };
        for cell in cells.iter().filter(|&cell| digits.contains(grid.candidates(cell))) {
            excluders.cells.insert(cell);
            _ = excluders.candidates.try_push(grid.candidates(cell));
        }
        excluders
    }

    /// Those of `digits` that the pivot's last cell may have, if the others have `taken`.
    #[inline]
    fn allowing(&self, digits: Candidates, taken: Candidates) -> Candidates {
        self.candidates.iter().fold(digits, |allowed, &candidates| {
            match (candidates - taken).bits() {
                0 => Candidates::empty(),
                left if left.is_power_of_two() => allowed - (candidates - taken),
                _ => allowed,
            }
        })
    }
}

/// Reports that each cell of `pivot` has only what it has `kept`, if any had more.
#[inline]
fn conclude<const N: usize>(
    collector: &mut Collector<'_>,
    technique: Technique,
    pivot: [Cell; N],
    kept: [Candidates; N],
    excluders: CellSet,
) -> Flow {
    let grid = collector.grid;
    if excluders.is_empty() || kept == pivot.map(|cell| grid.candidates(cell)) {
        return Flow::Continue(());
    }
    let mut removals = CandidateSet::EMPTY;
    for (cell, kept) in pivot.into_iter().zip(kept) {
        (grid.candidates(cell) - kept).digits().for_each(|digit| removals.insert(cell, digit));
    }
    let digits = grid.digits_in(pivot.iter().copied());
    let (shape, key_cells) = (Shape::Wing, pivot.into_iter().collect());
    let pattern = Pattern { shape, key_cells, ..Pattern::new(excluders | key_cells, digits) };
    collector.report(technique.into(), &Conclusion::Remove(removals), &pattern, &[])
}

pub(in crate::logic) const fn sentence(_: &Deduction) -> &'static str {
    "otherwise, every way to fill {key cells} would repeat a digit in a house, or leave no \
     candidate in {any other cells}"
}
