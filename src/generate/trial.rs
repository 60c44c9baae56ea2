//! Measuring how far a draft is from the order, a bounded piece of work at a time.

use core::task::{Poll, ready};

use super::{
    draft::Draft, goal::Verdict, grading::Grading, guide::Course, job::Job, pace::SearchForOnly,
    resistance::Gauge,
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
    // These three have not been graded. The first has enough resistance, and the others fall short
    // of the course.
    TooSparse { missing: u8 },
    TooSoft { shortfall: u16 },
    OffPlaid { strays: u8 },
    TooManyClues { surplus: u8 },
    // Fewer candidates tend to mean fewer solutions, and are far quicker to count.
    Ambiguous { candidates: u16 },
    Unsolvable,
}

impl Distance {
    /// The most resistance that a draft can lack, and be no further away than this.
    pub(super) fn shortfall(self) -> u16 {
        match self {
            Self::TooSoft { shortfall } => shortfall,
            _ if self < (Self::TooSoft { shortfall: 0 }) => 0,
            _ => u16::MAX,
        }
    }
}

/// The questions about a draft, in the order in which they are asked.
#[derive(Clone)]
#[allow(clippy::large_enum_variant, reason = "there is no heap, and they share their memory")]
enum Question {
    None,
    /// Has it exactly one solution?
    Solutions(SearchForOnly),
    /// Is it worth grading?
    Resistance(Gauge),
    /// Does it need the right techniques?
    Techniques(Grading),
}

/// A draft, and how far its measuring has got.
#[derive(Clone)]
pub(super) struct Trial {
    pub(super) draft: Draft,
    pub(super) course: Course,
    /// The greatest distance that is of any use. Measuring may stop once it is known to be more.
    pub(super) tolerance: Distance,
    /// If grading got stuck too soon, the cells that it left unfilled.
    pub(super) stuck: CellSet,
    question: Question,
}

impl Trial {
    pub(super) const BLANK: Self = Self {
        draft: Draft::BLANK,
        course: Course::NONE,
        tolerance: Distance::Unsolvable,
        stuck: CellSet::EMPTY,
        question: Question::None,
    };

    /// Starts on the draft.
    pub(super) fn start(&mut self, job: &Job<'_>) -> Poll<Distance> {
        self.stuck = CellSet::EMPTY;
        if let Some(misfit) = self.misfit(job).filter(|&misfit| misfit > self.tolerance) {
            return Poll::Ready(misfit);
        }
        self.question = const { Question::Solutions(SearchForOnly::IDLE) };
        Poll::Pending
    }

    /// Does one more piece of what [`start`](Self::start) left pending.
    pub(super) fn advance(&mut self, job: &mut Job<'_>) -> Poll<Distance> {
        match &mut self.question {
            Question::None => Poll::Ready(Distance::Unsolvable),
            Question::Solutions(search) => {
                let solved = ready!(search.advance(&self.draft.clues.board, job.pace));
                self.after_solving(solved, job)
            }
            Question::Resistance(gauge) => {
                let enough = self.course.resistance;
                let least = enough.saturating_sub(self.tolerance.shortfall());
                let Some(guide) = job.searches.guide else { return self.start_grading(job) };
                let resistance = ready!((guide.measure)(gauge, &self.draft, least..enough));
                match (enough.saturating_sub(resistance), self.missing_clues(job)) {
                    (0, 0) => self.start_grading(job),
                    (0, missing) => Poll::Ready(Distance::TooSparse { missing }),
                    (shortfall, _) => Poll::Ready(Distance::TooSoft { shortfall }),
                }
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
        if let Some(misfit) = self.misfit(job) {
            Poll::Ready(misfit)
        } else if self.follows_course() {
            self.question = const { Question::Resistance(Gauge::START) };
            Poll::Pending
        } else {
            self.start_grading(job)
        }
    }

    #[inline(never)] // Inlined, the new grader would take stack while the solver runs.
    fn start_grading(&mut self, job: &Job<'_>) -> Poll<Distance> {
        let Some(goal) = job.order.first_goal() else {
            return Poll::Ready(self.when_met(job));
        };
        self.question = Question::Techniques(Grading::new(goal, &self.draft.clues.board));
        Poll::Pending
    }

    fn after_grading(&mut self, verdict: Verdict, stuck: CellSet, job: &Job<'_>) -> Distance {
        let unfilled = stuck.len() as u8;
        let distance = match verdict {
            Verdict::Met => return self.when_met(job),
            Verdict::NeedsOtherTechniques => Distance::NeedsOtherTechniques { unfilled },
            Verdict::StuckLate => Distance::StuckLate { unfilled },
            Verdict::StuckEarly => Distance::StuckEarly,
            Verdict::TooEasy { tenths_below_ceiling } => Distance::TooEasy { tenths_below_ceiling },
        };
        self.stuck = stuck;
        distance
    }

    /// Once the climb has a draft with a step that is hard enough, only grading counts.
    fn follows_course(&self) -> bool {
        self.course.resistance > 0 && self.tolerance >= Distance::StuckEarly
    }

    /// What is wrong with the clues that takes no search to see.
    fn misfit(&self, job: &Job<'_>) -> Option<Distance> {
        let surplus = self.draft.clues.count().saturating_sub(job.order.clue_range().most);
        if surplus > 0 {
            return Some(Distance::TooManyClues { surplus });
        }
        let is_hardening = self.tolerance >= Distance::TooSoft { shortfall: 0 };
        let plaid = self.course.plaid.as_ref().filter(|_| is_hardening)?;
        let strays = plaid.count_strays(&self.draft.clues.board);
        (strays > 0).then_some(Distance::OffPlaid { strays })
    }

    fn missing_clues(&self, job: &Job<'_>) -> u8 {
        job.order.clue_range().fewest.saturating_sub(self.draft.clues.count())
    }

    /// The distance of a draft that meets every goal.
    fn when_met(&self, job: &Job<'_>) -> Distance {
        match self.missing_clues(job) {
            0 => Distance::Met,
            missing => Distance::TooFewClues { missing },
        }
    }
}
