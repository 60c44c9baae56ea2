//! The layout for registers of under 27 lanes: a vector for each row of a box, with a lane for each
//! box.
//!
//! A board is then nine vectors, one for each place in a box. Whatever concerns one box is plain
//! arithmetic between them, and only a whole row or column needs lanes to move.

use super::{
    lanes::{Lanes, Register},
    triads::{BoardArray, BoardLanes, Direction},
    unroll::{nine, three},
    wide::{Wide, skew, unskew},
};
use crate::table::table;

/// The cells of a box, by row and column.
pub(super) type BoxCells<L> = [[L; 3]; 3];

/// A [`BoxLanes`] in memory.
pub(super) type BoxArray = [u16; 16];

/// The lane of a box. A band takes 64 bits, so that one shuffle moves either stacks or bands.
pub(super) const fn lane(band: usize, stack: usize) -> usize {
    4 * band + stack
}

/// All ones in the lanes that hold a box.
pub(super) const BOX_LANES: BoxArray =
    table!(|lane| if lane < 12 && lane % 4 < 3 { !0 } else { 0 });

/// As the source of a shuffled byte, clears it.
pub(super) const ZERO: u8 = 0x80;

/// The byte shuffles of two bands that rotate their stacks by one step and by two. Clearing the
/// padding keeps the compiler from splitting each shuffle in two.
pub(super) const ROTATE_STACKS: [[u8; 16]; 2] = [
    [2, 3, 4, 5, 0, 1, ZERO, ZERO, 10, 11, 12, 13, 8, 9, ZERO, ZERO],
    [4, 5, 0, 1, 2, 3, ZERO, ZERO, 12, 13, 8, 9, 10, 11, ZERO, ZERO],
];

/// The low byte of the set that holds only the digit looked up, or nothing for 0.
pub(super) const SET_OF_DIGIT: [u8; 16] = [0, 1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0];

/// Sixteen lanes, of which nine hold a box each. The others are padding, and may hold anything.
pub(crate) trait BoxLanes: Lanes {
    type Register: Register;

    /// See [`BoardLanes::SUITS_PAIRS`].
    const SUITS_PAIRS: bool;

    /// Any one of the registers.
    fn register(self) -> Self::Register;

    /// `self` only proves that the instructions exist, here and in the other loads.
    fn load(self, lanes: &BoxArray) -> Self;

    fn to_array(self) -> BoxArray;

    /// Gives each box the value of the box that is `steps` (1 or 2) further on, wrapping round.
    fn rotate(self, direction: Direction, steps: usize) -> Self;

    /// Whether every box's lane is zero.
    fn is_zero(self) -> bool;

    /// In every lane, the least value of any, padding included.
    fn least(self) -> Self;

    /// The set of each cell's digit, empty for a blank.
    fn load_digits(self, digits: &[u8; 81]) -> BoxCells<Self>;

    /// Loads row-major sets.
    #[inline(always)]
    fn load_sets(self, sets: &[u16; 81]) -> BoxCells<Self> {
        let mut arrays = [[[0; 16]; 3]; 3];
        for (&set, &place) in sets.iter().zip(&PLACES) {
            arrays.as_flattened_mut().as_flattened_mut()[place] = set;
        }
        nine!(|row, column| self.load(&arrays[row][column]))
    }

    /// Writes out numbers up to 255 in row-major order.
    #[inline(always)]
    fn store_bytes(cells: BoxCells<Self>, bytes: &mut [u8; 81]) {
        let arrays = nine!(|row, column| cells[row][column].to_array());
        for (byte, &place) in bytes.iter_mut().zip(&PLACES) {
            *byte = arrays.as_flattened().as_flattened()[place] as u8;
        }
    }
}

/// Where each cell is in the nine [`BoxArray`]s of a [`BoxCells`].
const PLACES: [usize; 81] =
    table!(|cell| 16 * (cell / 9 % 3 * 3 + cell % 3) + lane(cell / 27, cell % 9 / 3));

impl<V: BoxLanes> BoardLanes for Wide<V, 3> {
    type Register = V::Register;

    const WIDTH: usize = 48;
    const LANE: [u8; 27] =
        table!(|triad| (16 * (triad / 3 % 3) + lane(triad / 9, triad % 3)) as u8);
    const IS_ONE_REGISTER: bool = false;
    const SUITS_PAIRS: bool = V::SUITS_PAIRS;

    #[inline(always)]
    fn register(self) -> V::Register {
        self.0[0].register()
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
        Self(three!(|row| self.0[row].rotate(direction, steps)))
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        V::union(self.0).is_zero()
    }

    #[inline(always)]
    fn least(self) -> Self {
        let Self([a, b, c]) = self;
        Self([a.min(b).min(c).least(); 3])
    }

    #[inline(always)]
    fn load_digits(self, digits: &[u8; 81]) -> [Self; 3] {
        skew(self.0[0].load_digits(digits))
    }

    #[inline(always)]
    fn load_sets(self, sets: &[u16; 81]) -> [Self; 3] {
        skew(self.0[0].load_sets(sets))
    }

    #[inline(always)]
    fn store_bytes(cells: [Self; 3], bytes: &mut [u8; 81]) {
        V::store_bytes(unskew(cells), bytes);
    }
}
