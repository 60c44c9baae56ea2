//! Judging a puzzle by the techniques that it needs.

use core::task::{Poll, ready};

use super::{
    goal::{Goal, Path, Verdict},
    job::{Job, Searches},
};
use crate::{
    board::Board,
    logic::{Rater, Repertoire, Techniques, Tools},
};

/// A puzzle on its way through the order's goals, one after another.
#[derive(Clone)]
pub(super) struct Grading {
    pub(super) rater: Rater,
    goal: Goal,
    /// The goal's, which take some work to find.
    techniques: Techniques,
    has_met_a_goal: bool,
}

impl Grading {
    pub(super) fn new(goal: Goal, puzzle: &Board) -> Self {
        let techniques = goal.techniques();
        let mut grading = Self { rater: Rater::IDLE, goal, techniques, has_met_a_goal: false };
        grading.rater.load(puzzle);
        grading
    }

    /// Does one piece of work on the same `puzzle`.
    pub(super) fn advance(&mut self, puzzle: &Board, job: &mut Job<'_>) -> Poll<Verdict> {
        let Searches { scale, hints, .. } = job.searches;
        let tools = match self.goal.path() {
            Path::Scale => Tools::new(scale.unwrap_or(Repertoire::NONE), job.memory),
            Path::Hints => Tools::new(hints.unwrap_or(Repertoire::NONE), job.memory).for_hints(),
        };
        let tools = &mut tools.limited_to(self.techniques);
        ready!(self.rater.run(tools, self.goal.ceiling(), job.pace.grading_fuel()));
        match (self.goal.judge(&self.rater), job.order.goal_after(self.goal)) {
            (Verdict::Met, Some(next)) => {
                self.go_on_to(next, puzzle);
                Poll::Pending
            }
            (Verdict::Met, None) => Poll::Ready(Verdict::Met),
            _ if self.has_met_a_goal => Poll::Ready(Verdict::NeedsOtherTechniques),
            (verdict, _) => Poll::Ready(verdict),
        }
    }

    #[inline(never)] // Inlined, the new rater would take stack during every search for a technique.
    fn go_on_to(&mut self, goal: Goal, puzzle: &Board) {
        *self = Self::new(goal, puzzle);
        self.has_met_a_goal = true;
    }
}
