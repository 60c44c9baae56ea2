//! The patterns that nested chains use: pointing and claiming, pairs and X-wings.
//!
//! These run for every stalled branch, thousands of times a step. Unlike those of `patterns`,
//! they give the erasures that each finding rests on, and look only where there are some.

use super::{
    constraint::{ALL_MEMBERS, Constraint, Members, are_several, are_two},
    fact_set::FactSet,
    growth::Growth,
    statement::Candidate,
    store::StoreFull,
};
use crate::{
    logic::Technique,
    vocabulary::{Bits, Cell, Digit, House, HouseKind},
};

/// Adds all findings of the first pattern that has any.
pub(super) fn apply(growth: &mut Growth<'_, '_>) -> Result<(), StoreFull> {
    for pattern in [intersections, hidden_pairs, naked_pairs, x_wings] {
        if growth.is_stalled() {
            pattern(growth)?;
        }
    }
    Ok(())
}

/// The houses of one kind.
fn houses(kind: HouseKind) -> impl Iterator<Item = House> {
    (0..9).filter_map(move |position| House::new(kind, position))
}

fn houses_for_pairs() -> impl Iterator<Item = House> {
    [HouseKind::Box, HouseKind::Column, HouseKind::Row].into_iter().flat_map(houses)
}

/// Each pair of equal masks with two bits each, by the later of the two: their indices as a mask,
/// and the mask that they share.
#[inline]
fn twins(masks: [Members; 9]) -> impl Iterator<Item = (Members, Members)> {
    let twos = masks.iter().rev().fold(0, |twos, &mask| twos << 1 | Members::from(are_two(mask)));
    let mask_at = move |index: usize| masks.get(index).copied().unwrap_or_default();
    Bits(twos & twos.wrapping_sub(1)).flat_map(move |later| {
        Bits(twos & ((1 << later) - 1))
            .filter(move |&earlier| mask_at(earlier) == mask_at(later))
            .map(move |earlier| (1 << earlier | 1 << later, mask_at(later)))
    })
}

/// Adds a pattern in which the `bases` have only the members `kept`, so that the `covers` lose all
/// but the members `spared`.
fn add_pattern(
    growth: &mut Growth<'_, '_>,
    technique: Technique,
    (bases, kept): (&[Constraint], Members),
    (covers, spared): (&[Constraint], Members),
) -> Result<(), StoreFull> {
    if covers.iter().all(|&cover| growth.grid()[cover] & !spared == 0) {
        return Ok(());
    }
    let mut reasons = FactSet::EMPTY;
    for &base in bases {
        growth.add_erasures(base, !kept, &mut reasons);
    }
    // A naked pair has two covers in its house; no pattern has more.
    let mut losses = [0; 2];
    losses.iter_mut().zip(covers).for_each(|(lost, &cover)| *lost = growth.grid()[cover] & !spared);
    let mut removals = covers.iter().zip(losses).flat_map(|(cover, lost)| cover.members(lost));
    growth.add_finding(technique, None, &reasons, &mut removals)
}

/// The two constraints that `make` gives for the two bits of `pair`.
fn both(pair: Members, make: impl Fn(usize) -> Option<Constraint>) -> Option<[Constraint; 2]> {
    let mut indices = Bits(pair);
    Some([make(indices.next()?)?, make(indices.next()?)?])
}

/// The members that a house of kind `of` shares with the house of kind `with` through `cell`.
fn shared_members(cell: Cell, of: HouseKind, with: HouseKind) -> Members {
    match (of, with) {
        (HouseKind::Box, HouseKind::Row) => 0o7 << (cell.row() % 3 * 3),
        (HouseKind::Box, _) => 0o111 << (cell.column() % 3),
        (HouseKind::Row, _) => 0o7 << (cell.column() / 3 * 3),
        (HouseKind::Column, _) => 0o7 << (cell.row() / 3 * 3),
    }
}

