//! The strategy that is small, and the fastest on nearly every board.

use super::{
    cell_guess::CellGuess,
    grid::BandGrid,
    strategy::{Decision, Strategy},
};

/// Guesses at a cell with the fewest candidates, and near the last conflicts once it struggles.
///
/// Any fixed choice stalls on some sparse board, by meeting one small contradiction again under
/// every combination of guesses elsewhere. So after [`PATIENCE`](Self::PATIENCE) dead ends, cells
/// whose guesses fail become suspects, and are guessed first until all of them are solved.
#[derive(Clone)]
pub(super) struct Quick {
    dead_ends: u8,
    suspect_count: u8,
    suspects: [u32; 3],
}

impl Quick {
    /// More dead ends than most of the hardest puzzles meet.
    const PATIENCE: u8 = 64;

    /// One suspect misses contradictions that span cells, and many are no better than none.
    const MAX_SUSPECTS: u8 = 4;
}

impl Strategy for Quick {
    type Guess = CellGuess;

    const NEW: Self = Self { dead_ends: 0, suspect_count: 0, suspects: [0; 3] };

    #[inline]
    fn decide(&mut self, grid: &mut BandGrid) -> Decision<CellGuess> {
        let open = grid.open();
        let suspects = &self.suspects;
        let mut among = [open[0] & suspects[0], open[1] & suspects[1], open[2] & suspects[2]];
        if among[0] | among[1] | among[2] == 0 {
            (self.suspect_count, self.suspects) = (0, [0; 3]);
            among = open;
        }
        CellGuess::best(grid, &among).map_or(Decision::Solved, Decision::Guess)
    }

    #[inline]
    fn blame(&mut self, guess: CellGuess) {
        if self.dead_ends < Self::PATIENCE {
            self.dead_ends += 1;
        } else if self.suspect_count < Self::MAX_SUSPECTS {
            let (suspects, cell) = (&mut self.suspects[guess.band()], 1 << guess.position());
            self.suspect_count += u8::from(*suspects & cell == 0);
            *suspects |= cell;
        }
    }

    #[inline]
    fn note_solution(&mut self) {
        self.dead_ends = 0;
    }
}
