//! An iterator over every solution.

use core::{fmt, iter::FusedIterator};

use super::{
    solver::{Solver, Step},
    start::Start,
    vector::{self, Untried},
};
use crate::{
    board::{Board, PencilMarks},
    simd::InstructionSet,
};

/// Every solution, each once: see [`Board::solutions`] and [`PencilMarks::solutions`].
///
/// Their order is unspecified, and may differ between processors. This holds the whole search,
/// which takes up to 32 KiB with a vector unit and about 1 KiB without. A [`Solver`] is small
/// everywhere and has a fixed order, but is several times slower.
#[derive(Clone)]
#[must_use = "iterators are lazy"]
pub struct Solutions {
    /// Has the whole board if there is no vector unit, and otherwise any part handed over to it.
    portable: Solver,
    vector: Option<Untried>,
    patience: u32,
    /// Whether parts are being handed over, which goes on until one has a solution.
    is_stalled: bool,
}

impl Solutions {
    /// `load` gives the same `start` to a solver.
    #[inline]
    fn new(start: Start<'_>, load: impl FnOnce(&mut Solver)) -> Self {
        let mut solutions = Self {
            portable: Solver::idle(),
            vector: InstructionSet::fastest().map(Untried::new),
            patience: vector::patience(start),
            is_stalled: false,
        };
        match &mut solutions.vector {
            Some(untried) => untried.push(start),
            None => load(&mut solutions.portable),
        }
        solutions
    }
}

impl Iterator for Solutions {
    type Item = Board;

    fn next(&mut self) -> Option<Board> {
        loop {
            match self.portable.step(u32::MAX) {
                Step::Solved(solution) => {
                    self.is_stalled = false;
                    return Some(solution);
                }
                Step::Pending => continue,
                Step::Exhausted => {}
            }
            let (untried, mut solution) = (self.vector.as_mut()?, Board::EMPTY);
            if !self.is_stalled && untried.search(None, 1, self.patience, Some(&mut solution)) > 0 {
                return Some(solution);
            }
            self.is_stalled = true;
            self.portable.load_marks(&untried.pop()?);
        }
    }
}

impl fmt::Debug for Solutions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solutions").finish_non_exhaustive()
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
        Solutions::new(Start::Board(self, None), |solver| solver.load(self))
    }
}

impl PencilMarks {
    /// Every solved board that takes each cell's digit from its candidates, each once.
    pub fn solutions(&self) -> Solutions {
        Solutions::new(Start::Marks(self), |solver| solver.load_marks(self))
    }
}
