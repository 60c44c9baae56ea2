//! The strict 81-character line.

use super::error::{ParseError, ParseErrorKind, Place};
use crate::board::Board;

impl Board {
    /// Reads exactly 81 of `1` to `9`, `.` and `0`, with nothing before or after them.
    ///
    /// This is the reader for firmware, as it is a small fraction of the size of
    /// [`parse`](Self::parse), and for constants:
    ///
    /// ```
    /// use sudokit::Board;
    ///
    /// const PUZZLE: Board = match Board::from_line(
    ///     b"53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79",
    /// ) {
    ///     Ok(board) => board,
    ///     Err(_) => panic!("PUZZLE is not a board"),
    /// };
    /// assert!(PUZZLE.is_valid());
    /// ```
    ///
    /// A typo in such a constant, here a letter `l` for the first `1`, does not compile:
    ///
    /// ```compile_fail,E0080
    /// # use sudokit::Board;
    /// const PUZZLE: Board = match Board::from_line(
    ///     b"53..7....6..l95....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79",
    /// ) {
    ///     Ok(board) => board,
    ///     Err(_) => panic!("PUZZLE is not a board"),
    /// };
    /// ```
    ///
    /// # Errors
    ///
    /// If the line holds any other byte, a line break included, or has another length.
    #[inline]
    pub const fn from_line(line: &[u8]) -> Result<Self, ParseError> {
        match read(line) {
            Some(board) => Ok(board),
            None => Err(fault(line)),
        }
    }
}

/// The loop has no early exit, so that the compiler turns it into vector code.
#[inline]
pub(super) const fn read(line: &[u8]) -> Option<Board> {
    if line.len() != 81 {
        return None;
    }
    let mut digits = [0; 81];
    let mut worst = 0;
    let mut index = 0;
    while index < 81 {
        let rank = rank(line[index]);
        worst = if rank > worst { rank } else { worst };
        digits[index] = line[index].saturating_sub(b'0');
        index += 1;
    }
    if worst <= LAST_CELL { Some(Board::from_checked_digits(digits)) } else { None }
}

/// Orders the bytes so that cells come first. Only `/` parts `.` from the numerals, and flipping
/// the low bit swaps those two.
#[inline]
const fn rank(byte: u8) -> u8 {
    (byte ^ 1).wrapping_sub(b'/')
}

const LAST_CELL: u8 = 10;

#[cold]
const fn fault(line: &[u8]) -> ParseError {
    let mut index = 0;
    while index < line.len() {
        let byte = line[index];
        index += 1;
        if rank(byte) > LAST_CELL {
            let found = if byte.is_ascii() { byte as char } else { char::REPLACEMENT_CHARACTER };
            let place = Place { line: 1, column: index as u32 };
            return place.error(ParseErrorKind::Character { found });
        }
    }
    Place::START.error(ParseErrorKind::CellCount { found: index as u32 })
}
