//! Splits bytes into lines, at LF, CRLF or CR.

use super::symbols::Encoding;
use crate::text::{ParseError, ParseErrorKind, error::Place};

/// The most bytes in a line. It bounds a stream's buffer, and keeps every count within a `u32`.
const LINE_LIMIT: u32 = 4 << 20;

/// A line without its break.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub bytes: &'a [u8],
    pub encoding: Encoding,
    pub number: u32,
}

impl Line<'_> {
    pub fn check_length(&self) -> Result<(), ParseError> {
        if is_too_long(self.bytes.len()) {
            return Err(Place { line: self.number, column: 1 }.error(ParseErrorKind::LineTooLong));
        }
        Ok(())
    }
}

fn is_too_long(length: usize) -> bool {
    length as u64 > u64::from(LINE_LIMIT)
}

/// A source that lends one line at a time.
pub trait Lines {
    /// Moves to the next line, if there is one.
    fn advance(&mut self) -> bool;

    fn current(&self) -> Line<'_>;
}

/// What lies at the front of the unread bytes.
pub enum Split {
    /// A line of `length` bytes, which with its break takes up `used`.
    Line { length: usize, used: usize },
    /// Bytes of no line: the LF of a CRLF, or the rest of a line that was too long.
    Skip(usize),
    /// No line, unless more bytes follow.
    Exhausted,
}

/// Finds line breaks in bytes that may arrive a few at a time.
#[derive(Clone, Default)]
pub struct Splitter {
    encoding: Encoding,
    number: u32,
    /// How many of the unread bytes are known to hold no break.
    searched: usize,
    after_cr: bool,
    in_long_line: bool,
}

impl Splitter {
    /// `unread` begins after the bytes that the last call used or skipped.
    pub fn split(&mut self, unread: &[u8], is_all: bool) -> Split {
        if self.number == 0 {
            self.encoding = Encoding::of(unread);
            if !is_all && matches!(unread, [0xFE | 0xFF]) {
                return Split::Exhausted;
            }
        }
        let mut length = self.searched;
        let (used, ending) = loop {
            length += self.encoding.unbroken_prefix(unread.get(length..).unwrap_or_default());
            match self.encoding.unit(unread.get(length..).unwrap_or_default()) {
                _ if is_too_long(length) => break (length, None),
                Some((unit @ (0x0A | 0x0D), size)) => break (length + size, Some(unit)),
                Some((_, size)) => length += size,
                None if is_all && !unread.is_empty() => {
                    length = unread.len();
                    break (length, None);
                }
                None => {
                    self.searched = length;
                    return Split::Exhausted;
                }
            }
        };
        let is_skipped =
            self.in_long_line || (self.after_cr && length == 0 && ending == Some(0x0A));
        (self.searched, self.after_cr, self.in_long_line) =
            (0, ending == Some(0x0D), ending.is_none());
        if is_skipped {
            return Split::Skip(used);
        }
        self.number = self.number.saturating_add(1);
        Split::Line { length, used }
    }

    /// Labels the bytes of the line that was split off last.
    pub fn line<'a>(&self, bytes: &'a [u8]) -> Line<'a> {
        Line { bytes, encoding: self.encoding, number: self.number }
    }
}

/// The lines of a text in memory.
#[derive(Clone)]
pub struct SliceLines<'a> {
    splitter: Splitter,
    current: &'a [u8],
    unread: &'a [u8],
}

impl<'a> SliceLines<'a> {
    pub fn new(text: &'a [u8]) -> Self {
        Self { splitter: Splitter::default(), current: &[], unread: text }
    }
}

impl Lines for SliceLines<'_> {
    #[inline(never)]
    fn advance(&mut self) -> bool {
        loop {
            match self.splitter.split(self.unread, true) {
                Split::Line { length, used } => {
                    self.current = self.unread.get(..length).unwrap_or_default();
                    self.unread = self.unread.get(used..).unwrap_or_default();
                    return true;
                }
                Split::Skip(used) => self.unread = self.unread.get(used..).unwrap_or_default(),
                Split::Exhausted => return false,
            }
        }
    }

    fn current(&self) -> Line<'_> {
        self.splitter.line(self.current)
    }
}
