//! A cell with one digit left, or a digit with one place left.

use crate::{
    logic::{
        collector::{Collector, Flow},
        deduction::Deduction,
        masks::select,
        pattern::Pattern,
        technique::Technique,
    },
    vocabulary::{Candidates, Cell, Digit, HouseSet},
};

pub(in crate::logic) fn last_cell(collector: &mut Collector<'_>) -> Flow {
    let grid = collector.grid;
    for house in grid.nearly_full().boxes_first() {
        if let Some(&cell) = house.cell_list().iter().find(|&&cell| grid.is_open(cell)) {
            let digits = grid.candidates(cell);
            report(collector, Technique::LastCell, cell, digits, HouseSet::of(house))?;
        }
    }
    Flow::Continue(())
}

pub(in crate::logic) fn hidden_in_box(collector: &mut Collector<'_>) -> Flow {
    hidden(collector, Technique::HiddenSingleInBox, HouseSet::BOXES)
}

pub(in crate::logic) fn hidden_in_line(collector: &mut Collector<'_>) -> Flow {
    hidden(collector, Technique::HiddenSingleInLine, HouseSet::ALL - HouseSet::BOXES)
}

fn hidden(collector: &mut Collector<'_>, technique: Technique, houses: HouseSet) -> Flow {
    let grid = collector.grid;
    for house in (houses & grid.unsearched()).iter() {
        let (mut once, mut twice) = (0, 0);
        for &cell in house.cell_list() {
            twice |= once & grid.candidates(cell).bits();
            once |= grid.candidates(cell).bits();
        }
        for digit in select(&Digit::ALL, once & !twice) {
            if let Some(cell) = select(house.cell_list(), grid.places(house, digit)).next() {
                report(collector, technique, cell, digit.into(), HouseSet::of(house))?;
            }
        }
    }
    Flow::Continue(())
}

pub(in crate::logic) fn naked(collector: &mut Collector<'_>) -> Flow {
    let grid = collector.grid;
    grid.cells_with_count(1).iter().try_for_each(|cell| {
        report(collector, Technique::NakedSingle, cell, grid.candidates(cell), HouseSet::EMPTY)
    })
}

/// Reports that `cell` is the lowest of `digits`. Only contradictory marks leave several.
fn report(
    collector: &mut Collector<'_>,
    technique: Technique,
    cell: Cell,
    digits: Candidates,
    base: HouseSet,
) -> Flow {
    let Some(digit) = digits.lowest() else { return Flow::Continue(()) };
    let pattern = Pattern { base, ..Pattern::new(cell.into(), digit.into()) };
    collector.place(technique.into(), (cell, digit), &pattern)
}

pub(in crate::logic) const fn sentence(step: &Deduction) -> &'static str {
    match step.technique {
        Technique::LastCell => "it is the last cell to fill in {base}",
        Technique::NakedSingle => "it is the only digit left for that cell",
        _ => "it is the only place for {digits} in {base}",
    }
}
