//! The strategy for pencil marks, and for boards that stall a quicker search.
//!
//! Marks can leave hundreds of candidates and few solutions, or hide a contradiction that no rule
//! sees. So this strategy spends more on each guess, to make far fewer.

mod failures;
mod guess;
mod pairs;

use self::{
    failures::Failures,
    guess::{PackedSplit, Split},
};
use super::{
    cell_guess::CellGuess,
    grid::BandGrid,
    pigeonhole::{HOUSES_AND_DIGITS, Lookout},
    strategy::{Decision, Strategy},
};

/// Guesses on [`pairs`], steered by [`Failures`], and looks for a pigeonhole after a dead end.
#[derive(Clone)]
pub(super) struct Thorough {
    lookout: Lookout<HOUSES_AND_DIGITS>,
    /// Whether the grid has had its columns claimed, and has not changed since.
    columns_are_claimed: bool,
    /// For how many more dead ends solutions count as plentiful, so that any guess will do.
    dead_ends_to_spare: u8,
    failures: Failures,
}

impl Thorough {
    /// The dead ends after a solution that are no cause for care.
    const SPARE_DEAD_ENDS: u8 = 4;

    /// A guess at a cell that keeps failing, or else at the best pair if there is one.
    fn careful_guess(&self, grid: &BandGrid) -> Option<Split> {
        if let Some((band, position)) = self.failures.prime_suspect(&grid.open()) {
            return Some(Split::Cell(CellGuess::at(band, position).with_candidates(grid)));
        }
        pairs::best(grid, &self.failures).map(|candidate| Split::Pair { candidate, holds: true })
    }
}

impl Strategy for Thorough {
    type Guess = PackedSplit;

    const NEW: Self = Self {
        lookout: Lookout::NEW,
        columns_are_claimed: false,
        dead_ends_to_spare: 0,
        failures: Failures::NONE,
    };

    /// Claiming columns, looking for a pigeonhole and guessing are each a piece of work.
    fn decide(&mut self, grid: &mut BandGrid) -> Decision<PackedSplit> {
        if !self.columns_are_claimed {
            if grid.claim_columns().is_err() {
                return Decision::DeadEnd;
            }
            self.columns_are_claimed = grid.is_settled();
            return Decision::Pending;
        }
        if self.lookout.is_due {
            let decision = self.lookout.look(grid);
            self.columns_are_claimed = matches!(decision, Decision::Pending);
            return decision;
        }
        self.columns_are_claimed = false;
        let careful = if self.dead_ends_to_spare == 0 { self.careful_guess(grid) } else { None };
        careful
            .or_else(|| {
                let cell = CellGuess::best_cell(grid, &self.failures.counts)?;
                Some(Split::Cell(cell.with_candidates(grid)))
            })
            .map_or(Decision::Solved, |split| Decision::Guess(split.pack()))
    }

    fn blame(&mut self, guess: PackedSplit) {
        let (band, position) = guess.cell();
        self.failures.add(band, position);
        self.dead_ends_to_spare = self.dead_ends_to_spare.saturating_sub(1);
        self.lookout.is_due = self.dead_ends_to_spare == 0;
    }

    fn note_solution(&mut self) {
        self.dead_ends_to_spare = Self::SPARE_DEAD_ENDS;
    }
}
