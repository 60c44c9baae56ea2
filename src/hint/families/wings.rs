//! A pivot (the key cell) and two pincers, which force one of them to hold the key digit.

use core::fmt;

use crate::{
    hint::{
        Technique,
        finding::Finding,
        geometry::seeing_all,
        grid::Grid,
        masks::{count, is_single},
        sentence::{all_of, any_of},
    },
    vocabulary::{Cell, CellSet},
};

/// A wing whose pivot has `pivot_size` candidates.
pub(in crate::hint) fn find(
    grid: &Grid,
    technique: Technique,
    pivot_size: usize,
) -> Option<Finding> {
    let with_candidates = |size: usize| grid.cells_where(|digits| count(digits.bits()) == size);
    let pairs = with_candidates(2);
    with_candidates(pivot_size).iter().find_map(|pivot| {
        // A pincer shares one digit with a pivot of two, and both with a pivot of three.
        let shared = |cell: Cell| count((grid.candidates(cell) & grid.candidates(pivot)).bits());
        let mut pincers = (pairs & pivot.peers()).iter().filter(|&c| shared(c) == pivot_size - 1);
        while let Some(first) = pincers.next() {
            let found =
                pincers.clone().find_map(|second| wing(grid, technique, pivot, first, second));
            if found.is_some() {
                return found;
            }
        }
        None
    })
}

fn wing(
    grid: &Grid,
    technique: Technique,
    pivot: Cell,
    first: Cell,
    second: Cell,
) -> Option<Finding> {
    let digits = grid.candidates(first) | grid.candidates(second);
    let key_digits = grid.candidates(first) & grid.candidates(second);
    if !is_single(key_digits.bits()) || grid.candidates(pivot) | key_digits != digits {
        return None;
    }
    let cells: CellSet = [pivot, first, second].into_iter().collect();
    let removal = grid.removal(seeing_all(grid.having(cells, key_digits)), key_digits)?;
    let key_cells = pivot.into();
    Some(Finding { cells, digits, key_cells, key_digits, ..Finding::new(technique, removal) })
}

pub(in crate::hint) fn explain(finding: &Finding, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let (pivot, pincers) = (all_of(finding.key_cells), any_of(finding.cells - finding.key_cells));
    let digit = all_of(finding.key_digits.digits());
    let others = any_of((finding.digits - finding.key_digits).digits());
    if finding.technique == Technique::XyWing {
        write!(f, "{pivot} is {others}, which puts {digit} in {pincers}")
    } else {
        write!(f, "{pivot} is {digit}, or else it is {others}, which puts {digit} in {pincers}")
    }
}
