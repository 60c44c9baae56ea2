//! Some cells of a house and as many digits, which belong to each other.

use crate::{
    logic::{
        collector::{Collector, Flow},
        deduction::Deduction,
        geometry::cells_at,
        masks::{Mask, Subset, Subsets, is_single, mask_where, select},
        pattern::Pattern,
        technique::Technique,
    },
    vocabulary::{Candidates, Digit, House, HouseSet},
};

/// Cells that have only `size` digits between them.
pub(in crate::logic) fn naked(
    collector: &mut Collector<'_>,
    technique: Technique,
    size: usize,
) -> Flow {
    for house in houses(collector, HouseSet::ALL, size, 2 * size) {
        let candidates = collector.grid.candidates_in(house);
        for Subset { members, union } in Subsets::new(&candidates, size) {
            let others = mask_where(&candidates, |digits| digits & union != 0) & !members;
            if others != 0 {
                let removal = (cells_at(house, others), Candidates::from_bits_retain(union));
                collector.remove(technique.into(), removal, &pattern(house, members, union))?;
            }
        }
    }
    Flow::Continue(())
}

/// Digits that have only `size` places between them.
pub(in crate::logic) fn hidden(
    collector: &mut Collector<'_>,
    technique: Technique,
    size: usize,
) -> Flow {
    for house in houses(collector, HouseSet::ALL, size, 2 * size + 1) {
        let places = collector.grid.places_in(house);
        for Subset { members, union } in Subsets::new(&places, size) {
            let others = mask_where(&places, |at| at & union != 0) & !members;
            if others != 0 {
                let removal = (cells_at(house, union), Candidates::from_bits_retain(others));
                collector.remove(technique.into(), removal, &pattern(house, union, members))?;
            }
        }
    }
    Flow::Continue(())
}

/// A hidden subset that leaves another digit one place in its house.
pub(in crate::logic) fn direct(
    collector: &mut Collector<'_>,
    technique: Technique,
    size: usize,
) -> Flow {
    // With fewer than three other cells, one is a naked single, which is tried before a triple.
    let least_if_cleared = if size == 2 { 3 } else { size + 3 };
    for house in houses(collector, collector.grid.unsearched(), size, least_if_cleared) {
        let places = collector.grid.places_in(house);
        for Subset { members, union } in Subsets::new(&places, size) {
            let squeezed = mask_where(&places, |at| at & union != 0 && is_single(at & !union));
            for digit in select(&Digit::ALL, squeezed) {
                for cell in select(house.cell_list(), places[digit.index()] & !union) {
                    collector.place(
                        technique.into(),
                        (cell, digit),
                        &pattern(house, union, members),
                    )?;
                }
            }
        }
    }
    Flow::Continue(())
}

/// The houses `among` these with more than `size` open cells or, where the easier techniques have been
/// cleared, with `least_if_cleared`.
fn houses<'a>(
    collector: &Collector<'a>,
    among: HouseSet,
    size: usize,
    least_if_cleared: usize,
) -> impl Iterator<Item = House> + use<'a> {
    let grid = collector.grid;
    let least = if collector.is_cleared { least_if_cleared } else { size + 1 };
    among.boxes_first().filter(move |&house| grid.open_count(house) >= least)
}

fn pattern(house: House, places: Mask, digits: Mask) -> Pattern {
    let (cells, digits) = (cells_at(house, places), Candidates::from_bits_retain(digits));
    Pattern { base: HouseSet::of(house), ..Pattern::new(cells, digits) }
}

pub(in crate::logic) const fn naked_sentence(_: &Deduction) -> &'static str {
    "in {base}, {cells} must hold {digits} between them"
}

pub(in crate::logic) const fn hidden_sentence(_: &Deduction) -> &'static str {
    "{base} has room for {digits} only in {cells}"
}

pub(in crate::logic) const fn direct_sentence(_: &Deduction) -> &'static str {
    "{base} has room for {digits} only in {cells}, which leaves one place for {placed}"
}
