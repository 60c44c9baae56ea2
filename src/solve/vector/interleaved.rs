//! Many boards' candidates, one board in each lane, and a pass of the rules over them all.
//!
//! Here the other boxes of a chute are simply other registers, so no lane is padding and nothing is
//! shuffled.

use core::array;

use super::rules::{self, ALL_DIGITS};
use crate::{
    simd::{Lanes, Register, Triads, Wide, nine, skew, three, unskew},
    table::table,
};

/// A register's worth of candidates for each cell, in row-major order.
#[repr(align(64))]
pub(super) struct InterleavedBoards<R: Register> {
    cells: [R::Array; 81],
    /// The sum of each box's placed digits after the last pass, or 0 for a lane changed since.
    /// Those sets only grow, so the sum shows any change.
    placed: R::Array,
    zero: R,
}

/// A bit for each lane, with the meanings that [`Narrowing`](super::narrowing::Narrowing) gives them.
pub(super) struct LaneStates {
    pub(super) dead_end: u32,
    pub(super) stuck: u32,
    pub(super) filled: u32,
}

impl<R: Register> InterleavedBoards<R> {
    #[inline(always)]
    pub(super) fn new(zero: R) -> Self {
        Self { cells: [zero.to_array(); 81], placed: zero.to_array(), zero }
    }

    #[inline(always)]
    pub(super) fn board(&self, lane: usize) -> [u16; 81] {
        array::from_fn(|cell| self.cells[cell].as_ref()[lane % R::WIDTH])
    }

    /// Gives `lane` the board whose cells are at these `places` in `sets`.
    #[inline(always)]
    pub(super) fn set_board(&mut self, lane: usize, sets: &[u16], places: &[u8; 81]) {
        // Unrolled, each place is a constant.
        nine!(|band, row| nine!(|stack, column| {
            let cell = 27 * band + 9 * row + 3 * stack + column;
            self.cells[cell].as_mut()[lane % R::WIDTH] = sets[usize::from(places[cell])];
        }));
        self.placed.as_mut()[lane % R::WIDTH] = 0;
    }

    #[inline(never)] // Inlined, it first copies every set to the stack, which doubles the work.
    pub(super) fn restore_board(&mut self, lane: usize, sets: &[u16; 81]) {
        self.set_board(lane, sets, const { &table!(|cell| cell as u8) });
    }

    #[inline(always)]
    pub(super) fn set_cell(&mut self, lane: usize, cell: usize, set: u16) {
        self.cells[cell].as_mut()[lane] = set;
        self.placed.as_mut()[lane] = 0;
    }

    #[inline(always)]
    #[allow(clippy::needless_range_loop, reason = "`band` is the inner index")]
    pub(super) fn pass(&mut self) -> LaneStates {
        let zero = self.zero;
        let (mut solved, mut placed, mut missing) = (zero, zero, zero);
        let mut least = zero.splat(ALL_DIGITS);
        let mut columns = [[Wide([zero; 3]); 3]; 3];
        for band in 0..3 {
            let rows = three!(|stack| {
                let cells = self.load_box(band, stack);
                let rules::Solved { rows, columns: in_columns } = rules::solved(cells);
                solved = solved + R::union(rows.0);
                columns[stack][band] = in_columns;
                rules::possible(cells, rows)
            });
            three!(|stack| {
                let cells = rules::restrict(self.load_box(band, stack), fits_chute(&rows, stack));
                self.store_box(band, stack, cells);
                columns[stack][band] =
                    rules::possible(Wide::transpose(cells), columns[stack][band]);
            });
        }
        for (stack, columns) in columns.iter().enumerate() {
            three!(|band| {
                let transposed = Wide::transpose(self.load_box(band, stack));
                let outcome = rules::finish(transposed, fits_chute(columns, band));
                self.store_box(band, stack, Wide::transpose_back(outcome.cells));
                let [a, b, c] = outcome.cells;
                let Wide([a, b, c]) = a.min(b).min(c);
                least = least.min(a.min(b).min(c));
                missing = missing | outcome.missing.0[0];
                placed = placed + outcome.placed.0[0];
            });
        }
        let earlier = zero.load(&self.placed);
        let before = earlier | solved.unless(earlier);
        self.placed = placed.to_array();
        LaneStates {
            dead_end: !missing.zero_lanes() | least.zero_lanes(),
            stuck: (placed ^ before).zero_lanes(),
            filled: (placed ^ zero.splat(9 * ALL_DIGITS)).zero_lanes(),
        }
    }

    #[inline(always)]
    fn load_box(&self, band: usize, stack: usize) -> [Wide<R, 3>; 3] {
        let first = 27 * band + 3 * stack;
        skew(nine!(|row, column| self.zero.load(&self.cells[first + 9 * row + column])))
    }

    #[inline(always)]
    fn store_box(&mut self, band: usize, stack: usize, cells: [Wide<R, 3>; 3]) {
        let (first, cells) = (27 * band + 3 * stack, unskew(cells));
        nine!(|row, column| self.cells[first + 9 * row + column] = cells[row][column].to_array());
    }
}

/// [`rules::fits_chute`] for box `own` of a chute, given what is `possible` in each box.
#[inline(always)]
fn fits_chute<R: Register>(possible: &[Wide<R, 3>; 3], own: usize) -> Wide<R, 3> {
    let allowed =
        rules::fits_chute(possible[own], possible[(own + 1) % 3], possible[(own + 2) % 3]);
    if R::WIDTH == 32 {
        allowed.without(rules::crowded_out(allowed.without(allowed.other_rows())))
    } else {
        allowed
    }
}
