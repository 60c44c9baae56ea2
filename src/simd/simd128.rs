//! WebAssembly's 128-bit vectors.
#![allow(unsafe_code)]

#[allow(clippy::wildcard_imports, reason = "the intrinsics")]
use core::{arch::wasm32::*, mem::transmute};

use super::{
    Kernel,
    lanes::{Lanes, Register, ZERO, operators},
    narrow::Swizzle,
    wide::Wide,
};

/// An engine without these instructions refuses the whole module, so there is nothing to prove.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Simd128;

impl Simd128 {
    #[inline]
    #[allow(clippy::unnecessary_wraps, reason = "every instruction set has this signature")]
    pub(super) const fn detect() -> Option<Self> {
        Some(Self)
    }

    #[inline]
    #[allow(clippy::unused_self, reason = "every instruction set has this signature")]
    pub(super) fn run<K: Kernel>(self, kernel: K) -> K::Output {
        let zero = V128(u16x8_splat(0));
        kernel.run(Wide([zero; 4]))
    }
}

/// Eight lanes.
#[derive(Clone, Copy)]
struct V128(v128);

operators!(impl for V128, |a, b| {
    BitAnd::bitand => v128_and(a, b),
    BitOr::bitor => v128_or(a, b),
    BitXor::bitxor => v128_xor(a, b),
    Add::add => u16x8_add(a, b),
    Mul::mul => u16x8_mul(a, b),
});

impl Lanes for V128 {
    #[inline(always)]
    fn splat(self, value: u16) -> Self {
        Self(u16x8_splat(value))
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(v128_andnot(self.0, other.0))
    }

    #[inline(always)]
    fn saturating_sub(self, other: Self) -> Self {
        Self(u16x8_sub_sat(self.0, other.0))
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        Self(u16x8_min(self.0, other.0))
    }

    #[inline(always)]
    fn equals(self, other: Self) -> Self {
        Self(u16x8_eq(self.0, other.0))
    }

    #[inline(always)]
    fn count(self) -> Self {
        Self(u16x8_extadd_pairwise_u8x16(u8x16_popcnt(self.0)))
    }
}

impl Register for V128 {
    const WIDTH: usize = 8;
    type Array = [u16; 8];

    #[inline(always)]
    fn load(self, lanes: &[u16; 8]) -> Self {
        // SAFETY: both types are 16 bytes in which any bits are valid.
        Self(unsafe { transmute::<[u16; 8], v128>(*lanes) })
    }

    #[inline(always)]
    fn to_array(self) -> [u16; 8] {
        // SAFETY: both types are 16 bytes in which any bits are valid.
        unsafe { transmute(self.0) }
    }

    #[inline(always)]
    fn zero_lanes(self) -> u32 {
        u16x8_bitmask(u16x8_eq(self.0, u16x8_splat(0))).into()
    }

    #[inline(always)]
    fn interleave(self, other: Self) -> [Self; 2] {
        let (a, b) = (self.0, other.0);
        [
            Self(u16x8_shuffle::<0, 8, 1, 9, 2, 10, 3, 11>(a, b)),
            Self(u16x8_shuffle::<4, 12, 5, 13, 6, 14, 7, 15>(a, b)),
        ]
    }
}

impl Swizzle for V128 {
    #[inline(always)]
    fn load_bytes(self, bytes: &[u8; 16]) -> Self {
        // SAFETY: both types are 16 bytes in which any bits are valid.
        Self(unsafe { transmute::<[u8; 16], v128>(*bytes) })
    }

    #[inline(always)]
    fn to_bytes(self) -> [u8; 16] {
        // SAFETY: both types are 16 bytes in which any bits are valid.
        unsafe { transmute(self.0) }
    }

    #[inline(always)]
    fn swizzle(self, sources: Self) -> Self {
        Self(u8x16_swizzle(self.0, sources.0))
    }

    /// Replacing the lane would compile to a shuffle of two registers, which is slow in V8.
    #[inline(always)]
    fn fill_lane(self, to: usize, from: Self, lane: usize) -> Self {
        let mut sources = [ZERO; 16];
        sources.as_chunks_mut().0[to] = [2 * lane as u8, 2 * lane as u8 + 1];
        self | from.swizzle(self.load_bytes(&sources))
    }

    #[inline(always)]
    fn gather(table: [Self; 6], Self(mut sources): Self) -> Self {
        let mut found = u8x16_splat(0);
        for Self(register) in table {
            found = v128_or(found, u8x16_swizzle(register, sources));
            sources = u8x16_sub(sources, u8x16_splat(16));
        }
        Self(found)
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        !v128_any_true(self.0)
    }

    #[inline(always)]
    fn least(self) -> Self {
        let of_two = self.min(Self(u64x2_shuffle::<1, 0>(self.0, self.0)));
        let of_four = of_two.min(Self(u32x4_shuffle::<1, 0, 3, 2>(of_two.0, of_two.0)));
        of_four.min(Self(u16x8_shuffle::<1, 0, 3, 2, 5, 4, 7, 6>(of_four.0, of_four.0)))
    }
}
