use core::fmt;

use super::{CellSet, House, HouseKind};

super::indexed_enum! {
    /// One of the 81 positions, in row-major order.
    ///
    /// Indices count from 0. Names and text count from 1, as players do.
    ///
    /// ```
    /// use sudokit::Cell;
    ///
    /// let cell = Cell::R4C7;
    /// assert_eq!(Cell::new(3, 6), Some(cell));
    /// assert_eq!((cell.row(), cell.column(), cell.index()), (3, 6, 33));
    /// assert_eq!(cell.to_string(), "r4c7");
    /// ```
    pub enum Cell[81] {
        R1C1 R1C2 R1C3 R1C4 R1C5 R1C6 R1C7 R1C8 R1C9
        R2C1 R2C2 R2C3 R2C4 R2C5 R2C6 R2C7 R2C8 R2C9
        R3C1 R3C2 R3C3 R3C4 R3C5 R3C6 R3C7 R3C8 R3C9
        R4C1 R4C2 R4C3 R4C4 R4C5 R4C6 R4C7 R4C8 R4C9
        R5C1 R5C2 R5C3 R5C4 R5C5 R5C6 R5C7 R5C8 R5C9
        R6C1 R6C2 R6C3 R6C4 R6C5 R6C6 R6C7 R6C8 R6C9
        R7C1 R7C2 R7C3 R7C4 R7C5 R7C6 R7C7 R7C8 R7C9
        R8C1 R8C2 R8C3 R8C4 R8C5 R8C6 R8C7 R8C8 R8C9
        R9C1 R9C2 R9C3 R9C4 R9C5 R9C6 R9C7 R9C8 R9C9
    }
}

impl Cell {
    /// The cell in `row` and `column`, or `None` if either is above 8.
    #[inline]
    #[must_use]
    pub const fn new(row: usize, column: usize) -> Option<Self> {
        if row < 9 && column < 9 { Self::from_index(row * 9 + column) } else { None }
    }

    /// The row, from 0 at the top.
    #[inline]
    #[must_use]
    pub const fn row(self) -> usize {
        // Equal to `index / 9` below 81, and a Cortex-M0 cannot divide.
        (self.index() * 57) >> 9
    }

    /// The column, from 0 at the left.
    #[inline]
    #[must_use]
    pub const fn column(self) -> usize {
        self.index() - self.row() * 9
    }

    /// The row, column or box that holds this cell.
    #[inline]
    #[must_use]
    pub const fn house(self, kind: HouseKind) -> House {
        self.houses()[kind as usize]
    }

    /// The row, the column and the box that hold this cell, in that order.
    #[inline]
    #[must_use]
    pub const fn houses(self) -> [House; 3] {
        const HOUSES: &[[House; 3]; 81] = &{
            let mut houses = [[House::Row1; 3]; 81];
            let mut index = 0;
            while index < 81 {
                let (row, column) = (index / 9, index % 9);
                let box_index = row / 3 * 3 + column / 3;
                houses[index] =
                    [House::ALL[row], House::ALL[9 + column], House::ALL[18 + box_index]];
                index += 1;
            }
            houses
        };
        HOUSES[self.index()]
    }

    /// The 20 other cells that share a house with this one.
    #[inline]
    #[must_use]
    pub const fn peers(self) -> CellSet {
        let [row, column, home_box] = self.houses();
        row.cells().union(column.cells()).union(home_box.cells()).difference(CellSet::of(self))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row() + 1, self.column() + 1)
    }
}
