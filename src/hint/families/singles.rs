//! A cell with one digit left, or a digit with one place left.

use core::fmt;

use crate::{
    hint::{
        Technique,
        finding::{Conclusion, Finding},
        geometry::{BOXES, HOUSES, LINES},
        grid::Grid,
        masks::{is_single, select},
        sentence::all_of,
    },
    vocabulary::{Candidates, Cell, Digit, House, HouseSet},
};

pub(in crate::hint) fn last_cell(grid: &Grid) -> Option<Finding> {
    let (house, cell) = HOUSES.iter().find_map(|&house| {
        let mut open = house.cell_list().iter().filter(|&&cell| grid.is_open(cell));
        let &cell = open.next()?;
        open.next().is_none().then_some((house, cell))
    })?;
    let digit = grid.candidates(cell).lowest()?;
    Some(single(Technique::LastCell, cell, digit, HouseSet::of(house)))
}

pub(in crate::hint) fn hidden_in_box(grid: &Grid) -> Option<Finding> {
    hidden(grid, Technique::HiddenSingleInBox, BOXES)
}

pub(in crate::hint) fn hidden_in_line(grid: &Grid) -> Option<Finding> {
    hidden(grid, Technique::HiddenSingleInLine, LINES)
}

fn hidden(grid: &Grid, technique: Technique, houses: &[House]) -> Option<Finding> {
    houses.iter().find_map(|&house| {
        let (mut once, mut twice) = (Candidates::empty(), Candidates::empty());
        for &cell in house.cell_list() {
            twice |= once & grid.candidates(cell);
            once |= grid.candidates(cell);
        }
        let digit = select(&Digit::ALL, (once - twice).bits()).next()?;
        let cell = grid.cells_for(house, digit).next()?;
        Some(single(technique, cell, digit, HouseSet::of(house)))
    })
}

pub(in crate::hint) fn naked(grid: &Grid) -> Option<Finding> {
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
