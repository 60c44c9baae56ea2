//! Searches of many boards at once: each has a lane of a [`Sheaf`] and a short stack of its own.

use core::iter;

use arrayvec::ArrayVec;

use super::{branch::TieBreak, grid::Grid, rules::ALL_DIGITS, search::PATIENCE, sheaf::Sheaf};
use crate::{
    Board,
    simd::{Kernel, Register, Triads},
    solve::{Backend, batch::Report},
};

/// The lanes of the widest register.
const MOST_LANES: usize = 32;

/// The guesses that a lane can stack. Very hard puzzles seldom need more.
const LANE_DEPTH: usize = 10;

/// Counts each board's solutions up to `limit`, which is at least 1.
pub(in crate::solve) struct Batch<'a> {
    pub(in crate::solve) boards: &'a [Board],
    pub(in crate::solve) limit: u64,
    pub(in crate::solve) report: &'a mut dyn FnMut(Report<'_>),
    /// Searches the boards that do not suit a lane.
    pub(in crate::solve) fallback: Backend,
}

/// The search in one lane.
struct Lane {
    board: usize,
    found: u64,
    backtracks: u32,
    solution: Board,
    untried: ArrayVec<[u16; 81], LANE_DEPTH>,
}

enum Status {
    Searching,
    Finished,
    /// The search is too deep or too long for a lane.
    Outgrown,
}

impl Kernel for Batch<'_> {
    type Output = ();

    #[inline(always)]
    fn run<V: Triads>(mut self, zero: V) {
        let width = V::Register::WIDTH;
        let mut sheaf = Sheaf::new(zero.register(0));
        #[allow(
            clippy::large_stack_arrays,
            reason = "there is no heap, and the size is documented"
        )]
        let mut lanes = [Lane::IDLE; MOST_LANES];
        let mut waiting = self.boards.iter().enumerate();
        let mut busy = 0_u32;
        loop {
            for (lane, (index, board)) in bits(!busy & (u32::MAX >> (32 - width))).zip(&mut waiting)
            {
                sheaf.set_board(lane, board.as_digits().iter().map(|&digit| candidates(digit)));
                lanes[lane].restart(index);
                busy |= 1 << lane;
            }
            // A pass costs the same however few lanes are busy.
            if busy.count_ones() as usize <= width / 4 {
                break;
            }
            let findings = sheaf.pass();
            for position in bits(busy & (findings.dead_ends | findings.stalled)) {
                let lane = &mut lanes[position];
                let status = if findings.dead_ends & (1 << position) == 0 {
                    lane.advance(zero, &mut sheaf, position, self.limit)
                } else {
                    lane.backtrack(&mut sheaf, position)
                };
                match status {
                    Status::Searching => continue,
                    Status::Finished => (self.report)(Report {
                        index: lane.board,
                        puzzle: &self.boards[lane.board],
                        found: lane.found,
                        solution: &lane.solution,
                    }),
                    Status::Outgrown => self.search_alone(lane.board),
                }
                busy &= !(1 << position);
            }
        }
        for position in bits(busy) {
            self.search_alone(lanes[position].board);
        }
    }
}

impl Batch<'_> {
    fn search_alone(&mut self, index: usize) {
        self.fallback.search_alone(index, &self.boards[index], self.limit, self.report);
    }
}

impl Lane {
    const IDLE: Self = Self {
        board: 0,
        found: 0,
        backtracks: 0,
        solution: Board::EMPTY,
        untried: ArrayVec::new_const(),
    };

    #[inline(always)]
    fn restart(&mut self, board: usize) {
        (self.board, self.found, self.backtracks) = (board, 0, 0);
        self.untried.clear();
    }

    /// Guesses in a lane that has stalled, or takes its solution.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn advance<V: Triads>(
        &mut self,
        zero: V,
        sheaf: &mut Sheaf<V::Register>,
        position: usize,
        limit: u64,
    ) -> Status {
        let mut sets = sheaf.board(position);
        let grid = Grid(zero.load_sets(&sets));
        if !grid.is_filled() {
            let cell = grid.choose(grid.required(), TieBreak::Thorough).index();
            let lowest = sets[cell] & sets[cell].wrapping_neg();
            sheaf.set_cell(position, cell, lowest);
            sets[cell] ^= lowest;
            return self.untried.try_push(sets).map_or(Status::Outgrown, |()| Status::Searching);
        }
        if grid.is_complete() {
            grid.store(&mut self.solution);
            self.found += 1;
            if self.found == limit {
                return Status::Finished;
            }
        }
        self.backtrack(sheaf, position)
    }

    #[inline(always)]
    fn backtrack<R: Register>(&mut self, sheaf: &mut Sheaf<R>, position: usize) -> Status {
        let Some(sets) = self.untried.last() else { return Status::Finished };
        sheaf.set_board(position, sets.iter().copied());
        self.untried.pop();
        self.backtracks += 1;
        if self.backtracks < PATIENCE { Status::Searching } else { Status::Outgrown }
    }
}

/// The candidates of a cell that holds `digit`, or 0 for a blank.
#[inline(always)]
fn candidates(digit: u8) -> u16 {
    const SETS: [u16; 256] = {
        let mut sets = [ALL_DIGITS; 256];
        let mut digit = 1;
        while digit <= 9 {
            sets[digit] = 1 << (digit - 1);
            digit += 1;
        }
        sets
    };
    SETS[usize::from(digit)]
}

/// The positions of the set bits, lowest first.
#[inline(always)]
fn bits(mut mask: u32) -> impl Iterator<Item = usize> {
    iter::from_fn(move || {
        let position = mask.trailing_zeros() as usize;
        mask &= mask.checked_sub(1)?;
        Some(position)
    })
}
