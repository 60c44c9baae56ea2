//! AVX2: sixteen lanes, for the boxes of one board or for sixteen boards.
//!
//! A vector is a register for each row of a box, with a lane for each box. Whatever concerns one box
//! is then plain arithmetic between registers, and only a whole row or column needs lanes to move.
#![allow(unsafe_code)]

#[allow(clippy::wildcard_imports, reason = "the intrinsics")]
use core::{arch::x86_64::*, mem::transmute};

use super::{
    lanes::{Lanes, Register, SET_OF_DIGIT, ZERO, operators},
    triads::{BoardArray, BoardLanes, Direction},
    unroll::{nine, three},
    wide::{Wide, skew, unskew},
    x86::{detected_at_run_time, load_in_pieces},
};
use crate::table::table;

detected_at_run_time! {
    name: Avx2,
    features: ["avx2", "bmi1", "popcnt"],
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
    fn equals(self, other: Self) -> Self {
        Self(avx2!(_mm256_cmpeq_epi16(self.0, other.0)))
    }

    #[inline(always)]
    fn when(self, sets: Self) -> Self {
        // Multiplies by the sign of the set, which is never negative.
        Self(avx2!(_mm256_sign_epi16(self.0, sets.0)))
    }

    #[inline(always)]
    fn count(self) -> Self {
        const COUNTS: [u8; 16] = [0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4];
        // The low byte counts bits 0 to 3 and then 4 to 7, and the high byte bit 8.
        let first = (self & self.splat(0x10F)).look_up(COUNTS);
        let second = Self(avx2!(_mm256_srli_epi16::<4>(self.0))).look_up(COUNTS);
        Self(avx2!(_mm256_maddubs_epi16((first + second).0, self.splat(0x101).0)))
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
        let zeros = self.equals(self.splat(0)).0;
        avx2!({
            let (low, high) = (_mm256_castsi256_si128(zeros), _mm256_extracti128_si256::<1>(zeros));
            _mm_movemask_epi8(_mm_packs_epi16(low, high)).cast_unsigned()
        })
    }

    #[inline(always)]
    fn interleave(self, other: Self) -> [Self; 2] {
        let (a, b) = (self.0, other.0);
        avx2!([Self(_mm256_unpacklo_epi16(a, b)), Self(_mm256_unpackhi_epi16(a, b))])
    }
}

/// The lane of a box. A band takes 64 bits, so that one shuffle moves either stacks or bands.
const fn lane(band: usize, stack: usize) -> usize {
    4 * band + stack
}

/// The byte shuffles of two bands that rotate their stacks by one step and by two. Clearing the
/// padding keeps the compiler from splitting each shuffle in two.
const ROTATE_STACKS: [[u8; 16]; 2] = [
    [2, 3, 4, 5, 0, 1, ZERO, ZERO, 10, 11, 12, 13, 8, 9, ZERO, ZERO],
    [4, 5, 0, 1, 2, 3, ZERO, ZERO, 12, 13, 8, 9, 10, 11, ZERO, ZERO],
];

impl BoardLanes for Wide<Ymm, 3> {
    type Register = Ymm;

    const WIDTH: usize = 48;
    const LANE: [u8; 27] =
        table!(|triad| (16 * (triad / 3 % 3) + lane(triad / 9, triad % 3)) as u8);
    const IS_ONE_REGISTER: bool = false;
    const SUITS_PAIRS: bool = true;
    const SUITS_BLIND_PASSES: bool = true;

    #[inline(always)]
    fn register(self) -> Ymm {
        self.0[0]
    }

    #[inline(always)]
    fn load(self, array: &BoardArray) -> [Self; 3] {
        three!(|k| Self(three!(|row| self.0[0].load(&array.as_chunks().0[3 * k + row]))))
    }

    #[inline(always)]
    fn store(cells: [Self; 3]) -> BoardArray {
        let mut array = [0; _];
        nine!(|k, row| array.as_chunks_mut().0[3 * k + row] = cells[k].0[row].to_array());
        array
    }

    #[inline(always)]
    fn rotate(self, direction: Direction, steps: usize) -> Self {
        Self(three!(|row| match (direction, steps, self.0[row]) {
            (Direction::Across, _, boxes) => boxes.shuffle(halves([ROTATE_STACKS[steps - 1]; 2])),
            (_, 1, Ymm(boxes)) => Ymm(avx2!(_mm256_permute4x64_epi64::<0b11_00_10_01>(boxes))),
            (_, _, Ymm(boxes)) => Ymm(avx2!(_mm256_permute4x64_epi64::<0b11_01_00_10>(boxes))),
        }))
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        // A bit for each byte of a box. The compiler turns `_mm256_testz_si256` into slower code.
        const BOXES: i32 = 0x3F_3F3F;
        let any = Ymm::union(self.0);
        avx2!(_mm256_movemask_epi8(any.equals(any.splat(0)).0)) & BOXES == BOXES
    }

