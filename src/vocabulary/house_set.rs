//! Sets of houses.

use core::ops;

use super::{bits::Bits, cell::Cell, cell_set::CellSet, house::House};

/// A set of houses.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct HouseSet(u32);

impl HouseSet {
    pub(crate) const EMPTY: Self = Self(0);
    pub(crate) const ALL: Self = Self((1 << 27) - 1);
    pub(crate) const BOXES: Self = Self(0o777 << 18);

    pub(crate) const fn of(house: House) -> Self {
        Self(1 << house.index())
    }

    /// The three houses of `cell`.
    pub(crate) const fn around(cell: Cell) -> Self {
        let [row, column, home_box] = cell.houses();
        Self(Self::of(row).0 | Self::of(column).0 | Self::of(home_box).0)
    }

    /// The houses that hold all of `cells`.
    pub(crate) fn holding(cells: impl IntoIterator<Item = Cell>) -> Self {
        cells.into_iter().fold(Self::ALL, |houses, cell| houses & Self::around(cell))
    }

    /// Puts `house` in or takes it out.
    pub(crate) const fn set(&mut self, house: House, is_in: bool) {
        self.0 = self.0 & !Self::of(house).0 | (is_in as u32) << house.index();
    }

    pub(crate) const fn contains(self, house: House) -> bool {
        self.0 & Self::of(house).0 != 0
    }

    pub(crate) const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(crate) const fn first(self) -> Option<House> {
        House::from_index(self.0.trailing_zeros() as usize)
    }

    pub(crate) fn iter(self) -> impl Iterator<Item = House> + Clone {
        Bits(self.0).map_while(House::from_index)
    }

    /// The boxes, where people find a pattern most easily, then the rows, then the columns.
    pub(crate) fn boxes_first(self) -> impl Iterator<Item = House> + Clone {
        let rotated = (self.0 >> 18 | self.0 << 9) & Self::ALL.0;
        Bits(rotated).map_while(|bit| House::from_index(if bit < 9 { bit + 18 } else { bit - 9 }))
    }

    /// The cells in any of the houses.
    pub(crate) fn cells(self) -> CellSet {
        self.iter().fold(CellSet::EMPTY, |cells, house| cells | house.cells())
    }
}

impl ops::BitOr for HouseSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl ops::BitOrAssign for HouseSet {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl ops::BitAnd for HouseSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl ops::Sub for HouseSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl FromIterator<House> for HouseSet {
    fn from_iter<I: IntoIterator<Item = House>>(houses: I) -> Self {
        houses.into_iter().fold(Self::EMPTY, |set, house| set | Self::of(house))
    }
}
