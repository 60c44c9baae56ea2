//! Types 1 to 4: what follows from one of a loop's exits having to take an extra digit.

use super::loops::Loop;
use crate::{
    hint::{
        families::uniqueness::merge_exits,
        geometry::{cells_at, seeing_all},
        grid::CandidateGrid,
        masks::{Mask, Subset, Subsets, count, is_single, mask_where, select},
        pattern::UniquenessType,
    },
    vocabulary::{Candidates, CellSet, House, HouseSet},
};

type Infer = fn(&CandidateGrid, &Loop) -> Option<Inference>;

pub(super) const TYPES: [(UniquenessType, Infer); 5] = [
    (UniquenessType::OneExit, one_exit),
    (UniquenessType::OneExtraDigit, one_extra_digit),
    (UniquenessType::NakedSubset, naked_subset),
    (UniquenessType::HiddenSubset, hidden_subset),
    (UniquenessType::LockedDigit, locked_digit),
];

/// One use of a loop: none of `targets` is any of `lost`.
#[derive(Clone, Copy)]
pub(super) struct Inference {
    pub(super) targets: CellSet,
    pub(super) lost: Candidates,
    /// The house of two exits, where the reasoning needs one.
    pub(super) house: Option<House>,
    /// The cells of that house that make a subset with the exits.
    pub(super) partners: Mask,
    pub(super) key_digits: Candidates,
    /// The tenths that it adds to the loop's rating.
    pub(super) surcharge: u8,
}

impl Inference {
    /// `None` unless one of `cells` has one of `lost`.
    fn new(grid: &CandidateGrid, cells: CellSet, lost: Candidates) -> Option<Self> {
        let (targets, key_digits) = (grid.having(cells, lost), Candidates::empty());
        let inference = Self { targets, lost, house: None, partners: 0, key_digits, surcharge: 0 };
        (!targets.is_empty()).then_some(inference)
    }
}

/// Type 1: the only exit loses the pair.
fn one_exit(grid: &CandidateGrid, found: &Loop) -> Option<Inference> {
    if found.exits.len() == 1 { Inference::new(grid, found.exits, found.pair) } else { None }
}

/// Type 2: one of the exits holds the only extra digit.
fn one_extra_digit(grid: &CandidateGrid, found: &Loop) -> Option<Inference> {
    if !is_single(found.extras.bits()) || found.exits.len() < 2 {
        return None;
    }
    let removal = Inference::new(grid, seeing_all(found.exits), found.extras)?;
    Some(Inference { key_digits: found.extras, ..removal })
}

/// Type 3: one of two exits holds an extra, so they count as one cell of a naked subset.
fn naked_subset(grid: &CandidateGrid, found: &Loop) -> Option<Inference> {
    smallest_subset(grid, found, 0, &|house, exits, size| {
        let in_both = found.exits.iter().fold(found.extras, |it, exit| it & grid.candidates(exit));
        let candidates = merge_exits(grid, house, exits, found.extras);
        Subsets::new(&candidates, size).find_map(|Subset { members, union }| {
            // The scale wants each digit of the subset in both exits or in one of their partners.
            let partners = members & !exits;
            let backed = select(&candidates, partners).fold(in_both.bits(), |a, b| a | b);
            if partners == members || backed != union {
                return None;
            }
            let key_digits = Candidates::from_bits_retain(union);
            let removal = Inference::new(grid, cells_at(house, !(members | exits)), key_digits)?;
            Some(Inference { partners, key_digits, surcharge: size as u8 - 1, ..removal })
        })
    })
}

/// Type 3: at most one of two exits holds the pair, so they count as one place in a hidden subset.
fn hidden_subset(grid: &CandidateGrid, found: &Loop) -> Option<Inference> {
    smallest_subset(grid, found, 1, &|house, exits, size| {
        let second_exit = exits & exits.wrapping_sub(1);
        let mut places = grid.places_in(house);
        for mask in &mut places {
            *mask &= !second_exit;
        }
        Subsets::new(&places, size).find_map(|Subset { members, union }| {
            let key_digits = Candidates::from_bits_retain(members);
            if !key_digits.contains(found.pair) || key_digits.intersects(found.extras) {
                return None;
            }
            let partners = union & !exits;
            let removal = Inference::new(grid, cells_at(house, partners), !key_digits)?;
            Some(Inference { partners, key_digits, surcharge: size as u8 - 2, ..removal })
        })
    })
}

/// Tries `find` with each house of the two exits, their places in it and a size, smallest first.
///
/// The scale counts a subset only if the house has twice as many open cells, and `spare` more.
fn smallest_subset(
    grid: &CandidateGrid,
    found: &Loop,
    spare: usize,
    find: &dyn Fn(House, Mask, usize) -> Option<Inference>,
) -> Option<Inference> {
    if is_single(found.extras.bits()) {
        return None;
    }
    let houses = shared_houses(found);
    for size in 2..5 {
        for house in houses.iter().filter(|&house| size * 2 + spare <= grid.open_count(house)) {
            let exits = mask_where(house.cell_list(), |cell| found.exits.contains(cell));
            if let Some(inference) = find(house, exits, size) {
                return Some(Inference { house: Some(house), ..inference });
            }
        }
    }
    None
}

/// Type 4: two exits are the only places for one of the pair in a house, so they lose the other.
fn locked_digit(grid: &CandidateGrid, found: &Loop) -> Option<Inference> {
    shared_houses(found).iter().find_map(|house| {
        let locked = found.pair.digits().find(|&digit| count(grid.places(house, digit)) == 2)?;
        let removal = Inference::new(grid, found.exits, found.pair - locked.into())?;
        Some(Inference { house: Some(house), key_digits: locked.into(), ..removal })
    })
}

/// The houses that hold both exits, if there are exactly two.
fn shared_houses(found: &Loop) -> HouseSet {
    if found.exits.len() == 2 { HouseSet::holding(found.exits) } else { HouseSet::EMPTY }
}
