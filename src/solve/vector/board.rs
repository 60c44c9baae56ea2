//! One board's candidates in registers.

use super::rules::ALL_DIGITS;
use crate::{
    board::Board,
    simd::{
        BoardArray, BoardLanes,
        Direction::{Across, Down},
        three,
    },
    solve::start::Start,
};

/// The candidates of 81 cells, with a horizontal triad in each lane.
#[derive(Clone, Copy)]
pub(super) struct VectorBoard<V>(pub(super) [V; 3]);

/// A [`VectorBoard`] in memory. Only the instruction set that stored it can read it.
#[derive(Clone, Copy)]
#[cfg_attr(target_arch = "x86_64", repr(align(64)))]
pub(super) struct StoredBoard(pub(super) BoardArray);

impl<V: BoardLanes> VectorBoard<V> {
    #[inline(always)]
    pub(super) fn new(zero: V, start: Start<'_>) -> Self {
        Self(match start {
            Start::Board(board, forbidden) => {
                let givens = zero.load_digits(board.as_digits());
                // A first pass would do little more than this, and at three times the cost.
                let (rows, columns) = (V::union(givens), V::union(V::transpose(givens)));
                let across = rows.whole_box() | rows.rest_of_line(Across);
                let down = V::transpose_back([columns.rest_of_line(Down); 3]);
                let unseen = across ^ zero.splat(ALL_DIGITS);
                let sets = three!(|k| givens[k] | unseen.without(down[k]).unless(givens[k]));
                let Some((cell, digit)) = forbidden else { return Self(sets) };
                let (cell, digit) =
                    (zero.splat(cell.index() as u16), zero.splat(1 << digit.index()));
                let indices = zero.load(const { &V::CELLS });
                three!(|k| sets[k].without(digit & cell.equals(indices[k])))
            }
            Start::Marks(marks) => zero.load_sets(&marks.as_sets().map(|set| set.bits())),
        })
    }

    #[inline(always)]
    pub(super) fn load(zero: V, stored: &StoredBoard) -> Self {
        Self(zero.load(&stored.0))
    }

    #[inline(always)]
    pub(super) fn store(self) -> StoredBoard {
        StoredBoard(V::store(self.0))
    }

    #[inline(always)]
    pub(super) fn has_empty_cell(self) -> bool {
        let Self([a, b, c]) = self;
        !a.min(b).min(c).equals(a.splat(0)).is_zero()
    }

    /// Whether no cell has several candidates.
    #[inline(always)]
    pub(super) fn is_filled(self) -> bool {
        V::union(three!(|k| self.0[k].without_lowest())).is_zero()
    }

    /// Whether a filled board has every digit in every house.
    #[inline(always)]
    pub(super) fn is_solution(self) -> bool {
        let (rows, columns) = (V::union(self.0), V::union(V::transpose(self.0)));
        let in_lines = (rows | rows.rest_of_line(Across)) & (columns | columns.rest_of_line(Down));
        rows.splat(ALL_DIGITS).without(in_lines & rows.whole_box()).is_zero()
    }

    /// Writes out a filled board.
    #[inline(always)]
    pub(super) fn write_digits(self, board: &mut Board) {
        // Digit `d` is bit `d - 1`, so filling the bits below it makes `d` in all.
        let digits = three!(|k| (self.0[k] | (self.0[k] + self.0[k].splat(u16::MAX))).count());
        V::store_bytes(digits, board.as_digits_mut());
    }
}
