//! Cutting a search into slices, between which it can pause.

use super::store::StoreFull;

/// Why a search has stopped short.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Interrupt {
    /// The slice is over. The same call, with a new meter, goes on from there.
    Paused,
    StoreFull,
}

impl From<StoreFull> for Interrupt {
    fn from(StoreFull: StoreFull) -> Self {
        Self::StoreFull
    }
}

/// The work that is left in a slice. The unit is about what it takes to reach one fact.
///
/// Only finished work is charged, so every slice gets further than the last.
pub(super) struct Meter(pub(super) u64);

impl Meter {
    /// The charge for one look at the whole position, as for patterns or for links.
    pub(super) const SCAN: u16 = 250;

    pub(super) fn charge(&mut self, work: u16) {
        self.0 = self.0.saturating_sub(work.into());
    }

    /// Pauses if the slice is over.
    pub(super) const fn check(&self) -> Result<(), Interrupt> {
        if self.0 == 0 { Err(Interrupt::Paused) } else { Ok(()) }
    }
}
