//! WXYZ- and VWXYZ-wings.
//!
//! The wings are cells of one house with one digit to spare, so if they lose a digit they must hold
//! all of the others. The pivot has two of their digits. One of these is *tied* if the pivot sees
//! every wing that has it, since the pivot then takes it from them all.

use core::fmt;

use crate::{
    hint::{
        conclusion::Removals,
        finding::{Finding, Heading, Preference},
        geometry::seeing_all,
        grid::CandidateGrid,
        inquiry::{Flow, Inquiry},
        masks::{count, is_single},
        pattern::{Pattern, Shape},
        sentence::all_of,
        technique::Technique,
    },
    vocabulary::{Candidates, Cell, CellSet},
};

/// Open cells that all see each other, and the digits that they have between them.
#[derive(Clone, Copy)]
struct Wings {
    cells: CellSet,
    digits: Candidates,
    /// The later cells that see them all.
    joiners: CellSet,
}

impl Wings {
    /// Each way to add a later cell and still have at most `most_digits`.
    fn grown(self, grid: &CandidateGrid, most_digits: usize) -> impl Iterator<Item = Self> {
        let mut later = self.joiners;
        self.joiners.iter().filter_map(move |cell| {
            later.remove(cell);
            let digits = self.digits | grid.candidates(cell);
            (count(digits.bits()) <= most_digits).then(|| Self {
                cells: self.cells | cell.into(),
                digits,
                joiners: later & cell.peers(),
            })
        })
    }
}

/// A wing of `size` digits, 4 or 5, and as many cells.
pub(in crate::hint) fn find(inquiry: &mut Inquiry<'_>, technique: Technique, size: usize) -> Flow {
    let grid = inquiry.grid;
    let pairs = grid.cells_with_count(2);
    let mut try_pivots = |wings: Wings| {
        if count(wings.digits.bits()) == size {
            let pivots = pairs - wings.cells - grid.having(pairs, !wings.digits);
            pivots.iter().try_for_each(|pivot| conclude(inquiry, technique, &wings, pivot))?;
        }
        Flow::Continue(())
    };
    let grow = |wings: Wings| wings.grown(grid, size);
    let none =
        Wings { cells: CellSet::EMPTY, digits: Candidates::empty(), joiners: grid.open_cells() };
    grow(none).flat_map(grow).flat_map(grow).try_for_each(|three| match size {
        4 => try_pivots(three),
        _ => grow(three).try_for_each(&mut try_pivots),
    })
}

#[inline]
fn conclude(inquiry: &mut Inquiry<'_>, technique: Technique, wings: &Wings, pivot: Cell) -> Flow {
    let grid = inquiry.grid;
    let pair = grid.candidates(pivot);
    let unseen: Candidates =
        (wings.cells - pivot.peers()).iter().map(|it| grid.candidates(it)).collect();
    // The digits that one of the cells must hold. With both tied, no digit can repeat.
    let key_digits = match pair & unseen {
        untied if untied == pair => return Flow::Continue(()),
        untied if untied.is_empty() => wings.digits,
        untied => untied,
    };
    let cells = wings.cells | pivot.into();
    let mut removals = Removals::EMPTY;
    for digit in key_digits.digits() {
        let places = grid.cells_with(digit);
        removals.add(digit, places & seeing_all(places & cells));
    }
    if removals.is_empty() {
        return Flow::Continue(());
    }

    let sizes = wings.cells.iter().map(|cell| count(grid.candidates(cell).bits()));
    let (largest, total) = (sizes.clone().max().unwrap_or(0), sizes.sum::<usize>());
    let tenths = match (technique, largest) {
        (Technique::WxyzWing, 3) => 56,
        (Technique::WxyzWing, _) => 55,
        (_, 3) => 64,
        (_, 5) => 62,
        _ => 63,
    };
    let lost = removals.digits();
    let is_plain = is_single(lost.bits()) && pair.contains(lost);
    let preference = Preference::BEST
        .then_most(removals.len(), 100)
        .then_least(is_plain.into(), 1)
        .then_most(largest, 5)
        .then_least((total >= 10).into(), 1)
        .then_most(total, 20);
    let (shape, key_cells) = (Shape::Wing, pivot.into());
    let pattern = Pattern { shape, key_cells, key_digits, ..Pattern::new(cells, wings.digits) };
    inquiry.remove_each(Heading::new(technique, tenths, preference), &removals, &pattern)
}

pub(in crate::hint) fn explain(
    Finding { pattern, .. }: &Finding,
    f: &mut fmt::Formatter<'_>,
) -> fmt::Result {
    let (pivot, wings) = (all_of(pattern.pivot()), all_of(pattern.wings()));
    let digits = all_of(pattern.key_digits.digits());
    if pattern.key_digits == pattern.digits {
        write!(f, "whichever digit {pivot} takes, {wings} must hold the rest of {digits}")
    } else {
        write!(f, "{pivot} is {digits}, or else {wings} lose a digit and one must be {digits}")
    }
}
