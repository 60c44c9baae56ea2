//! Where guesses have failed of late.

use crate::{solve::portable::failure_counts::FailureCounts, vocabulary::Bits};

/// Counts of failures that fade, and the cells that stand out in them.
///
/// A search stalls by meeting one small contradiction again under every combination of guesses
/// elsewhere. Those other guesses never fail at once, so the counts point to the contradiction.
#[derive(Clone)]
pub(super) struct Failures {
    pub(super) counts: FailureCounts,
    /// The cells whose counts have ever been suspicious, so that few need to be looked at.
    suspects: [u32; 3],
    since_halving: u8,
}

impl Failures {
    pub(super) const NONE: Self =
        Self { counts: FailureCounts::NONE, suspects: [0; 3], since_halving: 0 };

    /// All counts are halved after this many failures, so that they follow the search as it moves.
    const HALF_LIFE: u8 = 64;

    /// A count this high is a sixth or more of all recent failures, which is rare in a search that
    /// is making progress.
    const SUSPICIOUS: u8 = 20;

    pub(super) fn add(&mut self, band: usize, position: u32) {
        self.counts.add(band, position);
        let is_suspect = self.counts.at(band, position) >= Self::SUSPICIOUS;
        self.suspects[band.min(2)] |= u32::from(is_suspect) << position;
        self.since_halving += 1;
        if self.since_halving == Self::HALF_LIFE {
            self.since_halving = 0;
            self.counts.halve();
        }
    }

    #[inline]
    pub(super) fn at(&self, band: usize, position: u32) -> u32 {
        self.counts.at(band, position).into()
    }

    /// The band and the position of the `open` suspect that has failed most.
    #[inline]
    pub(super) fn prime_suspect(&self, open: &[u32; 3]) -> Option<(usize, u32)> {
        let (mut prime, mut most) = (None, Self::SUSPICIOUS - 1);
        for (band, open) in open.iter().enumerate() {
            for position in Bits(self.suspects[band] & open) {
                let count = self.counts.at(band, position as u32);
                if count > most {
                    (prime, most) = (Some((band, position as u32)), count);
                }
            }
        }
        prime
    }
}
