//! NEON, on 64-bit Arm.
#![allow(unsafe_code)]

#[allow(clippy::wildcard_imports, reason = "the intrinsics")]
use core::{
    arch::{aarch64::*, asm},
    mem::transmute,
};

use super::{
    Kernel,
    lanes::{Lanes, Register, operators},
    narrow::Swizzle,
    wide::Wide,
};

/// This module is compiled only for targets that have NEON, so there is nothing to prove.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Neon;

/// Evaluates intrinsics that touch no memory.
macro_rules! neon {
    ($intrinsics:expr) => {
        // SAFETY: this module is compiled only for targets that have the instructions.
        unsafe { $intrinsics }
    };
}

impl Neon {
    #[inline]
    #[allow(clippy::unnecessary_wraps, reason = "every instruction set has this signature")]
    pub(super) const fn detect() -> Option<Self> {
        Some(Self)
    }

    #[inline]
    #[allow(clippy::unused_self, reason = "every instruction set has this signature")]
    pub(super) fn run<K: Kernel>(self, kernel: K) -> K::Output {
        let zero = Q(neon!(vdupq_n_u16(0)));
        kernel.run(Wide([zero; 4]))
    }
}

/// Eight lanes.
#[derive(Clone, Copy)]
struct Q(uint16x8_t);

impl Q {
    /// All ones where the two sets share a digit, and zero elsewhere.
    ///
    /// The compiler splits `vtstq_u16` into two instructions, which adds 5% to a search.
    #[inline(always)]
    fn overlaps(self, other: Self) -> Self {
        let mask;
        // SAFETY: this module is compiled only for targets that have the instruction, and it
        // touches nothing but these registers.
        unsafe {
            asm!(
                "cmtst {:v}.8h, {:v}.8h, {:v}.8h",
                lateout(vreg) mask,
                in(vreg) self.0,
                in(vreg) other.0,
                options(pure, nomem, nostack, preserves_flags),
            );
        }
        Self(mask)
    }
}

operators!(impl for Q, |a, b| {
    BitAnd::bitand => neon!(vandq_u16(a, b)),
    BitOr::bitor => neon!(vorrq_u16(a, b)),
    BitXor::bitxor => neon!(veorq_u16(a, b)),
    Add::add => neon!(vaddq_u16(a, b)),
    Mul::mul => neon!(vmulq_u16(a, b)),
});

impl Lanes for Q {
    #[inline(always)]
    fn splat(self, value: u16) -> Self {
        Self(neon!(vdupq_n_u16(value)))
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(neon!(vbicq_u16(self.0, other.0)))
    }

    #[inline(always)]
    fn saturating_sub(self, other: Self) -> Self {
        Self(neon!(vqsubq_u16(self.0, other.0)))
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        Self(neon!(vminq_u16(self.0, other.0)))
    }

    #[inline(always)]
    fn equals(self, other: Self) -> Self {
        Self(neon!(vceqq_u16(self.0, other.0)))
    }

    #[inline(always)]
    fn count(self) -> Self {
        Self(neon!(vpaddlq_u8(vcntq_u8(vreinterpretq_u8_u16(self.0)))))
    }

    #[inline(always)]
    fn if_single(self) -> Self {
        self.without(self.overlaps(self + self.splat(u16::MAX)))
    }

    #[inline(always)]
    fn prefer(self, preferred: Self) -> Self {
        self.without(self.overlaps(preferred).without(preferred))
    }
}

impl Register for Q {
    const WIDTH: usize = 8;
    type Array = [u16; 8];

    #[inline(always)]
    fn load(self, lanes: &[u16; 8]) -> Self {
        // SAFETY: both types are 16 bytes in which any bits are valid.
        Self(unsafe { transmute::<[u16; 8], uint16x8_t>(*lanes) })
    }

    #[inline(always)]
    fn to_array(self) -> [u16; 8] {
        // SAFETY: both types are 16 bytes in which any bits are valid.
        unsafe { transmute(self.0) }
    }

    #[inline(always)]
    fn zero_lanes(self) -> u32 {
        let bits = self.load(&[1, 2, 4, 8, 16, 32, 64, 128]).unless(self);
        neon!(vaddvq_u16(bits.0)).into()
    }

    #[inline(always)]
    fn interleave(self, other: Self) -> [Self; 2] {
        let (a, b) = (self.0, other.0);
        neon!([Self(vzip1q_u16(a, b)), Self(vzip2q_u16(a, b))])
    }
}

impl Swizzle for Q {
    #[inline(always)]
    fn load_bytes(self, bytes: &[u8; 16]) -> Self {
        // SAFETY: both types are 16 bytes in which any bits are valid.
        Self(unsafe { transmute::<[u8; 16], uint16x8_t>(*bytes) })
    }

    #[inline(always)]
    fn to_bytes(self) -> [u8; 16] {
        // SAFETY: both types are 16 bytes in which any bits are valid.
        unsafe { transmute(self.0) }
    }

    #[inline(always)]
    fn swizzle(self, sources: Self) -> Self {
        Self(neon!(vreinterpretq_u16_u8(vqtbl1q_u8(
            vreinterpretq_u8_u16(self.0),
            vreinterpretq_u8_u16(sources.0)
        ))))
    }

    #[inline(always)]
    fn fill_lane(self, to: usize, from: Self, lane: usize) -> Self {
        let mut lanes = self.to_array();
        lanes[to] = from.to_array()[lane];
        self.load(&lanes)
    }

    #[inline(always)]
    fn gather(table: [Self; 6], sources: Self) -> Self {
        let table = table.map(|register| neon!(vreinterpretq_u8_u16(register.0)));
        let first_four = uint8x16x4_t(table[0], table[1], table[2], table[3]);
        let last_two = uint8x16x2_t(table[4], table[5]);
        Self(neon!({
            let sources = vreinterpretq_u8_u16(sources.0);
            let found = vqtbl4q_u8(first_four, sources);
            vreinterpretq_u16_u8(vqtbx2q_u8(found, last_two, vsubq_u8(sources, vdupq_n_u8(64))))
        }))
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        // Narrowing with saturation is quicker than a reduction across lanes.
        neon!(vget_lane_u64::<0>(vreinterpret_u64_u8(vqmovn_u16(self.0)))) == 0
    }

    #[inline(always)]
    fn least(self) -> Self {
        self.splat(neon!(vminvq_u16(self.0)))
    }
}
