//! Unique rectangles and loops.
//!
//! If the cells of a loop held only its two digits, these could swap and the puzzle would have two
//! solutions. So one of the exits, the cells with other candidates, takes another digit. The key
//! cells are the exits and any subset that they join, and the base is the house that they share.

mod loops;

use core::fmt;

use self::loops::{Loop, Loops};
use crate::{
    Candidates, Cell, CellSet, House, Rating, Technique, Techniques,
    hint::{
        finding::{Conclusion, Finding},
        grid::Grid,
        house_set::{HouseSet, cells_at, cells_of, seeing_all},
        masks::{Mask, Subset, Subsets, count, is_single, select},
        sentence::{all_of, any_of},
    },
};

/// Types 1 to 4: the ways to use a loop, in order of preference among equal ratings.
const TYPES: [fn(&Grid<'_>, &Loop) -> Option<Finding>; 4] =
    [one_exit, one_extra_digit, exits_in_subset, locked_digit];

/// The use of a loop with the lowest rating, and then the lowest type.
pub(in crate::hint) fn find(grid: &Grid<'_>, techniques: Techniques) -> Option<Finding> {
    let mut best = None;
    let mut best_rank = (Rating::from_tenths(u8::MAX), 0);
    for &start in Cell::ALL.iter().filter(|&&cell| count(grid.candidates(cell).bits()) == 2) {
        for found in Loops::new(grid, start).filter(|found| techniques.has(found.technique())) {
            for (kind, apply) in TYPES.iter().enumerate() {
                if let Some(finding) = apply(grid, &found)
                    && (finding.rating, kind) < best_rank
                {
                    (best, best_rank) = (Some(finding), (finding.rating, kind));
                }
            }
        }
    }
    best
}

/// Type 1: the only exit loses the pair.
fn one_exit(grid: &Grid<'_>, found: &Loop) -> Option<Finding> {
    if found.exits.len() != 1 {
        return None;
    }
    Some(found.finding(grid.removal(found.exits, found.pair)?))
}

/// Type 2: one of the exits holds the only extra digit.
fn one_extra_digit(grid: &Grid<'_>, found: &Loop) -> Option<Finding> {
    if found.exits.len() < 2 || !is_single(found.extras.bits()) {
        return None;
    }
    let removal = grid.removal(seeing_all(found.exits), found.extras)?;
    Some(Finding { key_digits: found.extras, ..found.finding(removal) })
}

/// Type 3: two exits act as one cell in a subset of their house.
///
/// The scale counts a subset only if it takes up at most half the open cells of the house.
fn exits_in_subset(grid: &Grid<'_>, found: &Loop) -> Option<Finding> {
    if is_single(found.extras.bits()) {
        return None;
    }
    // A hidden subset rates as a naked one that is a digit smaller.
    (1..=4).find_map(|size| {
        found.shared_houses().find_map(|house| {
            let exits = Exits::new(found, house);
            exits.in_naked_subset(grid, size).or_else(|| exits.in_hidden_subset(grid, size + 1))
        })
    })
}

/// Type 4: two exits are the only places for one of the pair in a house, so they lose the other.
fn locked_digit(grid: &Grid<'_>, found: &Loop) -> Option<Finding> {
    found.shared_houses().find_map(|house| {
        let locked =
            found.pair.digits().find(|digit| count(grid.places(house)[digit.index()]) == 2)?;
        let removal = grid.removal(found.exits, found.pair - locked.into())?;
        let base = HouseSet::of(house);
        Some(Finding { base, key_digits: locked.into(), ..found.finding(removal) })
    })
}

impl Loop {
    fn technique(&self) -> Technique {
        if self.cells.len() == 4 { Technique::UniqueRectangle } else { Technique::UniqueLoop }
    }

    /// The houses that hold both exits, if there are exactly two.
    fn shared_houses(&self) -> impl Iterator<Item = House> {
        if self.exits.len() == 2 { HouseSet::holding(self.exits) } else { HouseSet::EMPTY }.iter()
    }

    fn finding(&self, conclusion: Conclusion) -> Finding {
        let tenths = match self.cells.len() {
            4 => 45,
            6 => 46,
            8 => 47,
            _ => 50,
        };
        Finding {
            rating: Rating::from_tenths(tenths),
            cells: self.cells,
            digits: self.pair,
            key_cells: self.exits,
            ..Finding::new(self.technique(), conclusion)
        }
    }
}

/// The two exits of a loop, in a house that they share.
struct Exits<'a> {
    of: &'a Loop,
    house: House,
    both: Mask,
    /// The one that stands for both.
    first: Mask,
}

impl<'a> Exits<'a> {
    fn new(of: &'a Loop, house: House) -> Self {
        let is_exit = |&cell: &Cell| Mask::from(of.exits.contains(cell));
        let both = cells_of(house).iter().rev().fold(0, |both, cell| both << 1 | is_exit(cell));
        Self { of, house, both, first: both & both.wrapping_neg() }
    }

    /// One exit holds an extra, so with `size - 1` other cells it takes up `size` digits.
    fn in_naked_subset(&self, grid: &Grid<'_>, size: usize) -> Option<Finding> {
        if size * 2 > count(grid.blanks(self.house)) {
            return None;
        }
        let mut candidates = grid.candidates_in(self.house);
        let in_both = select(&candidates, self.both).fold(self.of.extras.bits(), |a, b| a & b);
        for (position, mask) in candidates.iter_mut().enumerate() {
            if self.both >> position & 1 == 1 {
                *mask = if self.first == 1 << position { self.of.extras.bits() } else { 0 };
            }
        }
        Subsets::new(&candidates, size).find_map(|Subset { members, union }| {
            // The scale wants each digit of the subset in both exits or in one of its other cells.
            let others = members & !self.both;
            if others == members || select(&candidates, others).fold(in_both, |a, b| a | b) != union
            {
                return None;
            }
            let outside = cells_at(self.house, !(members | self.both));
            let removal = grid.removal(outside, Candidates::from_bits_retain(union))?;
            Some(self.finding(removal, others, union, size - 1))
        })
    }

    /// At most one exit holds a digit of the pair, so `size` digits need `size - 1` other cells.
    fn in_hidden_subset(&self, grid: &Grid<'_>, size: usize) -> Option<Finding> {
        if size * 2 >= count(grid.blanks(self.house)) {
            return None;
        }
        let places = grid.places(self.house).map(|places| places & (self.first | !self.both));
        Subsets::new(&places, size).find_map(|Subset { members, union }| {
            let digits = Candidates::from_bits_retain(members);
            if !digits.contains(self.of.pair) || digits.intersects(self.of.extras) {
                return None;
            }
            let others = union & !self.both;
            let removal = grid.removal(cells_at(self.house, others), !digits)?;
            Some(self.finding(removal, others, members, size - 2))
        })
    }

    fn finding(
        &self,
        removal: Conclusion,
        others: Mask,
        digits: Mask,
        surcharge: usize,
    ) -> Finding {
        let plain = self.of.finding(removal);
        Finding {
            rating: Rating::from_tenths(plain.rating.tenths() + surcharge as u8),
            base: HouseSet::of(self.house),
            key_cells: plain.key_cells | cells_at(self.house, others),
            key_digits: Candidates::from_bits_retain(digits),
            ..plain
        }
    }
}

pub(in crate::hint) fn explain(finding: &Finding, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let (cells, pair) = (all_of(finding.cells), all_of(finding.digits.digits()));
    write!(f, "{cells} cannot hold only {pair}, which could then swap")?;

    let (targets, removed) = finding.removal();
    let subset: CellSet = finding.key_cells - finding.cells;
    let (exits, digits) = (any_of(finding.key_cells - subset), all_of(finding.key_digits.digits()));
    let (others, is_naked) = (all_of(subset), removed == finding.key_digits);
    match finding.base.first() {
        None if targets.is_subset(finding.cells) => Ok(()),
        None => write!(f, ", so {exits} is {digits}"),
        Some(house) if subset.is_empty() => {
            write!(f, ", and the {digits} of {house} is in {exits}")
        }
        Some(house) if is_naked => {
            write!(f, ", so in {house}, {exits} must hold {digits} together with {others}")
        }
        Some(house) => write!(f, ", so in {house}, {digits} need {others} as well as {exits}"),
    }
}
