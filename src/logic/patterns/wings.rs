//! XY- and XYZ-wings: a pivot and two wings, which force one of them to hold the key digit.

use crate::{
    logic::{
        collector::{Collector, Flow},
        deduction::Deduction,
        geometry::seeing_all,
        masks::{count, is_single},
        pattern::{Pattern, Shape},
        technique::Technique,
    },
    vocabulary::{Cell, CellSet},
};

/// A wing whose pivot has `size` candidates.
pub(in crate::logic) fn find(
    collector: &mut Collector<'_>,
    technique: Technique,
    size: usize,
) -> Flow {
    let grid = collector.grid;
    let pairs = grid.cells_with_count(2);
    for pivot in grid.cells_with_count(size) {
        // A wing shares one digit with a pivot of two, and both with a pivot of three.
        let shared = |cell: Cell| count((grid.candidates(cell) & grid.candidates(pivot)).bits());
        let mut wings = (pairs & pivot.peers()).iter().filter(|&cell| shared(cell) == size - 1);
        while let Some(first) = wings.next() {
            for second in wings.clone() {
                conclude(collector, technique, pivot, [first, second])?;
            }
        }
    }
    Flow::Continue(())
}

fn conclude(
    collector: &mut Collector<'_>,
    technique: Technique,
    pivot: Cell,
    [first, second]: [Cell; 2],
) -> Flow {
    let grid = collector.grid;
    let digits = grid.candidates(first) | grid.candidates(second);
    let key_digits = grid.candidates(first) & grid.candidates(second);
    if !is_single(key_digits.bits()) || grid.candidates(pivot) | key_digits != digits {
        return Flow::Continue(());
    }
    let cells: CellSet = [pivot, first, second].into_iter().collect();
    let (shape, key_cells) = (Shape::Wing, pivot.into());
    let pattern = Pattern { shape, key_cells, key_digits, ..Pattern::new(cells, digits) };
    collector.remove(
        technique.into(),
        (seeing_all(grid.having(cells, key_digits)), key_digits),
        &pattern,
    )
}

pub(in crate::logic) const fn sentence(step: &Deduction) -> &'static str {
    match step.technique {
        Technique::XyWing => {
            "{key cells} is {any other digits}, which puts {key digits} in {any other cells}"
        }
        _ => {
            "{key cells} is {key digits}, or else it is {any other digits}, \
             which puts {key digits} in {any other cells}"
        }
    }
}
