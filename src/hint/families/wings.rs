//! XY- and XYZ-wings: a pivot and two wings, which force one of them to hold the key digit.

use core::fmt;

use crate::{
    hint::{
        finding::Finding,
        geometry::seeing_all,
        inquiry::{Flow, Inquiry},
        masks::{count, is_single},
        pattern::{Pattern, Shape},
        sentence::{all_of, any_of},
        technique::Technique,
    },
    vocabulary::{Cell, CellSet},
};

/// A wing whose pivot has `size` candidates.
pub(in crate::hint) fn find(inquiry: &mut Inquiry<'_>, technique: Technique, size: usize) -> Flow {
    let grid = inquiry.grid;
    let pairs = grid.cells_with_count(2);
    for pivot in grid.cells_with_count(size) {
        // A wing shares one digit with a pivot of two, and both with a pivot of three.
        let shared = |cell: Cell| count((grid.candidates(cell) & grid.candidates(pivot)).bits());
        let mut wings = (pairs & pivot.peers()).iter().filter(|&cell| shared(cell) == size - 1);
        while let Some(first) = wings.next() {
            for second in wings.clone() {
                conclude(inquiry, technique, pivot, [first, second])?;
            }
        }
    }
    Flow::Continue(())
}

fn conclude(
    inquiry: &mut Inquiry<'_>,
    technique: Technique,
    pivot: Cell,
    [first, second]: [Cell; 2],
) -> Flow {
    let grid = inquiry.grid;
    let digits = grid.candidates(first) | grid.candidates(second);
    let key_digits = grid.candidates(first) & grid.candidates(second);
    if !is_single(key_digits.bits()) || grid.candidates(pivot) | key_digits != digits {
        return Flow::Continue(());
    }
    let cells: CellSet = [pivot, first, second].into_iter().collect();
    let (shape, key_cells) = (Shape::Wing, pivot.into());
    let pattern = Pattern { shape, key_cells, key_digits, ..Pattern::new(cells, digits) };
    inquiry.remove(
        technique.into(),
        (seeing_all(grid.having(cells, key_digits)), key_digits),
        &pattern,
    )
}

pub(in crate::hint) fn explain(
    Finding { pattern, technique, .. }: &Finding,
    f: &mut fmt::Formatter<'_>,
) -> fmt::Result {
    let (pivot, wings) = (all_of(pattern.pivot()), any_of(pattern.wings()));
    let digit = all_of(pattern.key_digits.digits());
    let others = any_of((pattern.digits - pattern.key_digits).digits());
    if *technique == Technique::XyWing {
        write!(f, "{pivot} is {others}, which puts {digit} in {wings}")
    } else {
        write!(f, "{pivot} is {digit}, or else it is {others}, which puts {digit} in {wings}")
    }
}
