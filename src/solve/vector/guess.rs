//! Choosing a cell to guess on, and splitting the board there.

use super::board::VectorBoard;
use crate::simd::{
    BoardLanes,
    Direction::{self, Across, Down},
    three,
};

// The cell with the least key is chosen. A key is the cell's row-major index plus these penalties.

/// For each solved cell in its row and column outside its box, where a guess tells nothing.
const PER_SOLVED_PEER: u16 = 1 << 7;

/// If the box confines one of its digits to a line, from which that digit is then gone already.
const IF_LOCKED: u16 = 1 << 11;

/// For each candidate beyond two. The count of a solved cell wraps round to the top.
const PER_CANDIDATE: u16 = 1 << 12;

/// A cell to guess on.
#[derive(Clone, Copy)]
pub(super) struct Choice<V> {
    keys: [V; 3],
    /// The cell's key, in every lane.
    least: V,
}

impl<V: BoardLanes> Choice<V> {
    /// Takes the cell with the least of `penalties`.
    #[inline(always)]
    fn new(penalties: [V; 3]) -> Self {
        let indices = penalties[0].load(const { &V::CELLS });
        let keys @ [a, b, c] = three!(|k| penalties[k] | indices[k]);
        Self { keys, least: a.min(b).min(c).least() }
    }
}

impl<V: BoardLanes> VectorBoard<V> {
    /// The first open cell with the fewest candidates. That will do while any guess may be right.
    #[inline(always)]
    pub(super) fn choose_quickly(self) -> Choice<V> {
        Choice::new(three!(|k| count_penalty(self.0[k].count())))
    }

    /// Of the open cells with the fewest candidates, the one that bears most on the others.
    #[inline(always)]
    pub(super) fn choose(self) -> Choice<V> {
        let Self(cells @ [v, ..]) = self;
        let counts = three!(|k| cells[k].count());
        let solved = three!(|k| v.splat(2).saturating_sub(counts[k]));
        let across = line_penalty(solved, Across);
        let down = V::transpose_back([line_penalty(V::transpose(solved), Down); 3]);
        let unlocked =
            V::union(cells).in_several_rows() & V::union(V::transpose(cells)).in_several_rows();
        Choice::new(three!(|k| {
            count_penalty(counts[k])
                | v.splat(IF_LOCKED).when(cells[k].without(unlocked))
                | (across + down[k])
        }))
    }

    /// The board with the lowest candidate of `cell` placed, and the board with it removed.
    #[inline(always)]
    pub(super) fn split(self, cell: Choice<V>) -> (Self, Self) {
        let (Self(cells), chosen) = (self, three!(|k| cell.keys[k].equals(cell.least)));
        // The chosen lane holds -1, and `set & (set - 1)` lacks the lowest digit.
        let removed = three!(|k| cells[k] & (cells[k] + chosen[k]));
        (Self(three!(|k| cells[k].without(removed[k] & chosen[k]))), Self(removed))
    }
}

#[inline(always)]
fn count_penalty<V: BoardLanes>(counts: V) -> V {
    (counts + counts.splat(2_u16.wrapping_neg())) * counts.splat(PER_CANDIDATE)
}

/// The penalty for the rest of each triad's line, given a 1 for each cell that is `solved`.
#[inline(always)]
fn line_penalty<V: BoardLanes>([a, b, c]: [V; 3], direction: Direction) -> V {
    let own = (a + b + c) * a.splat(PER_SOLVED_PEER);
    own.rotate(direction, 1) + own.rotate(direction, 2)
}
