//! Rating a puzzle against a goal, one search at a time.

use super::goal::Goal;
use crate::{
    board::Board,
    hint::{Grid, Rating, Techniques},
    vocabulary::Cell,
};

/// A puzzle part of the way along the path that [`Board::grade`] rates.
#[derive(Clone)]
pub(super) struct Rater {
    grid: Grid,
    hardest: Rating,
    /// The techniques that have been searched for in vain since the last step.
    tried: Techniques,
}

impl Rater {
    pub(super) fn new(puzzle: &Board) -> Self {
        let mut grid = Grid::OPEN;
        grid.fill_all(puzzle);
        Self { grid, hardest: Rating::default(), tried: Techniques::empty() }
    }

    /// Runs one search, or returns `false` if the path has no further step within `goal`.
    #[inline(never)] // Keeps its finding off the stack while the solver runs.
    pub(super) fn advance(&mut self, goal: &Goal) -> bool {
        let techniques = (goal.techniques - self.tried).searched_first();
        if techniques.is_empty() || self.grid.is_full() {
            return false;
        }
        match &self.grid.find(techniques) {
            None => self.tried |= techniques,
            Some(finding) if finding.rating > goal.ceiling => return false,
            Some(finding) => {
                self.grid.apply(finding);
                self.hardest = self.hardest.max(finding.rating);
                self.tried = Techniques::empty();
            }
        }
        true
    }

    /// The rating of the hardest step so far.
    pub(super) const fn hardest(&self) -> Rating {
        self.hardest
    }

    /// The first of `cells` that the path has not filled.
    pub(super) fn first_unreached(&self, cells: &[Cell]) -> Option<Cell> {
        cells.iter().copied().find(|&cell| self.grid.is_open(cell))
    }
}
