//! AVX2: a register for each `row`, with a lane for each box.
//!
//! A band takes 64 bits, so one shuffle rotates either stacks or bands, and rotating rows only
//! renames registers.
#![allow(unsafe_code)]

#[allow(clippy::wildcard_imports, reason = "the intrinsics")]
use core::{arch::x86_64::*, mem::transmute};

use super::{
    Axis, Lanes, Register, Spill, Triads,
    lanes::operators,
    three,
    triads::cell_index,
    unrolled,
    wide::Wide,
    x86::{detected_at_run_time, load_in_pieces},
};
use crate::table::table;

detected_at_run_time! {
    name: Avx2,
    features: ["avx2", "bmi1"],
    zero: Wide([Ymm(_mm256_setzero_si256()); 3]),
}

/// 16 lanes. The first is made in [`Avx2::run`], and every other from one that exists.
#[derive(Clone, Copy)]
struct Ymm(__m256i);

/// Evaluates intrinsics that touch no memory, where a `Ymm` is at hand.
macro_rules! avx2 {
    ($intrinsics:expr) => {
        // SAFETY: a `Ymm` exists, so the processor has the instructions.
        unsafe { $intrinsics }
    };
}

/// As the source of a shuffled byte, clears it.
const ZERO: u8 = 0x80;

/// All ones in the lanes that hold a box.
const BOXES: __m256i = vector([!0, !0, !0, 0, !0, !0, !0, 0, !0, !0, !0, 0, 0, 0, 0, 0]);

operators!(impl for Ymm, |a, b| {
    BitAnd::bitand => avx2!(_mm256_and_si256(a, b)),
    BitOr::bitor => avx2!(_mm256_or_si256(a, b)),
    BitXor::bitxor => avx2!(_mm256_xor_si256(a, b)),
    Add::add => avx2!(_mm256_add_epi16(a, b)),
    Mul::mul => avx2!(_mm256_mullo_epi16(a, b)),
});

impl Ymm {
    /// Rearranges the bytes of each half.
    #[inline(always)]
    fn shuffle(self, sources: __m256i) -> Self {
        Self(avx2!(_mm256_shuffle_epi8(self.0, sources)))
    }

    /// Each byte's entry in `table`, by its low four bits.
    #[inline(always)]
    fn look_up(self, table: [u8; 16]) -> Self {
        Self(halves([table; 2])).shuffle(self.0)
    }
}

impl Lanes for Ymm {
    #[inline(always)]
    fn splat(self, value: u16) -> Self {
        Self(avx2!(_mm256_set1_epi16(value.cast_signed())))
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(avx2!(_mm256_andnot_si256(other.0, self.0)))
    }

    #[inline(always)]
    fn saturating_sub(self, other: Self) -> Self {
        Self(avx2!(_mm256_subs_epu16(self.0, other.0)))
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        Self(avx2!(_mm256_min_epu16(self.0, other.0)))
    }

    #[inline(always)]
    fn unless(self, other: Self) -> Self {
        self & Self(avx2!(_mm256_cmpeq_epi16(other.0, _mm256_setzero_si256())))
    }

    #[inline(always)]
    fn when(self, sets: Self) -> Self {
        // Multiplies by the sign of the set, which is never negative.
        Self(avx2!(_mm256_sign_epi16(self.0, sets.0)))
    }

    #[inline(always)]
    fn count(self) -> Self {
        const COUNTS: [u8; 16] = [0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4];
        let nibble = self.splat(0xF);
        let second = Self(avx2!(_mm256_srli_epi16::<4>(self.0))) & nibble;
        let ninth = Self(avx2!(_mm256_srli_epi16::<8>(self.0)));
        (self & nibble).look_up(COUNTS) + second.look_up(COUNTS) + ninth
    }
}

impl Register for Ymm {
    const WIDTH: usize = 16;
    type Array = [u16; 16];

    #[inline(always)]
    fn load(self, lanes: &[u16; 16]) -> Self {
        Self(vector(*lanes))
    }

    #[inline(always)]
    fn to_array(self) -> [u16; 16] {
        // SAFETY: both types are 32 bytes in which any bits are valid.
        unsafe { transmute(self.0) }
    }

