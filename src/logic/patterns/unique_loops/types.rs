//! Types 1 to 5: what follows from one of a loop's exits having to take an extra digit.

use super::loops::Loop;
use crate::{
    logic::{
        collector::{Collector, Flow},
        geometry::{cells_at, seeing_all},
        masks::{Mask, Subset, Subsets, count, is_single, mask_where, union_of},
        pattern::{Pattern, Shape, UniquenessType},
        patterns::uniqueness::merge_exits,
        rank::{Preference, Ranking},
        technique::Technique,
    },
    vocabulary::{Candidates, CellSet, House, HouseSet},
};

pub(super) const TYPES: [fn(&mut Collector<'_>, &Loop) -> Flow; 4] =
    [one_exit, one_extra_digit, subsets, locked_digit];

/// One use of a loop.
struct Use {
    kind: UniquenessType,
    /// The house of two exits, and the cells there that make a subset with them.
    house: Option<(House, Mask)>,
    key_digits: Candidates,
    /// The tenths that it adds to the loop's rating.
    surcharge: u8,
}

impl Use {
    const fn new(kind: UniquenessType, key_digits: Candidates) -> Self {
        Self { kind, house: None, key_digits, surcharge: 0 }
    }

    /// Among equal ratings, the lowest type is preferred.
    fn report(
        &self,
        collector: &mut Collector<'_>,
        found: &Loop,
        removal: (CellSet, Candidates),
    ) -> Flow {
        let (technique, tenths) = match found.cells.len() {
            4 => (Technique::UniqueRectangle, 45),
            6 => (Technique::UniqueLoop, 46),
            8 => (Technique::UniqueLoop, 47),
            _ => (Technique::UniqueLoop, 50),
        };
        let mut pattern = Pattern {
            shape: Shape::Loop(self.kind),
            key_cells: found.exits,
            key_digits: self.key_digits,
            ..Pattern::new(found.cells, found.pair)
        };
        if let Some((house, partners)) = self.house {
            pattern.base = HouseSet::of(house);
            pattern.key_cells |= cells_at(house, partners);
        }
        let preference = Preference::BEST.then_least(self.kind as usize, 4);
        let ranking = Ranking::new(technique, tenths + self.surcharge, preference);
        collector.remove(ranking, removal, &pattern)
    }
}

/// Type 1: the only exit loses the pair.
fn one_exit(collector: &mut Collector<'_>, found: &Loop) -> Flow {
    if found.exits.len() != 1 {
        return Flow::Continue(());
    }
    let removal = (found.exits, found.pair);
    Use::new(UniquenessType::OneExit, Candidates::empty()).report(collector, found, removal)
}

/// Types 2 and 5: one of the exits holds the only extra digit.
fn one_extra_digit(collector: &mut Collector<'_>, found: &Loop) -> Flow {
    if !is_single(found.extras.bits()) || !found.exits.has_several() {
        return Flow::Continue(());
    }
    let removal = (seeing_all(found.exits), found.extras);
    Use::new(UniquenessType::OneExtraDigit, found.extras).report(collector, found, removal)
}

/// Type 3: two exits count as one in a subset of their house.
///
/// The scale counts a naked subset only if the house has twice as many open cells, and a hidden one
/// only if it has more still.
fn subsets(collector: &mut Collector<'_>, found: &Loop) -> Flow {
    let houses =
        if is_single(found.extras.bits()) { HouseSet::EMPTY } else { shared_houses(found) };
    for (size, house) in (2..5).flat_map(|size| houses.iter().map(move |house| (size, house))) {
        let exits = mask_where(house.cell_list(), |cell| found.exits.contains(cell));
        if collector.grid.open_count(house) >= size * 2 {
            naked_subsets(collector, found, (house, exits), size)?;
        }
        if collector.grid.open_count(house) > size * 2 {
            hidden_subsets(collector, found, (house, exits), size)?;
        }
    }
    Flow::Continue(())
}

/// One of the exits holds an extra, so they count as one cell.
fn naked_subsets(
    collector: &mut Collector<'_>,
    found: &Loop,
    (house, exits): (House, Mask),
    size: usize,
) -> Flow {
    let grid = collector.grid;
    let in_both = found.exits.iter().fold(found.extras, |it, exit| it & grid.candidates(exit));
    let candidates = merge_exits(grid, house, exits, found.extras);
    for Subset { members, union } in Subsets::new(&candidates, size) {
        // The scale wants each digit of the subset in both exits or in one of their partners.
        let partners = members & !exits;
        let backed = union_of(&candidates, partners) | in_both.bits();
        if partners != members && backed == union {
            let subset = Use {
                house: Some((house, partners)),
                surcharge: size as u8 - 1,
                ..Use::new(UniquenessType::NakedSubset, Candidates::from_bits_retain(union))
            };
            let removal = (cells_at(house, !(members | exits)), subset.key_digits);
            subset.report(collector, found, removal)?;
        }
    }
    Flow::Continue(())
}

/// At most one of the exits holds the pair, so they count as one place.
fn hidden_subsets(
    collector: &mut Collector<'_>,
    found: &Loop,
    (house, exits): (House, Mask),
    size: usize,
) -> Flow {
    let second_exit = exits & exits.wrapping_sub(1);
    let mut places = collector.grid.places_in(house);
    for mask in &mut places {
        *mask &= !second_exit;
    }
    for Subset { members, union } in Subsets::new(&places, size) {
        let (digits, partners) = (Candidates::from_bits_retain(members), union & !exits);
        if digits.contains(found.pair) && !digits.intersects(found.extras) {
            let subset = Use {
                house: Some((house, partners)),
                surcharge: size as u8 - 2,
                ..Use::new(UniquenessType::HiddenSubset, digits)
            };
            subset.report(collector, found, (cells_at(house, partners), !digits))?;
        }
    }
    Flow::Continue(())
}

/// Type 4: two exits are the only places for one of the pair in a house, so they lose the other.
fn locked_digit(collector: &mut Collector<'_>, found: &Loop) -> Flow {
    let is_locked = |&(house, digit): &_| count(collector.grid.places(house, digit)) == 2;
    let in_house = |house| found.pair.digits().map(move |digit| (house, digit));
    let Some((house, digit)) = shared_houses(found).iter().flat_map(in_house).find(is_locked)
    else {
        return Flow::Continue(());
    };
    let lock =
        Use { house: Some((house, 0)), ..Use::new(UniquenessType::LockedDigit, digit.into()) };
    lock.report(collector, found, (found.exits, found.pair - digit.into()))
}

/// The houses that hold both exits, if there are exactly two.
fn shared_houses(found: &Loop) -> HouseSet {
    if found.exits.len() == 2 { HouseSet::holding(found.exits) } else { HouseSet::EMPTY }
}
