//! Pointing and claiming: a digit's places in one house (the base) all lie in another (the cover).

use core::fmt;

use crate::{
    hint::{
        Technique,
        finding::{Conclusion, Finding},
        geometry::{BOXES, LINES},
        grid::Grid,
        masks::{Mask, count, select},
        sentence::all_of,
    },
    vocabulary::{CellSet, Digit, House, HouseKind, HouseSet},
};

/// A digit that `base` confines to its part of `cover`, and that the rest of `cover` still has.
#[derive(Clone, Copy)]
struct Lock {
    base: House,
    cover: House,
    digit: Digit,
}

impl Lock {
    fn new(grid: &Grid, base: House, digit: Digit) -> Option<Self> {
        let places = grid.places_of(base, digit.into());
        let holding = HouseSet::holding(select(base.cell_list(), places));
        let cover = (holding - HouseSet::of(base)).first()?;
        let has_more = count(grid.places_of(cover, digit.into())) > count(places);
        (has_more && count(places) > 1).then_some(Self { base, cover, digit })
    }

    fn finding(self, grid: &Grid, technique: Technique, conclusion: Conclusion) -> Finding {
        Finding {
            cells: grid.cells_for(self.base, self.digit).collect(),
            digits: self.digit.into(),
            base: HouseSet::of(self.base),
            cover: HouseSet::of(self.cover),
            ..Finding::new(technique, conclusion)
        }
    }
}

/// The digits whose places in `house` all lie where it meets one other house.
fn confined_digits(grid: &Grid, house: House) -> Mask {
    let in_just_one = |a: Mask, b: Mask, c: Mask| (a ^ b ^ c) & !(a & b & c);
    let at = grid.candidates_in(house);
    let across = in_just_one(at[0] | at[1] | at[2], at[3] | at[4] | at[5], at[6] | at[7] | at[8]);
    let down = in_just_one(at[0] | at[3] | at[6], at[1] | at[4] | at[7], at[2] | at[5] | at[8]);
    if house.kind() == HouseKind::Box { across | down } else { across }
}

/// The first lock of the kind that `technique` starts from which `conclude` can use.
fn first_lock(
    grid: &Grid,
    technique: Technique,
    conclude: &dyn Fn(Lock) -> Option<Finding>,
) -> Option<Finding> {
    let pointing = matches!(technique, Technique::Pointing | Technique::DirectPointing);
    let bases = if pointing { BOXES } else { LINES };
    bases.iter().find_map(|&base| {
        let mut digits = select(&Digit::ALL, confined_digits(grid, base));
        digits.find_map(|digit| conclude(Lock::new(grid, base, digit)?))
    })
}

pub(in crate::hint) fn find(grid: &Grid, technique: Technique) -> Option<Finding> {
    first_lock(grid, technique, &|lock| {
        let removal = grid.removal(lock.cover.cells() - lock.base.cells(), lock.digit.into())?;
        Some(lock.finding(grid, technique, removal))
    })
}

/// A lock that leaves its digit one place in another house of the base's kind.
pub(in crate::hint) fn direct(grid: &Grid, technique: Technique) -> Option<Finding> {
    first_lock(grid, technique, &|lock @ Lock { base, cover, digit }| {
        let crossed = grid.cells_for(cover, digit).map(|cell| cell.house(base.kind()));
        crossed.filter(|&house| house != base).find_map(|house| {
            let left = grid.cells_for(house, digit).collect::<CellSet>() - cover.cells();
            let cell = left.first().filter(|&cell| left == cell.into())?;
            let finding = lock.finding(grid, technique, Conclusion::Place(cell, digit));
            Some(Finding { cover: finding.cover | HouseSet::of(house), ..finding })
        })
    })
}

pub(in crate::hint) fn explain(finding: &Finding, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let (digit, base) = (all_of(finding.digits.digits()), all_of(finding.base.iter()));
    let cover = finding.cover & HouseSet::holding(finding.cells);
    write!(f, "the {digit} of {base} must be in {}", all_of(cover.iter()))?;
    match (finding.cover - cover).first() {
        Some(house) => write!(f, ", which leaves one place for {digit} in {house}"),
        None => Ok(()),
    }
}
