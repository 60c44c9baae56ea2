//! A cell with one digit left, or a digit with one place left.

use core::fmt;

use crate::{
    Cell, Digit, House, Technique,
    hint::{
        finding::{Conclusion, Finding},
        grid::Grid,
        house_set::{BOXES, HOUSES, HouseSet, LINES, cells_of},
        masks::{is_single, select},
        sentence::all_of,
    },
};

pub(in crate::hint) fn last_cell(grid: &Grid<'_>) -> Option<Finding> {
    let &house = HOUSES.iter().find(|&&house| is_single(grid.blanks(house)))?;
    let cell = select(cells_of(house), grid.blanks(house)).next()?;
    let digit = grid.candidates(cell).lowest()?;
    Some(single(Technique::LastCell, cell, digit, HouseSet::of(house)))
}

pub(in crate::hint) fn hidden_in_box(grid: &Grid<'_>) -> Option<Finding> {
    hidden(grid, Technique::HiddenSingleInBox, BOXES)
}

pub(in crate::hint) fn hidden_in_line(grid: &Grid<'_>) -> Option<Finding> {
    hidden(grid, Technique::HiddenSingleInLine, LINES)
}

fn hidden(grid: &Grid<'_>, technique: Technique, houses: &[House]) -> Option<Finding> {
    houses.iter().filter(|&&house| grid.blanks(house) != 0).find_map(|&house| {
        let digit = Digit::from_index(grid.places(house).iter().position(|&at| is_single(at))?)?;
        let cell = grid.cells_for(house, digit).next()?;
        Some(single(technique, cell, digit, HouseSet::of(house)))
    })
}

pub(in crate::hint) fn naked(grid: &Grid<'_>) -> Option<Finding> {
    let &cell = Cell::ALL.iter().find(|&&cell| is_single(grid.candidates(cell).bits()))?;
    Some(single(Technique::NakedSingle, cell, grid.candidates(cell).lowest()?, HouseSet::EMPTY))
}

fn single(technique: Technique, cell: Cell, digit: Digit, base: HouseSet) -> Finding {
    let placing = Finding::new(technique, Conclusion::Place(cell, digit));
    Finding { cells: cell.into(), digits: digit.into(), base, ..placing }
}

pub(in crate::hint) fn explain_last_cell(
    finding: &Finding,
    f: &mut fmt::Formatter<'_>,
) -> fmt::Result {
    write!(f, "it is the last cell to fill in {}", all_of(finding.base.iter()))
}

pub(in crate::hint) fn explain_hidden(
    finding: &Finding,
    f: &mut fmt::Formatter<'_>,
) -> fmt::Result {
    let (digit, house) = (all_of(finding.digits.digits()), all_of(finding.base.iter()));
    write!(f, "it is the only place for {digit} in {house}")
}

pub(in crate::hint) fn explain_naked(_: &Finding, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    f.write_str("it is the only digit left for that cell")
}
