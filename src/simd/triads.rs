//! A board in three vectors of 27 lanes.
//!
//! A *triad* is the three cells where a line meets a box. A lane is named by `(band, row, stack)`,
//! each from 0 to 2, and numbered `9 * band + 3 * row + stack`. In vector `k` it holds the cell in
//! row `3 * band + row` and column `3 * stack + (row + k) % 3`.
//!
//! So one lane of the three vectors is a horizontal triad. Thanks to the skew, rotating `row` in two
//! of the vectors makes each lane a vertical triad instead: see [`Triads::transpose`].

use super::{Lanes, Register, three};

/// One of a lane's three coordinates.
#[derive(Clone, Copy)]
pub(crate) enum Axis {
    /// Leads to the other triads of a column.
    Band = 9,
    /// Leads to the other triads of a box.
    Row = 3,
    /// Leads to the other triads of a row.
    Stack = 1,
}

impl Axis {
    /// The triad `steps` further along this axis, wrapping round.
    pub(super) const fn advance(self, triad: usize, steps: usize) -> usize {
        let stride = self as usize;
        let position = triad / stride % 3;
        triad - position * stride + (position + steps) % 3 * stride
    }
}

/// The row-major index of the cell that `vector` holds for `triad`.
pub(super) const fn cell_index(vector: usize, triad: usize) -> usize {
    3 * triad + (triad / 3 + vector) % 3
}

/// One vector in memory, with room for the widest layout.
pub(crate) type Spill = [u16; 48];

/// A lane for each of 27 triads. Any further lanes are padding, and may hold anything.
pub(crate) trait Triads: Lanes {
    /// The hardware register that this is made of.
    type Register: Register;

    /// How many of them.
    const REGISTERS: usize;

    /// Where each triad is in a [`Spill`].
    const LANE: [u8; 27];

    /// Whether one chain of dependent operations leaves the vector units idle, so that a second
    /// costs little.
    const HAS_IDLE_UNITS: bool = Self::REGISTERS == 1;

    /// Whether swapping two boards in and out of registers costs less than a mispredicted branch.
    const SUITS_PAIRS: bool = Self::REGISTERS <= 3;

    fn register(self, index: usize) -> Self::Register;

    fn set_register(&mut self, index: usize, register: Self::Register);

    fn load(self, lanes: &Spill) -> Self;

    fn spill(self) -> Spill;

    /// Gives each lane the value that is `steps` (1 or 2) further along `axis`.
    fn rotate(self, axis: Axis, steps: usize) -> Self;

    /// Whether every triad's lane is zero.
    fn is_zero(self) -> bool;

    /// Whether any triad's lane is zero.
    fn has_zero(self) -> bool;

    /// In every lane, the least value of any, padding included.
    fn least(self) -> Self;

    /// The set of each cell's digit, empty for a blank.
    fn load_digits(self, digits: &[u8; 81]) -> [Self; 3];

    /// Row-major sets.
    #[inline(always)]
    fn load_sets(self, sets: &[u16; 81]) -> [Self; 3] {
        let mut spills = [[0; 48]; 3];
        for (&set, &place) in sets.iter().zip(&const { cell_places::<Self>() }) {
            spills.as_flattened_mut()[place] = set;
        }
        three!(|k| self.load(&spills[k]))
    }

    /// The lanes of three spilled vectors, in row-major order.
    #[inline(always)]
    fn row_major(spills: &[Spill; 3]) -> impl Iterator<Item = u16> {
        const { &cell_places::<Self>() }.iter().map(|&place| spills.as_flattened()[place])
    }

    /// Writes out numbers up to 255 in row-major order.
    #[inline(always)]
    fn store_bytes(cells: [Self; 3], bytes: &mut [u8; 81]) {
        let spills = three!(|k| cells[k].spill());
        for (byte, value) in bytes.iter_mut().zip(Self::row_major(&spills)) {
            *byte = value as u8;
        }
    }

    /// The values of the two other lanes along `axis`, or-ed together.
    #[inline(always)]
    fn others(self, axis: Axis) -> Self {
        self.rotate(axis, 1) | self.rotate(axis, 2)
    }

    /// Turns horizontal triads into vertical ones. A lane's `row` is then a column of its box.
    #[inline(always)]
    fn transpose([a, b, c]: [Self; 3]) -> [Self; 3] {
        [a, b.rotate(Axis::Row, 2), c.rotate(Axis::Row, 1)]
    }

    /// Undoes [`transpose`](Self::transpose).
    #[inline(always)]
    fn transpose_back([a, b, c]: [Self; 3]) -> [Self; 3] {
        [a, b.rotate(Axis::Row, 1), c.rotate(Axis::Row, 2)]
    }
}

/// Where each cell is in three consecutive [`Spill`]s.
const fn cell_places<V: Triads>() -> [usize; 81] {
    let mut places = [0; 81];
    let mut index = 0;
    while index < 81 {
        let (vector, triad) = (index / 27, index % 27);
        places[cell_index(vector, triad)] = 48 * vector + V::LANE[triad] as usize;
        index += 1;
    }
    places
}

/// Three vectors in which each lane holds its cell's row-major index, and padding `u16::MAX`.
pub(crate) const fn cell_indices<V: Triads>() -> [Spill; 3] {
    let mut table = [[u16::MAX; 48]; 3];
    let places = cell_places::<V>();
    let mut cell = 0;
    while cell < 81 {
        table[places[cell] / 48][places[cell] % 48] = cell as u16;
        cell += 1;
    }
    table
}
