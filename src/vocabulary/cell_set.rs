//! Sets of cells.

use core::{fmt, iter::FusedIterator, ops};

use super::{bits::Bits, cell::Cell};

/// A set of cells.
///
/// ```
/// use sudokit::{Cell, CellSet, House};
///
/// let triad = House::Row1.cells() & House::Box2.cells();
/// assert!(triad.iter().eq([Cell::R1C4, Cell::R1C5, Cell::R1C6]));
/// assert_eq!((!triad).len(), 78);
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CellSet(
    /// Bit `index % 32` of word `index / 32`. A `u128` takes far more code and stack on small chips.
    [u32; 3],
);

impl CellSet {
    /// No cells.
    pub const EMPTY: Self = Self([0; 3]);
    /// All 81 cells.
    pub const ALL: Self = Self([!0, !0, (1 << 17) - 1]);

    /// The set that holds `cell` alone.
    #[inline]
    #[must_use]
    pub const fn of(cell: Cell) -> Self {
        let mut set = Self::EMPTY;
        set.insert(cell);
        set
    }

    /// The number of cells.
    #[inline]
    #[must_use]
    pub const fn len(self) -> usize {
        (self.0[0].count_ones() + self.0[1].count_ones() + self.0[2].count_ones()) as usize
    }

    /// Whether there are no cells.
    #[inline]
    #[must_use]
    pub const fn is_empty(self) -> bool {
        self.0[0] | self.0[1] | self.0[2] == 0
    }

    /// The cells as bits, 32 to a word, from r1c1 in the lowest bit of the first.
    #[inline]
    pub(crate) const fn words(self) -> [u32; 3] {
        self.0
    }

    /// Whether there are two cells or more.
    #[inline]
    pub(crate) fn has_several(self) -> bool {
        let mut cells = self.iter();
        cells.next().is_some() && cells.next().is_some()
    }

    /// Whether the set holds `cell`.
    #[inline]
    #[must_use]
    pub const fn contains(self, cell: Cell) -> bool {
        self.0[cell.index() / 32] >> (cell.index() % 32) & 1 == 1
    }

    /// Whether every cell of this set is also in `other`.
    #[inline]
    #[must_use]
    pub const fn is_subset(self, other: Self) -> bool {
        self.difference(other).is_empty()
    }

    /// Adds `cell`.
    #[inline]
    pub const fn insert(&mut self, cell: Cell) {
        self.0[cell.index() / 32] |= 1 << (cell.index() % 32);
    }

    /// Takes `cell` out.
    #[inline]
    pub const fn remove(&mut self, cell: Cell) {
        self.0[cell.index() / 32] &= !(1 << (cell.index() % 32));
    }

    /// The cells in either set; also `|`.
    #[inline]
    #[must_use]
    pub const fn union(self, other: Self) -> Self {
        Self([self.0[0] | other.0[0], self.0[1] | other.0[1], self.0[2] | other.0[2]])
    }

    /// The cells in both sets; also `&`.
    #[inline]
    #[must_use]
    pub const fn intersection(self, other: Self) -> Self {
        Self([self.0[0] & other.0[0], self.0[1] & other.0[1], self.0[2] & other.0[2]])
    }

    /// The cells in this set but not in `other`; also `-`.
    #[inline]
    #[must_use]
    pub const fn difference(self, other: Self) -> Self {
        Self([self.0[0] & !other.0[0], self.0[1] & !other.0[1], self.0[2] & !other.0[2]])
    }

    /// The cells in exactly one of the sets; also `^`.
    #[inline]
    #[must_use]
    pub const fn symmetric_difference(self, other: Self) -> Self {
        Self([self.0[0] ^ other.0[0], self.0[1] ^ other.0[1], self.0[2] ^ other.0[2]])
    }

    /// The first cell in row-major order.
    #[inline]
    #[must_use]
    pub const fn first(self) -> Option<Cell> {
        let (word, offset) = match self.0 {
            [0, 0, 0] => return None,
            [0, 0, word] => (word, 64),
            [0, word, _] => (word, 32),
            [word, _, _] => (word, 0),
        };
        Cell::from_index(offset + word.trailing_zeros() as usize)
    }

    /// The cells in row-major order.
    #[inline]
    pub const fn iter(self) -> Cells {
        let [low, middle, high] = self.0;
        Cells { first_64: Bits(low as u64 | (middle as u64) << 32), rest: Bits(high) }
    }

    /// The cells of the top, middle and bottom three rows, in 27 bits each.
    #[inline]
    pub(crate) const fn bands(self) -> [u32; 3] {
        const BAND: u32 = (1 << 27) - 1;
        let [low, middle, high] = self.0;
        [low & BAND, (low >> 27 | middle << 5) & BAND, middle >> 22 | high << 10]
    }

    /// The inverse of [`bands`](Self::bands).
    #[inline]
    pub(crate) const fn from_bands([top, middle, bottom]: [u32; 3]) -> Self {
        Self([top | middle << 27, middle >> 5 | bottom << 22, bottom >> 10])
    }
}

macro_rules! operator {
    ($operator:ident::$apply:ident, $assigning:ident::$assign:ident, $method:ident) => {
        impl ops::$operator for CellSet {
            type Output = Self;

            #[inline]
            fn $apply(self, other: Self) -> Self {
                self.$method(other)
            }
        }

        impl ops::$assigning for CellSet {
            #[inline]
            fn $assign(&mut self, other: Self) {
                *self = self.$method(other);
            }
        }
    };
}
operator!(BitOr::bitor, BitOrAssign::bitor_assign, union);
operator!(BitAnd::bitand, BitAndAssign::bitand_assign, intersection);
operator!(BitXor::bitxor, BitXorAssign::bitxor_assign, symmetric_difference);
operator!(Sub::sub, SubAssign::sub_assign, difference);

impl ops::Not for CellSet {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self::ALL.difference(self)
    }
}

impl From<Cell> for CellSet {
    #[inline]
    fn from(cell: Cell) -> Self {
        Self::of(cell)
    }
}

impl Extend<Cell> for CellSet {
    fn extend<I: IntoIterator<Item = Cell>>(&mut self, cells: I) {
        cells.into_iter().for_each(|cell| self.insert(cell));
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::EMPTY;
        set.extend(cells);
        set
    }
}

impl IntoIterator for CellSet {
    type Item = Cell;
    type IntoIter = Cells;

    #[inline]
    fn into_iter(self) -> Cells {
        self.iter()
    }
}

impl fmt::Debug for CellSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}

/// The cells of a [`CellSet`], in row-major order.
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct Cells {
    first_64: Bits<u64>,
    rest: Bits,
}

impl Iterator for Cells {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        Cell::from_index(self.first_64.next().or_else(|| Some(64 + self.rest.next()?))?)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = self.first_64.len() + self.rest.len();
        (len, Some(len))
    }
}

impl ExactSizeIterator for Cells {}
impl FusedIterator for Cells {}
