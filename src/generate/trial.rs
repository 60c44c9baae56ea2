//! Measuring how far a draft is from the order, a bounded piece of work at a time.

use core::task::{Poll, ready};

use super::{
    draft::Draft,
    goal::Verdict,
    grading::Grading,
    job::{Job, Pace},
};
use crate::{
    board::Board,
    solve::{SolveError, Solver, Step},
    vocabulary::CellSet,
};

/// The worst thing that keeps a draft from meeting the order. Lower is closer.
///
/// Surplus clues count for more than the grade, and missing clues for less: it is quicker to keep a
/// puzzle hard while it gains clues than to find a hard one among those with many.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Distance {
    Met,
    TooFewClues { missing: u8 },
    NeedsOtherTechniques { unfilled: u8 },
    StuckLate { unfilled: u8 },
    StuckEarly,
    TooEasy { tenths_below_ceiling: u8 },
    TooManyClues { surplus: u8 },
    // Fewer candidates tend to mean fewer solutions, and are far quicker to count.
    Ambiguous { candidates: u16 },
    Unsolvable,
}

/// The questions about a draft, in the order in which they are asked.
#[derive(Clone)]
#[allow(clippy::large_enum_variant, reason = "there is no heap, and they share their memory")]
enum Question {
    None,
    /// Has it exactly one solution?
    Solutions {
        solver: Solver,
        first: Option<Board>,
    },
    /// Does it need the right techniques?
    Techniques(Grading),
}

/// A draft, and how far its measuring has got.
#[derive(Clone)]
pub(super) struct Trial {
    pub(super) draft: Draft,
    /// If grading got stuck too soon, the cells that it left unfilled.
    pub(super) stuck: CellSet,
    question: Question,
}

impl Trial {
    pub(super) const BLANK: Self =
        Self { draft: Draft::BLANK, stuck: CellSet::EMPTY, question: Question::None };

    /// Starts on the draft. It may stop short, once the distance is known to be above `best`.
    pub(super) fn start(&mut self, best: Distance, job: &Job<'_>) -> Poll<Distance> {
        self.stuck = CellSet::EMPTY;
        match (self.surplus(job), job.pace) {
            (Some(surplus), _) if surplus > best => Poll::Ready(surplus),
            (_, Pace::Fastest) => self.after_solving(self.draft.clues.board.solve_unique(), job),
            (_, Pace::Bounded) => {
                self.question =
                    const { Question::Solutions { solver: Solver::idle(), first: None } };
                if let Question::Solutions { solver, .. } = &mut self.question {
                    solver.load(&self.draft.clues.board);
                }
                Poll::Pending
            }
        }
    }

    /// Does one more piece of what [`start`](Self::start) left pending.
    pub(super) fn advance(&mut self, job: &Job<'_>) -> Poll<Distance> {
        match &mut self.question {
            Question::None => Poll::Ready(Distance::Unsolvable),
            Question::Solutions { solver, first } => {
                let solved = ready!(solve(solver, first));
                self.after_solving(solved, job)
            }
            Question::Techniques(grading) => {
                let verdict = ready!(grading.advance(&self.draft.clues.board, job));
                let stuck = grading.rater.grid().open_cells();
                Poll::Ready(self.after_grading(verdict, stuck, job))
            }
        }
    }

    fn after_solving(
        &mut self,
        solved: Result<Board, SolveError>,
        job: &Job<'_>,
    ) -> Poll<Distance> {
        let clues = &self.draft.clues;
        self.draft.solution = match solved {
            Ok(solution) => solution,
            Err(SolveError::Ambiguous) => {
                return Poll::Ready(Distance::Ambiguous { candidates: clues.count_candidates() });
            }
            Err(_) => return Poll::Ready(Distance::Unsolvable),
        };
        if let Some(surplus) = self.surplus(job) {
            Poll::Ready(surplus)
        } else if job.order.needs_grading() {
            self.start_grading(job);
            Poll::Pending
        } else {
            Poll::Ready(self.shortfall(job))
        }
    }

    #[inline(never)] // Inlined, the new grader would take stack while the solver runs.
    fn start_grading(&mut self, job: &Job<'_>) {
        self.question = Question::Techniques(Grading::new(&self.draft.clues.board, job));
    }

    fn after_grading(&mut self, verdict: Verdict, stuck: CellSet, job: &Job<'_>) -> Distance {
        let unfilled = stuck.len() as u8;
        let distance = match verdict {
            Verdict::Met => return self.shortfall(job),
            Verdict::NeedsOtherTechniques => Distance::NeedsOtherTechniques { unfilled },
            Verdict::StuckLate => Distance::StuckLate { unfilled },
            Verdict::StuckEarly => Distance::StuckEarly,
            Verdict::TooEasy { tenths_below_ceiling } => Distance::TooEasy { tenths_below_ceiling },
        };
        self.stuck = stuck;
        distance
    }

    fn surplus(&self, job: &Job<'_>) -> Option<Distance> {
        let surplus = self.draft.clues.count().saturating_sub(job.order.clue_range().most);
        (surplus > 0).then_some(Distance::TooManyClues { surplus })
    }

    fn shortfall(&self, job: &Job<'_>) -> Distance {
        match job.order.clue_range().fewest.saturating_sub(self.draft.clues.count()) {
            0 => Distance::Met,
            missing => Distance::TooFewClues { missing },
        }
    }
}

/// One piece of [`Board::solve_unique`].
fn solve(solver: &mut Solver, first: &mut Option<Board>) -> Poll<Result<Board, SolveError>> {
    match solver.step(1) {
        Step::Pending => Poll::Pending,
        Step::Solved(_) if first.is_some() => Poll::Ready(Err(SolveError::Ambiguous)),
        Step::Solved(solution) => {
            *first = Some(solution);
            Poll::Pending
        }
        Step::Exhausted => Poll::Ready(first.ok_or(SolveError::Unsolvable)),
    }
}
