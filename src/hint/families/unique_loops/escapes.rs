//! Types 1 to 4: what follows from one of a loop's exits having to take an extra digit.

use core::mem;

use super::loops::Loop;
use crate::{
    hint::{
        finding::Conclusion,
        geometry::{cells_at, seeing_all},
        grid::Grid,
        masks::{Mask, Subset, Subsets, count, is_single, mask_where, select},
    },
    vocabulary::{Candidates, House, HouseSet},
};

/// The types in order of preference among equal ratings.
pub(super) const TYPES: [fn(&Grid, &Loop) -> Option<Escape>; 5] =
    [one_exit, one_extra_digit, naked_subset, hidden_subset, locked_digit];

/// One use of a loop.
#[derive(Clone, Copy)]
pub(super) struct Escape {
    pub(super) conclusion: Conclusion,
    /// The house of two exits, where the reasoning needs one.
    pub(super) house: Option<House>,
    /// The cells of that house that make a subset with the exits.
    pub(super) partners: Mask,
    pub(super) digits: Candidates,
    /// The tenths that it adds to the loop's rating.
    pub(super) surcharge: u8,
}

impl Escape {
    const fn new(conclusion: Conclusion, house: Option<House>, digits: Candidates) -> Self {
        Self { conclusion, house, partners: 0, digits, surcharge: 0 }
    }
}

/// Type 1: the only exit loses the pair.
fn one_exit(_: &Grid, found: &Loop) -> Option<Escape> {
    let conclusion = Conclusion::Remove(found.exits, found.pair);
    (found.exits.len() == 1).then_some(Escape::new(conclusion, None, Candidates::empty()))
}

/// Type 2: one of the exits holds the only extra digit.
fn one_extra_digit(grid: &Grid, found: &Loop) -> Option<Escape> {
    if found.exits.len() < 2 || !is_single(found.extras.bits()) {
        return None;
    }
    Some(Escape::new(grid.removal(seeing_all(found.exits), found.extras)?, None, found.extras))
}

/// Type 3: one of two exits holds an extra, so they count as one cell of a naked subset.
fn naked_subset(grid: &Grid, found: &Loop) -> Option<Escape> {
    smallest_subset(grid, found, 0, |house, exits, size| {
        let mut candidates = grid.candidates_in(house);
        let in_both = select(&candidates, exits).fold(found.extras.bits(), |a, b| a & b);
        let mut stand_in = found.extras.bits();
        for (position, mask) in candidates.iter_mut().enumerate() {
            if exits >> position & 1 == 1 {
                *mask = mem::take(&mut stand_in);
            }
        }
        Subsets::new(&candidates, size).find_map(|Subset { members, union }| {
            // The scale wants each digit of the subset in both exits or in one of their partners.
            let partners = members & !exits;
            let backed = select(&candidates, partners).fold(in_both, |a, b| a | b);
            if partners == members || backed != union {
                return None;
            }
            let digits = Candidates::from_bits_retain(union);
            let removal = grid.removal(cells_at(house, !(members | exits)), digits)?;
            let surcharge = size as u8 - 1;
            Some(Escape { partners, surcharge, ..Escape::new(removal, Some(house), digits) })
        })
    })
}

/// Type 3: at most one of two exits holds the pair, so they count as one place in a hidden subset.
fn hidden_subset(grid: &Grid, found: &Loop) -> Option<Escape> {
    smallest_subset(grid, found, 1, |house, exits, size| {
        let second_exit = exits & exits.wrapping_sub(1);
        let mut places = grid.places_in(house);
        for mask in &mut places {
            *mask &= !second_exit;
        }
        Subsets::new(&places, size).find_map(|Subset { members, union }| {
            let digits = Candidates::from_bits_retain(members);
            if !digits.contains(found.pair) || digits.intersects(found.extras) {
                return None;
            }
            let (partners, surcharge) = (union & !exits, size as u8 - 2);
            let removal = grid.removal(cells_at(house, partners), !digits)?;
            Some(Escape { partners, surcharge, ..Escape::new(removal, Some(house), digits) })
        })
    })
}

/// Tries `find` with each house of the two exits, their places in it and a size, smallest first.
///
/// The scale counts a subset only if the house has twice as many open cells, and `spare` more.
fn smallest_subset(
    grid: &Grid,
    found: &Loop,
    spare: usize,
    find: impl Fn(House, Mask, usize) -> Option<Escape>,
) -> Option<Escape> {
    if is_single(found.extras.bits()) {
        return None;
    }
    for size in 2..5 {
        for house in shared_houses(found).iter() {
            let exits = mask_where(house.cell_list(), |cell| found.exits.contains(cell));
            if size * 2 + spare <= count(grid.open_in(house))
                && let escape @ Some(_) = find(house, exits, size)
            {
                return escape;
            }
        }
    }
    None
}

/// Type 4: two exits are the only places for one of the pair in a house, so they lose the other.
fn locked_digit(grid: &Grid, found: &Loop) -> Option<Escape> {
    shared_houses(found).iter().find_map(|house| {
        let mut pair = found.pair.digits().map(Candidates::of);
        let locked = pair.find(|&digit| count(grid.places_of(house, digit)) == 2)?;
        Some(Escape::new(Conclusion::Remove(found.exits, found.pair - locked), Some(house), locked))
    })
}

/// The houses that hold both exits, if there are exactly two.
fn shared_houses(found: &Loop) -> HouseSet {
    if found.exits.len() == 2 { HouseSet::holding(found.exits) } else { HouseSet::EMPTY }
}
