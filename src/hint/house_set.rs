//! Sets of houses, and the geometry that techniques share.

use core::{iter, ops};

use super::masks::{Mask, select};
use crate::{Cell, CellSet, House};

pub(super) const ROWS: &[House; 9] = &nine_from(House::Row1);
pub(super) const COLUMNS: &[House; 9] = &nine_from(House::Column1);
pub(super) const BOXES: &[House; 9] = &nine_from(House::Box1);
/// The rows, then the columns.
pub(super) const LINES: &[House] = House::ALL.split_at(18).0;
/// Boxes come first, because people find a pattern there most easily.
pub(super) const HOUSES: &[House] = const { [*BOXES, *ROWS, *COLUMNS] }.as_flattened();

const fn nine_from(first: House) -> [House; 9] {
    House::ALL.as_chunks().0[first.kind() as usize]
}

/// The cells of `house` in row-major order: what the bits of a mask of its places stand for.
#[inline]
pub(crate) const fn cells_of(house: House) -> &'static [Cell; 9] {
    const CELLS: &[[Cell; 9]; 27] = &{
        let mut cells = [[Cell::R1C1; 9]; 27];
        let mut index = 0;
        while index < 81 {
            let (cell, row, column) = (Cell::ALL[index], index / 9, index % 9);
            let [in_row, in_column, in_box] = cell.houses();
            cells[in_row.index()][column] = cell;
            cells[in_column.index()][row] = cell;
            cells[in_box.index()][row % 3 * 3 + column % 3] = cell;
            index += 1;
        }
        cells
    };
    &CELLS[house.index()]
}

/// The cells of `house` that `places` chooses.
pub(super) fn cells_at(house: House, places: Mask) -> CellSet {
    select(cells_of(house), places).collect()
}

/// The cells that are peers of all of `cells`.
pub(super) fn seeing_all(cells: CellSet) -> CellSet {
    cells.iter().fold(CellSet::ALL, |seeing, cell| seeing & cell.peers())
}

/// A set of houses.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct HouseSet(u32);

impl HouseSet {
    pub(super) const EMPTY: Self = Self(0);
    const ALL: Self = Self((1 << 27) - 1);

    pub(super) const fn of(house: House) -> Self {
        Self(1 << house.index())
    }

    /// The three houses of `cell`.
    pub(super) const fn around(cell: Cell) -> Self {
        let [row, column, home_box] = cell.houses();
        Self(Self::of(row).0 | Self::of(column).0 | Self::of(home_box).0)
    }

    /// The houses that hold all of `cells`.
    pub(super) fn holding(cells: impl IntoIterator<Item = Cell>) -> Self {
        cells.into_iter().fold(Self::ALL, |houses, cell| houses & Self::around(cell))
    }

    pub(super) const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(super) const fn first(self) -> Option<House> {
        House::from_index(self.0.trailing_zeros() as usize)
    }

    pub(super) fn iter(mut self) -> impl Iterator<Item = House> + Clone {
        iter::from_fn(move || {
            let house = self.first()?;
            self.0 &= self.0 - 1;
            Some(house)
        })
    }

    /// The cells in any of the houses.
    pub(super) fn cells(self) -> CellSet {
        self.iter().fold(CellSet::EMPTY, |cells, house| cells | house.cells())
    }
}

impl ops::BitOr for HouseSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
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
