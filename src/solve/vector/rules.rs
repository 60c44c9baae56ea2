//! The rules that narrow candidates.
//!
//! They do not know whether the lanes are the triads of one board, or one box of many boards. They
//! speak of rows, and serve for columns when given transposed cells. A *chute* is a band or a stack.
//!
//! A *pass* notes the [`solved`] digits, and [`restrict`]s each row to what is [`possible`] and
//! [`fits_chute`]. It does the same for the columns of the result, as part of [`finish`]. That
//! finds naked singles, hidden singles and locked candidates in every house.

use crate::{
    simd::{Triads, three},
    vocabulary::Candidates,
};

pub(super) const ALL_DIGITS: u16 = Candidates::all().bits();

/// The digits of the solved cells of each triad.
#[derive(Clone, Copy)]
pub(super) struct Solved<T> {
    pub(super) rows: T,
    pub(super) columns: T,
}

#[inline(always)]
pub(super) fn solved<T: Triads>(cells: [T; 3]) -> Solved<T> {
    let singles = three!(|k| cells[k].if_single());
    Solved { rows: T::union(singles), columns: T::union(T::transpose(singles)) }
}

/// The candidates of each triad, less the digits `solved` in the other rows of its box.
#[inline(always)]
pub(super) fn possible<T: Triads>(cells: [T; 3], solved: T) -> T {
    T::union(cells).without(solved.other_rows())
}

/// Of the digits `possible` in a triad, those that leave a row each to the other two boxes of the
/// chute, given what is possible in those.
#[inline(always)]
pub(super) fn fits_chute<T: Triads>(possible: T, second: T, third: T) -> T {
    let one_way = second.rotate_rows(1) & third.rotate_rows(2);
    let other_way = second.rotate_rows(2) & third.rotate_rows(1);
    possible & (one_way | other_way)
}

/// The digits that have no room in a triad, because it must hold three others.
#[inline(always)]
pub(super) fn crowded_out<T: Triads>(required: T) -> T {
    (required ^ required.splat(ALL_DIGITS)).when_three_in(required)
}

/// The digits `possible` in each triad, less the others where three have no other row in the box.
#[inline(always)]
pub(super) fn hidden_triples<T: Triads>(possible: T) -> T {
    let elsewhere = possible.other_rows();
    possible.without(elsewhere.when_three_in(possible.without(elsewhere)))
}

/// The cells with only the digits that are `allowed` in their triads.
#[inline(always)]
pub(super) fn restrict<T: Triads>(cells: [T; 3], allowed: T) -> [T; 3] {
    three!(|k| cells[k] & allowed)
}

/// What a pass comes to.
pub(super) struct Outcome<T> {
    pub(super) cells: [T; 3],
    /// The digits that have no place in the box.
    pub(super) missing: T,
}

/// Restricts the cells, and then solves each one that is some digit's only place in its box.
///
/// That covers lines too: once a digit fits its chute, its only place in a line is its only place
/// in that box.
#[inline(always)]
pub(super) fn finish<T: Triads>(cells: [T; 3], allowed: T) -> Outcome<T> {
    let shared = allowed.other_rows() | T::repeated(cells);
    let restricted = restrict(cells, allowed);
    Outcome {
        cells: three!(|k| restricted[k].prefer(shared ^ shared.splat(u16::MAX))),
        missing: allowed.splat(ALL_DIGITS).without(allowed.whole_box()),
    }
}
