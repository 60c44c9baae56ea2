//! AVX-512: the 27 triads fit in one register, in order.
#![allow(unsafe_code)]

#[allow(clippy::wildcard_imports, reason = "the intrinsics")]
use core::{arch::x86_64::*, mem::transmute};

use super::{
    lanes::{Lanes, Register, operators},
    triads::{BoardArray, BoardLanes, Direction, Triads},
    unroll::three,
    x86::{detected_at_run_time, load_in_pieces},
};
use crate::table::table;

detected_at_run_time! {
    name: Avx512,
    features: ["avx512f", "avx512bw", "avx512vl", "avx512vbmi", "avx512bitalg", "bmi1"],
    zero: Zmm(_mm512_setzero_si512()),
}

/// 32 lanes. The first is made in [`Avx512::run`], and every other from one that exists.
#[derive(Clone, Copy)]
struct Zmm(__m512i);

/// Evaluates intrinsics that touch no memory, where a `Zmm` is at hand.
macro_rules! avx512 {
    ($intrinsics:expr) => {
        // SAFETY: a `Zmm` exists, so the processor has the instructions.
        unsafe { $intrinsics }
    };
}

/// The lanes that hold a triad.
const TRIADS: __mmask32 = (1 << 27) - 1;

/// The 17 cells of a board that come after the first 64.
const LAST_CELLS: __mmask64 = (1 << 17) - 1;

operators!(impl for Zmm, |a, b| {
    BitAnd::bitand => avx512!(_mm512_and_si512(a, b)),
    BitOr::bitor => avx512!(_mm512_or_si512(a, b)),
    BitXor::bitxor => avx512!(_mm512_xor_si512(a, b)),
    Add::add => avx512!(_mm512_add_epi16(a, b)),
    Mul::mul => avx512!(_mm512_mullo_epi16(a, b)),
});

impl Zmm {
    #[inline(always)]
    fn permute(self, sources: __m512i) -> Self {
        Self(avx512!(_mm512_permutexvar_epi16(sources, self.0)))
    }
}

impl Lanes for Zmm {
    #[inline(always)]
    fn splat(self, value: u16) -> Self {
        Self(avx512!(_mm512_set1_epi16(value.cast_signed())))
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(avx512!(_mm512_andnot_si512(other.0, self.0)))
    }

    #[inline(always)]
    fn saturating_sub(self, other: Self) -> Self {
        Self(avx512!(_mm512_subs_epu16(self.0, other.0)))
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        Self(avx512!(_mm512_min_epu16(self.0, other.0)))
    }

    #[inline(always)]
    fn equals(self, other: Self) -> Self {
        Self(avx512!(_mm512_movm_epi16(_mm512_cmpeq_epi16_mask(self.0, other.0))))
    }

    #[inline(always)]
    fn unless(self, sets: Self) -> Self {
        Self(avx512!(_mm512_maskz_mov_epi16(sets.zero_lanes(), self.0)))
    }

    #[inline(always)]
    fn when(self, sets: Self) -> Self {
        Self(avx512!(_mm512_maskz_mov_epi16(_mm512_test_epi16_mask(sets.0, sets.0), self.0)))
    }

    #[inline(always)]
    fn count(self) -> Self {
        Self(avx512!(_mm512_popcnt_epi16(self.0)))
    }

    /// Spelled out, or the compiler weaves the three into a chain of masked moves.
    #[inline(always)]
    fn union([a, b, c]: [Self; 3]) -> Self {
        const A_OR_B_OR_C: i32 = 0xFE;
        Self(avx512!(_mm512_ternarylogic_epi32::<A_OR_B_OR_C>(a.0, b.0, c.0)))
    }

    #[inline(always)]
    fn repeated([a, b, c]: [Self; 3]) -> Self {
        const TWO_OF_THREE: i32 = 0xE8;
        Self(avx512!(_mm512_ternarylogic_epi32::<TWO_OF_THREE>(a.0, b.0, c.0)))
    }

    #[inline(always)]
    fn prefer(self, preferred: Self) -> Self {
        let sharing = avx512!(_mm512_test_epi16_mask(self.0, preferred.0));
        Self(avx512!(_mm512_mask_blend_epi16(sharing, self.0, (self & preferred).0)))
    }

    #[inline(always)]
    fn when_three_in(self, sets: Self) -> Self {
        let lanes = avx512!(_mm512_cmpgt_epu16_mask(sets.count().0, self.splat(2).0));
        Self(avx512!(_mm512_maskz_mov_epi16(lanes, self.0)))
    }

    /// Shifts the digits out of larger sets, since a comparison takes three times as long.
    #[inline(always)]
    fn if_single(self) -> Self {
        // SAFETY: both types are 64 bytes in which any bits are valid.
        const SHIFT_BY_COUNT: __m512i =
            unsafe { transmute([[0_u8, 0, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9]; 4]) };
        Self(avx512!(_mm512_srlv_epi16(
            self.0,
            _mm512_shuffle_epi8(SHIFT_BY_COUNT, self.count().0)
        )))
    }
}

impl Register for Zmm {
    const WIDTH: usize = 32;
    type Array = [u16; 32];

    #[inline(always)]
    fn load(self, lanes: &[u16; 32]) -> Self {
        Self(vector(*lanes))
    }

    #[inline(always)]
    fn to_array(self) -> [u16; 32] {
        // SAFETY: both types are 64 bytes in which any bits are valid.
        unsafe { transmute(self.0) }
    }

    #[inline(always)]
    fn zero_lanes(self) -> u32 {
        avx512!(_mm512_testn_epi16_mask(self.0, self.0))
    }

