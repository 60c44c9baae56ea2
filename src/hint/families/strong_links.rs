//! Two strong links on one digit: skyscrapers, kites and cranes.
//!
//! Two houses (the base) cross a third, the bridge (the cover). At most one of them has the digit
//! on the bridge, so the other has it at its far end.

use core::fmt;

use crate::{
    hint::{
        finding::Finding,
        geometry::{BOX_COLUMNS, BOXES, COLUMNS, ROWS, THIRDS, seeing_all},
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

/// A part of the search is one digit.
pub(in crate::hint) fn find(inquiry: &mut Inquiry<'_>) -> Flow {
    let (grid, scope) = (inquiry.grid, inquiry.scope);
    for &digit in Digit::ALL.iter().filter(|digit| scope.covers(digit.index())) {
        // Where singles have been cleared, a digit in two columns is an X-wing with nothing else.
        if scope.is_cleared && count(grid.columns_with(digit)) < 3 {
            continue;
        }
        let mut houses = Houses::UNMET;
        houses.meet(grid, digit);
        for (&bridge, &links) in House::ALL.iter().zip(&houses.links_across) {
            let mut later = links;
            for first in links.iter() {
                later.set(first, false);
                let seconds = later - houses.overlapping[first.index()];
                if !seconds.is_empty() {
                    pair_up(inquiry, digit, bridge, first, seconds)?;
                }
            }
        }
    }
    Flow::Continue(())
}

fn pair_up(
    inquiry: &mut Inquiry<'_>,
    digit: Digit,
    bridge: House,
    first: House,
    seconds: HouseSet,
) -> Flow {
    let places = inquiry.grid.cells_with(digit);
    let seeing_far_end =
        |link: House| seeing_all(places & (link.cells() - bridge.cells())) - link.cells();
    let targets = places & seeing_far_end(first);
    for second in seconds.iter().take_while(|_| !targets.is_empty()) {
        let targets = targets & seeing_far_end(second);
        if !targets.is_empty() {
            conclude(inquiry, digit, bridge, [first, second], targets)?;
        }
    }
    Flow::Continue(())
}

/// How the houses meet at the places of one digit.
struct Houses {
    /// For each bridge, the houses that have some places on it and the rest in one triad.
    links_across: [HouseSet; 27],
    /// For each house, those that share a place with it.
    overlapping: [HouseSet; 27],
}

impl Houses {
    const UNMET: Self =
        Self { links_across: [HouseSet::EMPTY; 27], overlapping: [HouseSet::EMPTY; 27] };

    fn meet(&mut self, grid: &CandidateGrid, digit: Digit) {
        for cell in grid.cells_with(digit) {
            for house in cell.houses() {
                self.overlapping[house.index()] |= HouseSet::around(cell);
            }
        }
        self.add_links(
            grid,
            digit,
            ROWS,
            [(HouseKind::Column, Cut::Cell), (HouseKind::Box, Cut::LineThird)],
        );
        self.add_links(
            grid,
            digit,
            COLUMNS,
            [(HouseKind::Row, Cut::Cell), (HouseKind::Box, Cut::LineThird)],
        );
        self.add_links(
            grid,
            digit,
            BOXES,
            [(HouseKind::Row, Cut::BoxRow), (HouseKind::Column, Cut::BoxColumn)],
        );
    }

    #[inline]
    fn add_links(
        &mut self,
        grid: &CandidateGrid,
        digit: Digit,
        houses: &[House; 9],
        bridges: [(HouseKind, Cut); 2],
    ) {
        for &house in houses {
            let places = grid.places(house, digit);
            for (kind, cut) in bridges {
                for cell in select(house.cell_list(), cut.near_ends(places)) {
                    self.links_across[cell.house(kind).index()] |= HouseSet::of(house);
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
    inquiry: &mut Inquiry<'_>,
    digit: Digit,
    bridge: House,
    [first, second]: [House; 2],
    targets: CellSet,
) -> Flow {
    let places = inquiry.grid.cells_with(digit);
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
    inquiry.remove(technique.into(), (targets, digit.into()), &pattern)
}

pub(in crate::hint) fn explain(
    Finding { pattern, .. }: &Finding,
    f: &mut fmt::Formatter<'_>,
) -> fmt::Result {
    let (links, bridge) = (all_of(pattern.base()), all_of(pattern.cover()));
    let (digit, ends) = (all_of(pattern.digits.digits()), any_of(pattern.ends()));
    write!(f, "{links} cannot both have their {digit} in {bridge}, so {ends} is {digit}")
}
