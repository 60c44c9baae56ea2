//! A digit's places in some parallel lines (the base) lie on as many crossing lines (the cover).

use core::fmt;

use crate::{
    hint::{
        Technique,
        finding::Finding,
        geometry::{COLUMNS, ROWS},
        grid::Grid,
        masks::{Subset, Subsets, select},
        sentence::all_of,
    },
    vocabulary::{Digit, House, HouseSet},
};

pub(in crate::hint) fn find(grid: &Grid, technique: Technique, size: usize) -> Option<Finding> {
    [(ROWS, COLUMNS), (COLUMNS, ROWS)].iter().find_map(|&(lines, crossing)| {
        Digit::ALL.iter().find_map(|&digit| {
            let places_in = |line: House| grid.places_of(line, digit.into());
            Subsets::new(&lines.map(places_in), size)
                .find(|fish| {
                    select(crossing, fish.union).any(|to| places_in(to) & !fish.members != 0)
                })
                .and_then(|Subset { members, union }| {
                    let (base, cover) = (select(lines, members), select(crossing, union));
                    finding(grid, technique, digit, base.collect(), cover.collect())
                })
        })
    })
}

fn finding(
    grid: &Grid,
    technique: Technique,
    digit: Digit,
    base: HouseSet,
    cover: HouseSet,
) -> Option<Finding> {
    let digits = digit.into();
    let removal = grid.removal(cover.cells() - base.cells(), digits)?;
    let cells = grid.having(base.cells(), digits);
    Some(Finding { cells, digits, base, cover, ..Finding::new(technique, removal) })
}

pub(in crate::hint) fn explain(finding: &Finding, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let (base, cover) = (all_of(finding.base.iter()), all_of(finding.cover.iter()));
    write!(f, "the {}s of {base} must be those of {cover}", all_of(finding.digits.digits()))
}
