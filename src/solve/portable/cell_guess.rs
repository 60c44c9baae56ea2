//! Trying each digit of a cell in turn, and the choice of that cell.

use super::{cells, grid::BandGrid, strategy::Guess};
use crate::vocabulary::Bits;

/// A cell and the digits still to try there, of which the lowest is being tried.
///
/// From the top: two bits for the band, five for the position and nine for the digits.
#[derive(Clone, Copy)]
pub(super) struct CellGuess(pub(super) u16);

impl CellGuess {
    /// A guess at the cell at `position` in `band`, with a set of `digits` to try.
    #[inline]
    pub(super) fn new(band: usize, position: u32, digits: u32) -> Self {
        Self(((band as u32) << 14 | position << 9 | digits) as u16)
    }

    /// A guess at one of the cells `among`, or `None` if there are none.
    ///
    /// It takes a cell with the fewest candidates, and of those the one with the most open peers,
    /// where a digit does the most.
    pub(super) fn best(grid: &BandGrid, among: &[u32; 3]) -> Option<Self> {
        let mut fewest = [(0, 0); 3];
        let mut minimum = 9;
        for index in 0..3 {
            fewest[index] = grid.0[index].fewest_candidates(among[index]);
            minimum = minimum.min(fewest[index].0);
        }

        // A guess with its score in the upper half, so that one comparison keeps both.
        let mut best = 0;
        let [mut open, mut next, mut last] = grid.open();
        for (band, &(count, tied)) in fewest.iter().enumerate() {
            if count == minimum {
                for position in Bits(tied).map(|position| position as u32) {
                    let score = (open & cells::row_and_box(position)).count_ones()
                        + cells::count_in_column([next, last], position);
                    best = best.max(score << 16 | (band as u32) << 14 | position << 9);
                }
            }
            (open, next, last) = (next, last, open);
        }
        let cell = Self(best as u16);
        (best != 0).then(|| Self(cell.0 | grid.0[cell.band()].candidates(cell.position()) as u16))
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
