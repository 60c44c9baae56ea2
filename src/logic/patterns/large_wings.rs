//! WXYZ- and VWXYZ-wings.
//!
//! The wings are cells of one house with one digit to spare, so if they lose a digit they must hold
//! all of the others. The pivot has two of their digits. One of these is *tied* if the pivot sees
//! every wing that has it, since the pivot then takes it from them all.

use crate::{
    logic::{
        candidate_set::CandidateSet,
        collector::{Collector, Flow},
        conclusion::Conclusion,
        deduction::Deduction,
        geometry::seeing_all,
        grid::CandidateGrid,
        masks::{count, is_single},
        pattern::{Pattern, Shape},
        rank::{Preference, Ranking},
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
pub(in crate::logic) fn find(
    collector: &mut Collector<'_>,
    technique: Technique,
    size: usize,
) -> Flow {
    let grid = collector.grid;
    let pairs = grid.cells_with_count(2);
    let mut try_pivots = |wings: Wings| {
        if count(wings.digits.bits()) == size {
            let pivots = pairs - wings.cells - grid.having(pairs, !wings.digits);
            pivots.iter().try_for_each(|pivot| conclude(collector, technique, &wings, pivot))?;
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
fn conclude(
    collector: &mut Collector<'_>,
    technique: Technique,
    wings: &Wings,
    pivot: Cell,
) -> Flow {
    let grid = collector.grid;
    let pair = grid.candidates(pivot);
    let unseen: Candidates = grid.digits_in(wings.cells - pivot.peers());
    // The digits that one of the cells must hold. With both tied, no digit can repeat.
    let key_digits = match pair & unseen {
        untied if untied == pair => return Flow::Continue(()),
        untied if untied.is_empty() => wings.digits,
        untied => untied,
    };
    let cells = wings.cells | pivot.into();
    let mut removals = CandidateSet::EMPTY;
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
    let ranking = Ranking::new(technique, tenths, preference);
    collector.report(ranking, &Conclusion::Remove(removals), &pattern, &[])
}

pub(in crate::logic) fn sentence(step: &Deduction) -> &'static str {
    if step.pattern.key_digits == step.pattern.digits {
        "{key cells} is {any pivot digits}, and takes that digit from {other cells}, \
         which must then hold all the rest of {digits}"
    } else {
        "{key cells} is {key digits}, or else it is {tied}, and takes that from {other cells}, \
         which must then hold {untied}"
    }
}
