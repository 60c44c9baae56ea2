//! Two strong links on one digit: skyscrapers, kites and cranes.
//!
//! Two houses (the base) cross a third, the bridge (the cover). At most one of them has the digit
//! on the bridge, so the other has it at its far end.

use core::fmt;

use crate::{
    hint::{
        finding::Finding,
        geometry::{BOX_COLUMNS, THIRDS, seeing_all},
        grid::CandidateGrid,
        inquiry::{Flow, Inquiry},
        masks::{Mask, count, select},
        pattern::{Pattern, Shape},
        sentence::{all_of, any_of},
        technique::Technique,
    },
    table::table,
    target::SMALL_PROCESSOR,
    vocabulary::{CellSet, Digit, House, HouseKind, HouseSet},
};

pub(in crate::hint) fn find(inquiry: &mut Inquiry<'_>) -> Flow {
    for &digit in &Digit::ALL {
        let places = inquiry.grid.cells_with(digit);
        // Where singles have been cleared, a digit in two columns is an X-wing with nothing else.
        if inquiry.scope.is_cleared && count(inquiry.grid.columns_with(digit)) < 3 {
            continue;
        }
        for (&bridge, links) in House::ALL.iter().zip(&links_by_bridge(inquiry.grid, digit)) {
            let far_end = |link: House| places & (link.cells() - bridge.cells());
            let mut links = links.iter();
            while let Some(first) = links.next()
                && links.clone().next().is_some()
            {
                let targets = (places - first.cells()) & seeing_all(far_end(first));
                if targets.is_empty() {
                    continue;
                }
                for second in links.clone() {
                    let targets = (targets - second.cells()) & seeing_all(far_end(second));
                    if !targets.is_empty() {
                        conclude(inquiry, digit, bridge, [first, second], targets)?;
                    }
                }
            }
        }
    }
    Flow::Continue(())
}

/// For each bridge, the houses that have some places of `digit` on it and the rest in one triad.
fn links_by_bridge(grid: &CandidateGrid, digit: Digit) -> [HouseSet; 27] {
    let mut links = [HouseSet::EMPTY; 27];
    for &house in &House::ALL {
        let places = grid.places(house, digit);
        let crossings = match house.kind() {
            HouseKind::Row => [(HouseKind::Column, Cut::Cell), (HouseKind::Box, Cut::LineThird)],
            HouseKind::Column => [(HouseKind::Row, Cut::Cell), (HouseKind::Box, Cut::LineThird)],
            HouseKind::Box => [(HouseKind::Row, Cut::BoxRow), (HouseKind::Column, Cut::BoxColumn)],
        };
        for (kind, cut) in crossings {
            for cell in select(house.cell_list(), cut.near_ends(places)) {
                links[cell.house(kind).index()].set(house, true);
            }
        }
    }
    links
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
    inquiry: &mut Inquiry<'_>,
    digit: Digit,
    bridge: House,
    [first, second]: [House; 2],
    targets: CellSet,
) -> Flow {
    let places = inquiry.grid.cells_with(digit);
    if !(places & first.cells() & second.cells()).is_empty() {
        return Flow::Continue(());
    }
    let cells = places & (first.cells() | second.cells());
    let technique = match (first.kind(), second.kind()) {
        _ if cells.len() > 4 => Technique::GroupedStrongLinks,
        (_, HouseKind::Box) => Technique::TurbotCrane,
        (HouseKind::Row, HouseKind::Column) => Technique::TwoStringKite,
        _ => Technique::Skyscraper,
    };
    let pattern = Pattern {
        shape: Shape::Links,
        base: HouseSet::of(first) | HouseSet::of(second),
        cover: HouseSet::of(bridge),
        key_cells: cells - bridge.cells(),
        ..Pattern::new(cells, digit.into())
    };
    inquiry.remove(technique, (targets, digit.into()), &pattern)
}

pub(in crate::hint) fn explain(
    Finding { pattern, .. }: &Finding,
    f: &mut fmt::Formatter<'_>,
) -> fmt::Result {
    let (links, bridge) = (all_of(pattern.base()), all_of(pattern.cover()));
    let (digit, ends) = (all_of(pattern.digits.digits()), any_of(pattern.ends()));
    write!(f, "{links} cannot both have their {digit} in {bridge}, so {ends} is {digit}")
}
