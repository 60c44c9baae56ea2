//! Bivalue universal graves.
//!
//! In a grave every open cell has two candidates, and every digit has two places in a house or
//! none. The candidates that one solution leaves over would make a second. So where a few *extra*
//! candidates are all that keeps a position from being a grave, one of them is true.

use core::fmt;

use super::uniqueness::{explain_type, merge_exits};
use crate::{
    hint::{
        conclusion::{Conclusion, Removals},
        finding::Finding,
        geometry::{cells_at, seeing_all},
        grid::CandidateGrid,
        inquiry::{Flow, Inquiry},
        masks::{Subset, Subsets, count, is_single, mask_where, select},
        pattern::{Pattern, Shape, UniquenessType},
        rating::Rating,
        technique::Technique,
    },
    vocabulary::{Candidates, Digit, House, HouseSet},
};

pub(in crate::hint) fn find(inquiry: &mut Inquiry<'_>) -> Flow {
    let grid = inquiry.grid;
    let Some(extras) = &extras(grid) else { return Flow::Continue(()) };
    let (exits, extra_digits) = (extras.cells(), extras.digits());
    let mut report = |kind, tenths, removals: Removals, pattern| {
        if removals.is_empty() {
            return Flow::Continue(());
        }
        let pattern = Pattern { shape: Shape::Grave(kind), ..pattern };
        let finding =
            Finding::new(Technique::BivalueUniversalGrave, Conclusion::Remove(removals), pattern);
        (inquiry.report)(&Finding { rating: Rating::from_tenths(tenths), ..finding })
    };
    let grave = Pattern { key_cells: exits, ..Pattern::new(grid.open_cells(), extra_digits) };
    let ordinary = |digits: Candidates| grid.removals(exits, digits).without(extras);

    if exits.len() == 1 {
        return report(UniquenessType::OneExit, 56, ordinary(Candidates::all()), grave);
    }
    if is_single(extra_digits.bits()) {
        let removals = grid.removals(seeing_all(exits), extra_digits);
        let pattern = Pattern { key_digits: extra_digits, ..grave };
        report(UniquenessType::OneExtraDigit, 57, removals, pattern)?;
    }
    let houses = HouseSet::holding(exits);
    let shared = exits.iter().fold(Candidates::all(), |it, cell| it & grid.candidates(cell));
    let locked = shared - extra_digits;
    if let Some(house) = houses.boxes_first().next()
        && exits.len() == 2
        && is_single(locked.bits())
    {
        let pattern = Pattern { base: HouseSet::of(house), key_digits: locked, ..grave };
        report(UniquenessType::LockedDigit, 57, ordinary(!locked), pattern)?;
    }
    if is_single(extra_digits.bits()) {
        return Flow::Continue(());
    }
    for size in 2..=6 {
        for house in houses.boxes_first() {
            let exit_places = mask_where(house.cell_list(), |cell| exits.contains(cell));
            let candidates = merge_exits(grid, house, exit_places, extra_digits);
            for Subset { members, union } in Subsets::new(&candidates, size) {
                // The scale wants each digit of the subset in one of the partners.
                let partners = members & !exit_places;
                if partners == members
                    || select(&candidates, partners).fold(0, |a, b| a | b) != union
                {
                    continue;
                }
                let (partners, key_digits) =
                    (cells_at(house, partners), Candidates::from_bits_retain(union));
                let (base, cells, key_cells) =
                    (HouseSet::of(house), grave.cells - partners, exits | partners);
                let pattern = Pattern { base, cells, key_cells, key_digits, ..grave };
                let removals = grid.removals(house.cells() - key_cells, key_digits);
                report(UniquenessType::NakedSubset, 56 + size as u8, removals, pattern)?;
            }
        }
    }
    Flow::Continue(())
}

/// The candidates without which the position would be a grave, if the scale's rule finds some.
fn extras(grid: &CandidateGrid) -> Option<Removals> {
    let crowded = grid.open_cells() - grid.cells_with_count(2);
    let (mut certain, mut possible) = (Removals::EMPTY, Removals::EMPTY);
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

pub(in crate::hint) fn explain(
    Finding { pattern, .. }: &Finding,
    f: &mut fmt::Formatter<'_>,
) -> fmt::Result {
    f.write_str("the open cells cannot all be left with two digits that could swap")?;
    explain_type(pattern, f)
}