fn intersections(growth: &mut Growth<'_, '_>) -> Result<(), StoreFull> {
    for (technique, base_kind, cover_kind) in [
        (Technique::Pointing, HouseKind::Box, HouseKind::Column),
        (Technique::Pointing, HouseKind::Box, HouseKind::Row),
        (Technique::Claiming, HouseKind::Column, HouseKind::Box),
        (Technique::Claiming, HouseKind::Row, HouseKind::Box),
    ] {
        for digit in Digit::ALL {
            for house in houses(base_kind) {
                let base = Constraint::of_house(house, digit);
                let places = growth.grid()[base];
                if !growth.has_erased(base, ALL_MEMBERS) || !are_several(places) {
                    continue;
                }
                let Some(cell) = base.members(places).next().map(Candidate::cell) else { continue };
                let kept = shared_members(cell, base_kind, cover_kind);
                if places & !kept == 0 {
                    let cover = Constraint::of_house(cell.house(cover_kind), digit);
                    let spared = shared_members(cell, cover_kind, base_kind);
                    add_pattern(growth, technique, (&[base], kept), (&[cover], spared))?;
                }
            }
        }
    }
    Ok(())
}

fn cell_at(house: House, position: usize) -> Option<Constraint> {
    house.cell_list().get(position).copied().map(Constraint::of_cell)
}

fn digit_in(house: House, digit: usize) -> Option<Constraint> {
    Digit::from_index(digit).map(|digit| Constraint::of_house(house, digit))
}

fn hidden_pairs(growth: &mut Growth<'_, '_>) -> Result<(), StoreFull> {
    for house in houses_for_pairs() {
        let places = Digit::ALL.map(|digit| growth.grid()[Constraint::of_house(house, digit)]);
        for (digits, cells) in twins(places) {
            let open_cells = places.iter().fold(0, |open, places| open | places).count_ones();
            if open_cells >= 5
                && let Some(bases) = both(digits, |digit| digit_in(house, digit))
                && let Some(covers) = both(cells, |position| cell_at(house, position))
            {
                add_pattern(growth, Technique::HiddenPair, (&bases, cells), (&covers, digits))?;
            }
        }
    }
    Ok(())
}

fn naked_pairs(growth: &mut Growth<'_, '_>) -> Result<(), StoreFull> {
    for house in houses_for_pairs() {
        let candidates = house.cell_list().map(|cell| growth.grid()[Constraint::of_cell(cell)]);
        for (cells, digits) in twins(candidates) {
            if let Some(bases) = both(cells, |position| cell_at(house, position))
                && let Some(covers) = both(digits, |digit| digit_in(house, digit))
            {
                add_pattern(growth, Technique::NakedPair, (&bases, digits), (&covers, cells))?;
            }
        }
    }
    Ok(())
}

fn x_wings(growth: &mut Growth<'_, '_>) -> Result<(), StoreFull> {
    for (base_kind, cover_kind) in
        [(HouseKind::Column, HouseKind::Row), (HouseKind::Row, HouseKind::Column)]
    {
        // For each line, the digits that have two places in it.
        let mut twos: [Members; 9] = [0; 9];
        for (twos, line) in twos.iter_mut().zip(houses(base_kind)) {
            for digit in Digit::ALL {
                let places = growth.grid()[Constraint::of_house(line, digit)];
                *twos |= Members::from(are_two(places)) << digit.index();
            }
        }
        for (later, later_twos) in twos.into_iter().enumerate() {
            for (earlier, earlier_twos) in twos.into_iter().enumerate().take(later) {
                for digit in Bits(earlier_twos & later_twos) {
                    let lines = 1 << earlier | 1 << later;
                    let line = |kind, position| digit_in(House::new(kind, position)?, digit);
                    if let Some(bases @ [first, second]) = both(lines, |at| line(base_kind, at))
                        && let places = growth.grid()[first]
                        && places == growth.grid()[second]
                        && let Some(covers) = both(places, |at| line(cover_kind, at))
                    {
                        add_pattern(growth, Technique::XWing, (&bases, places), (&covers, lines))?;
                    }
                }
            }
        }
    }
    Ok(())
}
