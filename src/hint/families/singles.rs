//! A cell with one digit left, or a digit with one place left.

use core::fmt;

use crate::{
    hint::{
        finding::Finding,
        geometry::{BOXES, LINES},
        inquiry::{Flow, Inquiry},
        masks::select,
        pattern::Pattern,
        sentence::all_of,
        technique::Technique,
    },
    vocabulary::{Candidates, Cell, Digit, House, HouseSet},
};

pub(in crate::hint) fn last_cell(inquiry: &mut Inquiry<'_>) -> Flow {
    let grid = inquiry.grid;
    for house in grid.nearly_full().boxes_first() {
        if let Some(&cell) = house.cell_list().iter().find(|&&cell| grid.is_open(cell)) {
            let digits = grid.candidates(cell);
            report(inquiry, Technique::LastCell, cell, digits, HouseSet::of(house))?;
        }
    }
    Flow::Continue(())
}

pub(in crate::hint) fn hidden_in_box(inquiry: &mut Inquiry<'_>) -> Flow {
    hidden(inquiry, Technique::HiddenSingleInBox, BOXES)
}

pub(in crate::hint) fn hidden_in_line(inquiry: &mut Inquiry<'_>) -> Flow {
    hidden(inquiry, Technique::HiddenSingleInLine, LINES)
}

fn hidden(inquiry: &mut Inquiry<'_>, technique: Technique, houses: &[House]) -> Flow {
    let grid = inquiry.grid;
    for &house in houses {
        let (mut once, mut twice) = (0, 0);
        for &cell in house.cell_list() {
            twice |= once & grid.candidates(cell).bits();
            once |= grid.candidates(cell).bits();
        }
        for digit in select(&Digit::ALL, once & !twice) {
            if let Some(cell) = select(house.cell_list(), grid.places(house, digit)).next() {
                report(inquiry, technique, cell, digit.into(), HouseSet::of(house))?;
            }
        }
    }
    Flow::Continue(())
}

pub(in crate::hint) fn naked(inquiry: &mut Inquiry<'_>) -> Flow {
    let grid = inquiry.grid;
    grid.cells_with_count(1).iter().try_for_each(|cell| {
        report(inquiry, Technique::NakedSingle, cell, grid.candidates(cell), HouseSet::EMPTY)
    })
}

/// Reports that `cell` is the lowest of `digits`. Only contradictory marks leave several.
#[inline]
fn report(
    inquiry: &mut Inquiry<'_>,
    technique: Technique,
    cell: Cell,
    digits: Candidates,
    base: HouseSet,
) -> Flow {
    let Some(digit) = digits.lowest() else { return Flow::Continue(()) };
    let pattern = Pattern { base, ..Pattern::new(cell.into(), digit.into()) };
    inquiry.place(technique, (cell, digit), &pattern)
}

pub(in crate::hint) fn explain_last_cell(
    finding: &Finding,
    f: &mut fmt::Formatter<'_>,
) -> fmt::Result {
    write!(f, "it is the last cell to fill in {}", all_of(finding.pattern.base()))
}

pub(in crate::hint) fn explain_hidden(
    Finding { pattern, .. }: &Finding,
    f: &mut fmt::Formatter<'_>,
) -> fmt::Result {
    let (digit, house) = (all_of(pattern.digits.digits()), all_of(pattern.base()));
    write!(f, "it is the only place for {digit} in {house}")
}

pub(in crate::hint) fn explain_naked(_: &Finding, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    f.write_str("it is the only digit left for that cell")
}
