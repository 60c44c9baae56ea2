//! What a piece of work is given, and what it comes to.

use super::order::Order;
use crate::{logic::Repertoire, random::Random};

/// How much to do in one piece of work. The puzzles are the same either way.
#[derive(Clone, Copy)]
pub(super) enum Pace {
    /// At most one unit of a solver's or a grader's fuel.
    Bounded,
    /// A whole search with the fastest backend, or a whole grade.
    Fastest,
}

/// The parts of a generator that an attempt works with.
pub(super) struct Job<'a> {
    pub(super) order: &'a Order,
    pub(super) repertoire: &'a Repertoire,
    pub(super) random: &'a mut Random,
    pub(super) pace: Pace,
}

/// Where an attempt stands after a piece of work.
pub(super) enum Outcome {
    Pending,
    /// It goes on, but has done another attempt's worth of work.
    Prolonged,
    Kept,
    Dropped,
}
