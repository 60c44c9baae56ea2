//! Aligned pair and triple exclusion.
//!
//! Two or three cells (the pivot) cannot take all of the candidates of a cell that sees them all (an
//! excluder). They lose each candidate that is in no combination that avoids this.

use core::fmt;

use arrayvec::ArrayVec;

use crate::{
    hint::{
        conclusion::Removals,
        finding::Finding,
        grid::CandidateGrid,
        inquiry::{Flow, Inquiry},
        pattern::{Pattern, Shape},
        sentence::{all_of, any_of},
        technique::Technique,
    },
    vocabulary::{Candidates, Cell, CellSet},
};

pub(in crate::hint) fn pairs(inquiry: &mut Inquiry<'_>) -> Flow {
    let grid = inquiry.grid;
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
        conclude(inquiry, Technique::AlignedPairExclusion, [first, second], kept, excluders.cells)
    })
}

pub(in crate::hint) fn triples(inquiry: &mut Inquiry<'_>) -> Flow {
    let grid = inquiry.grid;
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
                try_triple(inquiry, [first, second, third], cells)?;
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

fn try_triple(inquiry: &mut Inquiry<'_>, pivot: [Cell; 3], cells: CellSet) -> Flow {
    let grid = inquiry.grid;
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
    conclude(inquiry, Technique::AlignedTripleExclusion, pivot, kept, excluders.cells)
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
        let digits: Candidates = pivot.iter().map(|&cell| grid.candidates(cell)).collect();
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

/// Reports that each cell of `pivot` has only what it has `kept`, if that is news.
#[inline]
fn conclude<const N: usize>(
    inquiry: &mut Inquiry<'_>,
    technique: Technique,
    pivot: [Cell; N],
    kept: [Candidates; N],
    excluders: CellSet,
) -> Flow {
    let grid = inquiry.grid;
    if excluders.is_empty() || kept == pivot.map(|cell| grid.candidates(cell)) {
        return Flow::Continue(());
    }
    let mut removals = Removals::EMPTY;
    for (cell, kept) in pivot.into_iter().zip(kept) {
        (grid.candidates(cell) - kept).digits().for_each(|digit| removals.insert(cell, digit));
    }
    let digits = pivot.iter().map(|&cell| grid.candidates(cell)).collect();
    let pattern = Pattern {
        shape: Shape::Wing,
        key_cells: pivot.into_iter().collect(),
        ..Pattern::new(excluders, digits)
    };
    inquiry.remove_each(technique.into(), &removals, &pattern)
}

pub(in crate::hint) fn explain(
    Finding { pattern, .. }: &Finding,
    f: &mut fmt::Formatter<'_>,
) -> fmt::Result {
    let (pivot, excluders) = (all_of(pattern.pivot()), any_of(pattern.wings()));
    write!(f, "every way to fill {pivot} would then repeat a digit or leave none for {excluders}")
}