    #[inline(always)]
    fn least(self) -> Self {
        let Ymm(all) = self.0[0].min(self.0[1]).min(self.0[2]);
        let least = avx2!({
            let (low, high) = (_mm256_castsi256_si128(all), _mm256_extracti128_si256::<1>(all));
            _mm256_broadcastw_epi16(_mm_minpos_epu16(_mm_min_epu16(low, high)))
        });
        Self([Ymm(least); 3])
    }

    #[inline(always)]
    fn load_digits(self, digits: &[u8; 81]) -> [Self; 3] {
        /// What each vector takes from each of `pairs`: a digit to both bytes of its lane.
        const SOURCES: [[[[[u8; 16]; 2]; 4]; 3]; 3] = nine!(|row, column| {
            let mut sources = [[[ZERO; 16]; 2]; 4];
            let mut home_box = 0;
            while home_box < 9 {
                let (band, stack) = (home_box / 3, home_box % 3);
                let (cell, half) = (27 * band + 9 * row + 3 * stack + column, band / 2);
                let (bytes, at) = (&mut sources[cell / 16 - 3 * half][half], lane(band, stack) % 8);
                (bytes[2 * at], bytes[2 * at + 1]) = (cell as u8 % 16, cell as u8 % 16);
                home_box += 1;
            }
            sources
        });
        // The low halves cover the first two bands, and the high halves the third.
        let pieces = load_in_pieces(digits);
        let pairs = three!(|pair| Ymm(avx2!(_mm256_set_m128i(pieces[3 + pair], pieces[pair]))));
        let last = Ymm(avx2!(_mm256_zextsi128_si256(pieces[3])));
        skew(nine!(|row, column| {
            let sources = &SOURCES[row][column];
            let [a, b, c] = three!(|pair| pairs[pair].shuffle(halves(sources[pair])));
            let twice = a | b | c | last.shuffle(halves(sources[3]));
            // A lane's high byte looks up 8 less than the digit, so that only 9 sets a bit there.
            Ymm(avx2!(_mm256_subs_epu8(twice.0, twice.splat(8 << 8).0))).look_up(SET_OF_DIGIT)
        }))
    }

    #[inline(always)]
    fn load_sets(self, sets: &[u16; 81]) -> [Self; 3] {
        // The cells that a vector takes from a band are lanes 0, 3 and 6 of one read. The last
        // band is read from a lane earlier, to stay on the board.
        const FROM_OUTER: __m256i = vector([
            0x100, 0x706, 0xD0C, !0, !0, !0, !0, !0, 0x302, 0x908, 0xF0E, !0, !0, !0, !0, !0,
        ]);
        const FROM_MIDDLE: __m256i =
            vector([!0, !0, !0, !0, 0x100, 0x706, 0xD0C, !0, !0, !0, !0, !0, !0, !0, !0, !0]);
        skew(nine!(|row, column| {
            let [top, middle, bottom] =
                three!(|band| sets[9 * row + column + [0, 27, 53][band]..][..8].as_ptr().cast());
            // SAFETY: a `Ymm` exists, and each pointer is to eight sets.
            let (outer, middle) =
                unsafe { (_mm256_loadu2_m128i(bottom, top), _mm256_loadu2_m128i(middle, middle)) };
            Ymm(outer).shuffle(FROM_OUTER) | Ymm(middle).shuffle(FROM_MIDDLE)
        }))
    }

    #[inline(always)]
    fn store_bytes(cells: [Self; 3], bytes: &mut [u8; 81]) {
        const FROM_PAIRS: __m256i =
            halves([[0, 1, ZERO, 2, 3, ZERO, 4, 5, 8, 9, ZERO, 10, 11, ZERO, 12, 13]; 2]);
        const FROM_THIRDS: __m256i = halves(
            [[ZERO, ZERO, 0, ZERO, ZERO, 2, ZERO, ZERO, ZERO, ZERO, 8, ZERO, ZERO, 10, ZERO, ZERO];
                2],
        );
        three!(|row| {
            let [first, second, third] = unskew(cells)[row];
            let pairs = first | (second * second.splat(256));
            // A band's 64 bits take all of its row but the ninth cell.
            let eight = pairs.shuffle(FROM_PAIRS) | third.shuffle(FROM_THIRDS);
            // SAFETY: both types are 32 bytes in which any bits are valid.
            let eight: [[u8; 8]; 4] = unsafe { transmute(eight.0) };
            three!(|band| {
                let line = &mut bytes.as_chunks_mut::<9>().0[3 * band + row];
                line[..8].copy_from_slice(&eight[band]);
                line[8] = third.to_array()[lane(band, 2)] as u8;
            })
        });
    }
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
