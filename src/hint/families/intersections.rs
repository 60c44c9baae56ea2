//! Pointing and claiming: a digit's places in one house (the base) all lie in another (the cover).

use core::fmt;

use crate::{
    CellSet, Digit, House, Technique,
    hint::{
        finding::{Conclusion, Finding},
        grid::Grid,
        house_set::{BOXES, HouseSet, LINES},
        masks::count,
        sentence::all_of,
    },
};

/// A digit that `base` confines to its part of `cover`, and that the rest of `cover` still has.
#[derive(Clone, Copy)]
struct Lock {
    base: House,
    cover: House,
    digit: Digit,
}

impl Lock {
    fn new(grid: &Grid<'_>, base: House, digit: Digit) -> Option<Self> {
        let places = |house: House| count(grid.places(house)[digit.index()]);
        if !(2..=3).contains(&places(base)) {
            return None;
        }
        let cover =
            (HouseSet::holding(grid.cells_for(base, digit)) - HouseSet::of(base)).first()?;
        (places(cover) > places(base)).then_some(Self { base, cover, digit })
    }

    fn finding(self, grid: &Grid<'_>, technique: Technique, conclusion: Conclusion) -> Finding {
        Finding {
            cells: grid.cells_for(self.base, self.digit).collect(),
            digits: self.digit.into(),
            base: HouseSet::of(self.base),
            cover: HouseSet::of(self.cover),
            ..Finding::new(technique, conclusion)
        }
    }
}

/// The first lock of the kind that `technique` starts from which `conclude` can use.
fn first_lock(
    grid: &Grid<'_>,
    technique: Technique,
    conclude: &dyn Fn(Lock) -> Option<Finding>,
) -> Option<Finding> {
    let pointing = matches!(technique, Technique::Pointing | Technique::DirectPointing);
    let bases = if pointing { BOXES } else { LINES };
    bases.iter().find_map(|&base| {
        Digit::ALL.iter().find_map(|&digit| conclude(Lock::new(grid, base, digit)?))
    })
}

pub(in crate::hint) fn find(grid: &Grid<'_>, technique: Technique) -> Option<Finding> {
    first_lock(grid, technique, &|lock| {
        let removal = grid.removal(lock.cover.cells() - lock.base.cells(), lock.digit.into())?;
        Some(lock.finding(grid, technique, removal))
    })
}

/// A lock that leaves its digit one place in another house of the base's kind.
pub(in crate::hint) fn direct(grid: &Grid<'_>, technique: Technique) -> Option<Finding> {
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
