//! What follows from a triad and its four peers: two on its line, and two in its box.
//!
//! A triad holds exactly three digits. These rules use that to find naked and hidden singles,
//! locked candidates, and hidden triples within a triad. They do not know whether the lanes are the
//! triads of one board or one triad of many boards.

use crate::{
    simd::{Lanes, three},
    vocabulary::Candidates,
};

pub(super) const ALL_DIGITS: u16 = Candidates::all().bits();

/// The digits that the triad might hold.
#[inline(always)]
pub(super) fn possible<L: Lanes>(cells: [L; 3]) -> L {
    L::union(cells)
}

/// The digits that the triad must hold: those of its solved cells, and those that are not `spare`.
///
/// A digit is spare if both the rest of the line and the rest of the box might hold it.
#[inline(always)]
pub(super) fn required<L: Lanes>(cells: [L; 3], spare: L) -> L {
    L::union(three!(|k| cells[k].if_single())) | possible(cells).without(spare)
}

/// The cells less what they cannot hold, given the digits `taken` by the four peers.
///
/// A solved cell's digit stays in the other cells of its triad. The other direction removes it,
/// since there they are peers.
#[inline(always)]
pub(super) fn narrow<L: Lanes>(cells: [L; 3], required: L, taken: L) -> [L; 3] {
    // Three required digits leave no room for another.
    let banned = taken | (required ^ required.splat(ALL_DIGITS)).when_three_in(required);
    // Nor does a required digit in the only cell that can hold it.
    let hidden = required.without(L::majority(cells));
    three!(|k| cells[k].prefer(hidden).without(banned))
}