    #[inline(always)]
    fn zero_lanes(self) -> u32 {
        let zeros = self.splat(u16::MAX).unless(self).0;
        avx2!({
            let (low, high) = (_mm256_castsi256_si128(zeros), _mm256_extracti128_si256::<1>(zeros));
            _mm_movemask_epi8(_mm_packs_epi16(low, high)).cast_unsigned()
        })
    }
}

impl Triads for Wide<Ymm, 3> {
    type Register = Ymm;

    const REGISTERS: usize = 3;

    const LANE: [u8; 27] = table!(|triad| lane(triad) as u8);

    #[inline(always)]
    fn register(self, index: usize) -> Ymm {
        self.0[index]
    }

    #[inline(always)]
    fn set_register(&mut self, index: usize, register: Ymm) {
        self.0[index] = register;
    }

    #[inline(always)]
    fn load(self, lanes: &Spill) -> Self {
        Self(three!(|row| Ymm(vector(lanes.as_chunks().0[row]))))
    }

    #[inline(always)]
    fn spill(self) -> Spill {
        // SAFETY: both types are 96 bytes in which any bits are valid.
        unsafe { transmute(three!(|row| self.0[row].0)) }
    }

    #[inline(always)]
    fn rotate(self, axis: Axis, steps: usize) -> Self {
        // Clearing the padding keeps the compiler from splitting each shuffle in two.
        const STACKS: [__m256i; 2] = [
            halves([[2, 3, 4, 5, 0, 1, ZERO, ZERO, 10, 11, 12, 13, 8, 9, ZERO, ZERO]; 2]),
            halves([[4, 5, 0, 1, 2, 3, ZERO, ZERO, 12, 13, 8, 9, 10, 11, ZERO, ZERO]; 2]),
        ];
        let Self(rows) = self;
        Self(three!(|row| match (axis, steps) {
            (Axis::Band, 1) => Ymm(avx2!(_mm256_permute4x64_epi64::<0b11_00_10_01>(rows[row].0))),
            (Axis::Band, _) => Ymm(avx2!(_mm256_permute4x64_epi64::<0b11_01_00_10>(rows[row].0))),
            (Axis::Row, _) => rows[(row + steps) % 3],
            (Axis::Stack, _) => rows[row].shuffle(STACKS[steps - 1]),
        }))
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        let Self([a, b, c]) = self;
        avx2!(_mm256_testz_si256((a | b | c).0, BOXES)) != 0
    }

    #[inline(always)]
    fn has_zero(self) -> bool {
        let Self([a, b, c]) = self;
        let zeros = a.splat(u16::MAX).unless(a.min(b).min(c));
        avx2!(_mm256_testz_si256(zeros.0, BOXES)) == 0
    }

    #[inline(always)]
    fn least(self) -> Self {
        let Self([a, b, c]) = self;
        let Ymm(all) = a.min(b).min(c);
        let least = avx2!({
            let (low, high) = (_mm256_castsi256_si128(all), _mm256_extracti128_si256::<1>(all));
            _mm256_broadcastw_epi16(_mm_minpos_epu16(_mm_min_epu16(low, high)))
        });
        Self([Ymm(least); 3])
    }

