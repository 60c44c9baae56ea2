//! Working at once, for the iterator, or in bounded pieces, for steps.
//!
//! Nothing else tells the two apart. A caller asks a search the same question until the answer is
//! ready, and may change the pace on the way.

use core::task::Poll;

use crate::{
    board::Board,
    solve::{SolveError, Solver, Step},
    vocabulary::{Cell, Digit},
};

/// How much to do in one piece of work. The answers, and so the puzzles, are the same either way.
#[derive(Clone, Copy)]
pub(super) enum Pace {
    /// At most one unit of a solver's or a grader's fuel.
    Bounded,
    /// A whole search with the fastest backend, or a whole grade.
    Fastest,
}

impl Pace {
    pub(super) const fn grading_fuel(self) -> u32 {
        match self {
            Self::Bounded => 1,
            Self::Fastest => u32::MAX,
        }
    }
}

/// Tells whether a board has a solution without some digit in some cell. It can then be asked anew.
#[derive(Clone)]
pub(super) struct SearchForAny {
    solver: Solver,
    is_loaded: bool,
}

impl SearchForAny {
    pub(super) const IDLE: Self = Self { solver: Solver::idle(), is_loaded: false };

    pub(super) fn advance(
        &mut self,
        board: &Board,
        cell: Cell,
        digit: Digit,
        pace: Pace,
    ) -> Poll<bool> {
        let answer = match pace {
            Pace::Fastest => Poll::Ready(board.has_solution_without(cell, digit)),
            Pace::Bounded if self.is_loaded => self.step(),
            Pace::Bounded => {
                self.solver.load_without(board, cell, digit);
                Poll::Pending
            }
        };
        self.is_loaded = answer.is_pending();
        answer
    }

    #[inline(never)] // Inlined, the solved board would take stack at the fastest pace too.
    fn step(&mut self) -> Poll<bool> {
        match self.solver.step(1) {
            Step::Pending => Poll::Pending,
            Step::Solved(_) => Poll::Ready(true),
            Step::Exhausted => Poll::Ready(false),
        }
    }
}

/// Gives what [`Board::solve_unique`] does, once.
#[derive(Clone)]
pub(super) struct SearchForOnly {
    solver: Solver,
    is_loaded: bool,
    first: Option<Board>,
}

impl SearchForOnly {
    pub(super) const IDLE: Self = Self { solver: Solver::idle(), is_loaded: false, first: None };

    pub(super) fn advance(&mut self, board: &Board, pace: Pace) -> Poll<Result<Board, SolveError>> {
        match pace {
            Pace::Fastest => Poll::Ready(board.solve_unique()),
            Pace::Bounded if self.is_loaded => self.step(),
            Pace::Bounded => {
                self.solver.load(board);
                self.is_loaded = true;
                Poll::Pending
            }
        }
    }

    fn step(&mut self) -> Poll<Result<Board, SolveError>> {
        match self.solver.step(1) {
            Step::Pending => Poll::Pending,
            Step::Solved(_) if self.first.is_some() => Poll::Ready(Err(SolveError::Ambiguous)),
            Step::Solved(solution) => {
                self.first = Some(solution);
                Poll::Pending
            }
            Step::Exhausted => Poll::Ready(self.first.ok_or(SolveError::Unsolvable)),
        }
    }
}
