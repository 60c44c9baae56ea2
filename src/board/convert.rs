//! Conversions between boards and plain arrays.

use core::{error::Error, fmt};

use super::digits::Board;
use crate::vocabulary::{Cell, Digit, InvalidDigitError};

/// What a row of [`Board::from_rows`] can hold. This trait is sealed.
///
/// | Type | Digits | Blanks |
/// |---|---|---|
/// | `u8` | 1 to 9 | 0 |
/// | `char` | `'1'` to `'9'` | `'.'` and `'0'` |
pub trait CellValue: sealed::Value {}

impl CellValue for u8 {}
impl CellValue for char {}

mod sealed {
    use crate::vocabulary::{Digit, InvalidDigitError};

    pub trait Value: 'static + Copy + TryInto<Digit, Error = InvalidDigitError> {
        fn is_blank(self) -> bool;
    }

    impl Value for u8 {
        fn is_blank(self) -> bool {
            self == 0
        }
    }

    impl Value for char {
        fn is_blank(self) -> bool {
            matches!(self, '.' | '0')
        }
    }
}

/// An array element that is neither a digit nor a blank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct InvalidCellError {
    cell: Cell,
    value: InvalidDigitError,
}

impl InvalidCellError {
    /// The first cell at fault.
    #[must_use]
    pub const fn cell(&self) -> Cell {
        self.cell
    }
}

impl fmt::Display for InvalidCellError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.value.write_found(f)?;
        write!(f, " at {} is not 1-9 or blank", self.cell)
    }
}

impl Error for InvalidCellError {}

/// Why a slice of rows or of digits is not a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum ArrayError {
    /// There are not nine rows.
    #[non_exhaustive]
    RowCount {
        /// The number of rows.
        found: usize,
    },
    /// A row does not have nine cells.
    #[non_exhaustive]
    RowLength {
        /// The first row at fault, from 1.
        row: usize,
        /// Its length.
        found: usize,
    },
    /// A flat slice does not have 81 cells.
    #[non_exhaustive]
    CellCount {
        /// Its length.
        found: usize,
    },
    /// An element is neither a digit nor a blank.
    Cell(InvalidCellError),
}

impl From<InvalidCellError> for ArrayError {
    fn from(error: InvalidCellError) -> Self {
        Self::Cell(error)
    }
}

impl fmt::Display for ArrayError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::RowCount { found } => write!(f, "the number of rows is {found}, 9 needed"),
            Self::RowLength { row, found } => write!(f, "row {row} has length {found}, 9 needed"),
            Self::CellCount { found } => write!(f, "the number of cells is {found}, 81 needed"),
            Self::Cell(error) => error.fmt(f),
        }
    }
}

impl Error for ArrayError {}

impl Board {
    /// Builds a board from digits in row-major order, with 0 for a blank.
    ///
    /// ```
    /// use sudokit::Board;
    ///
    /// let mut digits = [0; 81];
    /// digits[10] = 7;
    /// assert_eq!(Board::from_digits(digits)?.to_digits(), digits);
    ///
    /// digits[10] = 12;
    /// let error = Board::from_digits(digits).unwrap_err();
    /// assert_eq!(error.to_string(), "value 12 at r2c2 is not 1-9 or blank");
    /// # Ok::<(), sudokit::InvalidCellError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If a value is above 9.
    pub const fn from_digits(digits: [u8; 81]) -> Result<Self, InvalidCellError> {
        let mut index = 0;
        while let Some(cell) = Cell::from_index(index) {
            if digits[index] > 9 {
                return Err(InvalidCellError {
                    cell,
                    value: InvalidDigitError::number(digits[index]),
                });
            }
            index += 1;
        }
        Ok(Self::from_checked_digits(digits))
    }

