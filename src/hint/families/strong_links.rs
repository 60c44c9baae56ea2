//! Two strong links on one digit: skyscrapers, kites and cranes.
//!
//! Two houses (the base) cross a third, the bridge (the cover). At most one of them has the digit
//! on the bridge, so the other has it at its far end. The far ends are the key cells.

use core::fmt;

use crate::{
    hint::{
        Technique, Techniques,
        finding::{Conclusion, Finding},
        geometry::seeing_all,
        grid::Grid,
        masks::{count, select},
        sentence::{all_of, any_of},
    },
    vocabulary::{CellSet, Digit, House, HouseKind, HouseSet},
};

/// The lowest-rated pair of links among `techniques`.
pub(in crate::hint) fn find(grid: &Grid, techniques: Techniques) -> Option<Finding> {
    let mut best: Option<Finding> = None;
    for &digit in &Digit::ALL {
        let places = grid.cells_where(|candidates| candidates.has(digit));
        for &bridge in &House::ALL {
            let mut links = links_from(grid, digit, &places, bridge).iter();
            while let Some(first) = links.next() {
                for second in links.clone() {
                    if let Some(finding) = join(digit, &places, bridge, [first, second])
                        && techniques.has(finding.technique)
                        && best.as_ref().is_none_or(|best| finding.rating < best.rating)
                    {
                        if finding.technique == Technique::Skyscraper {
                            return Some(finding);
                        }
                        best = Some(finding);
                    }
                }
            }
        }
    }
    best
}

/// The houses that have some of the digit's `places` on `bridge`, and the others within one triad.
fn links_from(grid: &Grid, digit: Digit, places: &CellSet, bridge: House) -> HouseSet {
    let on_bridge = grid.places_of(bridge, digit.into());
    if count(on_bridge) < 2 {
        return HouseSet::EMPTY;
    }
    let crossing = select(bridge.cell_list(), on_bridge)
        .fold(HouseSet::EMPTY, |houses, cell| houses | HouseSet::around(cell));
    let off_bridge = *places - bridge.cells();
    crossing.iter().filter(|house| is_within_triad(off_bridge & house.cells())).collect()
}

/// Whether there are any `cells`, and all lie where one line meets one box.
fn is_within_triad(cells: CellSet) -> bool {
    cells.first().is_some_and(|cell| {
        let [row, column, home_box] = cell.houses();
        let within = |house: House| cells.is_subset(house.cells());
        within(home_box) && (within(row) || within(column))
    })
}

fn join(digit: Digit, places: &CellSet, bridge: House, links: [House; 2]) -> Option<Finding> {
    let [first, second] = links;
    if !(*places & first.cells() & second.cells()).is_empty() {
        return None;
    }
    let cells = *places & (first.cells() | second.cells());
    let key_cells = cells - bridge.cells();
    let targets = seeing_all(key_cells) & (*places - cells);
    if targets.is_empty() {
        return None;
    }
    let technique = match (first.kind(), second.kind()) {
        _ if cells.len() > 4 => Technique::GroupedStrongLinks,
        (_, HouseKind::Box) => Technique::TurbotCrane,
        (HouseKind::Row, HouseKind::Column) => Technique::TwoStringKite,
        _ => Technique::Skyscraper,
    };
    let (base, cover) = (HouseSet::of(first) | HouseSet::of(second), HouseSet::of(bridge));
    let removing = Finding::new(technique, Conclusion::Remove(targets, digit.into()));
    Some(Finding { cells, digits: digit.into(), base, cover, key_cells, ..removing })
}

pub(in crate::hint) fn explain(finding: &Finding, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let (links, bridge) = (all_of(finding.base.iter()), all_of(finding.cover.iter()));
    let (digit, ends) = (all_of(finding.digits.digits()), any_of(finding.key_cells));
    write!(f, "{links} cannot both have their {digit} in {bridge}, so {ends} is {digit}")
}
