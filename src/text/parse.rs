//! Boards from text in memory.

use core::{fmt, iter::FusedIterator, str::FromStr};

use super::{
    error::{ParseError, ParseErrorKind},
    line,
    puzzles::{Puzzles, solves},
    read::{Reader, decode::lines::SliceLines, nothing_found, scan::Scanner},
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
    /// A blank is any of `.`, `0`, `_`, `-`, `*`, `?`, `x` and `X`. The text may be UTF-8, Latin-1,
    /// or UTF-16 with a byte order mark. Digits may clash: [`is_valid`](Self::is_valid) tells. The
    /// time is linear in the length of the text. `docs/formats.md` gives the rules in full.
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
        let mut result = Ok(Self::EMPTY);
        if let Ok(board) = &mut result
            && let Err(error) = parse_one(text, board)
        {
            result = Err(error);
        }
        result
    }

    /// Reads every board of a text, in the notations of [`parse`](Self::parse).
    ///
    /// A damaged board gives an error with its line, and reading goes on with the next.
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
        ParseAll(Reader::new(SliceLines::new(text.as_ref())))
    }
}

#[inline(never)]
fn parse_one(text: &[u8], puzzle: &mut Board) -> Result<(), ParseError> {
    let mut reader = Reader::<_, Scanner>::new(SliceLines::new(text));
    let mut is_first = true;
    while let Some((record, digits)) = reader.next() {
        let place = record.check()?;
        if is_first || solves(puzzle.as_digits(), digits) {
            *puzzle.as_digits_mut() = *digits;
        } else if !solves(digits, puzzle.as_digits()) {
            return Err(place.error(ParseErrorKind::SeveralBoards));
        }
        is_first = false;
    }
    if is_first { Err(nothing_found(text)) } else { Ok(()) }
}

/// The boards of a text, from [`Board::parse_all`].
#[derive(Clone)]
#[must_use = "iterators are lazy"]
pub struct ParseAll<'a>(Reader<SliceLines<'a>, Scanner>);

impl ParseAll<'_> {
    /// Leaves out each full board that solves the puzzle right before or after it.
    ///
    /// ```
    /// use sudokit::Board;
    ///
    /// let puzzle: Board =
    ///     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
    /// let text = format!("solution,puzzle\n{},{puzzle}\n", puzzle.solve()?);
    /// assert_eq!(Board::parse_all(&text).count(), 2);
    /// assert_eq!(Board::parse_all(&text).puzzles().collect::<Vec<_>>(), [Ok(puzzle)]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn puzzles(self) -> Puzzles<Self> {
        Puzzles::new(self)
    }
}

impl Iterator for ParseAll<'_> {
    type Item = Result<Board, ParseError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.0.next_board()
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
