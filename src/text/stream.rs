//! Boards from a stream, in constant memory.

use core::{error::Error, fmt, iter::FusedIterator, ops::Range};
use std::{
    io::{self, BufRead},
    vec::Vec,
};

use super::{
    error::ParseError,
    puzzles::Puzzles,
    read::{
        Reader,
        decode::{
            encoding::Encoding,
            lines::{CR, LF, Line, Lines, is_too_long, measure},
        },
        scan::Scanner,
    },
};
use crate::board::Board;

/// The most bytes to take at once, as a source in memory offers all that it has.
const CHUNK: usize = 64 << 10;

impl Board {
    /// Reads every board of a stream, as [`parse_all`](Self::parse_all) does those of a text.
    /// Needs the `std` feature.
    ///
    /// Only the current line is kept, and at most 4 MiB of that, however long the stream is.
    ///
    /// ```
    /// use sudokit::Board;
    ///
    /// let file = std::io::Cursor::new(format!("{0}\r\n{0}\r\n", Board::EMPTY));
    /// let boards = Board::read_all(file).collect::<Result<Vec<_>, _>>()?;
    /// assert_eq!(boards, [Board::EMPTY; 2]);
    /// # Ok::<(), sudokit::ReadError>(())
    /// ```
    pub fn read_all<R: BufRead>(source: R) -> ReadAll<R> {
        ReadAll(Reader::new(StreamLines {
            source,
            state: State::Open,
            encoding: Encoding::Utf8,
            number: 0,
            follows_cr: false,
            buffer: Vec::new(),
            current: 0..0,
            unread: 0,
        }))
    }
}

/// The boards of a stream, from [`Board::read_all`].
///
/// It goes on after a [`ReadError::Parse`], and ends after a [`ReadError::Io`].
#[must_use = "iterators are lazy"]
pub struct ReadAll<R>(Reader<StreamLines<R>, Scanner>);

impl<R: BufRead> ReadAll<R> {
    /// Leaves out each full board that solves the puzzle right before or after it, as
    /// [`ParseAll::puzzles`](crate::ParseAll::puzzles) does.
    pub fn puzzles(self) -> Puzzles<Self> {
        Puzzles::new(self)
    }
}

impl<R: BufRead> Iterator for ReadAll<R> {
    type Item = Result<Board, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let record = self.0.next_board();
        match &mut self.0.lines.state {
            // A record that the failure cut short cannot be trusted.
            State::Failed(error) => error.take().map(|error| Err(error.into())),
            State::Open | State::Ended => Some(record?.map_err(ReadError::Parse)),
        }
    }
}

impl<R: BufRead> FusedIterator for ReadAll<R> {}

impl<R> fmt::Debug for ReadAll<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("ReadAll").finish_non_exhaustive()
    }
}

/// Why a stream gave no board. It displays as the error that it holds.
#[derive(Debug)]
#[non_exhaustive]
pub enum ReadError {
    /// The stream failed.
    Io(io::Error),
    /// A record is not a board.
    Parse(ParseError),
}

impl From<io::Error> for ReadError {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl From<ParseError> for ReadError {
    fn from(error: ParseError) -> Self {
        Self::Parse(error)
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Io(error) => error.fmt(f),
            Self::Parse(error) => error.fmt(f),
        }
    }
}

impl Error for ReadError {
    fn source(&self) -> Option<&(dyn Error + 'static)> {
        match self {
            Self::Io(error) => error.source(),
            Self::Parse(_) => None,
        }
    }
}

struct StreamLines<R> {
    source: R,
    state: State,
    encoding: Encoding,
    /// The number of the current line.
    number: u32,
    /// Whether that line ended in a CR. Waiting to see if an LF follows would hold back its board.
    follows_cr: bool,
    buffer: Vec<u8>,
    /// The current line, within the buffer.
    current: Range<usize>,
    /// Where the bytes after it begin.
    unread: usize,
}

enum State {
    Open,
    Ended,
    /// Holds the error until it is handed out.
    Failed(Option<io::Error>),
}

impl<R: BufRead> StreamLines<R> {
    fn refill(&mut self) {
        self.buffer.drain(..self.unread);
        (self.current, self.unread) = (0..0, 0);
        match self.source.fill_buf() {
            Ok([]) => self.state = State::Ended,
            Ok(bytes) => {
                let taken = bytes.len().min(CHUNK);
                self.buffer.extend_from_slice(&bytes[..taken]);
                self.source.consume(taken);
            }
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => self.state = State::Failed(Some(error)),
        }
    }
}

impl<R: BufRead> Lines for StreamLines<R> {
    fn advance(&mut self) -> bool {
        // What follows a line that was too long is the rest of it.
        let (mut is_rest, mut length) = (is_too_long(self.current.len()), 0);
        loop {
            let unread = &self.buffer[self.unread..];
            if self.number == 0 {
                self.encoding = Encoding::of(unread);
            }
            // One byte could be half of a byte order mark, so it is not counted as searched.
            length = measure(self.encoding, unread, if length > 1 { length } else { 0 });
            self.current = self.unread..self.unread + length;
            let is_cut = is_too_long(self.current.len());
            let ending = self.encoding.unit(unread, length).filter(|_| !is_cut);
            self.unread = match (ending, &self.state) {
                (Some(_), _) => self.current.end + self.encoding.unit_size(),
                (None, _) if is_cut => self.current.end,
                (None, State::Open) => {
                    self.refill();
                    continue;
                }
                (None, State::Ended) if !unread.is_empty() => self.buffer.len(),
                (None, _) => return false,
            };
            let is_end_of_crlf = self.follows_cr && (length, ending) == (0, Some(LF));
            self.follows_cr = ending == Some(CR);
            if !is_rest && !is_end_of_crlf {
                self.number = self.number.saturating_add(1);
                return true;
            }
            (is_rest, length) = (is_cut, 0);
        }
    }

    fn with_current<T>(&self, read: impl FnOnce(&Line<'_>) -> T) -> T {
        let bytes = &self.buffer[self.current.clone()];
        read(&Line { bytes, encoding: self.encoding, number: self.number })
    }
}
