//! Sets of the facts in a branch.

use super::statement::Candidate;
use crate::vocabulary::Bits;

/// Some facts of one branch, by position. A branch has at most one fact for each candidate, and a
/// last one that contradicts another.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct FactSet([u64; (Candidate::COUNT + 1).div_ceil(64)]);

impl FactSet {
    pub(super) const EMPTY: Self = Self([0; _]);

    #[inline]
    pub(super) fn insert(&mut self, position: usize) {
        if let Some(word) = self.0.get_mut(position / 64) {
            *word |= 1 << (position % 64);
        }
    }

    pub(super) fn contains(&self, position: usize) -> bool {
        self.0.get(position / 64).is_some_and(|word| word >> (position % 64) & 1 == 1)
    }

    #[inline]
    pub(super) fn add_words(&mut self, words: &[u64]) {
        self.0.iter_mut().zip(words).for_each(|(word, more)| *word |= more);
    }

    /// The words of the set, which has no position above `last`, without the zeros at their end.
    #[inline]
    pub(super) fn words(&self, last: usize) -> &[u64] {
        let mut words = self.0.get(..=last / 64).unwrap_or(&self.0);
        while let [rest @ .., 0] = words {
            words = rest;
        }
        words
    }

    pub(super) fn positions(self) -> impl Iterator<Item = usize> + Clone {
        (0..).step_by(64).zip(self.0).flat_map(|(first, word)| Bits(word).map(move |at| first + at))
    }
}
