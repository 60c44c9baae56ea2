//! Reading and writing boards as text.

mod error;
mod line;
mod write;

use core::str::FromStr;

pub use error::{ParseError, ParseErrorKind};

use crate::Board;

impl Board {
    /// Reads one board.
    ///
    /// # Errors
    ///
    /// If the text is no board.
    #[inline]
    pub fn parse(text: impl AsRef<[u8]>) -> Result<Self, ParseError> {
        Self::from_line(text.as_ref().trim_ascii())
    }
}

/// The same as [`Board::parse`].
impl FromStr for Board {
    type Err = ParseError;

    #[inline]
    fn from_str(text: &str) -> Result<Self, ParseError> {
        Self::parse(text)
    }
}

/// Lets `Board::parse(text).is_valid()` be written without unwrapping. It is in the
/// [prelude](crate::prelude), and sealed.
pub trait ParseResultExt: sealed::Sealed {
    /// Whether the text was a board, and that board [is valid](Board::is_valid).
    #[must_use]
    fn is_valid(&self) -> bool;
}

impl ParseResultExt for Result<Board, ParseError> {
    #[inline]
    fn is_valid(&self) -> bool {
        self.as_ref().is_ok_and(Board::is_valid)
    }
}

mod sealed {
    pub trait Sealed {}

    impl Sealed for Result<crate::Board, crate::ParseError> {}
}
