//! Box lanes for the 128-bit instruction sets: two registers used as one.

use super::{
    boxes::{BOX_LANES, BoxArray, BoxCells, BoxLanes, ROTATE_STACKS, SET_OF_DIGIT, ZERO},
    lanes::{Lanes, Register},
    triads::Direction,
    unroll::three,
    wide::Wide,
};
use crate::table::table;

/// A 128-bit register whose bytes can be rearranged.
pub(crate) trait Swizzle: Register<Array = [u16; 8]> {
    /// `self` only proves that the instructions exist.
    fn load_bytes(self, bytes: &[u8; 16]) -> Self;

    /// The byte that each byte of `sources` names, or zero for one above 15.
    fn swizzle(self, sources: Self) -> Self;

    /// The upper half of `self`, and then the lower half of `other`.
    fn upper_then_lower(self, other: Self) -> Self;

    /// The lower half of `self`, and then that of `other`.
    fn lower_halves(self, other: Self) -> Self;

    fn is_zero(self) -> bool;

    /// In every lane, the least value of any.
    fn least(self) -> Self;
}

/// The first two bands are in one register, and the third in the other.
impl<R: Swizzle> BoxLanes for Wide<R, 2> {
    type Register = R;

    const SUITS_PAIRS: bool = false;

    #[inline(always)]
    fn register(self) -> R {
        self.0[0]
    }

    #[inline(always)]
    fn load(self, lanes: &BoxArray) -> Self {
        let halves = lanes.as_chunks().0;
        Self([self.0[0].load(&halves[0]), self.0[0].load(&halves[1])])
    }

    #[inline(always)]
    fn to_array(self) -> BoxArray {
        let mut lanes = [0; 16];
        lanes[..8].copy_from_slice(&self.0[0].to_array());
        lanes[8..].copy_from_slice(&self.0[1].to_array());
        lanes
    }

    #[inline(always)]
    fn rotate(self, direction: Direction, steps: usize) -> Self {
        let Self([first_two, third]) = self;
        Self(match (direction, steps) {
            (Direction::Across, _) => {
                let sources = third.load_bytes(&ROTATE_STACKS[steps - 1]);
                [first_two.swizzle(sources), third.swizzle(sources)]
            }
            (Direction::Down, 1) => [first_two.upper_then_lower(third), first_two],
            (Direction::Down, _) => {
                [third.lower_halves(first_two), first_two.upper_then_lower(third)]
            }
        })
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        let Self([first_two, third]) = self & self.load(&BOX_LANES);
        (first_two | third).is_zero()
    }

    #[inline(always)]
    fn least(self) -> Self {
        let Self([first_two, third]) = self;
        Self([first_two.min(third).least(); 2])
    }

    #[inline(always)]
    fn load_digits(self, digits: &[u8; 81]) -> BoxCells<Self> {
        /// For each band and column, what to take from a read that ends with a row of the board,
        /// or in the first band starts with one: a digit to both bytes of its lane.
        const SOURCES: [[[u8; 16]; 3]; 3] = three!(|band| three!(|column| table!(|byte| {
            let (stack, first) = (byte / 2 % 4, if band == 0 { 0 } else { 16 - 9 });
            if stack < 3 && byte / 8 == band % 2 {
                (first + 3 * stack + column) as u8
            } else {
                ZERO
            }
        })));
        let proof = self.0[0];
        three!(|row| {
            let reads = three!(|band| {
                let start = [0, 27 + 9 - 16, 54 + 9 - 16][band] + 9 * row;
                proof.load_bytes(&digits[start..].as_chunks().0[0])
            });
            three!(|column| {
                let [first, second, third] =
                    three!(|band| reads[band].swizzle(proof.load_bytes(&SOURCES[band][column])));
                // A lane's high byte looks up 8 less than the digit, so that only 9 sets a bit
                // there. Below 8 it wraps out of the table.
                let Self(sources) = Self([first | second, third]) + self.splat(0xF8 << 8);
                let sets = proof.load_bytes(&SET_OF_DIGIT);
                Self([sets.swizzle(sources[0]), sets.swizzle(sources[1])])
            })
        })
    }
}
