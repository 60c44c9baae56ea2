//! The search for any board: row by row, keeping only the arrangements that are least so far.
//!
//! It goes breadth first, so that a poor start is dropped before anything is built on it. When
//! more arrangements tie than it has room for, it finishes those and comes back for the rest.

use arrayvec::ArrayVec;

use super::{
    Least,
    arrangement::{Arrangement, Choices},
    lines::Lines,
    row::PackedRow,
};
use crate::{target::SMALL_PROCESSOR, vocabulary::Bits};

/// The most choices that make an arrangement: one for each row, and one for each digit.
const MAX_DEPTH: usize = 9 + 9;

/// The most arrangements kept at each depth.
const BREADTH: usize = if SMALL_PROCESSOR { 1 } else { 8 };

/// An arrangement, and its choices that are still to be tried.
struct Fork {
    arrangement: Arrangement,
    untried: Bits,
}

/// Searches for the least board of `lines`.
#[inline(never)] // Inlined, the two searches would each take stack during the other.
pub(super) fn least(lines: &Lines) -> Least {
    let mut levels = [const { ArrayVec::<Fork, BREADTH>::new_const() }; MAX_DEPTH + 1];
    // The least row seen at each depth. Only the first `known` follow the best start.
    let (mut bounds, mut known) = ([PackedRow::MAX; MAX_DEPTH], 0);
    let (mut best, mut ways) = (Arrangement::START, 0);

    let untried = Bits(Arrangement::first_choices(lines));
    _ = levels[0].try_push(Fork { arrangement: Arrangement::START, untried });
    let mut depth = 0;
    while let (Some([level, next, ..]), Some(bound)) =
        (levels.get_mut(depth..), bounds.get_mut(depth))
    {
        while !next.is_full()
            && let Some(fork) = level.last_mut()
        {
            let mut arrangement = fork.arrangement;
            let choice = fork.untried.next().unwrap_or(0);
            if fork.untried.0 == 0 {
                level.pop();
            }
            let Some(Choices { mask, row }) = arrangement.choose(choice as u8, lines) else {
                (best, ways) = (arrangement, ways + 1);
                continue;
            };
            if depth >= known || row < *bound {
                (*bound, known, ways) = (row, depth + 1, 0);
                next.clear();
            }
            if row == *bound {
                _ = next.try_push(Fork { arrangement, untried: Bits(mask) });
            }
        }
        // Going back from the first level ends the loop.
        depth = if next.is_empty() { depth.wrapping_sub(1) } else { depth + 1 };
    }
    Least { transform: best.into_transform(), ways }
}
