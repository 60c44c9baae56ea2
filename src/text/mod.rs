//! Reading and writing boards as text.

use core::fmt;

use crate::{Board, Cell, Digit, PencilMarks};

/// Why text is not a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ParseError(usize);

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "no board at column {}", self.0 + 1)
    }
}

impl core::error::Error for ParseError {}

impl Board {
    /// Reads exactly 81 of `1-9`, `.` and `0`.
    ///
    /// # Errors
    ///
    /// If the line is anything else.
    pub const fn from_line(line: &[u8]) -> Result<Self, ParseError> {
        if line.len() != 81 {
            return Err(ParseError(line.len()));
        }
        let mut board = Self::EMPTY;
        let mut index = 0;
        while let Some(cell) = Cell::from_index(index) {
            match Digit::new(line[index].wrapping_sub(b'0')) {
                Some(digit) => board.set(cell, digit),
                None if matches!(line[index], b'.' | b'0') => {}
                None => return Err(ParseError(index)),
            }
            index += 1;
        }
        Ok(board)
    }

    /// Reads one board.
    ///
    /// # Errors
    ///
    /// If the text is no board.
    pub fn parse(text: impl AsRef<[u8]>) -> Result<Self, ParseError> {
        Self::from_line(text.as_ref().trim_ascii())
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().try_for_each(|(_, digit)| digit.map_or('.', char::from).fmt(f))
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board({self})")
    }
}

impl fmt::Display for PencilMarks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().try_for_each(|(_, set)| {
            Digit::ALL.iter().try_for_each(|&d| if set.has(d) { d.into() } else { '.' }.fmt(f))
        })
    }
}

impl fmt::Debug for PencilMarks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "PencilMarks({self})")
    }
}
