//! A digit's places in some parallel lines (the base) lie on as many crossing lines (the cover).

use crate::{
    logic::{
        collector::{Collector, Flow},
        deduction::Deduction,
        geometry::{COLUMNS, ROWS},
        masks::{Subset, Subsets, count, mask_where, select},
        pattern::Pattern,
        technique::Technique,
    },
    vocabulary::{Digit, HouseSet},
};

/// A fish with `size` lines each way.
pub(in crate::logic) fn find(
    collector: &mut Collector<'_>,
    technique: Technique,
    size: usize,
) -> Flow {
    let grid = collector.grid;
    let least_lines = if collector.is_cleared { 2 * size } else { 0 };
    for &(lines, crossing) in &[(ROWS, COLUMNS), (COLUMNS, ROWS)] {
        for &digit in &Digit::ALL {
            if count(grid.columns_with(digit)) < least_lines || collector.is_spent(digit) {
                continue;
            }
            let places = grid.places_across(lines, digit);
            for Subset { members, union } in Subsets::new(&places, size) {
                if mask_where(&places, |at| at & union != 0) == members {
                    continue;
                }
                let base: HouseSet = select(lines, members).collect();
                let cover: HouseSet = select(crossing, union).collect();
                let cells = grid.cells_with(digit) & base.cells();
                let pattern = Pattern { base, cover, ..Pattern::new(cells, digit.into()) };
                collector.remove(
                    technique.into(),
                    (cover.cells() - cells, digit.into()),
                    &pattern,
                )?;
            }
        }
    }
    Flow::Continue(())
}

pub(in crate::logic) const fn sentence(_: &Deduction) -> &'static str {
    "the {digits}s of {base} must be those of {cover}"
}
