//! What unique loops and graves share: one of the *exits* has to take one of its *extra* digits.

use core::mem;

use crate::{
    logic::{grid::CandidateGrid, masks::Mask},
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

/// The sentence of a step that starts from `$premise`: that some cells must not be left as they
/// would be without their extras.
macro_rules! sentence_of_type {
    ($step:expr, $premise:literal) => {
        match $step.pattern.uniqueness_type() {
            Some(UniquenessType::OneExtraDigit) => {
                concat!($premise, ", so {any key cells} is {key digits}")
            }
            Some(UniquenessType::NakedSubset) => concat!(
                $premise,
                ", so in {base}, {any key cells} must hold {key digits} together with {partners}"
            ),
            Some(UniquenessType::HiddenSubset) => concat!(
                $premise,
                ", so {base} needs {partners} as well as {any key cells} for its {key digits}"
            ),
            Some(UniquenessType::LockedDigit) => {
                concat!(
                $premise,
                ", so one of {key cells} takes an extra digit, and the other the {key digits} of {base}"
            )
            }
            _ => $premise,
        }
    };
}
pub(super) use sentence_of_type;
