//! Bivalue universal graves.
//!
//! In a grave every open cell has two candidates, and every digit has two places in a house or
//! none. The candidates that one solution leaves over would make a second. So where a few *extra*
//! candidates are all that keeps a position from being a grave, one of them is true.

use super::uniqueness::{merge_exits, sentence_of_type};
use crate::{
    logic::{
        candidate_set::CandidateSet,
        collector::{Collector, Flow},
        conclusion::Conclusion,
        deduction::Deduction,
        geometry::{cells_at, seeing_all},
        grid::CandidateGrid,
        masks::{Subset, Subsets, count, is_single, mask_where, union_of},
        pattern::{Pattern, Shape, UniquenessType},
        rank::{Preference, Ranking},
        technique::Technique,
    },
    vocabulary::{Candidates, Digit, House, HouseSet},
};

/// Each type that applies, easiest first.
pub(in crate::logic) fn find(collector: &mut Collector<'_>) -> Flow {
    let Some(extras) = &extras(collector.grid) else { return Flow::Continue(()) };
    let (cells, exits) = (collector.grid.open_cells(), extras.cells());
    let grave = &Pattern { key_cells: exits, ..Pattern::new(cells, extras.digits()) };
    if exits.len() == 1 {
        one_exit(collector, grave)
    } else if is_single(grave.digits.bits()) {
        one_extra_digit(collector, grave)?;
        locked_digit(collector, grave, extras)
    } else {
        locked_digit(collector, grave, extras)?;
        naked_subsets(collector, grave)
    }
}

const fn ranking(tenths: u8) -> Ranking {
    Ranking::new(Technique::BivalueUniversalGrave, tenths, Preference::BEST)
}

/// Type 1: the only exit keeps only its extras. To players, one extra is a placement.
fn one_exit(collector: &mut Collector<'_>, grave: &Pattern) -> Flow {
    let pattern = Pattern { shape: Shape::Grave(UniquenessType::OneExit), ..*grave };
    match grave.key_cells.first().zip(grave.digits.single()) {
        Some(extra) if collector.is_for_reader => collector.place(ranking(56), extra, &pattern),
        _ => collector.remove(ranking(56), (grave.key_cells, !grave.digits), &pattern),
    }
}

/// Type 2: one of the exits holds the only extra digit.
fn one_extra_digit(collector: &mut Collector<'_>, grave: &Pattern) -> Flow {
    let shape = Shape::Grave(UniquenessType::OneExtraDigit);
    let pattern = Pattern { shape, key_digits: grave.digits, ..*grave };
    collector.remove(ranking(57), (seeing_all(grave.key_cells), grave.digits), &pattern)
}

/// Type 3: the exits count as one cell of a naked subset.
fn naked_subsets(collector: &mut Collector<'_>, grave: &Pattern) -> Flow {
    let houses = HouseSet::holding(grave.key_cells).boxes_first();
    for (size, house) in (2..=6).flat_map(|size| houses.clone().map(move |house| (size, house))) {
        let exits = mask_where(house.cell_list(), |cell| grave.key_cells.contains(cell));
        let candidates = merge_exits(collector.grid, house, exits, grave.digits);
        for Subset { members, union } in Subsets::new(&candidates, size) {
            // The scale wants each digit of the subset in one of the partners.
            let in_partners = union_of(&candidates, members & !exits);
            if members & exits != 0 && in_partners == union {
                let partners = cells_at(house, members & !exits);
                let pattern = Pattern {
                    shape: Shape::Grave(UniquenessType::NakedSubset),
                    cells: grave.cells - partners,
                    base: HouseSet::of(house),
                    key_cells: grave.key_cells | partners,
                    key_digits: Candidates::from_bits_retain(union),
                    ..*grave
                };
                let removal = (house.cells() - pattern.key_cells, pattern.key_digits);
                collector.remove(ranking(56 + size as u8), removal, &pattern)?;
            }
        }
    }
    Flow::Continue(())
}

/// Type 4: two exits are the only places for a digit in a house, so one takes it and the other an
/// extra.
fn locked_digit(collector: &mut Collector<'_>, grave: &Pattern, extras: &CandidateSet) -> Flow {
    let (grid, exits) = (collector.grid, grave.key_cells);
    let locked = exits.iter().fold(!grave.digits, |shared, exit| shared & grid.candidates(exit));
    match HouseSet::holding(exits).boxes_first().next() {
        Some(house) if exits.len() == 2 && is_single(locked.bits()) => {
            let (shape, base) = (Shape::Grave(UniquenessType::LockedDigit), HouseSet::of(house));
            let pattern = Pattern { shape, base, key_digits: locked, ..*grave };
            let mut removals = CandidateSet::EMPTY;
            for digit in (!locked).digits() {
                removals.add(digit, (exits & grid.cells_with(digit)) - extras.of(digit));
            }
            collector.report(ranking(57), &Conclusion::Remove(removals), &pattern, &[])
        }
        _ => Flow::Continue(()),
    }
}

/// The candidates without which the position would be a grave, if the scale's rule finds some.
fn extras(grid: &CandidateGrid) -> Option<CandidateSet> {
    let crowded = grid.open_cells() - grid.cells_with_count(2);
    let (mut certain, mut possible) = (CandidateSet::EMPTY, CandidateSet::EMPTY);
    for &digit in &Digit::ALL {
        for &house in House::ALL.iter().filter(|&&house| !fits_a_grave(grid, house, digit)) {
            let suspects = crowded & grid.cells_with(digit) & house.cells();
            match suspects.len() {
                0 => return None,
                1 => certain.add(digit, suspects),
                _ => {}
            }
            possible.add(digit, suspects);
        }
    }
    let extras = if is_single(possible.digits().bits()) { possible } else { certain };
    if extras.is_empty() || extras.cells() != crowded {
        return None;
    }

    let mut grave = grid.clone();
    grave.apply(&Conclusion::Remove(extras));
    let is_grave = grave.cells_with_count(2) == grid.open_cells()
        && House::ALL
            .iter()
            .all(|&house| Digit::ALL.iter().all(|&it| fits_a_grave(&grave, house, it)));
    is_grave.then_some(extras)
}

fn fits_a_grave(grid: &CandidateGrid, house: House, digit: Digit) -> bool {
    matches!(count(grid.places(house, digit)), 0 | 2)
}

pub(in crate::logic) const fn sentence(step: &Deduction) -> &'static str {
    sentence_of_type!(
        step,
        "with {no extras}, every open cell would have two candidates and every digit two places in a \
         house, which gives two solutions or none"
    )
}
