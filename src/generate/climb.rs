//! Searching towards an order: change a clue or two, and keep the change unless it leads away.

use core::task::Poll;

use super::{
    change::Change,
    draft::Draft,
    job::{Job, Outcome},
    order::Order,
    plaid::Plaid,
    trial::{Distance, Trial},
};
use crate::{random::Random, vocabulary::CellSet};

/// This many changes count as one attempt, as they take about as long as digging and grading.
const CHANGES_PER_ATTEMPT: u32 = 128;

/// The changes for a draft that must get harder. One that only added a clue could not help.
const HARDENING: &[Change] = {
    use Change::{MoveAndRedraw as Move, RedrawOne, RedrawTwo, Remove, Split};
    &[Remove, RedrawOne, RedrawTwo, Move, Move, Move, Move, Split, Split]
};

/// A hill climb from one draft.
#[derive(Clone)]
pub(super) struct Climb {
    /// The draft with the latest change.
    trial: Trial,
    is_measuring: bool,
    /// How far the draft is from the order, or the worst until it has been measured.
    distance: Distance,
    /// The least that the distance has been.
    closest: Distance,
    /// The cells of the draft where another clue would help grading on.
    stuck: CellSet,
    /// The trials so far. The first is the draft as it came.
    trials: u32,
    /// The trials since the draft was at its closest.
    fruitless: u32,
    /// The trials that it took to get one solution from clues that fit the order and the course.
    groundwork: u32,
}

impl Climb {
    pub(super) const START: Self = Self {
        trial: Trial::BLANK,
        is_measuring: false,
        distance: Distance::Unsolvable,
        closest: Distance::Unsolvable,
        stuck: CellSet::EMPTY,
        trials: 0,
        fruitless: 0,
        groundwork: 0,
    };

    /// Does one piece of work. `draft` is the best so far, and in the end the puzzle.
    pub(super) fn advance(&mut self, draft: &mut Draft, job: &mut Job<'_>) -> Outcome {
        let measured =
            if self.is_measuring { self.trial.advance(job) } else { self.start_trial(draft, job) };
        self.is_measuring = measured.is_pending();
        let Poll::Ready(distance) = measured else { return Outcome::Pending };

        self.fruitless = if distance < self.closest { 0 } else { self.fruitless.saturating_add(1) };
        self.closest = self.closest.min(distance);
        if distance <= self.trial.tolerance {
            draft.clone_from(&self.trial.draft);
            (self.distance, self.stuck) = (distance, self.trial.stuck);
        }
        self.trials = self.trials.saturating_add(1);
        if self.distance >= (Distance::OffPlaid { strays: 0 }) {
            self.groundwork = self.trials;
        }

        if self.distance == Distance::Met {
            Outcome::Kept
        } else if self.fruitless >= self.patience() {
            Outcome::Dropped
        } else if self.trials.is_multiple_of(CHANGES_PER_ATTEMPT) {
            Outcome::Prolonged
        } else {
            Outcome::Pending
        }
    }

    fn start_trial(&mut self, draft: &Draft, job: &mut Job<'_>) -> Poll<Distance> {
        self.trial.draft.clone_from(draft);
        self.trial.tolerance = self.draw_tolerance(job.random);
        if self.trials == 0 {
            if let Some(guide) = job.searches.guide {
                self.trial.course = (guide.set_course)(job.order, job.random);
            }
        } else if self.change(job).is_none() {
            return Poll::Ready(Distance::Unsolvable);
        }
        self.trial.start(job)
    }

    /// The greatest distance at which to keep the next change.
    ///
    /// Keeping one that is only as good lets the draft wander until it finds a way on. Resistance has
    /// many small peaks, so there a change may even lose a little.
    fn draw_tolerance(&self, random: &mut Random) -> Distance {
        let Distance::TooSoft { shortfall } = self.distance else { return self.distance };
        let slack = random.below(usize::from(self.trial.course.resistance / 8));
        Distance::TooSoft { shortfall: shortfall + slack as u16 }
    }

    fn change(&mut self, job: &mut Job<'_>) -> Option<()> {
        let change = job.random.pick(self.changes(job.order).iter())?;
        let plaid = self.trial.course.plaid.as_ref().unwrap_or(&Plaid::ANY);
        change.apply(&mut self.trial.draft, self.stuck, plaid, job.random)
    }

    /// The changes to draw from. One that is listed twice is twice as likely.
    const fn changes(&self, order: &Order) -> &'static [Change] {
        use Change::{Add, Move, MoveAndRedraw, RedrawOne, RedrawTwo, Remove, SwapDigits};
        match self.distance {
            _ if order.pattern.is_some() => &[RedrawOne, RedrawTwo, RedrawTwo, SwapDigits],
            Distance::TooManyClues { .. } => {
                &[RedrawOne, MoveAndRedraw, MoveAndRedraw, MoveAndRedraw, Remove]
            }
            Distance::TooSoft { .. } | Distance::OffPlaid { .. } => HARDENING,
            Distance::TooEasy { .. } if self.trial.course.resistance > 0 => HARDENING,
            Distance::TooFewClues { .. } => &[Add, Add, Move],
            _ => &[Add, Add, Remove, Move, RedrawOne, RedrawTwo, MoveAndRedraw, MoveAndRedraw],
        }
    }

    /// How many fruitless trials make a new draft the better bet.
    ///
    /// A new draft must repeat the groundwork, so the more that took, the longer to go on. The same
    /// holds for the resistance that has been reached.
    fn patience(&self) -> u32 {
        let beyond_groundwork = match self.distance {
            Distance::Unsolvable | Distance::Ambiguous { .. } => return 1000,
            Distance::TooManyClues { .. } => return 30_000,
            Distance::OffPlaid { .. } => return 5000,
            Distance::TooSoft { .. } => {
                let reached = self.trial.course.resistance.saturating_sub(self.closest.shortfall());
                u32::from(reached).pow(2) / 20
            }
            Distance::TooSparse { .. } => 1000,
            Distance::StuckEarly | Distance::TooEasy { .. } => 0,
            _ => 100,
        };
        self.groundwork.saturating_add(beyond_groundwork)
    }
}