    /// Builds a board from nine rows of nine `char`s or `u8`s, in vectors, slices or arrays.
    ///
    /// See [`CellValue`] for what they may hold. Rows of text are for [`parse`](Self::parse).
    ///
    /// ```
    /// use sudokit::prelude::*;
    ///
    /// fn is_valid_sudoku(board: Vec<Vec<char>>) -> bool {
    ///     Board::from_rows(&board).is_valid()
    /// }
    ///
    /// let mut rows = vec![vec!['.'; 9]; 9];
    /// rows[0][0] = '8';
    /// assert!(is_valid_sudoku(rows.clone()));
    /// rows[3][0] = '8';
    /// assert!(!is_valid_sudoku(rows.clone()));
    ///
    /// rows[3].pop();
    /// assert_eq!(Board::from_rows(&rows).unwrap_err().to_string(), "row 4 has length 8, 9 needed");
    /// ```
    ///
    /// # Errors
    ///
    /// If there are not nine rows of nine, or a value is neither a digit nor a blank.
    pub fn from_rows<Value: CellValue>(rows: &[impl AsRef<[Value]>]) -> Result<Self, ArrayError> {
        if rows.len() != 9 {
            return Err(ArrayError::RowCount { found: rows.len() });
        }
        if let Some((row, values)) = (1..=9).zip(rows).find(|(_, row)| row.as_ref().len() != 9) {
            return Err(ArrayError::RowLength { row, found: values.as_ref().len() });
        }
        Ok(Self::from_values(rows.iter().flat_map(AsRef::as_ref))?)
    }

    fn from_values<'a, Value: CellValue>(
        values: impl IntoIterator<Item = &'a Value>,
    ) -> Result<Self, InvalidCellError> {
        let mut board = Self::EMPTY;
        for (&cell, &value) in Cell::ALL.iter().zip(values) {
            if !value.is_blank() {
                board
                    .set(cell, value.try_into().map_err(|value| InvalidCellError { cell, value })?);
            }
        }
        Ok(board)
    }

    /// The digits in row-major order, with 0 for a blank.
    #[inline]
    #[must_use]
    pub const fn to_digits(&self) -> [u8; 81] {
        *self.as_digits()
    }
}

/// Row-major digits, with 0 for a blank.
impl TryFrom<[u8; 81]> for Board {
    type Error = InvalidCellError;

    fn try_from(digits: [u8; 81]) -> Result<Self, InvalidCellError> {
        Self::from_digits(digits)
    }
}

/// Row-major digits, with 0 for a blank.
impl TryFrom<&[u8]> for Board {
    type Error = ArrayError;

    fn try_from(digits: &[u8]) -> Result<Self, ArrayError> {
        let wrong_length = ArrayError::CellCount { found: digits.len() };
        Ok(Self::from_digits(digits.try_into().map_err(|_| wrong_length)?)?)
    }
}

/// Rows of digits, with 0 for a blank.
impl TryFrom<[[u8; 9]; 9]> for Board {
    type Error = InvalidCellError;

    fn try_from(rows: [[u8; 9]; 9]) -> Result<Self, InvalidCellError> {
        Self::from_values(rows.as_flattened())
    }
}

/// Rows of `'1'` to `'9'`, with `'.'` or `'0'` for a blank.
impl TryFrom<[[char; 9]; 9]> for Board {
    type Error = InvalidCellError;

    fn try_from(rows: [[char; 9]; 9]) -> Result<Self, InvalidCellError> {
        Self::from_values(rows.as_flattened())
    }
}

/// Row-major digits, with 0 for a blank.
impl From<Board> for [u8; 81] {
    fn from(board: Board) -> Self {
        board.to_digits()
    }
}

/// Rows of digits, with 0 for a blank.
impl From<Board> for [[u8; 9]; 9] {
    fn from(board: Board) -> Self {
        let mut rows = [[0; 9]; 9];
        rows.as_flattened_mut().copy_from_slice(board.as_digits());
        rows
    }
}

/// Rows of `'1'` to `'9'`, with `'.'` for a blank.
impl From<Board> for [[char; 9]; 9] {
    fn from(board: Board) -> Self {
        let symbol = |number: u8| Digit::new(number).map_or('.', char::from);
        <[[u8; 9]; 9]>::from(board).map(|row| row.map(symbol))
    }
}
