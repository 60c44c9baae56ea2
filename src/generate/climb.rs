//! Searching towards an order: change a clue or two, and keep the change unless it leads away.

use core::task::Poll;

use super::{
    change::Change,
    draft::Draft,
    job::{Job, Outcome},
    order::Order,
    trial::{Distance, Trial},
};
use crate::vocabulary::CellSet;

/// This many changes count as one attempt, as they take about as long as digging and grading.
const CHANGES_PER_ATTEMPT: u32 = 128;

/// A hill climb from one draft.
#[derive(Clone)]
pub(super) struct Climb {
    /// The draft with the latest change.
    trial: Trial,
    is_measuring: bool,
    /// How far the draft is from the order, or the worst until it has been measured.
    distance: Distance,
    /// The cells of the draft where another clue would help grading on.
    stuck: CellSet,
    /// The trials so far. The first is the draft as it came.
    trials: u32,
    /// The trials since the draft last came closer.
    fruitless: u32,
    /// The trials that it took to get one solution from few enough clues.
    groundwork: u32,
}

impl Climb {
    pub(super) const START: Self = Self {
        trial: Trial::BLANK,
        is_measuring: false,
        distance: Distance::Unsolvable,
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

        self.fruitless =
            if distance < self.distance { 0 } else { self.fruitless.saturating_add(1) };
        // Keeping a change that is only as good lets the draft wander until it finds a way on.
        if distance <= self.distance {
            draft.clone_from(&self.trial.draft);
            (self.distance, self.stuck) = (distance, self.trial.stuck);
        }
        self.trials = self.trials.saturating_add(1);
        if self.distance >= (Distance::TooManyClues { surplus: 0 }) {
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
        if self.trials > 0 {
            let change = job.random.pick(self.changes(job.order).iter());
            if change
                .and_then(|it| it.apply(&mut self.trial.draft, self.stuck, job.random))
                .is_none()
            {
                return Poll::Ready(Distance::Unsolvable);
            }
        }
        self.trial.start(self.distance, job)
    }

    /// The changes to draw from. One that is listed twice is twice as likely.
    const fn changes(&self, order: &Order) -> &'static [Change] {
        use Change::{Add, Move, MoveAndRedraw, RedrawOne, RedrawTwo, Remove, SwapDigits};
        match self.distance {
            _ if order.pattern.is_some() => &[RedrawOne, RedrawTwo, RedrawTwo, SwapDigits],
            Distance::TooManyClues { .. } => {
                &[RedrawOne, MoveAndRedraw, MoveAndRedraw, MoveAndRedraw, Remove]
            }
            Distance::TooFewClues { .. } => &[Add, Add, Move],
            _ => &[Add, Add, Remove, Move, RedrawOne, RedrawTwo, MoveAndRedraw, MoveAndRedraw],
        }
    }

    /// How many fruitless trials make a new draft the better bet.
    ///
    /// A new draft must repeat the groundwork, so the more that took, the longer to go on.
    const fn patience(&self) -> u32 {
        match self.distance {
            Distance::Unsolvable | Distance::Ambiguous { .. } => 1000,
            Distance::TooManyClues { .. } => 30_000,
            Distance::StuckEarly | Distance::TooEasy { .. } => self.groundwork,
            _ => self.groundwork.saturating_add(100),
        }
    }
}
