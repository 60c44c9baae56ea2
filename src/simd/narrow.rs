//! The layout for 128-bit registers, whose eight lanes are one short of the nine boxes.
//!
//! A vector is four registers. Each of the first three has one row of eight boxes, and the fourth
//! has all three rows of the ninth. A board then takes twelve registers, which leaves NEON room for
//! a pass to spill little.

use super::{
    lanes::{Register, SET_OF_DIGIT, ZERO},
    triads::{BoardArray, BoardLanes, Direction, Triads},
    unroll::three,
    wide::Wide,
};
use crate::table::table;

/// A 128-bit register whose bytes can be rearranged.
pub(crate) trait Swizzle: Register<Array = [u16; 8]> {
    /// `self` only proves that the instructions exist.
    fn load_bytes(self, bytes: &[u8; 16]) -> Self;

    fn to_bytes(self) -> [u8; 16];

    /// The byte that each byte of `sources` names, or zero for one above 15.
    fn swizzle(self, sources: Self) -> Self;

    /// Copies a lane of `from` to the lane `to` of `self`, which must be zero.
    fn fill_lane(self, to: usize, from: Self, lane: usize) -> Self;

    /// Like [`swizzle`](Self::swizzle), on the 96 bytes of `table`.
    fn gather(table: [Self; 6], sources: Self) -> Self;

    fn is_zero(self) -> bool;

    /// In every lane, the least value of any.
    fn least(self) -> Self;
}

/// The box that has a register of its own.
const NINTH: usize = 8;

/// The box that is `steps` further on, wrapping round.
const fn next_box(home: usize, direction: Direction, steps: usize) -> usize {
    match direction {
        Direction::Across => home / 3 * 3 + (home + steps) % 3,
        Direction::Down => (home + 3 * steps) % 9,
    }
}

/// The bytes that move each lane's value there from one of `sources`. A source above 7 gives zero.
const fn from_lanes(sources: [usize; 8]) -> [u8; 16] {
    table!(|byte| match sources[byte / 2] {
        lane @ 0..8 => (2 * lane + byte % 2) as u8,
        _ => ZERO,
    })
}

/// An expression for each of a board's twelve registers, given its place among them.
macro_rules! each_of_board {
    (|$place:ident| $register:expr) => {
        three!(|k| {
            let [a, b, c] = three!(|row| {
                let $place = 4 * k + row;
                $register
            });
            let $place = 4 * k + 3;
            Wide([a, b, c, $register])
        })
    };
}

impl<R: Swizzle> Triads for Wide<R, 4> {
    #[inline(always)]
    fn rotate_rows(self, steps: usize) -> Self {
        const SOURCES: [[u8; 16]; 3] = three!(|steps| from_lanes(table!(|row| (row + steps) % 3)));
        let ([a, b, c], ninth) = (three!(|row| self.0[(row + steps) % 3]), self.0[3]);
        Self([a, b, c, ninth.swizzle(ninth.load_bytes(&SOURCES[steps]))])
    }

    #[inline(always)]
    fn whole_box(self) -> Self {
        let (Self([a, b, c, _]), Self([.., ninth])) = (self, self | self.other_rows());
        let eight = R::union([a, b, c]);
        Self([eight, eight, eight, ninth])
    }
}

impl<R: Swizzle> BoardLanes for Wide<R, 4> {
    type Register = R;

    const WIDTH: usize = 32;
    const LANE: [u8; 27] = table!(|triad| {
        let (home, row) = (triad / 9 * 3 + triad % 3, triad / 3 % 3);
        (if home == NINTH { 24 + row } else { 8 * row + home }) as u8
    });
    const IS_ONE_REGISTER: bool = false;
    const SUITS_PAIRS: bool = false;

    #[inline(always)]
    fn register(self) -> R {
        self.0[0]
    }

    #[inline(always)]
    fn load(self, array: &BoardArray) -> [Self; 3] {
        each_of_board!(|place| self.0[0].load(&array.as_chunks().0[place]))
    }

    #[inline(always)]
    fn store(cells: [Self; 3]) -> BoardArray {
        let mut array = [0; _];
        each_of_board!(
            |place| array.as_chunks_mut().0[place] = cells[place / 4].0[place % 4].to_array()
        );
        array
    }

    #[inline(always)]
    fn rotate(self, direction: Direction, steps: usize) -> Self {
        const SOURCES: [[[u8; 16]; 3]; 2] = [
            three!(|steps| from_lanes(table!(|home| next_box(home, Direction::Across, steps)))),
            three!(|steps| from_lanes(table!(|home| next_box(home, Direction::Down, steps)))),
        ];
        let (Self(old), mut ninth) = (self, self.0[3].splat(0));
        let sources = ninth.load_bytes(&SOURCES[direction as usize][steps]);
        let [a, b, c] = three!(|row| {
            ninth = ninth.fill_lane(row, old[row], next_box(NINTH, direction, steps));
            old[row].swizzle(sources).fill_lane(next_box(NINTH, direction, 3 - steps), old[3], row)
        });
        Self([a, b, c, ninth])
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        let Self([a, b, c, ninth]) = self;
        (R::union([a, b, c]) | (ninth & ninth.load(&[!0, !0, !0, 0, 0, 0, 0, 0]))).is_zero()
    }

    #[inline(always)]
    fn least(self) -> Self {
        let Self([a, b, c, ninth]) = self;
        Self([a.min(b).min(c.min(ninth)).least(); 4])
    }

    #[inline(always)]
    fn load_digits(self, digits: &[u8; 81]) -> [Self; 3] {
        let (proof, pieces) = (self.0[0], digits.as_chunks().0);
        let mut table = [proof.splat(digits[80].into()); 6];
        for (register, piece) in table.iter_mut().zip(pieces) {
            *register = proof.load_bytes(piece);
        }
        // Each digit goes to both bytes of its lane.
        let sources: &[u8; 192] = const { &table!(|byte| Self::CELLS[byte / 2] as u8) };
        each_of_board!(|place| {
            let twice = R::gather(table, proof.load_bytes(&sources.as_chunks().0[place]));
            // The high byte looks up 8 less than the digit, so that only 9 sets a bit there.
            // Below 8 it wraps out of the table.
            proof.load_bytes(&SET_OF_DIGIT).swizzle(twice + proof.splat(0xF8 << 8))
        })
    }

    #[inline(always)]
    fn load_sets(self, sets: &[u16; 81]) -> [Self; 3] {
        let mut array = [0; _];
        for (&set, &place) in sets.iter().zip(const { &Self::PLACES }) {
            array[usize::from(place)] = set;
        }
        self.load(&array)
    }

    #[inline(always)]
    fn store_bytes(cells: [Self; 3], bytes: &mut [u8; 81]) {
        // Two registers make one of the table, as the low and the high bytes of its lanes.
        let high = cells[0].0[0].splat(256);
        let [first, second, third] = three!(|k| {
            let Self(own) = cells[k];
            [own[0] | (own[1] * high), own[2] | (own[3] * high)]
        });
        let table = [first[0], first[1], second[0], second[1], third[0], third[1]];
        let sources: &[u8; 96] = const {
            &table!(|cell| if cell < 81 {
                let place = Self::PLACES[cell];
                place / 16 * 16 + place % 8 * 2 + place / 8 % 2
            } else {
                ZERO
            })
        };
        for (piece, sources) in bytes.chunks_mut(16).zip(sources.as_chunks().0) {
            let gathered = R::gather(table, high.load_bytes(sources)).to_bytes();
            piece.copy_from_slice(&gathered[..piece.len()]);
        }
    }
}
