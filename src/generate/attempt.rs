//! Making one puzzle, a bounded piece of work at a time.
//!
//! An attempt takes clues out of a solved board. If there is a goal, it then rates the puzzle. One
//! that is too hard gets back a clue that the rating did not reach, and is rated again; one that is
//! too easy is dropped.

use super::{
    digger::{Digger, Pace},
    draft::Draft,
    goal::Goal,
    rater::Rater,
};

/// Where an attempt stands.
pub(super) enum Outcome {
    Pending,
    Kept,
    Dropped,
}

#[derive(Clone)]
#[allow(clippy::large_enum_variant, reason = "there is no heap, and the two share their memory")]
enum Stage {
    Digging(Digger),
    Rating(Rater),
}

#[derive(Clone)]
pub(super) struct Attempt {
    pub(super) draft: Draft,
    stage: Stage,
}

impl Attempt {
    /// An attempt whose draft is started where it lies, for it is large to move on a small chip.
    pub(super) const BLANK: Self =
        Self { draft: Draft::BLANK, stage: Stage::Digging(Digger::START) };

    /// Does one piece of work.
    pub(super) fn advance(&mut self, goal: Option<&Goal>, pace: Pace) -> Outcome {
        let is_busy = match &mut self.stage {
            Stage::Digging(digger) => digger.advance(&mut self.draft, pace),
            Stage::Rating(rater) => goal.is_some_and(|goal| rater.advance(goal)),
        };
        if is_busy {
            Outcome::Pending
        } else {
            goal.map_or(Outcome::Kept, |goal| self.review(goal))
        }
    }

    /// Decides what follows a stage that has ended.
    #[inline(never)] // Keeps its boards off the stack while the solver runs.
    fn review(&mut self, goal: &Goal) -> Outcome {
        if let Stage::Rating(rater) = &self.stage {
            match (rater.first_unreached(&self.draft.order), goal.floor) {
                (None, Some(floor)) if rater.hardest() >= floor => return Outcome::Kept,
                (None, _) => return Outcome::Dropped,
                (Some(_), None) => return Outcome::Kept,
                (Some(cell), Some(_)) => self.draft.give_orbit(cell),
            }
        }
        self.stage = Stage::Rating(Rater::new(&self.draft.clues.to_board(), goal));
        Outcome::Pending
    }
}
