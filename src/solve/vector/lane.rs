//! The search of one board in a batch.

use arrayvec::ArrayVec;

use super::{branch::TieBreak, grid::Grid, search::PATIENCE, sheaf::Sheaf};
use crate::{
    board::Board,
    simd::{Register, Triads},
};

/// Room for ten guesses and a solution. Very hard puzzles seldom need more.
const DEPTH: usize = 11;

/// All of a search but its current grid, which is at some `position` in a [`Sheaf`].
pub(super) struct Lane {
    /// Which of the batch's boards this is.
    pub(super) index: usize,
    pub(super) found: u64,
    pub(super) solution: Board,
    backtracks: u32,
    untried: ArrayVec<[u16; 81], DEPTH>,
}

impl Lane {
    pub(super) const IDLE: Self = Self {
        index: 0,
        found: 0,
        solution: Board::EMPTY,
        backtracks: 0,
        untried: ArrayVec::new_const(),
    };

    #[inline(always)]
    pub(super) fn restart(&mut self, index: usize) {
        (self.index, self.found, self.backtracks) = (index, 0, 0);
        self.untried.clear();
    }

    /// Whether the search may have stalled, which a lane has no cure for.
    #[inline(always)]
    pub(super) fn is_out_of_patience(&self) -> bool {
        self.backtracks >= PATIENCE
    }

    /// Copies the lane's grid to the top of its stack, and tells whether there was room.
    #[inline(always)]
    pub(super) fn save<R: Register>(&mut self, sheaf: &Sheaf<R>, position: usize) -> bool {
        self.untried.try_push(sheaf.board(position)).is_ok()
    }

    /// Splits the saved grid between the lane and the stack.
    #[inline(always)]
    pub(super) fn guess<V: Triads>(
        &mut self,
        zero: V,
        sheaf: &mut Sheaf<V::Register>,
        position: usize,
    ) {
        let Some(sets) = self.untried.last_mut() else { return };
        let grid = Grid(zero.load_sets(sets));
        let cell = grid.choose(grid.required(), TieBreak::Thorough).index();
        let lowest = sets[cell] & sets[cell].wrapping_neg();
        sheaf.set_cell(position, cell, lowest);
        sets[cell] ^= lowest;
    }

    /// Drops the saved grid, which is filled, and counts it if it is a solution.
    #[inline(always)]
    pub(super) fn take_solution<V: Triads>(&mut self, zero: V) {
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
    pub(super) fn backtrack<R: Register>(&mut self, sheaf: &mut Sheaf<R>, position: usize) -> bool {
        let Some(sets) = self.untried.last() else { return false };
        sheaf.set_board(position, sets.iter().copied());
        self.untried.pop();
        self.backtracks += 1;
        true
    }
}
