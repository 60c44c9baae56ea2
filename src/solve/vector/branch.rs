//! Choosing a cell to guess on, and splitting the grid there.

use super::grid::{Grid, Required};
use crate::simd::{Axis, Triads, cell_indices, three};

// The cell with the least key is chosen. From the top, a key holds the number of candidates less
// two, the influence that the cell lacks, and the cell's index.
const COUNT_UNIT: u16 = 1 << 13;
const INFLUENCE_UNIT: u16 = 1 << 7;
const MOST_INFLUENCE: u16 = COUNT_UNIT / INFLUENCE_UNIT - 1;

/// The influence that a cell gains, in each direction, if its triad requires none of its digits.
/// Then whichever it takes is news to the line and the box.
const NEWS_INFLUENCE: u16 = 12;

/// How to choose among the cells with the fewest candidates.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum TieBreak {
    /// For boards on which any guess may well be right.
    Quick,
    /// Also weighs the cell's peers.
    Thorough,
}

/// A chosen cell.
#[derive(Clone, Copy)]
pub(super) struct Choice<V> {
    /// Zero in the cell's lane, and only there.
    elsewhere: [V; 3],
    key: V,
}

impl<V: Triads> Choice<V> {
    /// The cell's row-major index.
    #[inline(always)]
    pub(super) fn index(self) -> usize {
        usize::from(self.key.spill()[0] % INFLUENCE_UNIT)
    }
}

impl<V: Triads> Grid<V> {
    /// The most influential of the cells with the fewest candidates. The grid must not be filled.
    #[inline(always)]
    pub(super) fn choose(self, required: Required<V>, tie_break: TieBreak) -> Choice<V> {
        let Self(cells @ [v, ..]) = self;
        let most = v.splat(MOST_INFLUENCE);
        let lacking = match tie_break {
            TieBreak::Quick => most,
            TieBreak::Thorough => most.saturating_sub(self.peer_weight()),
        };
        let (news, vertical) = (v.splat(NEWS_INFLUENCE), V::transpose_back([required.vertical; 3]));
        let keys = three!(|k| {
            let influence =
                news.unless(cells[k] & required.horizontal) + news.unless(cells[k] & vertical[k]);
            let solved = v.splat(u16::MAX).unless(cells[k].without_lowest());
            ((cells[k].count() + v.splat(2_u16.wrapping_neg())) * v.splat(COUNT_UNIT))
                | (lacking.saturating_sub(influence) * v.splat(INFLUENCE_UNIT))
                | v.load(&const { cell_indices::<V>() }[k])
                | solved
        });
        let key = keys[0].min(keys[1]).min(keys[2]).least();
        Choice { elsewhere: three!(|k| keys[k] ^ key), key }
    }

    /// Whether `cell` has several candidates.
    #[inline(always)]
    pub(super) fn is_open(self, cell: Choice<V>) -> bool {
        !V::union(three!(|k| self.0[k].without_lowest().unless(cell.elsewhere[k]))).is_zero()
    }

    /// The grid with the lowest candidate of `cell` placed, and the grid with it removed.
    #[inline(always)]
    pub(super) fn split(self, cell: Choice<V>) -> (Self, Self) {
        let Self(cells) = self;
        let higher = three!(|k| cells[k].without_lowest());
        (
            Self(three!(|k| cells[k] ^ higher[k].unless(cell.elsewhere[k]))),
            Self(three!(|k| cells[k] ^ (cells[k] ^ higher[k]).unless(cell.elsewhere[k]))),
        )
    }

    /// The weight of each triad's row and box. An open cell weighs 1, or 2 if a guess nearby might
    /// solve it. Adding the column saves fewer guesses than it costs.
    #[inline(always)]
    fn peer_weight(self) -> V {
        let one = self.0[0].splat(1);
        let [a, b, c] = three!(|k| {
            let higher = self.0[k].without_lowest();
            (one + one.unless(higher.without_lowest())).when(higher)
        });
        let own = a + b + c;
        let row = own.rotate(Axis::Stack, 1) + own.rotate(Axis::Stack, 2);
        own + row + (own.rotate(Axis::Row, 1) + own.rotate(Axis::Row, 2))
    }
}
