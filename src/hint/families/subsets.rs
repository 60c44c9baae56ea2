//! Some cells of a house and as many digits, which belong to each other.

use core::fmt;

use crate::{
    hint::{
        Technique,
        finding::{Conclusion, Finding},
        geometry::{HOUSES, cells_at},
        grid::Grid,
        masks::{Mask, Subset, Subsets, count, is_single, select},
        sentence::all_of,
    },
    vocabulary::{Candidates, Digit, House, HouseSet},
};

/// Cells that have only `size` digits between them.
pub(in crate::hint) fn naked(grid: &Grid, technique: Technique, size: usize) -> Option<Finding> {
    larger_houses(grid, size).find_map(|house| {
        Subsets::new(&grid.candidates_in(house), size).find_map(|Subset { members, union }| {
            let others = cells_at(house, grid.open_in(house) & !members);
            let removal = grid.removal(others, Candidates::from_bits_retain(union))?;
            Some(finding(technique, removal, house, members, union))
        })
    })
}

/// Digits that have only `size` places between them.
pub(in crate::hint) fn hidden(grid: &Grid, technique: Technique, size: usize) -> Option<Finding> {
    larger_houses(grid, size).find_map(|house| {
        Subsets::new(&grid.places_in(house), size).find_map(|Subset { members, union }| {
            let others = !Candidates::from_bits_retain(members);
            let removal = grid.removal(cells_at(house, union), others)?;
            Some(finding(technique, removal, house, union, members))
        })
    })
}

/// A hidden subset that leaves another digit one place in its house.
pub(in crate::hint) fn direct(grid: &Grid, technique: Technique, size: usize) -> Option<Finding> {
    larger_houses(grid, size).find_map(|house| {
        let places = &grid.places_in(house);
        Subsets::new(places, size).find_map(|Subset { members, union }| {
            let is_squeezed = |&at: &Mask| at & union != 0 && is_single(at & !union);
            let digit = Digit::from_index(places.iter().position(is_squeezed)?)?;
            let cell = select(house.cell_list(), places[digit.index()] & !union).next()?;
            Some(finding(technique, Conclusion::Place(cell, digit), house, union, members))
        })
    })
}

/// The houses with more than `size` open cells.
fn larger_houses(grid: &Grid, size: usize) -> impl Iterator<Item = House> {
    HOUSES.iter().copied().filter(move |&house| count(grid.open_in(house)) > size)
}

fn finding(
    technique: Technique,
    conclusion: Conclusion,
    house: House,
    cells: Mask,
    digits: Mask,
) -> Finding {
    Finding {
        cells: cells_at(house, cells),
        digits: Candidates::from_bits_retain(digits),
        base: HouseSet::of(house),
        ..Finding::new(technique, conclusion)
    }
}

pub(in crate::hint) fn explain_naked(finding: &Finding, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let (cells, digits) = (all_of(finding.cells), all_of(finding.digits.digits()));
    write!(f, "in {}, {cells} must hold {digits} between them", all_of(finding.base.iter()))
}

pub(in crate::hint) fn explain_hidden(
    finding: &Finding,
    f: &mut fmt::Formatter<'_>,
) -> fmt::Result {
    let (cells, digits) = (all_of(finding.cells), all_of(finding.digits.digits()));
    write!(f, "in {}, {digits} fit only in {cells}", all_of(finding.base.iter()))?;
    match finding.conclusion {
        Conclusion::Place(_, digit) => write!(f, ", which leaves one place for {digit}"),
        Conclusion::Remove(..) => Ok(()),
    }
}
