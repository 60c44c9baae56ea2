//! Passes of the rules over one board, until it is time to guess or to backtrack.

use super::{
    board::VectorBoard,
    one_register,
    rules::{self, ALL_DIGITS, Solved},
};
use crate::simd::{
    BoardLanes,
    Direction::{self, Across, Down},
};

/// A board, and what the last pass over it found.
#[derive(Clone, Copy)]
pub(super) struct Narrowing<V> {
    pub(super) board: VectorBoard<V>,
    pub(super) solved: Solved<V>,
    /// There is certainly no solution. Not every dead end is noticed at once.
    pub(super) is_dead_end: bool,
    /// It is time to guess or to backtrack. Another pass might still find something, but making sure
    /// would cost more than the odd early guess, which is still sound. So a filled board is no
    /// solution until [`VectorBoard::is_solution`] says so.
    pub(super) is_over: bool,
}

impl<V: BoardLanes> Narrowing<V> {
    #[inline(always)]
    pub(super) fn new(board: VectorBoard<V>) -> Self {
        Self { board, solved: rules::solved(board.0), is_dead_end: false, is_over: false }
    }

    /// Makes passes until [`is_over`](Self::is_over).
    #[inline(always)]
    pub(super) fn run(board: VectorBoard<V>) -> Self {
        if V::IS_ONE_REGISTER {
            return one_register::run(board);
        }
        let mut narrowing = Self::new(board);
        loop {
            narrowing = narrowing.pass();
            if narrowing.is_over {
                return narrowing;
            }
        }
    }

    /// Stands in for [`run`](Self::run) while guesses keep being right. A third pass then mostly
    /// finds nothing, and asking whether to make the second costs more in mispredictions than it saves.
    #[inline(always)]
    pub(super) fn two_passes(board: VectorBoard<V>) -> Self {
        Self::new(board).pass().pass()
    }

    #[inline(always)]
    pub(super) fn is_filled(&self) -> bool {
        if V::IS_ONE_REGISTER {
            return self.board.is_filled();
        }
        let digits = self.solved.rows.whole_box();
        (digits ^ digits.splat(ALL_DIGITS)).is_zero()
    }

    #[inline(always)]
    pub(super) fn pass(self) -> Self {
        if V::IS_ONE_REGISTER {
            return one_register::pass(self.board);
        }
        let Self { board: VectorBoard(cells), solved: before, .. } = self;
        let allowed = fits_chute(rules::possible(cells, before.rows), Across);
        let transposed = V::transpose(rules::restrict(cells, allowed));
        let allowed = fits_chute(rules::possible(transposed, before.columns), Down);
        let outcome = rules::finish(transposed, allowed);
        let cells = V::transpose_back(outcome.cells);
        let solved = rules::solved(cells);
        let digits = solved.rows.whole_box();
        let is_dead_end = !outcome.missing.is_zero();
        let is_filled = (digits ^ digits.splat(ALL_DIGITS)).is_zero();
        let is_stuck = (digits ^ before.rows.whole_box()).is_zero();
        let is_over = is_dead_end | is_filled | is_stuck;
        Self { board: VectorBoard(cells), solved, is_dead_end, is_over }
    }
}

#[inline(always)]
fn fits_chute<V: BoardLanes>(possible: V, direction: Direction) -> V {
    rules::fits_chute(possible, possible.rotate(direction, 1), possible.rotate(direction, 2))
}
