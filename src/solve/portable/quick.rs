//! The strategy that is small, and the fastest on nearly every board.

use super::{
    cell_guess::CellGuess,
    failure_counts::FailureCounts,
    grid::BandGrid,
    pigeonhole::{HOUSES, Lookout},
    strategy::{Decision, Strategy},
};

/// Guesses at a cell with the fewest candidates, and takes more care once it struggles.
///
/// Any fixed choice stalls on some sparse board, by meeting one small contradiction again under
/// every combination of guesses elsewhere. So after [`PATIENCE`](Self::PATIENCE) dead ends, a cell
/// whose guess fails is guessed first until it holds, and dead ends prompt looks for a pigeonhole.
#[derive(Clone)]
pub(super) struct Quick {
    dead_ends: u8,
    lookout: Lookout<HOUSES>,
    suspect: Option<CellGuess>,
    failures: FailureCounts,
}

impl Quick {
    /// More dead ends than most of the hardest puzzles meet.
    const PATIENCE: u8 = 64;
}

impl Strategy for Quick {
    type Guess = CellGuess;

    const NEW: Self =
        Self { dead_ends: 0, lookout: Lookout::NEW, suspect: None, failures: FailureCounts::NONE };

    #[inline]
    fn decide(&mut self, grid: &mut BandGrid) -> Decision<CellGuess> {
        if self.lookout.is_due {
            return self.lookout.look(grid);
        }
        self.suspect = self.suspect.filter(|suspect| suspect.is_open(grid));
        let cell = self.suspect.or_else(|| CellGuess::best_cell(grid, &self.failures));
        cell.map_or(Decision::Solved, |cell| Decision::Guess(cell.with_candidates(grid)))
    }

    #[inline]
    fn blame(&mut self, guess: CellGuess) {
        self.failures.add(guess.band(), guess.position());
        if self.dead_ends < Self::PATIENCE {
            self.dead_ends += 1;
        } else {
            self.lookout.is_due = true;
            self.suspect.get_or_insert(guess);
        }
    }

    #[inline]
    fn note_solution(&mut self) {
        self.dead_ends = 0;
    }
}
