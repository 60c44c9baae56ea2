//! Searches of many boards at once: each has a lane of a [`Sheaf`] and a short stack of its own.

use core::iter;

use arrayvec::ArrayVec;

use super::{
    branch::TieBreak,
    grid::Grid,
    search::PATIENCE,
    sheaf::{Findings, Sheaf},
};
use crate::{
    Board,
    simd::{Kernel, Register, Triads, three},
    solve::{Backend, Start, batch::Report},
};

/// The lanes of the widest register.
const MOST_LANES: usize = 32;

/// Room for ten guesses and a solution. Very hard puzzles seldom need more.
const LANE_DEPTH: usize = 11;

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
                let Grid(cells) = Grid::new(zero, Start::Board(board));
                sheaf.set_board(lane, V::row_major(&three!(|k| cells[k].spill())));
                lanes[lane].restart(index);
                busy |= 1 << lane;
            }
            // A pass costs the same however few lanes are busy.
            if busy.count_ones() as usize <= width / 4 {
                break;
            }
            let Findings { dead_ends, stalled, filled } = sheaf.pass();
            let alive = busy & !dead_ends;
            let (mut exhausted, mut finished, mut outgrown) = (busy & dead_ends, 0, 0);

            // A loop for each kind of work leaves few branches to mispredict.
            for position in bits(alive & (stalled | filled)) {
                outgrown |= u32::from(!lanes[position].save(&sheaf, position)) << position;
            }
            for position in bits(alive & stalled & !filled & !outgrown) {
                lanes[position].guess(zero, &mut sheaf, position);
            }
            for position in bits(alive & filled & !outgrown) {
                lanes[position].take_solution(zero);
                let is_enough = lanes[position].found == self.limit;
                finished |= u32::from(is_enough) << position;
                exhausted |= u32::from(!is_enough) << position;
            }
            for position in bits(exhausted) {
                let lane = &mut lanes[position];
                if lane.backtracks == PATIENCE {
                    outgrown |= 1 << position;
                } else if !lane.backtrack(&mut sheaf, position) {
                    finished |= 1 << position;
                }
            }
            for position in bits(finished) {
                let Lane { board: index, found, ref solution, .. } = lanes[position];
                (self.report)(Report { index, puzzle: &self.boards[index], found, solution });
            }
            for position in bits(outgrown) {
                self.search_alone(lanes[position].board);
            }
            busy &= !(finished | outgrown);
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

    /// Copies the lane's grid to the top of its stack, and tells whether there was room.
    #[inline(always)]
    fn save<R: Register>(&mut self, sheaf: &Sheaf<R>, position: usize) -> bool {
        self.untried.try_push(sheaf.board(position)).is_ok()
    }

    /// Splits the saved grid between the lane and the stack.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn guess<V: Triads>(&mut self, zero: V, sheaf: &mut Sheaf<V::Register>, position: usize) {
        let Some(sets) = self.untried.last_mut() else { return };
        let grid = Grid(zero.load_sets(sets));
        let cell = grid.choose(grid.required(), TieBreak::Thorough).index();
        let lowest = sets[cell] & sets[cell].wrapping_neg();
        sheaf.set_cell(position, cell, lowest);
        sets[cell] ^= lowest;
    }

    /// Drops the saved grid, which is filled, and counts it if it is a solution.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn take_solution<V: Triads>(&mut self, zero: V) {
        let Some(sets) = self.untried.last() else { return };
        let grid = Grid(zero.load_sets(sets));
        self.untried.pop();
        if grid.is_complete() {
            grid.store(&mut self.solution);
            self.found += 1;
        }
    }

    /// Moves the top of the stack to the lane, and tells whether there was one.
    #[inline(always)]
    fn backtrack<R: Register>(&mut self, sheaf: &mut Sheaf<R>, position: usize) -> bool {
        let Some(sets) = self.untried.last() else { return false };
        sheaf.set_board(position, sets.iter().copied());
        self.untried.pop();
        self.backtracks += 1;
        true
    }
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
