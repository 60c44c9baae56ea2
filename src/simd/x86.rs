//! What the x86-64 instruction sets share.
#![allow(unsafe_code)]

use core::arch::x86_64::{__m128i, _mm_cvtsi32_si128};

/// Declares the proof that the processor has `features`. One list serves both to detect them and
/// to enable them, so the two cannot differ.
macro_rules! detected_at_run_time {
    (name: $name:ident, features: [$($feature:tt),+], zero: $zero:expr,) => {
        /// Proof that the processor has this instruction set.
        #[derive(Clone, Copy, PartialEq, Eq, Hash)]
        pub(crate) struct $name(());

        impl $name {
            #[inline]
            pub(super) fn detect() -> Option<Self> {
                cpufeatures::new!(features, $($feature),+);
                features::get().then_some(Self(()))
            }

            #[inline]
            pub(super) fn run<K: super::Kernel>(self, kernel: K) -> K::Output {
                #[target_feature($(enable = $feature),+)]
                fn enabled<K: super::Kernel>(kernel: K) -> K::Output {
                    kernel.run($zero)
                }
                // SAFETY: `self` exists, so `detect` found each of the features.
                unsafe { enabled(kernel) }
            }
        }
    };
}
pub(super) use detected_at_run_time;

/// A board in six registers, the last of which has only the 81st byte.
///
/// A board has often just been written in these same pieces. A load that spanned two of them would
/// wait until both reach the cache, which takes longer than validating does.
#[inline(always)]
pub(super) fn load_in_pieces(digits: &[u8; 81]) -> [__m128i; 6] {
    #[repr(C, packed)]
    struct Unaligned(__m128i);

    // SAFETY: this module is compiled only for targets that have SSE2.
    let mut pieces = [unsafe { _mm_cvtsi32_si128(digits[80].into()) }; 6];
    for (piece, bytes) in pieces.iter_mut().zip(digits.as_chunks::<16>().0) {
        // SAFETY: `Unaligned` is 16 bytes with no alignment, in which any bits are valid. The read
        // is volatile only so that the compiler does not merge it with its neighbours.
        *piece = unsafe { bytes.as_ptr().cast::<Unaligned>().read_volatile() }.0;
    }
    pieces
}
