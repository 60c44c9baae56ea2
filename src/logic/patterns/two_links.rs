//! Two strong links on one digit: skyscrapers, kites, cranes and empty rectangles.
//!
//! Two houses (the base) cross a third, the bridge (the cover). At most one of them has the digit
//! on the bridge, so the other has it at its far end.

use crate::{
    logic::{
        collector::{Collector, Flow},
        deduction::Deduction,
        geometry::{BOX_COLUMNS, BOXES, COLUMNS, ROWS, THIRDS, seeing_all},
        grid::CandidateGrid,
        group::Group,
        masks::{Mask, count, mask_where, select},
        pattern::{Pattern, Shape},
        technique::Technique,
    },
    table::table,
    target::SMALL_PROCESSOR,
    vocabulary::{CellSet, Digit, House, HouseKind, HouseSet},
};

/// The links that a row of the table is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::logic) enum Form {
    /// Each has two places.
    Plain,
    /// A line with two places, and a box whose far end runs the same way.
    EmptyRectangle,
    /// Either has more than two places.
    Grouped,
}

/// A part of the search is one digit.
pub(in crate::logic) fn find(collector: &mut Collector<'_>, form: Form) -> Flow {
    let grid = collector.grid;
    for &digit in &Digit::ALL {
        if collector.is_spent(digit) || !collector.enters(digit.index())? {
            continue;
        }
        let links_across = &mut [HouseSet::EMPTY; 27];
        gather(grid, digit, form, links_across);
        for (&bridge, &links) in House::ALL.iter().zip(&*links_across) {
            let mut later = links;
            while let Some(first) = later.first() {
                later.set(first, false);
                if !later.is_empty() {
                    pair_up(collector, (digit, form), bridge, first, later)?;
                }
            }
        }
    }
    Flow::Continue(())
}

#[inline]
fn pair_up(
    collector: &mut Collector<'_>,
    (digit, form): (Digit, Form),
    bridge: House,
    first: House,
    seconds: HouseSet,
) -> Flow {
    let places = collector.grid.cells_with(digit);
    let seeing_far_end =
        |link: House| seeing_all(places & (link.cells() - bridge.cells())) - link.cells();
    let is_apart = |second: &House| (places & first.cells() & second.cells()).is_empty();
    for second in seconds.iter().filter(is_apart) {
        let targets = places & seeing_far_end(first);
        if targets.is_empty() {
            break;
        }
        let targets = targets & seeing_far_end(second);
        if !targets.is_empty() {
            conclude(collector, (digit, form), bridge, [first, second], targets)?;
        }
    }
    Flow::Continue(())
}

/// For each bridge, adds the houses that have some places on it and the rest in one triad.
#[inline]
fn gather(grid: &CandidateGrid, digit: Digit, form: Form, links_across: &mut [HouseSet; 27]) {
    let (most_in_line, most_in_box) = match form {
        Form::Plain => (2, 2),
        Form::EmptyRectangle => (2, 6),
        Form::Grouped => (6, 6),
    };
    let by_box = (HouseKind::Box, Cut::LineThird);
    let by_lines = [(HouseKind::Row, Cut::BoxRow), (HouseKind::Column, Cut::BoxColumn)];
    for (houses, most, bridges) in [
        (ROWS, most_in_line, [(HouseKind::Column, Cut::Cell), by_box]),
        (COLUMNS, most_in_line, [(HouseKind::Row, Cut::Cell), by_box]),
        (BOXES, most_in_box, by_lines),
    ] {
        let places = grid.places_across(houses, digit);
        let links = mask_where(&places, |places| (2..=most).contains(&count(places)));
        for (house, places) in select(houses, links).zip(select(&places, links)) {
            for (kind, cut) in bridges {
                for cell in select(house.cell_list(), cut.near_ends(places)) {
                    links_across[cell.house(kind).index()] |= HouseSet::of(house);
                }
            }
        }
    }
}

/// The part of a house that a bridge crosses.
#[derive(Clone, Copy)]
enum Cut {
    /// One cell of a line.
    Cell,
    LineThird,
    BoxRow,
    BoxColumn,
}

impl Cut {
    /// Those of a house's `places` at which such a cut leaves some others, all in one triad.
    #[inline]
    fn near_ends(self, places: Mask) -> Mask {
        const CUTS: [Cut; 4] = [Cut::Cell, Cut::LineThird, Cut::BoxRow, Cut::BoxColumn];
        const ENDS: &[Mask; 4 * 512] =
            &table!(|index| CUTS[index / 512].find_near_ends(index as Mask % 512));
        if SMALL_PROCESSOR {
            self.find_near_ends(places)
        } else {
            ENDS[self as usize * 512 + usize::from(places) % 512]
        }
    }

    const fn find_near_ends(self, places: Mask) -> Mask {
        let (mut ends, mut untried) = (0, places);
        while untried != 0 {
            let place = untried & untried.wrapping_neg();
            let crossed = match self {
                Self::Cell => place,
                Self::LineThird | Self::BoxRow => part_holding(THIRDS, place),
                Self::BoxColumn => part_holding(BOX_COLUMNS, place),
            };
            let (rest, is_box) =
                (places & !crossed, matches!(self, Self::BoxRow | Self::BoxColumn));
            let is_triad = rest & !part_holding(THIRDS, rest) == 0
                || is_box && rest & !part_holding(BOX_COLUMNS, rest) == 0;
            if rest != 0 && is_triad {
                ends |= place;
            }
            untried &= !crossed;
        }
        ends
    }
}

/// The first of `parts` that holds any of `places`.
const fn part_holding([first, second, third]: [Mask; 3], places: Mask) -> Mask {
    if places & first != 0 {
        first
    } else if places & second != 0 {
        second
    } else {
        third
    }
}

fn conclude(
    collector: &mut Collector<'_>,
    (digit, form): (Digit, Form),
    bridge: House,
    [first, second]: [House; 2],
    mut targets: CellSet,
) -> Flow {
    let grid = collector.grid;
    let cells = grid.cells_with(digit) & (first.cells() | second.cells());
    let (near, far) = (cells & bridge.cells(), cells - bridge.cells());
    let technique = match (form, first.kind(), second.kind()) {
        (Form::Plain, _, HouseKind::Box) => Technique::TurbotCrane,
        (Form::Plain, HouseKind::Row, HouseKind::Column) => Technique::TwoStringKite,
        (Form::Plain, ..) => Technique::Skyscraper,
        (Form::EmptyRectangle, kind @ (HouseKind::Row | HouseKind::Column), HouseKind::Box) => {
            let arm = HouseSet::holding(far & second.cells()).iter().find(|it| it.kind() == kind);
            targets &= arm.map_or(CellSet::EMPTY, House::cells);
            Technique::EmptyRectangle
        }
        (Form::Grouped, ..) if cells.len() > 4 => Technique::GroupedStrongLinks,
        _ => return Flow::Continue(()),
    };
    let pattern = Pattern {
        shape: Shape::Links,
        base: HouseSet::of(first) | HouseSet::of(second),
        cover: HouseSet::of(bridge),
        key_cells: far,
        ..Pattern::new(cells, digit.into())
    };
    let path = [(first, far), (first, near), (second, near), (second, far)]
        .map(|(house, cells)| Group::new(house, digit, cells));
    collector.remove_along(technique.into(), (targets, digit.into()), &pattern, &path)
}

pub(in crate::logic) const fn sentence(_: &Deduction) -> &'static str {
    "{base} cannot both have their {digits} in {cover}, so {any key cells} is {digits}"
}
