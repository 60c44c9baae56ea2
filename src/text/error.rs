//! Why text is not a board, and where.

use core::{error::Error, fmt};

/// Why text is not a board, and where.
///
/// ```
/// use sudokit::{Board, ParseErrorKind};
///
/// let error = Board::from_line(&[b'.'; 80]).unwrap_err();
/// assert_eq!(error.to_string(), "80 cells, 81 needed, at line 1, column 1");
/// assert!(matches!(error.kind(), ParseErrorKind::CellCount { found: 80, .. }));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct ParseError {
    kind: ParseErrorKind,
    line: u32,
    column: u32,
}

/// The cause of a [`ParseError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum ParseErrorKind {
    /// A character among the cells is neither a digit nor a blank.
    #[non_exhaustive]
    Character {
        /// The character.
        found: char,
    },
    /// A board written as one line or one flat list does not have 81 cells.
    #[non_exhaustive]
    CellCount {
        /// The number of cells.
        found: u32,
    },
}

impl ParseError {
    pub(super) const fn new(kind: ParseErrorKind, line: u32, column: u32) -> Self {
        Self { kind, line, column }
    }

    /// The cause.
    #[must_use]
    pub const fn kind(&self) -> ParseErrorKind {
        self.kind
    }

    /// The line of the fault, from 1.
    #[must_use]
    pub const fn line(&self) -> u32 {
        self.line
    }

    /// The column of the fault in characters, from 1. A wrong count is placed where the things
    /// counted begin.
    #[must_use]
    pub const fn column(&self) -> u32 {
        self.column
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.kind {
            ParseErrorKind::Character { found } => write!(f, "unexpected character {found:?}")?,
            ParseErrorKind::CellCount { found } => write!(f, "{found} cells, 81 needed,")?,
        }
        write!(f, " at line {}, column {}", self.line, self.column)
    }
}

impl Error for ParseError {}
