//! A board in three vectors of 27 lanes.
//!
//! A *triad* is the three cells where a line meets a box. A lane is named by `(band, row, stack)`,
//! each from 0 to 2, and numbered `9 * band + 3 * row + stack`. In vector `k` it holds the cell in
//! row `3 * band + row` and column `3 * stack + (row + k) % 3`.
//!
//! So one lane of the three vectors is a horizontal triad. Thanks to the skew, rotating `row` in two
//! of the vectors makes each lane a vertical triad instead: see [`Triads::transpose`].

use super::lanes::{Lanes, Register};
use crate::table::table;

/// A lane for each of the three triads of a box, for some number of boxes.
pub(crate) trait Triads: Lanes {
    /// Gives each lane the value that is `steps` (1 or 2) rows further on in its box, wrapping round.
    fn rotate_rows(self, steps: usize) -> Self;

    /// Gives each lane the union of the two other rows of its box.
    #[inline(always)]
    fn other_rows(self) -> Self {
        self.rotate_rows(1) | self.rotate_rows(2)
    }

    /// Gives each lane the union of its box.
    #[inline(always)]
    fn whole_box(self) -> Self {
        self | self.other_rows()
    }

    /// Gives each lane the digits that are in at least two rows of its box.
    #[inline(always)]
    fn in_several_rows(self) -> Self {
        Self::repeated([self, self.rotate_rows(1), self.rotate_rows(2)])
    }

    /// Turns horizontal triads into vertical ones. A lane's `row` is then a column of its box.
    #[inline(always)]
    fn transpose([a, b, c]: [Self; 3]) -> [Self; 3] {
        [a, b.rotate_rows(2), c.rotate_rows(1)]
    }

    /// Undoes [`transpose`](Self::transpose).
    #[inline(always)]
    fn transpose_back([a, b, c]: [Self; 3]) -> [Self; 3] {
        [a, b.rotate_rows(1), c.rotate_rows(2)]
    }
}

/// A way from one box to the next.
#[derive(Clone, Copy)]
pub(crate) enum Direction {
    Across,
    Down,
}

/// Three [`BoardLanes`] in memory, one after another, with room for the widest.
pub(crate) type BoardArray = [u16; 3 * if cfg!(target_arch = "x86_64") { 48 } else { 32 }];

/// A lane for each of a board's 27 triads. Any further lanes are padding, and may hold anything.
///
/// The methods that load take `self` only as proof that the instructions exist.
pub(crate) trait BoardLanes: Triads {
    /// The widest register of the same instruction set.
    type Register: Register;

    /// The number of lanes, padding included.
    const WIDTH: usize;

    /// The lane of each triad.
    const LANE: [u8; 27];

    /// Where each cell is in a [`BoardArray`].
    const PLACES: [u8; 81] = table!(|cell| {
        let (triad, column) = (cell / 3, cell % 3);
        ((column + 3 - triad / 3 % 3) % 3 * Self::WIDTH) as u8 + Self::LANE[triad]
    });

    /// The row-major index of each lane's cell, and `u16::MAX` for padding.
    const CELLS: BoardArray = {
        let (mut cells, mut cell) = ([u16::MAX; _], 0);
        while cell < 81 {
            cells[Self::PLACES[cell] as usize] = cell as u16;
            cell += 1;
        }
        cells
    };

    /// Whether this is a single register, on which a pass leaves the vector units mostly idle.
    const IS_ONE_REGISTER: bool;

    /// Whether swapping two boards in and out of registers costs less than a mispredicted branch.
    const SUITS_PAIRS: bool;

    /// Whether it pays to make a second pass without asking if the first found anything.
    const SUITS_BLIND_PASSES: bool = false;

    /// Any one of the registers.
    fn register(self) -> Self::Register;

    fn load(self, array: &BoardArray) -> [Self; 3];

    fn store(cells: [Self; 3]) -> BoardArray;

    /// Gives each lane the value that is `steps` (1 or 2) boxes further on, wrapping round.
    fn rotate(self, direction: Direction, steps: usize) -> Self;

    /// Whether every triad's lane is zero.
    fn is_zero(self) -> bool;

    /// In every lane, the least value of any, padding included.
    fn least(self) -> Self;

    /// The set of each cell's digit, empty for a blank.
    fn load_digits(self, digits: &[u8; 81]) -> [Self; 3];

    /// Loads row-major sets.
    fn load_sets(self, sets: &[u16; 81]) -> [Self; 3];

    /// Writes out numbers up to 255 in row-major order.
    fn store_bytes(cells: [Self; 3], bytes: &mut [u8; 81]);

    /// Gives each lane the union of the two other triads of its line, which runs in `direction`.
    #[inline(always)]
    fn rest_of_line(self, direction: Direction) -> Self {
        self.rotate(direction, 1) | self.rotate(direction, 2)
    }

    /// The cells of a stored board, in row-major order.
    #[inline(always)]
    fn row_major(array: &BoardArray) -> impl Iterator<Item = u16> {
        const { &Self::PLACES }.iter().map(|&place| array[usize::from(place)])
    }
}
