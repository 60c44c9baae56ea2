//! Some cells of a house and as many digits, which belong to each other.

use core::fmt;

use crate::{
    hint::{
        finding::Finding,
        geometry::{HOUSES, cells_at},
        inquiry::{Flow, Inquiry},
        masks::{Mask, Subset, Subsets, is_single, mask_where, select},
        pattern::Pattern,
        sentence::all_of,
        technique::Technique,
    },
    vocabulary::{Candidates, Digit, House, HouseSet},
};

/// Cells that have only `size` digits between them.
pub(in crate::hint) fn naked(inquiry: &mut Inquiry<'_>, technique: Technique, size: usize) -> Flow {
    for house in houses(inquiry, size, 2 * size) {
        let candidates = inquiry.grid.candidates_in(house);
        for Subset { members, union } in Subsets::new(&candidates, size) {
            let others = mask_where(&candidates, |digits| digits & union != 0) & !members;
            if others != 0 {
                let removal = (cells_at(house, others), Candidates::from_bits_retain(union));
                inquiry.remove(technique.into(), removal, &pattern(house, members, union))?;
            }
        }
    }
    Flow::Continue(())
}

/// Digits that have only `size` places between them.
pub(in crate::hint) fn hidden(
    inquiry: &mut Inquiry<'_>,
    technique: Technique,
    size: usize,
) -> Flow {
    for house in houses(inquiry, size, 2 * size + 1) {
        let places = inquiry.grid.places_in(house);
        for Subset { members, union } in Subsets::new(&places, size) {
            let others = mask_where(&places, |at| at & union != 0) & !members;
            if others != 0 {
                let removal = (cells_at(house, union), Candidates::from_bits_retain(others));
                inquiry.remove(technique.into(), removal, &pattern(house, union, members))?;
            }
        }
    }
    Flow::Continue(())
}

/// A hidden subset that leaves another digit one place in its house.
pub(in crate::hint) fn direct(
    inquiry: &mut Inquiry<'_>,
    technique: Technique,
    size: usize,
) -> Flow {
    // With fewer than three other cells, one is a naked single, which is tried before a triple.
    for house in houses(inquiry, size, if size == 2 { 3 } else { size + 3 }) {
        let places = inquiry.grid.places_in(house);
        for Subset { members, union } in Subsets::new(&places, size) {
            let squeezed = mask_where(&places, |at| at & union != 0 && is_single(at & !union));
            for digit in select(&Digit::ALL, squeezed) {
                for cell in select(house.cell_list(), places[digit.index()] & !union) {
                    inquiry.place(technique, (cell, digit), &pattern(house, union, members))?;
                }
            }
        }
    }
    Flow::Continue(())
}

/// The houses with more than `size` open cells or, where the easier techniques have been cleared,
/// with `least_if_cleared`.
fn houses<'a>(
    inquiry: &Inquiry<'a>,
    size: usize,
    least_if_cleared: usize,
) -> impl Iterator<Item = House> + use<'a> {
    let grid = inquiry.grid;
    let least = if inquiry.scope.is_cleared { least_if_cleared } else { size + 1 };
    HOUSES.iter().copied().filter(move |&house| grid.open_count(house) >= least)
}

fn pattern(house: House, places: Mask, digits: Mask) -> Pattern {
    let (cells, digits) = (cells_at(house, places), Candidates::from_bits_retain(digits));
    Pattern { base: HouseSet::of(house), ..Pattern::new(cells, digits) }
}

pub(in crate::hint) fn explain_naked(
    Finding { pattern, .. }: &Finding,
    f: &mut fmt::Formatter<'_>,
) -> fmt::Result {
    let (cells, digits) = (all_of(pattern.cells), all_of(pattern.digits.digits()));
    write!(f, "in {}, {cells} must hold {digits} between them", all_of(pattern.base()))
}

pub(in crate::hint) fn explain_hidden(
    Finding { pattern, conclusion, .. }: &Finding,
    f: &mut fmt::Formatter<'_>,
) -> fmt::Result {
    let (cells, digits) = (all_of(pattern.cells), all_of(pattern.digits.digits()));
    write!(f, "in {}, {digits} fit only in {cells}", all_of(pattern.base()))?;
    match conclusion.placement() {
        Some((_, digit)) => write!(f, ", which leaves one place for {digit}"),
        None => Ok(()),
    }
}
