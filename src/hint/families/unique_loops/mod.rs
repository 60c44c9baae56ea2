//! Unique rectangles and loops.
//!
//! If the cells of a loop held only its two digits, these could swap and the puzzle would have two
//! solutions. So one of the exits, the cells with other candidates, takes another digit.

mod loops;
mod types;

use core::fmt;

use self::{
    loops::{Loop, Loops},
    types::{Inference, TYPES},
};
use super::uniqueness::explain_type;
use crate::{
    hint::{
        finding::{Finding, Heading, Preference},
        geometry::cells_at,
        inquiry::{Flow, Inquiry},
        pattern::{Pattern, Shape, UniquenessType},
        sentence::all_of,
        technique::Technique,
    },
    vocabulary::{CellSet, HouseSet},
};

/// Each type that applies to each loop. Among equal ratings, the lowest type is preferred. A part
/// of the search is the loops that start from one cell.
pub(in crate::hint) fn find(inquiry: &mut Inquiry<'_>) -> Flow {
    let (grid, scope) = (inquiry.grid, inquiry.scope);
    for start in grid.cells_with_count(2).iter().filter(|start| scope.covers(start.index())) {
        for found in &mut Loops::new(grid, start) {
            for &(kind, infer) in &TYPES {
                if let Some(inference) = &infer(grid, &found) {
                    report(inquiry, &found, kind, inference)?;
                }
            }
        }
    }
    Flow::Continue(())
}

fn report(
    inquiry: &mut Inquiry<'_>,
    found: &Loop,
    kind: UniquenessType,
    inference: &Inference,
) -> Flow {
    let (technique, tenths) = match found.cells.len() {
        4 => (Technique::UniqueRectangle, 45),
        6 => (Technique::UniqueLoop, 46),
        8 => (Technique::UniqueLoop, 47),
        _ => (Technique::UniqueLoop, 50),
    };
    let &Inference { targets, lost, house, partners, key_digits, surcharge } = inference;
    let pattern = Pattern {
        shape: Shape::Loop(kind),
        base: house.map_or(HouseSet::EMPTY, HouseSet::of),
        key_cells: found.exits | house.map_or(CellSet::EMPTY, |house| cells_at(house, partners)),
        key_digits,
        ..Pattern::new(found.cells, found.pair)
    };
    let preference = Preference::BEST.then_least(kind as usize, 4);
    inquiry.remove(
        Heading::new(technique, tenths + surcharge, preference),
        (targets, lost),
        &pattern,
    )
}

pub(in crate::hint) fn explain(
    Finding { pattern, .. }: &Finding,
    f: &mut fmt::Formatter<'_>,
) -> fmt::Result {
    let (cells, pair) = (all_of(pattern.cells), all_of(pattern.pair().digits()));
    write!(f, "{cells} cannot hold only {pair}, which could then swap")?;
    explain_type(pattern, f)
}
