//! Conversions between boards and plain arrays.

use core::{error::Error, fmt};

use crate::{
    board::Board,
    vocabulary::{Cell, Digit},
};

/// An array element that is neither a digit nor a blank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct InvalidCellError {
    cell: Cell,
    value: Value,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
enum Value {
    Number(u8),
    Character(char),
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
        match self.value {
            Value::Number(number) => write!(f, "value {number}")?,
            Value::Character(character) => write!(f, "character {character:?}")?,
        }
        write!(f, " at {} is not 1-9 or blank", self.cell)
    }
}

impl Error for InvalidCellError {}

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
                return Err(InvalidCellError { cell, value: Value::Number(digits[index]) });
            }
            index += 1;
        }
        Ok(Self { digits })
    }

    /// The digits in row-major order, with 0 for a blank.
    #[inline]
    #[must_use]
    pub const fn to_digits(&self) -> [u8; 81] {
        self.digits
    }
}

/// Row-major digits, with 0 for a blank.
impl TryFrom<[u8; 81]> for Board {
    type Error = InvalidCellError;

    fn try_from(digits: [u8; 81]) -> Result<Self, InvalidCellError> {
        Self::from_digits(digits)
    }
}

/// Rows of digits, with 0 for a blank.
impl TryFrom<[[u8; 9]; 9]> for Board {
    type Error = InvalidCellError;

    fn try_from(rows: [[u8; 9]; 9]) -> Result<Self, InvalidCellError> {
        let mut digits = [0; 81];
        digits.copy_from_slice(rows.as_flattened());
        Self::from_digits(digits)
    }
}

/// Rows of `'1'` to `'9'`, with `'.'` or `'0'` for a blank.
impl TryFrom<[[char; 9]; 9]> for Board {
    type Error = InvalidCellError;

    fn try_from(rows: [[char; 9]; 9]) -> Result<Self, InvalidCellError> {
        let mut board = Self::EMPTY;
        for (cell, &character) in Cell::ALL.into_iter().zip(rows.as_flattened()) {
            match Digit::ALL.into_iter().find(|&digit| char::from(digit) == character) {
                Some(digit) => board.set(cell, digit),
                None if matches!(character, '.' | '0') => {}
                None => return Err(InvalidCellError { cell, value: Value::Character(character) }),
            }
        }
        Ok(board)
    }
}

/// Row-major digits, with 0 for a blank.
impl From<Board> for [u8; 81] {
    fn from(board: Board) -> Self {
        board.digits
    }
}

/// Rows of digits, with 0 for a blank.
impl From<Board> for [[u8; 9]; 9] {
    fn from(board: Board) -> Self {
        let mut rows = [[0; 9]; 9];
        rows.as_flattened_mut().copy_from_slice(&board.digits);
        rows
    }
}
