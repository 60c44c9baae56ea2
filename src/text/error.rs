//! Why text is not a board, and where.

use core::{error::Error, fmt, ops::Range};

use crate::vocabulary::Visible;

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
    pub(super) kind: ParseErrorKind,
    place: Place,
}

/// The cause of a [`ParseError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum ParseErrorKind {
    /// The input is empty, or white space.
    Empty,
    /// There is text, but nothing in it is shaped like a board.
    NoBoard,
    /// A second board begins where one was asked for.
    SeveralBoards,
    /// A character among the cells does not belong there.
    #[non_exhaustive]
    Character {
        /// The character.
        found: char,
    },
    /// A cell holds a number above 9.
    #[non_exhaustive]
    Value {
        /// The row, from 1.
        row: u32,
        /// The number.
        found: u32,
    },
    /// A board written as one line or one flat list does not have 81 cells.
    #[non_exhaustive]
    CellCount {
        /// The number of cells.
        found: u32,
    },
    /// A line of pencil marks does not have 729 characters.
    #[non_exhaustive]
    MarkCount {
        /// The number of characters.
        found: u32,
    },
    /// A row does not have nine cells.
    #[non_exhaustive]
    RowLength {
        /// The row, from 1.
        row: u32,
        /// The number of cells.
        found: u32,
    },
    /// A row is spaced, framed or labelled unlike the others.
    #[non_exhaustive]
    RowLayout {
        /// The row, from 1.
        row: u32,
    },
    /// A grid does not have nine rows.
    #[non_exhaustive]
    RowCount {
        /// The number of rows.
        found: u32,
    },
    /// The rows of a grid agree on a length other than nine, as those of a 4x4 puzzle do.
    #[non_exhaustive]
    Size {
        /// The number of rows.
        rows: u32,
        /// The number of cells in each.
        columns: u32,
    },
    /// In the record of a position, a candidate is not three digits from 1 to 9.
    Candidate,
    /// A record, or a word, is longer than 16 KiB.
    TooLong,
    /// A `/*` comment has no end.
    UnclosedComment,
    /// A spreadsheet took a board for a number, and rounded it to the like of `5.3E+80`.
    Rounded,
    /// Empty rows, or rows of dashes, could be spacers or part of the board.
    SpareRows,
    /// A sheet has more than nine columns, and it is not sure which are the board.
    SpareColumns,
    /// Rows follow each other so that it is not sure where one grid ends.
    Unparted,
    /// The text is UTF-16. `Board::read_all` reads that, if it has a byte order mark.
    Utf16,
}

/// Where a character stands. Both numbers count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) struct Place {
    pub line: u32,
    pub column: u32,
}

impl Place {
    pub const START: Self = Self { line: 1, column: 1 };

    pub const fn error(self, kind: ParseErrorKind) -> ParseError {
        ParseError { kind, place: self }
    }

    pub const fn next_line(self) -> Self {
        Self { line: self.line.saturating_add(1), column: 1 }
    }

    /// The place at the end of `range`, if this is the place at its start.
    pub fn advanced(mut self, bytes: &[u8], range: Range<usize>) -> Self {
        let mut previous = bytes.get(range.start.wrapping_sub(1)).copied().unwrap_or(0);
        for &byte in bytes.get(range).unwrap_or_default() {
            match (previous, byte) {
                (b'\r', b'\n') | (0x80.., 0x80..=0xbf) => {}
                (_, b'\r' | b'\n') => self = self.next_line(),
                _ => self.column = self.column.saturating_add(1),
            }
            previous = byte;
        }
        self
    }
}

impl ParseError {
    /// The cause.
    #[must_use]
    pub const fn kind(&self) -> ParseErrorKind {
        self.kind
    }

    /// The line of the fault, from 1.
    #[must_use]
    pub const fn line(&self) -> u32 {
        self.place.line
    }

    /// The column of the fault in characters, from 1. A wrong count is placed where the things
    /// counted begin.
    #[must_use]
    pub const fn column(&self) -> u32 {
        self.place.column
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        use ParseErrorKind as Kind;
        match self.kind {
            Kind::Empty => return f.write_str("no board: the input is empty"),
            Kind::NoBoard => return f.write_str("no board: the text has no 81 cells or nine rows"),
            Kind::Utf16 => {
                return f.write_str(
                    "the text is UTF-16: save it as UTF-8, or give it to `read_all` with its byte \
                     order mark",
                );
            }
            Kind::SeveralBoards => f.write_str("several boards, one needed; the second is"),
            Kind::Character { found } => write!(f, "unexpected character '{}'", Visible(found)),
            Kind::Value { row, found } => {
                write!(f, "value {found} in row {row} is not 1-9 or blank,")
            }
            Kind::CellCount { found: 729 } => {
                f.write_str("729 cells (pencil marks, or nine boards run together), 81 needed,")
            }
            Kind::CellCount { found: found @ (16 | 36 | 256) } => {
                write!(f, "{found} cells (a {0}x{0} grid?), 81 needed,", found.isqrt())
            }
            Kind::CellCount { found } => write!(f, "{}, 81 needed,", Count(found, "cell")),
            Kind::MarkCount { found } => {
                write!(f, "{found} characters of pencil marks, 729 needed,")
            }
            Kind::RowLength { row, found } => {
                write!(f, "row {row} has {}, 9 needed,", Count(found, "cell"))
            }
            Kind::RowLayout { row } => write!(f, "row {row} is not laid out like the other rows,"),
            Kind::RowCount { found } => {
                write!(f, "{} ({} cells), 9 needed,", Count(found, "row"), u64::from(found) * 9)
            }
            Kind::Size { rows: rows @ 5.., columns: 3 } => {
                write!(f, "{rows} rows of 3 values (a list of clues? only a 9x9 grid is read)")
            }
            Kind::Size { rows, columns } => {
                let cells = Count(columns, "cell");
                write!(f, "{cells} in each row (a grid of {rows}x{columns}; only 9x9 is read)")
            }
            Kind::Candidate => f.write_str("a candidate that is not a digit, a row and a column"),
            Kind::TooLong => f.write_str("a record longer than 16 KiB"),
            Kind::SpareRows => f.write_str(
                "empty rows that could be spacers or the board's own (keep only its nine rows),",
            ),
            Kind::SpareColumns => f.write_str(
                "more than 9 columns, and no telling which are the board's (keep only its nine),",
            ),
            Kind::Unparted => f.write_str(
                "no telling where the grid ends (part grids by a title, or more widely than their \
                 rows),",
            ),
            Kind::UnclosedComment => f.write_str("no `*/` for the comment"),
            Kind::Rounded => f.write_str(
                "a number in E notation, not 81 cells (a spreadsheet has rounded the board; \
                 save the column as text),",
            ),
        }?;
        write!(f, " at line {}, column {}", self.line(), self.column())
    }
}

impl Error for ParseError {}

/// A number with its noun, singular or plural.
struct Count(u32, &'static str);

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(number, noun) = *self;
        write!(f, "{number} {noun}{}", if number == 1 { "" } else { "s" })
    }
}
