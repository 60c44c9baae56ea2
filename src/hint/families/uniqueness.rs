//! What unique loops and graves share: one of the *exits* has to take one of its *extra* digits.

use core::{fmt, mem};

use crate::{
    hint::{
        grid::CandidateGrid,
        masks::Mask,
        pattern::{Pattern, UniquenessType},
        sentence::{all_of, any_of},
    },
    vocabulary::{Candidates, House},
};

/// The candidates of the cells of `house`, with its `exits` counted as one cell: the first has the
/// `extras`, and the others have nothing.
pub(super) fn merge_exits(
    grid: &CandidateGrid,
    house: House,
    exits: Mask,
    mut extras: Candidates,
) -> [Mask; 9] {
    let mut candidates = grid.candidates_in(house);
    for (position, mask) in candidates.iter_mut().enumerate() {
        if exits >> position & 1 == 1 {
            *mask = mem::take(&mut extras).bits();
        }
    }
    candidates
}

/// Writes what follows from an exit having to take an extra.
pub(super) fn explain_type(pattern: &Pattern, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let (exits, partners) = (any_of(pattern.exits()), all_of(pattern.partners()));
    let (digits, house) = (all_of(pattern.key_digits.digits()), all_of(pattern.base()));
    match pattern.uniqueness_type() {
        None | Some(UniquenessType::OneExit) => Ok(()),
        Some(UniquenessType::OneExtraDigit) => write!(f, ", so {exits} is {digits}"),
        Some(UniquenessType::NakedSubset) => {
            write!(f, ", so in {house}, {exits} must hold {digits} together with {partners}")
        }
        Some(UniquenessType::HiddenSubset) => {
            write!(f, ", so in {house}, {digits} need {partners} as well as {exits}")
        }
        Some(UniquenessType::LockedDigit) => {
            write!(f, ", and the {digits} of {house} is in {exits}")
        }
    }
}
