//! Two strong links on one digit: skyscrapers, kites and cranes.
//!
//! Two houses (the base) cross a third, the bridge (the cover). At most one of them has the digit on
//! the bridge, so the other has it at its far end. The far ends are the key cells.

use core::fmt;

use crate::{
    CellSet, Digit, House, HouseKind, Technique, Techniques,
    hint::{
        finding::Finding,
        grid::Grid,
        house_set::{HouseSet, seeing_all},
        masks::count,
        sentence::{all_of, any_of},
    },
};

/// The lowest-rated pair of links among `techniques`.
pub(in crate::hint) fn find(grid: &Grid<'_>, techniques: Techniques) -> Option<Finding> {
    let mut best: Option<Finding> = None;
    for &digit in &Digit::ALL {
        for &bridge in &House::ALL {
            let mut links = links_from(grid, bridge, digit).iter();
            while let Some(first) = links.next() {
                for second in links.clone() {
                    if let Some(finding) = join(grid, digit, bridge, [first, second])
                        && techniques.has(finding.technique)
                        && best.as_ref().is_none_or(|best| finding.rating < best.rating)
                    {
                        best = Some(finding);
                    }
                }
            }
        }
    }
    best
}

/// The houses that have places for `digit` on `bridge`, and all their others within one triad.
fn links_from(grid: &Grid<'_>, bridge: House, digit: Digit) -> HouseSet {
    if count(grid.places(bridge)[digit.index()]) < 2 {
        return HouseSet::EMPTY;
    }
    let on_bridge = grid.cells_for(bridge, digit);
    let crossing = on_bridge.fold(HouseSet::EMPTY, |all, cell| all | HouseSet::around(cell));
    let is_link = |&house: &House| {
        let far = grid.cells_for(house, digit).filter(|cell| cell.house(bridge.kind()) != bridge);
        // A triad lies in two houses and a cell in three, while no cells at all lie in every house.
        (2..=3).contains(&HouseSet::holding(far).len())
    };
    crossing.iter().filter(is_link).collect()
}

fn join(grid: &Grid<'_>, digit: Digit, bridge: House, links: [House; 2]) -> Option<Finding> {
    let [first, second] = links.map(|link| grid.cells_for(link, digit).collect::<CellSet>());
    if !(first & second).is_empty() {
        return None;
    }
    let (cells, digits) = (first | second, digit.into());
    let key_cells = cells - bridge.cells();
    let removal = grid.removal(seeing_all(key_cells) - cells, digits)?;
    let technique = match links.map(House::kind) {
        _ if cells.len() > 4 => Technique::GroupedStrongLinks,
        [_, HouseKind::Box] => Technique::TurbotCrane,
        [HouseKind::Row, HouseKind::Column] => Technique::TwoStringKite,
        _ => Technique::Skyscraper,
    };
    let (base, cover) = (links.into_iter().collect(), HouseSet::of(bridge));
    Some(Finding { cells, digits, base, cover, key_cells, ..Finding::new(technique, removal) })
}

pub(in crate::hint) fn explain(finding: &Finding, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let (links, bridge) = (all_of(finding.base.iter()), all_of(finding.cover.iter()));
    let (digit, ends) = (all_of(finding.digits.digits()), any_of(finding.key_cells));
    write!(f, "{links} cannot both have their {digit} in {bridge}, so {ends} is {digit}")
}
