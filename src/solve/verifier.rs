//! Making a [`Puzzle`] in steps.

use core::{fmt, task::Poll};

use super::{
    error::SolveError,
    puzzle::Puzzle,
    solver::{Solver, Step},
};
use crate::board::Board;

/// [`Puzzle::new`] in steps: it solves a board, and proves that there is no other solution.
///
/// ```
/// use core::task::Poll;
/// use sudokit::{Board, Puzzle, Verifier};
///
/// let board = Board::parse(
///     "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..",
/// )?;
/// let mut verifier = Verifier::new(&board);
/// let puzzle = loop {
///     match verifier.step(10) {
///         Poll::Pending => { /* feed the watchdog, draw a frame */ }
///         Poll::Ready(result) => break result?,
///     }
/// };
/// assert_eq!(puzzle, Puzzle::new(board)?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Verifier {
    board: Board,
    found: Found,
    solver: Solver,
}

#[derive(Clone)]
enum Found {
    None,
    One(Board),
    Several,
}

impl Verifier {
    /// Starts on `board`.
    #[inline]
    #[must_use]
    pub fn new(board: &Board) -> Self {
        Self { board: *board, found: Found::None, solver: Solver::new(board) }
    }

    /// Does up to `fuel` units of work, each as for [`Solver::step`].
    ///
    /// The result is that of [`Puzzle::new`], and further steps give it again.
    pub fn step(&mut self, fuel: u32) -> Poll<Result<Puzzle, SolveError>> {
        for _ in 0..fuel {
            if matches!(self.found, Found::Several) {
                return Poll::Ready(Err(SolveError::Ambiguous));
            }
            self.found = match (self.solver.step(1), &self.found) {
                (Step::Pending, _) => continue,
                (Step::Solved(solution), Found::None) => Found::One(solution),
                (Step::Solved(_), _) => Found::Several,
                (Step::Exhausted, &Found::One(solution)) => {
                    return Poll::Ready(Ok(Puzzle::with_solution(self.board, solution)));
                }
                (Step::Exhausted, _) => {
                    return Poll::Ready(Err(SolveError::no_solution(&self.board)));
                }
            };
        }
        Poll::Pending
    }
}

impl fmt::Debug for Verifier {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Verifier").field("board", &self.board).finish_non_exhaustive()
    }
}
