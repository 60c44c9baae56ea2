//! Many boards' candidates, one board in each lane, and a pass of the rules over them all.
//!
//! Here the other boxes of a chute are simply other registers, so no lane is padding and nothing is
//! shuffled. A pass goes box by box, and each box sees what was found in those before it.

use core::sync::atomic::{Ordering, compiler_fence};

use super::{
    rules::{self, ALL_DIGITS},
    stacks::{MOST_LANES, PADDED_CELLS, Stacks},
    triad::Triad,
};
use crate::simd::{Lanes, Register, Triads, Wide, eight, nine, skew, three, unskew};

/// Runs `$body` for each box, diagonal by diagonal, so that it seldom waits for the one before.
/// `$bands` and `$stacks` each start with the box's own.
macro_rules! each_box {
    (|$bands:pat_param, $stacks:pat_param| $body:expr) => {
        for diagonal in 0..3 {
            let stacks = three!(|band| (band + diagonal) % 3);
            three!(|band| {
                let $bands = three!(|steps| (band + steps) % 3);
                let $stacks = three!(|steps| stacks[(band + steps) % 3]);
                $body;
                // Or the compiler would begin the next box early, and run out of registers.
                compiler_fence(Ordering::SeqCst);
            });
        }
    };
}

/// Makes eight registers from blocks of eight lanes, and swaps registers with lanes in each block.
macro_rules! transposed {
    ($zero:expr, |$register:ident, $block:ident| $lanes:expr) => {{
        let mut registers = eight!(|$register| {
            let mut array = $zero.to_array();
            for ($block, lanes) in array.as_mut().as_chunks_mut::<8>().0.iter_mut().enumerate() {
                *lanes = $lanes;
            }
            $zero.load(&array)
        });
        three!(|_step| {
            registers = eight!(|k| registers[k / 2].interleave(registers[k / 2 + 4])[k % 2]);
        });
        registers
    }};
}

/// Boards that are narrowed side by side.
#[repr(C, align(64))]
pub(super) struct InterleavedBoards<R: Register> {
    /// A register's worth of candidates for each cell, in row-major order, and then padding.
    cells: [R::Array; PADDED_CELLS],
    /// What is [possible](rules::possible), by chute, box and line. The bands come first.
    possible: [[[R::Array; 3]; 3]; 6],
    /// Every digit in the lanes that are about to get another board, and none elsewhere.
    replaced: R::Array,
    /// The sum of each box's solved digits. Those sets only grow, so the sum shows any change.
    solved: R,
}

/// What a pass came to: a bit for each lane, in one of the fields.
#[derive(Clone, Copy, Default)]
pub(super) struct LaneStates {
    /// There is certainly no solution. Not every dead end is noticed at once.
    pub(super) dead_end: u32,
    /// Every box has each digit once.
    pub(super) filled: u32,
    /// No cell was solved. This means nothing on a board's first pass.
    pub(super) stuck: u32,
    pub(super) changing: u32,
}

impl LaneStates {
    /// The states of just these `lanes`.
    #[inline(always)]
    pub(super) const fn of(self, lanes: u32) -> Self {
        Self {
            dead_end: self.dead_end & lanes,
            filled: self.filled & lanes,
            stuck: self.stuck & lanes,
            changing: self.changing & lanes,
        }
    }
}

impl<R: Register> InterleavedBoards<R> {
    #[inline(always)]
    pub(super) fn new(zero: R) -> Self {
        let none = zero.to_array();
        Self { cells: [none; _], possible: [[[none; _]; _]; _], replaced: none, solved: zero }
    }

    #[inline(always)]
    pub(super) fn zero(&self) -> R {
        self.solved.splat(0)
    }

    /// Notes that the next [`load`](Self::load) gives `lane` another board.
    #[inline(always)]
    pub(super) fn replace(&mut self, lane: usize) {
        self.replaced.as_mut()[lane % R::WIDTH] = ALL_DIGITS;
    }

    /// Gives each lane the board on top of its stack.
    #[inline(always)]
    pub(super) fn load(&mut self, stacks: &Stacks) {
        let zero = self.zero();
        let mut tops = [stacks.top(0); MOST_LANES];
        for (lane, top) in tops[..R::WIDTH].iter_mut().enumerate() {
            *top = stacks.top(lane);
        }
        for part in 0..81_usize.div_ceil(8) {
            let cells =
                transposed!(zero, |lane, block| tops[8 * block + lane].0.as_chunks().0[part]);
            self.cells.as_chunks_mut().0[part] = eight!(|cell| cells[cell].to_array());
        }
        // The other lanes keep what they know, which their cells may not show yet.
        let replaced = Wide([zero.load(&self.replaced); 3]);
        self.replaced = zero.to_array();
        each_box!(|[band, ..], [stack, ..]| {
            let cells = self.load_box(band, stack);
            let rows = Wide::union(cells) & (self.possible(band, stack) | replaced);
            let columns =
                Wide::union(Wide::transpose(cells)) & (self.possible(3 + stack, band) | replaced);
            self.set_possible(band, stack, rows, columns);
        });
    }

