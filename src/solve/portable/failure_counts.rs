//! Where guesses have failed.

/// For each cell, by band and position, how often a guess there has led straight to a dead end.
///
/// Such cells are close to a contradiction, so guessing on them early keeps the search small.
#[derive(Clone)]
pub(super) struct FailureCounts([[u8; 32]; 3]);

impl FailureCounts {
    pub(super) const NONE: Self = Self([[0; 32]; 3]);

    #[inline]
    pub(super) fn at(&self, band: usize, position: u32) -> u8 {
        self.0[band.min(2)][position as usize % 32]
    }

    #[inline]
    pub(super) fn add(&mut self, band: usize, position: u32) {
        let count = &mut self.0[band.min(2)][position as usize % 32];
        *count = count.saturating_add(1);
    }

    pub(super) fn halve(&mut self) {
        self.0.as_flattened_mut().iter_mut().for_each(|count| *count /= 2);
    }
}
