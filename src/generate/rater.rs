//! Rating a puzzle against a goal, a bounded piece at a time.

use super::goal::Goal;
use crate::{
    board::Board,
    grade::Grader,
    hint::{Rating, Repertoire},
    vocabulary::Cell,
};

/// A puzzle part of the way along the path that [`Board::grade`] rates.
#[derive(Clone)]
pub(super) struct Rater(Grader);

impl Rater {
    pub(super) fn new(puzzle: &Board, goal: &Goal) -> Self {
        Self(Grader::with(puzzle, Repertoire::of(goal.techniques)))
    }

    /// Does one piece of work, or returns `false` if the path has no further step within `goal`.
    pub(super) fn advance(&mut self, goal: &Goal) -> bool {
        self.0.advance(goal.ceiling)
    }

    /// The rating of the hardest step so far.
    pub(super) const fn hardest(&self) -> Rating {
        self.0.hardest()
    }

    /// The first of `cells` that the path has not filled.
    pub(super) fn first_unreached(&self, cells: &[Cell]) -> Option<Cell> {
        cells.iter().copied().find(|&cell| self.0.grid().is_open(cell))
    }
}