    /// Writes each lane's board over the top of its stack.
    #[inline(always)]
    pub(super) fn store(&self, stacks: &mut Stacks) {
        for group in 0..R::WIDTH / 8 {
            let slots = eight!(|lane| stacks.top_slot(8 * group + lane));
            for first in (0..81).step_by(R::WIDTH) {
                let boards = transposed!(self.zero(), |cell, block| {
                    self.cells[first + 8 * block + cell].as_ref().as_chunks().0[group]
                });
                eight!(|lane| {
                    let sets = &mut stacks.slot_mut(slots[lane]).0[first..first + R::WIDTH];
                    sets.copy_from_slice(boards[lane].to_array().as_ref());
                });
            }
        }
    }

    /// Keeps `digit` to `triad` within its box. The next pass takes it from the other cells.
    #[inline(always)]
    pub(super) fn confine(&mut self, lane: usize, digit: u16, triad: Triad) {
        let lines = &mut self.possible.as_flattened_mut()[triad.home()];
        for line in triad.other_lines() {
            lines[line].as_mut()[lane % R::WIDTH] &= !digit;
        }
    }

    /// A `CAREFUL` pass takes a third longer. It finds [hidden triples](rules::hidden_triples), and a
    /// box's columns see at once what its rows have lost.
    #[inline(always)]
    pub(super) fn pass<const CAREFUL: bool>(&mut self) -> LaneStates {
        let zero = self.zero();
        let (mut missing, mut solved, mut least) = (zero, zero, zero.splat(ALL_DIGITS));
        each_box!(|bands @ [band, ..], stacks @ [stack, ..]| {
            let allowed = self.allowed::<CAREFUL>(self.possible(band, stack), band, stacks);
            let transposed = Wide::transpose(rules::restrict(self.load_box(band, stack), allowed));
            let mut possible = self.possible(3 + stack, band);
            if CAREFUL {
                possible = possible & Wide::union(transposed);
            }
            let allowed = self.allowed::<CAREFUL>(possible, 3 + stack, bands);
            let outcome = rules::finish(transposed, allowed);
            let cells @ [a, b, c] = Wide::transpose_back(outcome.cells);
            self.store_box(band, stack, cells);

            let Wide([a, b, c]) = a.min(b).min(c);
            least = least.min(a.min(b).min(c));
            missing = missing | outcome.missing.0[0];
            let rules::Solved { rows, columns } = rules::solved(cells);
            solved = solved + R::union(rows.0);
            let columns = rules::possible(outcome.cells, columns);
            self.set_possible(band, stack, rules::possible(cells, rows), columns);
        });
        let dead_end = !missing.zero_lanes() | least.zero_lanes();
        let filled = (solved ^ zero.splat(9 * ALL_DIGITS)).zero_lanes() & !dead_end;
        let (open, same) = (!(dead_end | filled), (solved ^ self.solved).zero_lanes());
        self.solved = solved;
        LaneStates { dead_end, filled, stuck: open & same, changing: open & !same }
    }

    /// The lanes in which every line has a place for every digit. Filled, those are solutions.
    #[inline(always)]
    pub(super) fn with_whole_lines(&self) -> u32 {
        let mut everywhere = self.zero().splat(ALL_DIGITS);
        for chute in 0..6 {
            let Wide([a, b, c]) = Wide::union(three!(|home| self.possible(chute, home)));
            everywhere = everywhere & a & b & c;
        }
        (everywhere ^ everywhere.splat(ALL_DIGITS)).zero_lanes()
    }

    /// What is possible in each line of box `home` of `chute`.
    #[inline(always)]
    pub(super) fn possible(&self, chute: usize, home: usize) -> Wide<R, 3> {
        Wide(three!(|line| self.zero().load(&self.possible[chute][home][line])))
    }

    #[inline(always)]
    fn set_possible(&mut self, band: usize, stack: usize, rows: Wide<R, 3>, columns: Wide<R, 3>) {
        self.possible[band][stack] = three!(|row| rows.0[row].to_array());
        self.possible[3 + stack][band] = three!(|column| columns.0[column].to_array());
    }

    /// Of what is `possible` in the first of three boxes of `chute`, what suits the other two.
    #[inline(always)]
    fn allowed<const CAREFUL: bool>(
        &self,
        possible: Wide<R, 3>,
        chute: usize,
        [_, second, third]: [usize; 3],
    ) -> Wide<R, 3> {
        let (second, third) = (self.possible(chute, second), self.possible(chute, third));
        let allowed = rules::fits_chute(possible, second, third);
        if CAREFUL { rules::hidden_triples(allowed) } else { allowed }
    }

    #[inline(always)]
    pub(super) fn load_box(&self, band: usize, stack: usize) -> [Wide<R, 3>; 3] {
        let first = 27 * band + 3 * stack;
        skew(nine!(|row, column| self.zero().load(&self.cells[first + 9 * row + column])))
    }

    #[inline(always)]
    fn store_box(&mut self, band: usize, stack: usize, cells: [Wide<R, 3>; 3]) {
        let (first, cells) = (27 * band + 3 * stack, unskew(cells));
        nine!(|row, column| self.cells[first + 9 * row + column] = cells[row][column].to_array());
    }
}
