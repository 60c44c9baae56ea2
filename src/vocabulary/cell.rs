//! The 81 cells.

use core::{fmt, str::FromStr};

use super::{
    indexed::indexed_enum,
    names::{ParseNameError, pad},
};

indexed_enum! {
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
    /// assert_eq!("R4C7".parse(), Ok(cell));
    /// ```
    #[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
    #[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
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

    /// Which three rows hold it, from 0 at the top, and its row-major position among their cells.
    #[inline]
    pub(crate) const fn band_and_position(self) -> (usize, usize) {
        // Equal to `index / 27` below 81.
        let band = (self.index() * 19) >> 9;
        (band, self.index() - band * 27)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, format_args!("r{}c{}", self.row() + 1, self.column() + 1))
    }
}

/// Reads what `Display` writes, in any letter case.
impl FromStr for Cell {
    type Err = ParseNameError;

    fn from_str(text: &str) -> Result<Self, ParseNameError> {
        let index = |numeral: u8| usize::from(numeral.wrapping_sub(b'1'));
        let cell = match *text.as_bytes() {
            [b'r' | b'R', row, b'c' | b'C', column] => Self::new(index(row), index(column)),
            _ => None,
        };
        cell.ok_or(ParseNameError::new("a cell from r1c1 to r9c9"))
    }
}
