//! The lines that show how a colouring spreads.

use super::{contents::Contents, point::Point};
use crate::{
    logic::{Deduction, Role, Technique},
    vocabulary::{Cell, CellSet, House},
};

/// The cells of both colours. Other steps have none.
pub(super) fn cells(step: &Deduction) -> CellSet {
    if step.technique() == Technique::SimpleColouring { step.cells() } else { CellSet::EMPTY }
}

/// Each two candidates of opposite colours that are alone in some house.
pub(super) fn pairs(step: &Deduction, contents: &Contents) -> impl Iterator<Item = [Point; 2]> {
    let seconds = step.highlights().filter(|it| it.role == Role::SecondSet);
    let firsts = cells(step) - seconds.clone().map(|it| it.cell).collect();
    seconds.flat_map(move |second| {
        let rivals = contents.noting(second.digit) - second.cell.into();
        let is_partner = move |&first: &Cell| {
            let mut houses = second.cell.houses().into_iter().map(House::cells);
            houses.any(|house| house.contains(first) && (house & rivals).is_subset(first.into()))
        };
        let point = move |cell| Point::candidate(cell, second.digit);
        firsts.iter().filter(is_partner).map(move |first| [point(first), point(second.cell)])
    })
}
