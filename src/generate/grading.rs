//! Judging a puzzle by the techniques that it needs.

use core::task::{Poll, ready};

use super::{
    goal::{Goal, Verdict},
    job::{Job, Pace},
};
use crate::{
    board::Board,
    logic::{Rater, Techniques, Tools},
};

/// A puzzle on its way through the order's goal, and then through its allowed techniques.
#[derive(Clone)]
pub(super) struct Grading {
    pub(super) rater: Rater,
    techniques: Techniques,
    /// `None` while the allowed techniques are on trial.
    goal: Option<Goal>,
}

impl Grading {
    /// Starts on `puzzle`, for an order that [asks for it](super::order::Order::needs_grading).
    pub(super) fn new(puzzle: &Board, job: &Job<'_>) -> Self {
        Self::towards(job.order.goal(), puzzle, job)
    }

    fn towards(goal: Option<Goal>, puzzle: &Board, job: &Job<'_>) -> Self {
        let techniques = goal.map(Goal::techniques).or(job.order.allowed).unwrap_or_default();
        let mut grading = Self { rater: Rater::IDLE, techniques, goal };
        grading.rater.load(puzzle);
        grading
    }

    /// Does one piece of work on the same `puzzle`.
    pub(super) fn advance(&mut self, puzzle: &Board, job: &Job<'_>) -> Poll<Verdict> {
        let ceiling = self.goal.map_or(Rater::NO_CEILING, Goal::ceiling);
        let fuel = match job.pace {
            Pace::Fastest => u32::MAX,
            Pace::Bounded => 1,
        };
        let memory = &mut ();
        let tools = &mut Tools::new(job.repertoire, memory).limited_to(self.techniques);
        ready!(self.rater.run(tools, ceiling, fuel));
        match self.goal.map(|goal| goal.judge(&self.rater)) {
            Some(Verdict::Met) if job.order.allowed.is_some() => {
                self.start_on_allowed(puzzle, job);
                Poll::Pending
            }
            Some(verdict) => Poll::Ready(verdict),
            None if self.rater.grid().is_full() => Poll::Ready(Verdict::Met),
            None => Poll::Ready(Verdict::NeedsOtherTechniques),
        }
    }

    #[inline(never)] // Inlined, the new grader would take stack during every search for a technique.
    fn start_on_allowed(&mut self, puzzle: &Board, job: &Job<'_>) {
        *self = Self::towards(None, puzzle, job);
    }
}
