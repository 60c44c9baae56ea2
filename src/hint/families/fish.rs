//! A digit's places in some parallel lines (the base) lie on as many crossing lines (the cover).

use core::fmt;

use crate::{
    hint::{
        finding::Finding,
        geometry::{COLUMNS, ROWS},
        inquiry::{Flow, Inquiry},
        masks::{Subset, Subsets, count, mask_where, select},
        pattern::Pattern,
        sentence::all_of,
        technique::Technique,
    },
    vocabulary::{Digit, HouseSet},
};

/// A fish with `size` lines each way.
pub(in crate::hint) fn find(inquiry: &mut Inquiry<'_>, technique: Technique, size: usize) -> Flow {
    let grid = inquiry.grid;
    let least_lines = if inquiry.scope.is_cleared { 2 * size } else { 0 };
    for &(lines, crossing) in &[(ROWS, COLUMNS), (COLUMNS, ROWS)] {
        for &digit in Digit::ALL.iter().filter(|&&it| count(grid.columns_with(it)) >= least_lines) {
            let places = grid.places_across(lines, digit);
            for Subset { members, union } in Subsets::new(&places, size) {
                if mask_where(&places, |at| at & union != 0) == members {
                    continue;
                }
                let base: HouseSet = select(lines, members).collect();
                let cover: HouseSet = select(crossing, union).collect();
                let cells = grid.cells_with(digit) & base.cells();
                let pattern = Pattern { base, cover, ..Pattern::new(cells, digit.into()) };
                inquiry.remove(
                    technique.into(),
                    (cover.cells() - cells, digit.into()),
                    &pattern,
                )?;
            }
        }
    }
    Flow::Continue(())
}

pub(in crate::hint) fn explain(
    Finding { pattern, .. }: &Finding,
    f: &mut fmt::Formatter<'_>,
) -> fmt::Result {
    let (base, cover) = (all_of(pattern.base()), all_of(pattern.cover()));
    write!(f, "the {}s of {base} must be those of {cover}", all_of(pattern.digits.digits()))
}
