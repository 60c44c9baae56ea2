//! Where to guess when the rules are stuck.

use super::{cells, grid::Grid};

/// A cell and the digits still to try there, of which the lowest is being tried.
///
/// From the top: two bits for the band, five for the position and nine for the digits.
#[derive(Clone, Copy)]
pub(super) struct Guess(u16);

impl Guess {
    pub(super) const BLANK: Self = Self(0);

    /// A guess at one of the cells `among`, or `None` if there are none.
    ///
    /// It takes a cell with the fewest candidates, and of those the one with the most open peers,
    /// where a digit does the most.
    fn best(grid: &Grid, among: &[u32; 3]) -> Option<Self> {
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
                for position in cells::positions(tied) {
                    let score = cells::count_in_row_or_box(open, position)
                        + cells::count_in_column([next, last], position);
                    best = best.max(score << 16 | (band as u32) << 14 | position << 9);
                }
            }
            (open, next, last) = (next, last, open);
        }
        let cell = Self(best as u16);
        (best != 0).then(|| Self(cell.0 | grid.0[cell.band()].candidates(cell.position()) as u16))
    }

    /// The same cell with its next digit.
    #[inline]
    pub(super) fn next(self) -> Option<Self> {
        let rest = self.0 & self.0.wrapping_sub(1);
        (rest & 0x1FF != 0).then_some(Self(rest))
    }

    pub(super) fn apply(self, grid: &mut Grid) {
        grid.0[self.band()].place(self.position(), u32::from(self.0).trailing_zeros());
    }

    fn band(self) -> usize {
        usize::from(self.0 >> 14).min(2)
    }

    fn position(self) -> u32 {
        u32::from(self.0 >> 9) % 32
    }
}

/// Chooses guesses, and keeps them near the last conflicts once the search struggles.
///
/// Any fixed choice stalls on some sparse board, by meeting one small contradiction again under
/// every combination of guesses elsewhere. So after [`PATIENCE`](Self::PATIENCE) dead ends, cells
/// whose guesses fail become suspects, and are guessed first until all of them are solved.
#[derive(Clone)]
pub(super) struct Guesser {
    dead_ends: u8,
    suspect_count: u8,
    suspects: [u32; 3],
}

impl Guesser {
    pub(super) const NEW: Self = Self { dead_ends: 0, suspect_count: 0, suspects: [0; 3] };

    /// More dead ends than most of the hardest puzzles meet.
    const PATIENCE: u8 = 64;

    /// One suspect misses contradictions that span cells, and many are no better than none.
    const MAX_SUSPECTS: u8 = 4;

    /// The next guess in a settled grid, or `None` if it is solved.
    #[inline]
    pub(super) fn choose(&mut self, grid: &Grid) -> Option<Guess> {
        let open = grid.open();
        let suspects = &self.suspects;
        let mut among = [open[0] & suspects[0], open[1] & suspects[1], open[2] & suspects[2]];
        if among[0] | among[1] | among[2] == 0 {
            (self.suspect_count, self.suspects) = (0, [0; 3]);
            among = open;
        }
        Guess::best(grid, &among)
    }

    /// Notes that `guess` led straight to a dead end.
    #[inline]
    pub(super) fn blame(&mut self, guess: Guess) {
        if self.dead_ends < Self::PATIENCE {
            self.dead_ends += 1;
        } else if self.suspect_count < Self::MAX_SUSPECTS {
            let (suspects, cell) = (&mut self.suspects[guess.band()], 1 << guess.position());
            self.suspect_count += u8::from(*suspects & cell == 0);
            *suspects |= cell;
        }
    }

    /// Notes a solution, which shows that the search has not stalled.
    #[inline]
    pub(super) fn forgive(&mut self) {
        self.dead_ends = 0;
    }
}
