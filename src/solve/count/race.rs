//! Enumerating beside the count, for the boards on which that is the quicker way.

use core::ops::ControlFlow;

use crate::solve::solutions::Solutions;

/// The solutions that are enumerated in each turn.
const TURN: u64 = 64;

/// The work that the count may do for each solution, whichever side finds it. A unit is about a
/// nanosecond, and this is a quarter of the least that enumerating one takes.
const WORK_PER_SOLUTION: u64 = 40;

/// The progress of both sides. Each call breaks with the answer, once either side has it.
pub(super) struct Race<'a> {
    limit: u64,
    counted: u64,
    enumerated: u64,
    work: u64,
    solutions: &'a mut Solutions,
}

impl<'a> Race<'a> {
    pub(super) fn new(solutions: &'a mut Solutions, limit: u64) -> Self {
        Self { limit, counted: 0, enumerated: 0, work: 0, solutions }
    }

    pub(super) fn counted(&self) -> u64 {
        self.counted
    }

    /// Adds to the count.
    #[inline]
    pub(super) fn add(&mut self, solutions: u64) -> ControlFlow<u64> {
        self.counted = self.counted.saturating_add(solutions);
        self.stop_at_limit(self.counted)
    }

    /// Notes the count's `work`, and enumerates until all of that is earned.
    #[inline]
    pub(super) fn spend(&mut self, work: usize) -> ControlFlow<u64> {
        self.work = self.work.saturating_add(work as u64);
        while self.enumerated.saturating_add(self.counted) < self.work / WORK_PER_SOLUTION {
            self.enumerate(TURN)?;
        }
        ControlFlow::Continue(())
    }

    /// Enumerates up to `most` more solutions.
    pub(super) fn enumerate(&mut self, most: u64) -> ControlFlow<u64> {
        let found = self.solutions.advance(most, None);
        self.enumerated += found;
        self.stop_at_limit(self.enumerated)?;
        if found < most { ControlFlow::Break(self.enumerated) } else { ControlFlow::Continue(()) }
    }

    fn stop_at_limit(&self, found: u64) -> ControlFlow<u64> {
        if found >= self.limit { ControlFlow::Break(self.limit) } else { ControlFlow::Continue(()) }
    }
}
