//! What a piece of work is given, and what it comes to.

use super::{guide::Guide, order::Order, pace::Pace};
use crate::{
    logic::{Memory, Repertoire},
    random::Random,
};

/// The parts of a generator that an attempt works with.
pub(super) struct Job<'a> {
    pub(super) order: &'a Order,
    pub(super) searches: &'a Searches,
    pub(super) memory: &'a mut dyn Memory,
    pub(super) random: &'a mut Random,
    pub(super) pace: Pace,
}

/// Enough techniques to judge a puzzle against the order, on each [path](super::goal::Path), and a
/// guide. Each is `None` until an option needs it.
#[derive(Clone, Copy)]
pub(super) struct Searches {
    pub(super) scale: Option<&'static Repertoire>,
    pub(super) hints: Option<&'static Repertoire>,
    pub(super) guide: Option<&'static Guide>,
}

/// Where an attempt stands after a piece of work.
pub(super) enum Outcome {
    Pending,
    /// It goes on, but has done another attempt's worth of work.
    Prolonged,
    Kept,
    Dropped,
}
