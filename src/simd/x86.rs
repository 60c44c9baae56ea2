//! What the x86-64 instruction sets share.

use core::arch::x86_64::{__m128i, _mm_cvtsi32_si128};

use super::unrolled;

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
    unrolled!(for index in 0..5 {
        let piece: *const [u8; 16] = &raw const digits.as_chunks().0[index];
        // SAFETY: `Unaligned` is 16 bytes with no alignment, in which any bits are valid. The read
        // is volatile only so that the compiler does not merge it with its neighbours.
        pieces[index] = unsafe { piece.cast::<Unaligned>().read_volatile() }.0;
    });
    pieces
}
