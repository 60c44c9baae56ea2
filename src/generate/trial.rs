//! Measuring how far a draft is from the order, a bounded piece of work at a time.

use core::task::{Poll, ready};

use super::{
    draft::Draft,
    goal::{Goal, Verdict},
    grading::Grading,
    job::Job,
    pace::SearchForOnly,
};
use crate::{board::Board, solve::SolveError, vocabulary::CellSet};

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
    Solutions(SearchForOnly),
    /// Does it need the right techniques?
    Techniques(Grading),
}

impl Question {
    fn ask_for_solutions(&mut self) -> Option<&mut SearchForOnly> {
        *self = const { Self::Solutions(SearchForOnly::IDLE) };
        if let Self::Solutions(search) = self { Some(search) } else { None }
    }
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
        if let Some(surplus) = self.surplus(job).filter(|&surplus| surplus > best) {
            return Poll::Ready(surplus);
        }
        let board = &self.draft.clues.board;
        let solved = ready!(job.pace.solve_unique(board, || self.question.ask_for_solutions()));
        self.after_solving(solved, job)
    }

    /// Does one more piece of what [`start`](Self::start) left pending.
    pub(super) fn advance(&mut self, job: &mut Job<'_>) -> Poll<Distance> {
        match &mut self.question {
            Question::None => Poll::Ready(Distance::Unsolvable),
            Question::Solutions(search) => {
                let solved = ready!(search.advance());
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
        } else if let Some(goal) = job.order.first_goal() {
            self.start_grading(goal);
            Poll::Pending
        } else {
            Poll::Ready(self.shortfall(job))
        }
    }

    #[inline(never)] // Inlined, the new grader would take stack while the solver runs.
    fn start_grading(&mut self, goal: Goal) {
        self.question = Question::Techniques(Grading::new(goal, &self.draft.clues.board));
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
