//! Iterating over the set bits of a word.

use core::iter::FusedIterator;

use crate::target::SMALL_PROCESSOR;

/// The positions of the set bits of a word, lowest first.
#[derive(Clone, Debug)]
pub(crate) struct Bits<Word = u32>(pub(crate) Word);

macro_rules! iterate_over {
    ($($word:ty),+) => {$(
        impl Iterator for Bits<$word> {
            type Item = usize;

            #[inline]
            fn next(&mut self) -> Option<usize> {
                #[inline(never)]
                fn shared_trailing_zeros(word: $word) -> u32 {
                    word.trailing_zeros()
                }

                let word = self.0;
                self.0 &= word.checked_sub(1)?;
                // A small processor takes much code to count zeros. Only the solver's loops, which
                // are over a `u32`, are hot enough to deserve a copy each.
                let is_shared = SMALL_PROCESSOR && <$word>::BITS != 32;
                Some(if is_shared { shared_trailing_zeros(word) } else { word.trailing_zeros() } as usize)
            }

            #[inline]
            fn size_hint(&self) -> (usize, Option<usize>) {
                let len = self.0.count_ones() as usize;
                (len, Some(len))
            }
        }

        impl ExactSizeIterator for Bits<$word> {}
        impl FusedIterator for Bits<$word> {}
    )+};
}
iterate_over!(u16, u32, u64, u128);
