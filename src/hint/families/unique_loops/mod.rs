//! Unique rectangles and loops.
//!
//! If the cells of a loop held only its two digits, these could swap and the puzzle would have two
//! solutions. So one of the exits, the cells with other candidates, takes another digit. The key
//! cells are the exits and any subset that they join, and the base is the house that they share.

mod escapes;
mod loops;

use core::fmt;

use self::{
    escapes::{Escape, TYPES},
    loops::{Loop, Loops},
};
use crate::{
    hint::{
        Rating, Technique, Techniques,
        finding::Finding,
        geometry::cells_at,
        grid::Grid,
        masks::count,
        sentence::{all_of, any_of},
    },
    vocabulary::{Cell, CellSet, HouseSet},
};

/// The use of a loop with the lowest rating, and then the lowest type.
pub(in crate::hint) fn find(grid: &Grid, techniques: Techniques) -> Option<Finding> {
    let mut best = None;
    let mut best_rank = (u8::MAX, 0);
    for &start in Cell::ALL.iter().filter(|&&cell| count(grid.candidates(cell).bits()) == 2) {
        for found in &mut Loops::new(grid, start) {
            let (technique, tenths) = classify(&found);
            if !techniques.has(technique) {
                continue;
            }
            for (preference, find_escape) in TYPES.iter().enumerate() {
                if (tenths, preference) < best_rank
                    && let Some(escape) = &find_escape(grid, &found)
                    && (tenths + escape.surcharge, preference) < best_rank
                {
                    best_rank = (tenths + escape.surcharge, preference);
                    best = Some(finding(&found, escape));
                }
            }
        }
    }
    best
}

/// The technique of a loop, and its rating in tenths.
const fn classify(found: &Loop) -> (Technique, u8) {
    match found.cells.len() {
        4 => (Technique::UniqueRectangle, 45),
        6 => (Technique::UniqueLoop, 46),
        8 => (Technique::UniqueLoop, 47),
        _ => (Technique::UniqueLoop, 50),
    }
}

fn finding(found: &Loop, escape: &Escape) -> Finding {
    let (technique, tenths) = classify(found);
    let partners = escape.house.map_or(CellSet::EMPTY, |house| cells_at(house, escape.partners));
    Finding {
        rating: Rating::from_tenths(tenths + escape.surcharge),
        cells: found.cells,
        digits: found.pair,
        base: escape.house.map_or(HouseSet::EMPTY, HouseSet::of),
        key_cells: found.exits | partners,
        key_digits: escape.digits,
        ..Finding::new(technique, escape.conclusion)
    }
}

pub(in crate::hint) fn explain(finding: &Finding, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let (cells, pair) = (all_of(finding.cells), all_of(finding.digits.digits()));
    write!(f, "{cells} cannot hold only {pair}, which could then swap")?;

    let (targets, removed) = finding.removal();
    let subset: CellSet = finding.key_cells - finding.cells;
    let (exits, digits) = (any_of(finding.key_cells - subset), all_of(finding.key_digits.digits()));
    let (others, is_naked) = (all_of(subset), removed == finding.key_digits);
    match finding.base.first() {
        None if targets.is_subset(finding.cells) => Ok(()),
        None => write!(f, ", so {exits} is {digits}"),
        Some(house) if subset.is_empty() => {
            write!(f, ", and the {digits} of {house} is in {exits}")
        }
        Some(house) if is_naked => {
            write!(f, ", so in {house}, {exits} must hold {digits} together with {others}")
        }
        Some(house) => write!(f, ", so in {house}, {digits} need {others} as well as {exits}"),
    }
}
