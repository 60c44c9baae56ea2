//! A [fish](super::fish) but for its *fins*: places of the base, in one box, that the cover misses.
//!
//! Either a fin holds the digit or the fish is real, so the cover loses the digit in that box.

use crate::{
    logic::{
        collector::{Collector, Flow},
        deduction::Deduction,
        geometry::{COLUMNS, ROWS, THIRDS, seeing_all},
        masks::{Mask, choices, count, mask_where, select, union_of},
        pattern::{Pattern, Shape},
        rank::Ranking,
        technique::Technique,
    },
    vocabulary::{Digit, HouseSet},
};

/// A finned fish with `size` lines each way. A part of the search is one digit.
pub(in crate::logic) fn find(
    collector: &mut Collector<'_>,
    technique: Technique,
    size: usize,
) -> Flow {
    let grid = collector.grid;
    for &digit in &Digit::ALL {
        // One crossing line more holds the fins.
        if count(grid.columns_with(digit)) <= size || !collector.enters(digit.index())? {
            continue;
        }
        for &(lines, crossing) in &[(ROWS, COLUMNS), (COLUMNS, ROWS)] {
            let places = &grid.places_across(lines, digit);
            let eligible = mask_where(places, |at| (2..=size + 2).contains(&count(at)));
            for base in choices(eligible).filter(|&base| count(base) == size) {
                for_each_cover(places, base, &mut |cover| {
                    let houses = [select(lines, base).collect(), select(crossing, cover).collect()];
                    conclude(collector, technique, digit, houses)
                })?;
            }
        }
    }
    Flow::Continue(())
}

/// Visits each cover that leaves fins in one box, and has another line's place in that box.
#[inline]
fn for_each_cover(places: &[Mask; 9], base: Mask, visit: &mut dyn FnMut(Mask) -> Flow) -> Flow {
    let size = count(base);
    if !(size + 1..=size + 2).contains(&count(union_of(places, base))) {
        return Flow::Continue(());
    }
    for band in THIRDS {
        let (inside, outside) = (union_of(places, base & band), union_of(places, base & !band));
        let targets = union_of(places, band & !base);
        for stack in THIRDS {
            for fins in choices(inside & stack & !outside) {
                let cover = (inside | outside) & !fins;
                if count(cover) == size && cover & stack & targets != 0 {
                    visit(cover)?;
                }
            }
        }
    }
    Flow::Continue(())
}

fn conclude(
    collector: &mut Collector<'_>,
    technique: Technique,
    digit: Digit,
    [base, cover]: [HouseSet; 2],
) -> Flow {
    let cells = collector.grid.cells_with(digit) & base.cells();
    let fins = cells - cover.cells();
    let shape = Shape::Finned;
    let pattern =
        Pattern { shape, base, cover, key_cells: fins, ..Pattern::new(cells, digit.into()) };
    let targets = (cover.cells() - cells) & seeing_all(fins);
    collector.remove(Ranking::by_size(technique, fins.len() - 1), (targets, digit.into()), &pattern)
}

pub(in crate::logic) const fn sentence(_: &Deduction) -> &'static str {
    "either the fin, {any key cells}, is {digits}, or the {digits}s of {base} must be those of {cover}"
}
