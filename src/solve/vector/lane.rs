//! The search of one board in a batch.

use arrayvec::ArrayVec;

use super::{board::VectorBoard, interleaved::InterleavedBoards};
use crate::{
    board::Board,
    simd::{BoardLanes, Register},
};

/// After this many backtracks a search may have stalled, which a lane has no cure for.
const PATIENCE: u32 = 512;

/// All of a search but its current board, which is at some `position` in the [`InterleavedBoards`].
///
/// `DEPTH` has room for a solution, and a board for each guess.
pub(super) struct Lane<const DEPTH: usize> {
    /// Which of the batch's boards this is.
    pub(super) index: usize,
    pub(super) found: u64,
    pub(super) solution: Board,
    backtracks: u32,
    untried: ArrayVec<[u16; 81], DEPTH>,
}

impl<const DEPTH: usize> Lane<DEPTH> {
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

    #[inline(always)]
    pub(super) fn is_out_of_patience(&self) -> bool {
        self.backtracks >= PATIENCE
    }

    /// Copies the lane's board to the top of its stack, and tells whether there was room.
    #[inline(always)]
    pub(super) fn save<R: Register>(
        &mut self,
        boards: &InterleavedBoards<R>,
        position: usize,
    ) -> bool {
        self.untried.try_push(boards.board(position)).is_ok()
    }

    /// Splits the saved board between the lane and the stack.
    #[inline(always)]
    pub(super) fn guess<V: BoardLanes>(
        &mut self,
        zero: V,
        boards: &mut InterleavedBoards<V::Register>,
        position: usize,
    ) {
        let is_lucky = self.backtracks == 0 && self.untried.len() > 3;
        let Some(sets) = self.untried.last_mut() else { return };
        let board = VectorBoard(zero.load_sets(sets));
        let cell = if is_lucky { board.choose_quickly() } else { board.choose() }.index();
        let lowest = sets[cell] & sets[cell].wrapping_neg();
        boards.set_cell(position, cell, lowest);
        sets[cell] ^= lowest;
    }

    /// Drops the saved board, which is filled, and counts it if it is a solution.
    #[inline(always)]
    pub(super) fn take_solution<V: BoardLanes>(&mut self, zero: V) {
        let Some(sets) = self.untried.last() else { return };
        let board = VectorBoard(zero.load_sets(sets));
        self.untried.pop();
        if board.is_solution() {
            board.write_digits(&mut self.solution);
            self.found += 1;
        }
    }

    /// Moves the top of the stack to the lane, and tells whether there was one.
    #[inline(always)]
    pub(super) fn backtrack<R: Register>(
        &mut self,
        boards: &mut InterleavedBoards<R>,
        position: usize,
    ) -> bool {
        let Some(sets) = self.untried.last() else { return false };
        boards.restore_board(position, sets);
        self.untried.pop();
        self.backtracks += 1;
        true
    }
}
