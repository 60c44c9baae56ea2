//! Boards from text in memory.

use core::{fmt, iter::FusedIterator, str::FromStr};

use super::{
    chars::{END, WHITE},
    cursor::Cursor,
    error::{ParseError, ParseErrorKind, Place},
    line,
    reader::{Reader, Record},
    solutions::WithoutSolutions,
};
use crate::{
    board::{ArrayError, Board},
    target::SMALL_PROCESSOR,
};

impl Board {
    /// Reads exactly one board, in any common notation. A puzzle with its solution is that puzzle.
    ///
    /// | Notation | Such as |
    /// |---|---|
    /// | A line of 81 cells | With ids before it, and a rating, solution or comment after it |
    /// | A grid | Plain, spaced, framed or a Markdown table, with titles around it |
    /// | An array, nested or flat | JSON, Python, numpy, C or Rust |
    /// | A sheet | With commas, semicolons or tabs, and empty cells |
    ///
    /// A blank is any of `.`, `0`, `_`, `-`, `*`, `?`, `x` and `X`. The text is UTF-8; `read_all`
    /// takes UTF-16 too. Digits may clash: [`is_valid`](Self::is_valid) tells. The time is linear in
    /// the length of the text. `docs/formats.md` gives the rules in full.
    ///
    /// ```
    /// use sudokit::Board;
    ///
    /// let board = Board::parse(
    ///     "Puzzle 12, level 3
    ///      53. .7. ...
    ///      6.. 195 ...
    ///      .98 ... .6.
    ///      8.. .6. ..3
    ///      4.. 8.3 ..1
    ///      7.. .2. ..6
    ///      .6. ... 28.
    ///      ... 419 ..5
    ///      ... .8. .79",
    /// )?;
    /// let rows: [[u8; 9]; 9] = board.into();
    /// assert_eq!(rows[0], [5, 3, 0, 0, 7, 0, 0, 0, 0]);
    /// assert_eq!(Board::parse(format!("{rows:?}")), Ok(board));
    /// # Ok::<(), sudokit::ParseError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the text holds no board, a damaged one or several. The shape is checked, so a lost or
    /// extra cell is an error rather than another board.
    #[inline]
    pub fn parse(text: impl AsRef<[u8]>) -> Result<Self, ParseError> {
        let text = text.as_ref();
        if !SMALL_PROCESSOR && let Some(board) = line::read(text) {
            return Ok(board);
        }
        Ok(parse_one(without_bom(text))?.0)
    }

    /// Reads every board of a text, in the notations of [`parse`](Self::parse).
    ///
    /// A damaged board gives an error with its line, and reading goes on with the next. A full board
    /// that solves the one right before or after it is left out.
    ///
    /// ```
    /// use sudokit::Board;
    ///
    /// let text = format!("id,puzzle\n1,{0}\n2,{0}7\n3,{0}\n", Board::EMPTY);
    /// let records: Vec<_> = Board::parse_all(&text).collect();
    /// assert_eq!(records[0], Ok(Board::EMPTY));
    /// assert_eq!(records[1].unwrap_err().to_string(), "82 cells, 81 needed, at line 3, column 3");
    /// assert_eq!(records[2], Ok(Board::EMPTY));
    /// ```
    pub fn parse_all(text: &(impl AsRef<[u8]> + ?Sized)) -> ParseAll<'_> {
        ParseAll::new(without_bom(text.as_ref()))
    }
}

pub(super) fn parse_one(text: &[u8]) -> Record {
    let mut all = ParseAll::new(text);
    let first = all.next_record().unwrap_or_else(|| Err(nothing_found(text)));
    if first.is_ok()
        && let Some(second) = all.next_record()
    {
        let place = Place::START.advanced(text, 0..second?.1);
        return Err(place.error(ParseErrorKind::SeveralBoards));
    }
    first
}

pub(super) fn without_bom(text: &[u8]) -> &[u8] {
    text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text)
}

pub(super) fn nothing_found(bytes: &[u8]) -> ParseError {
    let mut text = Cursor { bytes, at: 0 };
    text.skip(WHITE);
    Place::START.error(if text.sees(END) { ParseErrorKind::Empty } else { ParseErrorKind::NoBoard })
}

/// The boards of a text, from [`Board::parse_all`].
#[derive(Clone)]
#[must_use = "iterators are lazy"]
pub struct ParseAll<'a> {
    bytes: &'a [u8],
    reader: Reader,
    filter: WithoutSolutions<ParseError>,
}

impl<'a> ParseAll<'a> {
    fn new(bytes: &'a [u8]) -> Self {
        Self { bytes, reader: Reader::START, filter: WithoutSolutions::START }
    }

    fn next_record(&mut self) -> Option<Record> {
        self.filter.next(|| {
            while !self.reader.has_ended {
                if let Some(record) = self.reader.step(self.bytes) {
                    return Some(record);
                }
            }
            None
        })
    }
}

impl Iterator for ParseAll<'_> {
    type Item = Result<Board, ParseError>;

    fn next(&mut self) -> Option<Self::Item> {
        Some(self.next_record()?.map(|(board, _)| board))
    }
}

impl FusedIterator for ParseAll<'_> {}

impl fmt::Debug for ParseAll<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("ParseAll").finish_non_exhaustive()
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

/// Lets `Board::parse(text).is_valid()` and `Board::from_rows(&rows).is_valid()` be written without
/// unwrapping. It is in the [prelude](crate::prelude), and sealed.
pub trait ParseResultExt: sealed::Sealed {
    /// Whether the input was a board, and that board [is valid](Board::is_valid).
    #[must_use]
    fn is_valid(&self) -> bool;
}

impl ParseResultExt for Result<Board, ParseError> {
    #[inline]
    fn is_valid(&self) -> bool {
        self.as_ref().is_ok_and(Board::is_valid)
    }
}

impl ParseResultExt for Result<Board, ArrayError> {
    #[inline]
    fn is_valid(&self) -> bool {
        self.as_ref().is_ok_and(Board::is_valid)
    }
}

mod sealed {
    use super::{ArrayError, Board, ParseError};

    pub trait Sealed {}

    impl Sealed for Result<Board, ParseError> {}
    impl Sealed for Result<Board, ArrayError> {}
}
