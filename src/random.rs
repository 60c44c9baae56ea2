//! Seeded random choices. Puzzles made from a seed must never change, so neither may this output.

use rand_xoshiro::{
    Xoshiro128PlusPlus,
    rand_core::{Rng, SeedableRng},
};

/// xoshiro128++, which needs only 32-bit arithmetic, seeded through `SplitMix64`.
#[derive(Clone, Debug)]
pub(crate) struct Random(Xoshiro128PlusPlus);

impl Random {
    pub(crate) fn new(seed: u64) -> Self {
        Self(Xoshiro128PlusPlus::seed_from_u64(seed))
    }

    /// A number below `bound`, which is at most 256. The bias is at most `bound` in 2^24.
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        (((self.0.next_u32() >> 8) * bound as u32) >> 24) as usize
    }

    /// One of at most 256 items. A number is drawn even if there are none.
    pub(crate) fn pick<I: ExactSizeIterator>(&mut self, mut items: I) -> Option<I::Item> {
        items.nth(self.below(items.len()))
    }

    /// Puts at most 256 items in a random order (Fisher-Yates).
    pub(crate) fn shuffle<T: Copy>(&mut self, mut items: &mut [T]) {
        while let [others @ .., last] = items
            && !others.is_empty()
        {
            if let Some(other) = others.get_mut(self.below(others.len() + 1)) {
                // `swap` would link `memmove` for larger items, which is over 1 KiB on a Cortex-M0.
                (*last, *other) = (*other, *last);
            }
            items = others;
        }
    }
}

/// A number that seems unrelated to `seed`.
pub(crate) fn scramble(seed: u64) -> u64 {
    let Random(mut random) = Random::new(seed);
    u64::from(random.next_u32()) << 32 | u64::from(random.next_u32())
}
