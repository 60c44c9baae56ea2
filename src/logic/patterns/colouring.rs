//! Simple colouring.
//!
//! The two places of a digit in a house get different colours. Of the places that such houses join,
//! all those of one colour hold the digit, and none of the other.

use crate::{
    logic::{
        collector::{Collector, Flow},
        deduction::Deduction,
        masks::count,
        pattern::{Pattern, Shape},
        rank::Ranking,
        technique::Technique,
    },
    vocabulary::{Cell, CellSet, Digit, House, HouseSet},
};

/// The cells of one colour, and those that see any of them.
#[derive(Clone, Copy, Default)]
struct Colour {
    cells: CellSet,
    seen: CellSet,
}

pub(in crate::logic) fn find(collector: &mut Collector<'_>) -> Flow {
    let grid = collector.grid;
    for &digit in &Digit::ALL {
        let has_two = |house: &House| count(grid.places(*house, digit)) == 2;
        let links: HouseSet = House::ALL.iter().copied().filter(has_two).collect();
        let mut uncoloured = grid.cells_with(digit) & links.cells();
        while let Some(start) = uncoloured.first() {
            let [first, second] = spread(start, links, &mut uncoloured);
            // Two cells alone are pointing or claiming.
            if (first.cells | second.cells).len() > 2 {
                conclude(collector, digit, [first, second])?;
            }
        }
    }
    Flow::Continue(())
}

/// Colours all that `links` join to `start`.
fn spread(start: Cell, links: HouseSet, uncoloured: &mut CellSet) -> [Colour; 2] {
    let (mut colours, mut newest) = ([Colour::default(); 2], CellSet::of(start));
    while !newest.is_empty() {
        *uncoloured -= newest;
        let [colour, _] = &mut colours;
        colour.cells |= newest;
        let mut houses = HouseSet::EMPTY;
        for cell in newest {
            colour.seen |= cell.peers();
            houses |= HouseSet::around(cell);
        }
        newest = (houses & links).cells() & *uncoloured;
        colours.reverse();
    }
    colours
}

fn conclude(collector: &mut Collector<'_>, digit: Digit, [first, second]: [Colour; 2]) -> Flow {
    let cells = first.cells | second.cells;
    let mut remove = |key: Colour, targets: CellSet| {
        let (shape, key_cells) = (Shape::Colours, key.cells);
        let pattern = Pattern { shape, key_cells, ..Pattern::new(cells, digit.into()) };
        let ranking = Ranking::by_size(Technique::SimpleColouring, cells.len());
        collector.remove(ranking, (targets, digit.into()), &pattern)
    };
    for colour in [first, second].into_iter().filter(|it| !(it.cells & it.seen).is_empty()) {
        remove(colour, colour.cells)?;
    }
    remove(first, (first.seen & second.seen) - cells)
}

pub(in crate::logic) fn sentence(step: &Deduction) -> &'static str {
    if step.conclusion.removals().cells() == step.pattern.key_cells {
        "the houses with two places for {digits} put it in all of those or in none, and {clash} see \
         each other"
    } else {
        "the houses with two places for {digits} put it in all of {key cells}, or else in all of \
         {other cells}, and a cell that sees both sets loses it either way"
    }
}
