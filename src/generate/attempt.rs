//! Making one puzzle, a bounded piece of work at a time.

use core::{panic::RefUnwindSafe, task::Poll};

use super::{
    climb::Climb,
    draft::{Digger, Draft, Sequence},
    goal::{Goal, Verdict},
    grading::Grading,
    job::{Job, Outcome},
    order::Order,
    pace::Pace,
};
use crate::{board::Board, random::Random, vocabulary::Cell};

#[derive(Clone)]
#[allow(clippy::large_enum_variant, reason = "there is no heap, and they share their memory")]
enum Stage {
    Digging(Digger),
    Grading(Grading),
    Climbing(Climb),
}

#[derive(Clone)]
pub(super) struct Attempt {
    pub(super) draft: Draft,
    sequence: Sequence,
    stage: Stage,
}

impl Attempt {
    /// To be [started](Self::start) in place, since a copy would take much of a small chip's stack.
    pub(super) const fn blank() -> Self {
        Self { draft: Draft::BLANK, sequence: Cell::ALL, stage: Stage::Digging(Digger::START) }
    }

    /// Makes a clue of every cell of `solution`.
    pub(super) fn start(&mut self, solution: &Board, order: &Order, random: &mut Random) {
        (self.draft.solution, self.draft.symmetry) = (*solution, order.symmetry);
        self.draft.clues.give_all(solution);
        random.shuffle(&mut self.sequence);
    }

    /// Does one piece of digging, or returns `false` if there is none left.
    pub(super) fn dig(&mut self, pace: Pace) -> bool {
        match &mut self.stage {
            Stage::Digging(digger) => digger.advance(&mut self.draft, &self.sequence, pace),
            _ => false,
        }
    }

    #[inline(never)] // Inlined, the new grader would take stack during every search for a technique.
    fn start_grading(&mut self, goal: Goal) {
        self.stage = Stage::Grading(Grading::new(goal, &self.draft.clues.board));
    }

    #[inline(never)] // Likewise.
    fn start_climbing(&mut self) {
        self.stage = Stage::Climbing(Climb::START);
    }
}

/// What an order needs besides digging.
///
/// A generator holds one as a trait object, which its options choose, so that a program links only
/// the methods that it uses.
pub(super) trait Method: Sync + RefUnwindSafe {
    /// Whether an attempt could succeed.
    fn can_meet(&self, _: &Order) -> bool {
        true
    }

    /// Readies a new attempt for digging.
    fn prepare(&self, _: &mut Attempt, _: &Order, _: &mut Random) {}

    /// Does one piece of the work that follows digging.
    fn finish(&self, attempt: &mut Attempt, job: &mut Job<'_>) -> Outcome;
}

/// Keeps every draft as it was dug.
pub(super) struct KeepAll;

impl Method for KeepAll {
    fn finish(&self, _: &mut Attempt, _: &mut Job<'_>) -> Outcome {
        Outcome::Kept
    }
}

/// Grades the draft. One that is too hard gets back a clue that grading did not reach, and is graded
/// again; one that is too easy is dropped.
pub(super) struct GiveBack;

impl Method for GiveBack {
    fn can_meet(&self, order: &Order) -> bool {
        order.check_without_climbing().is_ok()
    }

    fn finish(&self, attempt: &mut Attempt, job: &mut Job<'_>) -> Outcome {
        let Attempt { draft, sequence, stage } = attempt;
        if let Stage::Grading(grading) = stage {
            match grading.advance(&draft.clues.board, job) {
                Poll::Pending => return Outcome::Pending,
                Poll::Ready(Verdict::Met) => return Outcome::Kept,
                Poll::Ready(Verdict::TooEasy { .. }) => return Outcome::Dropped,
                Poll::Ready(_) => {
                    let is_unfilled = |&&cell: &&Cell| grading.rater.grid().is_open(cell);
                    let Some(&cell) = sequence.iter().find(is_unfilled) else {
                        return Outcome::Dropped;
                    };
                    draft.give_orbit(cell);
                }
            }
        }
        let Some(goal) = job.order.first_goal() else { return Outcome::Kept };
        attempt.start_grading(goal);
        Outcome::Pending
    }
}

/// Changes the draft until it meets the order: see [`Climb`].
pub(super) struct ClimbTowards;

impl Method for ClimbTowards {
    fn can_meet(&self, order: &Order) -> bool {
        order.check().is_ok()
    }

    fn prepare(&self, attempt: &mut Attempt, order: &Order, random: &mut Random) {
        if let Some(pattern) = order.pattern {
            (!pattern).iter().for_each(|cell| _ = attempt.draft.clues.remove(cell));
            attempt.start_climbing();
        } else if let Some(technique) = order.required {
            attempt.draft.favour(technique, &mut attempt.sequence, random);
        }
    }

    fn finish(&self, attempt: &mut Attempt, job: &mut Job<'_>) -> Outcome {
        if let Stage::Climbing(climb) = &mut attempt.stage {
            return climb.advance(&mut attempt.draft, job);
        }
        attempt.start_climbing();
        Outcome::Pending
    }
}
