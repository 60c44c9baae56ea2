//! Sue de Coq.
//!
//! The *core* is two or three cells where a line meets a box. The line's *side* is some more of its
//! cells, and so is the box's. The sides share no digit of the core, so each of its digits fits only
//! once in the whole pattern, and each other digit once in a side. If that makes just as many digits
//! as cells, every one of them is needed.

use crate::{
    logic::{
        collector::{Collector, Flow},
        conclusion::Conclusion,
        deduction::Deduction,
        geometry::{LINES, THIRDS, cells_at},
        grid::CandidateGrid,
        masks::{Mask, Subset, choices, count, mask_where, select, union_of, unions},
        pattern::{Pattern, Shape},
        rank::Ranking,
        technique::Technique,
    },
    vocabulary::{Candidates, CellSet, House, HouseKind, HouseSet},
};

/// A part of the search is one core.
pub(in crate::logic) fn find(collector: &mut Collector<'_>) -> Flow {
    let mut part = 0;
    for &line in LINES {
        let candidates = &collector.grid.candidates_in(line);
        let open = mask_where(candidates, |digits| digits != 0);
        for members in THIRDS.into_iter().flat_map(|third| choices(open & third)) {
            let core = Subset { members, union: union_of(candidates, members) };
            if count(members) > 1 && count(core.union) >= count(members) + 2 {
                part += 1;
                if collector.enters(part)? {
                    try_core(collector, line, core)?;
                }
            }
        }
    }
    Flow::Continue(())
}

fn try_core(collector: &mut Collector<'_>, line: House, core: Subset) -> Flow {
    let Some(corner) = select(line.cell_list(), core.members).next() else {
        return Flow::Continue(());
    };
    let (grid, home_box) = (collector.grid, corner.house(HouseKind::Box));
    // How many of the core's digits a side uses up.
    let uses = |side: &Subset| count(side.members).saturating_sub(count(side.union & !core.union));
    // The sides have at least one digit to spare each, and between them no more than the core has cells.
    let is_tight = |side: &Subset| count(side.union) < count(side.members) + count(core.members);
    let spare = count(core.union) - count(core.members);

    let line_sides = sides(grid, line, home_box, 0).filter(is_tight);
    for in_line in line_sides.filter(|side| (1..spare).contains(&uses(side))) {
        let box_sides = sides(grid, home_box, line, in_line.union & core.union);
        for in_box in box_sides.filter(|side| uses(side) + uses(&in_line) == spare) {
            let sides = [(line, in_line), (home_box, in_box)];
            conclude(collector, (cells_at(line, core.members), core.union), sides)?;
        }
    }
    Flow::Continue(())
}

/// Each choice among the open cells of `house` outside `other` that have none of the digits `barred`.
fn sides(
    grid: &CandidateGrid,
    house: House,
    other: House,
    barred: Mask,
) -> impl Iterator<Item = Subset> {
    let mut candidates = grid.candidates_in(house);
    for (digits, &cell) in candidates.iter_mut().zip(house.cell_list()) {
        if *digits & barred != 0 || other.cells().contains(cell) {
            *digits = 0;
        }
    }
    unions(candidates)
}

fn conclude(
    collector: &mut Collector<'_>,
    (core, core_digits): (CellSet, Mask),
    [(line, in_line), (home_box, in_box)]: [(House, Subset); 2],
) -> Flow {
    let cells = core | cells_at(line, in_line.members) | cells_at(home_box, in_box.members);
    let lost = |house: House, own: Subset, other: Subset| {
        let digits = Candidates::from_bits_retain(own.union | core_digits & !other.union);
        collector.grid.among(house.cells() - cells, digits)
    };
    let mut removals = lost(line, in_line, in_box);
    removals |= &lost(home_box, in_box, in_line);
    let pattern = Pattern {
        shape: Shape::SueDeCoq,
        base: HouseSet::of(line) | HouseSet::of(home_box),
        key_cells: core,
        ..Pattern::new(
            cells,
            Candidates::from_bits_retain(core_digits | in_line.union | in_box.union),
        )
    };
    let ranking = Ranking::by_size(Technique::SueDeCoq, cells.len());
    collector.report(ranking, &Conclusion::Remove(removals), &pattern, &[])
}

pub(in crate::logic) const fn sentence(_: &Deduction) -> &'static str {
    "{key cells} lie in both {base}, and with {other cells} they have only just enough digits to \
     fill them, so they hold {shares}"
}
