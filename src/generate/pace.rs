//! Working at once, for the iterator, or in bounded pieces, for steps.
//!
//! Nothing else tells the two apart. A question is put to the pace, and if that leaves it pending,
//! to the search that it has started, until the answer is ready.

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

    /// Whether `board` has a solution without `digit` in `cell`.
    pub(super) fn has_solution_without(
        self,
        board: &Board,
        (cell, digit): (Cell, Digit),
        search: &mut SearchForAny,
    ) -> Poll<bool> {
        match self {
            Self::Bounded => {
                search.0.load_without(board, cell, digit);
                Poll::Pending
            }
            Self::Fastest => Poll::Ready(board.has_solution_without(cell, digit)),
        }
    }

    /// As [`Board::solve_unique`]. It asks for an [idle](SearchForOnly::IDLE) search only if it
    /// needs one, since writing one takes time.
    pub(super) fn solve_unique<'a>(
        self,
        board: &Board,
        idle_search: impl FnOnce() -> Option<&'a mut SearchForOnly>,
    ) -> Poll<Result<Board, SolveError>> {
        match self {
            Self::Bounded => {
                if let Some(search) = idle_search() {
                    search.solver.load(board);
                }
                Poll::Pending
            }
            Self::Fastest => Poll::Ready(board.solve_unique()),
        }
    }
}

/// The rest of [`Pace::has_solution_without`].
#[derive(Clone)]
pub(super) struct SearchForAny(Solver);

impl SearchForAny {
    pub(super) const IDLE: Self = Self(Solver::idle());

    #[inline(never)] // Inlined, the solved board would take stack at the fastest pace too.
    pub(super) fn advance(&mut self) -> Poll<bool> {
        match self.0.step(1) {
            Step::Pending => Poll::Pending,
            Step::Solved(_) => Poll::Ready(true),
            Step::Exhausted => Poll::Ready(false),
        }
    }
}

/// The rest of [`Pace::solve_unique`].
#[derive(Clone)]
pub(super) struct SearchForOnly {
    solver: Solver,
    first: Option<Board>,
}

impl SearchForOnly {
    pub(super) const IDLE: Self = Self { solver: Solver::idle(), first: None };

    pub(super) fn advance(&mut self) -> Poll<Result<Board, SolveError>> {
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
