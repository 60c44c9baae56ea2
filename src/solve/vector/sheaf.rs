//! Many boards' candidates, one board in each lane, and a pass of the rules over them all.
//!
//! Here a triad's peers are simply other registers, so no lane is padding and nothing is shuffled.

use core::array;

use super::rules::{self, ALL_DIGITS};
use crate::simd::{Register, three};

/// A register's worth of candidates for each cell, in row-major order.
#[repr(align(64))]
pub(super) struct Sheaf<R: Register> {
    cells: [R::Array; 81],
    zero: R,
}

/// A bit for each lane, with the meanings that [`Pass`](super::grid::Pass) gives them.
pub(super) struct Findings {
    pub(super) dead_ends: u32,
    pub(super) stalled: u32,
    /// No cell has several candidates.
    pub(super) filled: u32,
}

/// What a pass has seen so far in each lane.
struct Tally<R> {
    /// The digits that had a place in every line and box.
    placeable: R,
    /// The numerically least candidate set.
    least: R,
    removed: R,
    /// Empty if no cell has several candidates.
    open: R,
}

impl<R: Register> Sheaf<R> {
    #[inline(always)]
    pub(super) fn new(zero: R) -> Self {
        Self { cells: [zero.to_array(); 81], zero }
    }

    #[inline(always)]
    pub(super) fn board(&self, lane: usize) -> [u16; 81] {
        array::from_fn(|cell| self.cells[cell].as_ref()[lane % R::WIDTH])
    }

    #[inline(always)]
    pub(super) fn set_board(&mut self, lane: usize, sets: impl Iterator<Item = u16>) {
        for (cell, set) in self.cells.iter_mut().zip(sets) {
            cell.as_mut()[lane % R::WIDTH] = set;
        }
    }

    #[inline(always)]
    pub(super) fn set_cell(&mut self, lane: usize, cell: usize, set: u16) {
        self.cells[cell].as_mut()[lane] = set;
    }

    /// Applies the rules to the rows, and then to the columns of the result.
    #[inline(always)]
    pub(super) fn pass(&mut self) -> Findings {
        let all = self.zero.splat(ALL_DIGITS);
        let mut tally = Tally { placeable: all, least: all, removed: self.zero, open: self.zero };
        for band in 0..3 {
            self.narrow_chute::<9, 1>(27 * band, &mut tally);
        }
        // Only the cells as the pass leaves them matter.
        (tally.least, tally.removed, tally.open) = (all, self.zero, self.zero);
        for stack in 0..3 {
            self.narrow_chute::<1, 9>(3 * stack, &mut tally);
        }
        Findings {
            dead_ends: (tally.least & all.unless(tally.placeable ^ all)).zero_lanes(),
            stalled: tally.removed.zero_lanes(),
            filled: tally.open.zero_lanes(),
        }
    }

    /// Narrows the nine triads of the band or stack whose first cell is `origin`. The next line is
    /// `ACROSS` cells on, and the next cell of a line `ALONG`.
    #[inline(always)]
    fn narrow_chute<const ACROSS: usize, const ALONG: usize>(
        &mut self,
        origin: usize,
        tally: &mut Tally<R>,
    ) {
        let chute = &mut self.cells[origin..=origin + 2 * ACROSS + 8 * ALONG];
        let places =
            three!(|line| three!(|part| three!(|k| line * ACROSS + (3 * part + k) * ALONG)));
        let cells =
            three!(|line| three!(|part| three!(|k| self.zero.load(&chute[places[line][part][k]]))));
        let possible = three!(|line| three!(|part| rules::possible(cells[line][part])));
        let required = three!(|line| three!(|part| {
            let (on_line, in_box) = peers(&possible, line, part);
            // Three triads on a diagonal meet every line and every box.
            if line == part {
                tally.placeable = tally.placeable & (possible[line][part] | (on_line & in_box));
            }
            rules::required(cells[line][part], on_line & in_box)
        }));
        three!(|line| three!(|part| {
            let (on_line, in_box) = peers(&required, line, part);
            let before = cells[line][part];
            let after = rules::narrow(before, required[line][part], on_line | in_box);
            for k in 0..3 {
                chute[places[line][part][k]] = after[k].to_array();
                tally.least = tally.least.min(after[k]);
                tally.removed = tally.removed | (before[k] ^ after[k]);
                tally.open = tally.open | after[k].without_lowest();
            }
        }));
    }
}

/// The union of a triad's two peers on its line, and of its two in its box.
#[inline(always)]
fn peers<R: Register>(triads: &[[R; 3]; 3], line: usize, part: usize) -> (R, R) {
    (
        triads[line][(part + 1) % 3] | triads[line][(part + 2) % 3],
        triads[(line + 1) % 3][part] | triads[(line + 2) % 3][part],
    )
}