    #[inline(always)]
    fn load_digits(self, digits: &[u8; 81]) -> [Self; 3] {
        /// For each vector and row, what to take from each of `pairs`: a digit to both bytes of its
        /// lane.
        const SOURCES: [[[[[u8; 16]; 2]; 4]; 3]; 3] = three!(|vector| {
            let mut sources = [[[[ZERO; 16]; 2]; 4]; 3];
            let mut triad = 0;
            while triad < 27 {
                let (cell, lane) = (cell_index(vector, triad), lane(triad));
                let half = lane % 16 / 8;
                let bytes = &mut sources[lane / 16][cell / 16 - 3 * half][half];
                (bytes[lane % 8 * 2], bytes[lane % 8 * 2 + 1]) = (cell as u8 % 16, cell as u8 % 16);
                triad += 1;
            }
            sources
        });
        const BITS: [u8; 16] = [0, 1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0];
        // The low halves cover the first two bands, and the high halves the third.
        let pieces = load_in_pieces(digits);
        let mut pairs = [self.0[0]; 4];
        unrolled!(for pair in 0..4 {
            pairs[pair] = Ymm(avx2!(_mm256_set_m128i(pieces[3 + pair % 3], pieces[pair])));
        });
        three!(|vector| Self(three!(|row| {
            let mut twice = self.0[row].splat(0);
            unrolled!(for pair in 0..4 {
                twice = twice | pairs[pair].shuffle(halves(SOURCES[vector][row][pair]));
            });
            // A lane's high byte looks up 8 less than the digit, so that only 9 sets a bit there.
            Ymm(avx2!(_mm256_subs_epu8(twice.0, twice.splat(8 << 8).0))).look_up(BITS)
        })))
    }

    #[inline(always)]
    fn load_sets(self, sets: &[u16; 81]) -> [Self; 3] {
        // The cells that a register takes from a band are lanes 0, 3 and 6 of one read. The last
        // band is read from a lane earlier, to stay on the board.
        const FROM_OUTER: __m256i = vector([
            0x100, 0x706, 0xD0C, !0, !0, !0, !0, !0, 0x302, 0x908, 0xF0E, !0, !0, !0, !0, !0,
        ]);
        const FROM_MIDDLE: __m256i =
            vector([!0, !0, !0, !0, 0x100, 0x706, 0xD0C, !0, !0, !0, !0, !0, !0, !0, !0, !0]);
        three!(|k| Self(three!(|row| {
            let first = cell_index(k, 3 * row);
            let [top, middle, bottom] =
                three!(|band| sets[first + [0, 27, 53][band]..][..8].as_ptr().cast());
            // SAFETY: a `Ymm` exists, and each pointer is to eight sets.
            let (outer, middle) =
                unsafe { (_mm256_loadu2_m128i(bottom, top), _mm256_loadu2_m128i(middle, middle)) };
            Ymm(outer).shuffle(FROM_OUTER) | Ymm(middle).shuffle(FROM_MIDDLE)
        })))
    }

    #[inline(always)]
    fn store_bytes(cells: [Self; 3], bytes: &mut [u8; 81]) {
        const FROM_PAIRS: __m256i =
            halves([[0, 1, ZERO, 2, 3, ZERO, 4, 5, 8, 9, ZERO, 10, 11, ZERO, 12, 13]; 2]);
        const FROM_THIRDS: __m256i = halves(
            [[ZERO, ZERO, 0, ZERO, ZERO, 2, ZERO, ZERO, ZERO, ZERO, 8, ZERO, ZERO, 10, ZERO, ZERO];
                2],
        );
        unrolled!(for row in 0..3 {
            let [first, second, third] = three!(|column| cells[(column + 3 - row) % 3].0[row]);
            let pairs = first | (second * second.splat(256));
            // A band's 64 bits take all of its line but the ninth cell.
            let eight = pairs.shuffle(FROM_PAIRS) | third.shuffle(FROM_THIRDS);
            // SAFETY: both types are 32 bytes in which any bits are valid.
            let eight: [[u8; 8]; 4] = unsafe { transmute(eight.0) };
            unrolled!(for band in 0..3 {
                let line = &mut bytes.as_chunks_mut::<9>().0[3 * band + row];
                line[..8].copy_from_slice(&eight[band]);
                line[8] = third.to_array()[4 * band + 2] as u8;
            });
        });
    }
}

const fn lane(triad: usize) -> usize {
    let (band, row, stack) = (triad / 9, triad / 3 % 3, triad % 3);
    16 * row + 4 * band + stack
}

#[inline(always)]
const fn vector(lanes: [u16; 16]) -> __m256i {
    // SAFETY: both types are 32 bytes in which any bits are valid.
    unsafe { transmute(lanes) }
}

#[inline(always)]
const fn halves(bytes: [[u8; 16]; 2]) -> __m256i {
    // SAFETY: both types are 32 bytes in which any bits are valid.
    unsafe { transmute(bytes) }
}