    #[inline(always)]
    fn interleave(self, other: Self) -> [Self; 2] {
        let (a, b) = (self.0, other.0);
        avx512!([Self(_mm512_unpacklo_epi16(a, b)), Self(_mm512_unpackhi_epi16(a, b))])
    }
}

impl Triads for Zmm {
    #[inline(always)]
    fn rotate_rows(self, steps: usize) -> Self {
        self.permute(const { three!(|steps| rotation([0, steps, 0])) }[steps])
    }
}

impl BoardLanes for Zmm {
    type Register = Self;

    const WIDTH: usize = 32;
    const LANE: [u8; 27] = table!(|triad| triad as u8);
    const IS_ONE_REGISTER: bool = true;
    const SUITS_PAIRS: bool = true;

    #[inline(always)]
    fn register(self) -> Self {
        self
    }

    #[inline(always)]
    fn load(self, array: &BoardArray) -> [Self; 3] {
        three!(|k| Self(vector(array.as_chunks().0[k])))
    }

    #[inline(always)]
    fn store(cells: [Self; 3]) -> BoardArray {
        let mut array = [0; _];
        three!(|k| array.as_chunks_mut().0[k] = cells[k].to_array());
        array
    }

    #[inline(always)]
    fn rotate(self, direction: Direction, steps: usize) -> Self {
        self.permute(match direction {
            Direction::Across => (const { three!(|steps| rotation([0, 0, steps])) })[steps],
            Direction::Down => (const { three!(|steps| rotation([steps, 0, 0])) })[steps],
        })
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        avx512!(_mm512_mask_test_epi16_mask(TRIADS, self.0, self.0)) == 0
    }

    #[inline(always)]
    fn least(self) -> Self {
        Self(avx512!({
            let (low, high) =
                (_mm512_castsi512_si256(self.0), _mm512_extracti64x4_epi64::<1>(self.0));
            let half = _mm256_min_epu16(low, high);
            let (low, high) = (_mm256_castsi256_si128(half), _mm256_extracti128_si256::<1>(half));
            _mm512_broadcastw_epi16(_mm_minpos_epu16(_mm_min_epu16(low, high)))
        }))
    }

    #[inline(always)]
    fn load_digits(self, digits: &[u8; 81]) -> [Self; 3] {
        const SETS: __m512i = vector(table!(|digit| (1_u32 << digit >> 1) as u16));
        let pieces = load_in_pieces(digits);
        let [low, middle, high] =
            three!(|pair| avx512!(_mm256_set_m128i(pieces[2 * pair + 1], pieces[2 * pair])));
        let first = avx512!(_mm512_inserti64x4::<1>(_mm512_castsi256_si512(low), middle));
        let last = avx512!(_mm512_zextsi256_si512(high));
        // A lane's high byte gets some other digit, which the second permute ignores.
        three!(|k| Self(avx512!(_mm512_permutexvar_epi16(
            _mm512_permutex2var_epi8(first, CELLS[k], last),
            SETS
        ))))
    }

    #[inline(always)]
    fn load_sets(self, sets: &[u16; 81]) -> [Self; 3] {
        let start = sets.as_ptr();
        // SAFETY: a `Zmm` exists, and the loads read sets 0 to 31, 32 to 63 and 64 to 80.
        let (first, middle, last) = unsafe {
            let last = _mm512_maskz_loadu_epi16(LAST_CELLS as u32, start.add(64).cast());
            (_mm512_loadu_si512(start.cast()), _mm512_loadu_si512(start.add(32).cast()), last)
        };
        three!(|k| Self(avx512!(_mm512_mask_permutexvar_epi16(
            _mm512_permutex2var_epi16(first, CELLS[k], middle),
            _mm512_cmpge_epu16_mask(CELLS[k], self.splat(64).0),
            CELLS[k],
            last
        ))))
    }

    #[inline(always)]
    fn store_bytes([a, b, c]: [Self; 3], bytes: &mut [u8; 81]) {
        /// Where each cell's byte is in `pairs` and `c`.
        const SOURCES: [__m512i; 2] = {
            let sources: [u8; 128] = table!(|cell| {
                let place = Zmm::PLACES[cell % 81];
                2 * (place % 32) + [0, 1, 64][place as usize / 32]
            });
            // SAFETY: both types are 128 bytes in which any bits are valid.
            unsafe { transmute(sources) }
        };
        let pairs = a | (b * b.splat(256));
        let first = avx512!(_mm512_permutex2var_epi8(pairs.0, SOURCES[0], c.0));
        let last = avx512!(_mm512_permutex2var_epi8(pairs.0, SOURCES[1], c.0));
        let start = bytes.as_mut_ptr();
        // SAFETY: a `Zmm` exists, and the stores write bytes 0 to 63 and 64 to 80 of `bytes`.
        unsafe {
            _mm512_storeu_si512(start.cast(), first);
            _mm512_mask_storeu_epi8(start.add(64).cast(), LAST_CELLS, last);
        }
    }
}

#[inline(always)]
const fn vector(lanes: [u16; 32]) -> __m512i {
    // SAFETY: both types are 64 bytes in which any bits are valid.
    unsafe { transmute(lanes) }
}

/// The row-major index of each lane's cell, in each of the three vectors.
const CELLS: [__m512i; 3] = three!(|k| vector(table!(|lane| Zmm::CELLS[32 * k + lane])));

/// Each lane's source, for the steps given along `band`, `row` and `stack`.
const fn rotation([bands, rows, stacks]: [usize; 3]) -> __m512i {
    vector(table!(|lane| {
        (9 * ((lane / 9 + bands) % 3) + 3 * ((lane / 3 + rows) % 3) + (lane + stacks) % 3) as u16
    }))
}
