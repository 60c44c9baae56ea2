//! Trying each digit of a cell in turn, and the choice of that cell.

use super::{cells, failure_counts::FailureCounts, grid::BandGrid, strategy::Guess};
use crate::vocabulary::Bits;

/// A cell and the digits still to try there, of which the lowest is being tried.
///
/// From the top: two bits for the band, five for the position and nine for the digits.
#[derive(Clone, Copy)]
pub(super) struct CellGuess(pub(super) u16);

impl CellGuess {
    /// The cell at `position` in `band`, with no digits yet.
    #[inline]
    pub(super) fn at(band: usize, position: u32) -> Self {
        Self(((band as u32) << 14 | position << 9) as u16)
    }

    /// The open cell to guess on, with no digits yet, or `None` if there is none.
    ///
    /// It has the fewest candidates. Of those it has the most open peers, where a digit does the
    /// most, counting one more for each of its `failures`.
    pub(super) fn best_cell(grid: &BandGrid, failures: &FailureCounts) -> Option<Self> {
        let mut fewest = [(0, 0); 3];
        let mut minimum = 9;
        for (fewest, band) in fewest.iter_mut().zip(&grid.0) {
            *fewest = band.fewest_candidates();
            minimum = minimum.min(fewest.0);
        }

        // A guess with its score in the upper half, so that one comparison keeps both.
        let mut best = 0;
        let [mut open, mut next, mut last] = grid.open();
        for (band, &(count, tied)) in fewest.iter().enumerate() {
            if count == minimum {
                for position in Bits(tied).map(|position| position as u32) {
                    let score = (open & cells::row_and_box(position)).count_ones()
                        + cells::count_in_column([next, last], position)
                        + u32::from(failures.at(band, position));
                    best = best.max(score << 16 | (band as u32) << 14 | position << 9);
                }
            }
            (open, next, last) = (next, last, open);
        }
        (best != 0).then_some(Self(best as u16))
    }

    /// A guess at the same cell, with all of its candidates to try.
    #[inline]
    pub(super) fn with_candidates(self, grid: &BandGrid) -> Self {
        Self(self.0 & !0x1FF | grid.0[self.band()].candidates(self.position()) as u16)
    }

    #[inline]
    pub(super) fn is_open(self, grid: &BandGrid) -> bool {
        grid.0[self.band()].open() >> self.position() & 1 == 1
    }

    pub(super) fn band(self) -> usize {
        usize::from(self.0 >> 14).min(2)
    }

    pub(super) fn position(self) -> u32 {
        u32::from(self.0 >> 9) % 32
    }
}

impl Guess for CellGuess {
    const BLANK: Self = Self(0);

    #[inline]
    fn next(self) -> Option<Self> {
        let rest = self.0 & self.0.wrapping_sub(1);
        (rest & 0x1FF != 0).then_some(Self(rest))
    }

    #[inline(never)] // Two callers share one copy, to save flash.
    fn apply(self, grid: &mut BandGrid) {
        grid.0[self.band()].place(self.position(), u32::from(self.0).trailing_zeros());
    }
}
