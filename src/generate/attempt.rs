//! Making one puzzle, a bounded piece of work at a time.

use super::{
    draft::{Digger, Draft, Pace},
    goal::Goal,
    rater::Rater,
};

/// Where an attempt stands.
pub(super) enum Outcome {
    Pending,
    Kept,
    Dropped,
}

/// Does one piece of the work that follows digging.
///
/// The generator holds this as a pointer, which only the options that need it set, so that other
/// programs do not link it.
pub(super) type Finish = fn(&mut Attempt, &Goal) -> Outcome;

#[derive(Clone)]
#[allow(clippy::large_enum_variant, reason = "there is no heap, and they share their memory")]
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
    /// Its draft is then started in place, since a copy would take much of a small chip's stack.
    pub(super) const BLANK: Self =
        Self { draft: Draft::BLANK, stage: Stage::Digging(Digger::START) };

    /// Does one piece of digging, or returns `false` if there is none left.
    pub(super) fn dig(&mut self, pace: Pace) -> bool {
        match &mut self.stage {
            Stage::Digging(digger) => digger.advance(&mut self.draft, pace),
            Stage::Rating(_) => false,
        }
    }

    /// Rates the draft. One that is too hard gets back a clue that the rating did not reach, and is
    /// rated again; one that is too easy is dropped.
    pub(super) fn rate(&mut self, goal: &Goal) -> Outcome {
        if let Stage::Rating(rater) = &mut self.stage {
            if rater.advance(goal) {
                return Outcome::Pending;
            }
            match (rater.first_unreached(&self.draft.sequence), goal.floor) {
                (None, Some(floor)) if rater.hardest() >= floor => return Outcome::Kept,
                (None, _) => return Outcome::Dropped,
                (Some(_), None) => return Outcome::Kept,
                (Some(cell), Some(_)) => self.draft.give_orbit(cell),
            }
        }
        self.start_rating(goal);
        Outcome::Pending
    }

    #[inline(never)] // Inlined, the new rater would take stack during every search for a technique.
    fn start_rating(&mut self, goal: &Goal) {
        self.stage = Stage::Rating(Rater::new(&self.draft.clues.board, goal));
    }
}
