//! Unique rectangles and loops.
//!
//! If the cells of a loop held only its two digits, these could swap and the puzzle would have two
//! solutions. So one of the exits, the cells with other candidates, takes another digit.

mod loops;
mod types;

use self::{loops::Loops, types::TYPES};
use super::uniqueness::sentence_of_type;
use crate::logic::{
    collector::{Collector, Flow},
    deduction::Deduction,
    pattern::UniquenessType,
};

/// Each type that applies to each loop. A part of the search is the loops that start from one cell.
pub(in crate::logic) fn find(collector: &mut Collector<'_>) -> Flow {
    let grid = collector.grid;
    for start in grid.cells_with_count(2) {
        if collector.enters(start.index())? {
            for found in &mut Loops::new(grid, start) {
                TYPES.iter().try_for_each(|try_type| try_type(collector, &found))?;
            }
        }
    }
    Flow::Continue(())
}

pub(in crate::logic) const fn sentence(step: &Deduction) -> &'static str {
    sentence_of_type!(step, "{cells} cannot hold only {digits}, which could then swap")
}
