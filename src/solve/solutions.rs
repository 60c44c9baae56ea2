//! An iterator over every solution.

use core::{fmt, iter::FusedIterator};

use super::{
    backend::Backend,
    solver::{Solver, Step},
    start::Start,
    vector::{self, Untried},
};
use crate::board::{Board, PencilMarks};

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
    #[inline]
    fn new(start: Start<'_>) -> Self {
        let mut solutions = Self::idle(Backend::fastest());
        solutions.load(start);
        solutions
    }

    /// Has none until it is [loaded](Self::load). Doing that in place spares a large copy.
    #[inline]
    pub(super) fn idle(backend: Backend) -> Self {
        let vector = backend.vectors.map(Untried::new);
        Self { portable: Solver::idle(), vector, patience: 0, is_stalled: false }
    }

    #[inline] // So that firmware links only the search for its kind of `start`.
    pub(super) fn load(&mut self, start: Start<'_>) {
        self.patience = vector::patience(start);
        match (&mut self.vector, start) {
            (Some(untried), _) => untried.push(start),
            (None, Start::Board(board, None)) => self.portable.load(board),
            (None, Start::Board(board, Some((cell, digit)))) => {
                self.portable.load_without(board, cell, digit);
            }
            (None, Start::Marks(marks)) => self.portable.load_marks(marks),
        }
    }

    /// Passes over up to `limit` solutions, and tells how many there were. It writes the `first`.
    pub(super) fn advance(&mut self, limit: u64, mut first: Option<&mut Board>) -> u64 {
        let mut found = 0;
        while found < limit {
            match self.portable.step(u32::MAX) {
                Step::Solved(solution) => {
                    if let Some(first) = first.take() {
                        *first = solution;
                    }
                    (found, self.is_stalled) = (found + 1, false);
                    continue;
                }
                Step::Pending => continue,
                Step::Exhausted => {}
            }
            let Some(untried) = &mut self.vector else { break };
            if !self.is_stalled {
                let more = untried.search(None, limit - found, self.patience, first.as_deref_mut());
                first = first.filter(|_| more == 0);
                found += more;
            }
            if found < limit {
                let Some(part) = untried.pop() else { break };
                self.is_stalled = true;
                self.portable.load_marks(&part);
            }
        }
        found
    }
}

impl Iterator for Solutions {
    type Item = Board;

    fn next(&mut self) -> Option<Board> {
        let mut solution = Board::EMPTY;
        (self.advance(1, Some(&mut solution)) == 1).then_some(solution)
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
        Solutions::new(Start::Board(self, None))
    }
}

impl PencilMarks {
    /// Every solved board that takes each cell's digit from its candidates, each once.
    pub fn solutions(&self) -> Solutions {
        Solutions::new(Start::Marks(self))
    }
}
