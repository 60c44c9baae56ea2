//! An iterator over every solution.

use core::iter::FusedIterator;

use super::solver::{Solver, Step};
use crate::board::{Board, PencilMarks};

/// Every solution, each once: see [`Board::solutions`] and [`PencilMarks::solutions`].
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct Solutions(Solver);

impl Iterator for Solutions {
    type Item = Board;

    fn next(&mut self) -> Option<Board> {
        loop {
            match self.0.step(u32::MAX) {
                Step::Solved(solution) => return Some(solution),
                Step::Pending => {}
                Step::Exhausted => return None,
            }
        }
    }
}

impl FusedIterator for Solutions {}

impl Board {
    /// Every solution, each once, found as the iterator is advanced. A board with a clash has none.
    ///
    /// ```
    /// use sudokit::Board;
    ///
    /// let grids: Vec<Board> = Board::EMPTY.solutions().take(3).collect();
    /// assert!(grids.iter().all(Board::is_solved));
    /// assert_ne!(grids[0], grids[1]);
    /// ```
    pub fn solutions(&self) -> Solutions {
        Solutions(Solver::new(self))
    }
}

impl PencilMarks {
    /// Every solved board that takes each cell's digit from its candidates, each once.
    pub fn solutions(&self) -> Solutions {
        let mut solutions = Solutions(Solver::idle());
        solutions.0.load_marks(self);
        solutions
    }
}
