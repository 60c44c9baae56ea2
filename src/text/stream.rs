//! Boards from a stream, in constant memory.

use core::{error::Error, fmt, iter::FusedIterator};
use std::{
    io::{self, BufRead, Read},
    vec,
    vec::Vec,
};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use super::{
    error::ParseError,
    reader::{Reader, Record, WINDOW},
    solutions::WithoutSolutions,
};
use crate::board::Board;

/// Room for the reader's window, what it looks back at, and enough more that it seldom slides.
const CAPACITY: usize = 128 << 10;

impl Board {
    /// Reads every board of a stream, as [`parse_all`](Self::parse_all) does those of a text.
    /// Needs the `std` feature.
    ///
    /// The stream is UTF-8, or UTF-16 with a byte order mark. At most 128 KiB of it is kept. A puzzle
    /// on a plain line is given as soon as that line ends, and any other record once 32 KiB more have
    /// come or the stream has ended.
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
        let source =
            DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source);
        let window = Window {
            source: Some(source),
            buffer: vec![0; CAPACITY],
            len: 0,
            reader: Reader::START,
        };
        ReadAll { window, filter: WithoutSolutions::START }
    }
}

/// The boards of a stream, from [`Board::read_all`].
///
/// It goes on after a [`ReadError::Parse`], and ends after a [`ReadError::Io`].
#[must_use = "iterators are lazy"]
pub struct ReadAll<R> {
    window: Window<R>,
    filter: WithoutSolutions<ReadError>,
}

impl<R: BufRead> Iterator for ReadAll<R> {
    type Item = Result<Board, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        Some(self.filter.next(|| self.window.next_record())?.map(|(board, _)| board))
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

struct Window<R> {
    /// Nothing, once the stream has ended.
    source: Option<DecodeReaderBytes<R, Vec<u8>>>,
    buffer: Vec<u8>,
    /// How much of the buffer is filled.
    len: usize,
    reader: Reader,
}

impl<R: Read> Window<R> {
    fn next_record(&mut self) -> Option<Record<ReadError>> {
        while !self.reader.has_ended {
            let bytes = &self.buffer[..self.len];
            if let Some(record) = self.reader.plain_line(bytes) {
                return Some(Ok(record));
            }
            let Some(source) = self.source.as_mut().filter(|_| self.len < self.reader.at + WINDOW)
            else {
                let Some(record) = self.reader.step(bytes) else { continue };
                return Some(record.map_err(ReadError::Parse));
            };
            if self.len == CAPACITY {
                let dropped = self.reader.forget(bytes);
                self.buffer.copy_within(dropped.., 0);
                self.len -= dropped;
            }
            match source.read(&mut self.buffer[self.len..]) {
                Ok(0) => self.source = None,
                Ok(len) => self.len += len,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => {
                    // What is left in the window may have been cut short, so it cannot be trusted.
                    (self.source, self.len, self.reader) = (None, 0, Reader::START);
                    return Some(Err(error.into()));
                }
            }
        }
        None
    }
}
