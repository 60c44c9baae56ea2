//! Pointing and claiming: a digit's places in one house (the base) all lie in another (the cover).

use crate::{
    logic::{
        collector::{Collector, Flow},
        deduction::Deduction,
        geometry::{BOXES, LINES, cells_at},
        grid::CandidateGrid,
        masks::{Mask, count, select},
        pattern::Pattern,
        technique::Technique,
    },
    vocabulary::{Digit, House, HouseKind, HouseSet},
};

/// Pointing or claiming, direct or not.
pub(in crate::logic) fn find(collector: &mut Collector<'_>, technique: Technique) -> Flow {
    // What direct claiming would place, a hidden single or direct pointing from the third box does.
    if technique == Technique::DirectClaiming && collector.is_cleared {
        return Flow::Continue(());
    }
    let is_pointing = matches!(technique, Technique::Pointing | Technique::DirectPointing);
    let locked = locked_digits(collector.grid);
    for &base in if is_pointing { BOXES } else { LINES } {
        for digit in select(&Digit::ALL, locked[base.index()]) {
            conclude(collector, technique, base, digit)?;
        }
    }
    Flow::Continue(())
}

/// For each house, the digits that it confines to one triad, and that the triad's other house has
/// elsewhere too. A triad is the three cells where a line meets a box.
fn locked_digits(grid: &CandidateGrid) -> [Mask; 27] {
    let in_several = |[a, b, c]: [Mask; 3]| a & b | (a | b) & c;
    let mut locked = [0; 27];
    for lines in LINES.as_chunks::<3>().0 {
        let mut triads = [[0; 3]; 3];
        for (of_line, line) in triads.iter_mut().zip(lines) {
            for (triad, cells) in of_line.iter_mut().zip(line.cell_list().as_chunks::<3>().0) {
                *triad =
                    cells.iter().fold(0, |digits, &cell| digits | grid.candidates(cell).bits());
            }
        }
        for third in 0..3 {
            let home_box = lines[0].cell_list()[third * 3].house(HouseKind::Box);
            let spread_in_box = in_several([triads[0][third], triads[1][third], triads[2][third]]);
            for (&of_line, line) in triads.iter().zip(lines) {
                locked[home_box.index()] |= of_line[third] & in_several(of_line) & !spread_in_box;
                locked[line.index()] |= of_line[third] & spread_in_box & !in_several(of_line);
            }
        }
    }
    locked
}

/// Reports what follows from `base` confining `digit` to one triad.
fn conclude(
    collector: &mut Collector<'_>,
    technique: Technique,
    base: House,
    digit: Digit,
) -> Flow {
    let grid = collector.grid;
    let places = grid.places(base, digit);
    let covers = HouseSet::holding(select(base.cell_list(), places)) - HouseSet::of(base);
    // A digit with one place is a hidden single.
    let Some(cover) = covers.first().filter(|_| count(places) > 1) else {
        return Flow::Continue(());
    };
    let pattern = |cover: HouseSet| Pattern {
        base: HouseSet::of(base),
        cover,
        ..Pattern::new(cells_at(base, places), digit.into())
    };
    if matches!(technique, Technique::Pointing | Technique::Claiming) {
        let targets = cover.cells() - base.cells();
        return collector.remove(technique.into(), (targets, digit.into()), &pattern(covers));
    }

    // The direct form leaves the digit one place in another house of the base's kind.
    let mut tried = HouseSet::of(base);
    for crossing in select(cover.cell_list(), grid.places(cover, digit)) {
        let house = crossing.house(base.kind());
        let left = grid.cells_with(digit) & (house.cells() - cover.cells());
        if !tried.contains(house)
            && let Some(cell) = left.first()
            && left == cell.into()
        {
            collector.place(
                technique.into(),
                (cell, digit),
                &pattern(covers | HouseSet::of(house)),
            )?;
        }
        tried.set(house, true);
    }
    Flow::Continue(())
}

pub(in crate::logic) const fn sentence(step: &Deduction) -> &'static str {
    match step.placement() {
        None => "the {digits} of {base} must be in {cover}",
        Some(_) => {
            "the {digits} of {base} must be in {own cover}, \
             which leaves one place for {digits} in {other cover}"
        }
    }
}
