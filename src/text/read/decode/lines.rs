//! Splits bytes into lines, at LF, CRLF or CR.

use super::encoding::Encoding;
use crate::text::error::Place;

/// The most bytes in a line. It bounds a stream's buffer, and keeps every count within a `u32`.
const LINE_LIMIT: u64 = 4 << 20;

pub const LF: u16 = 0x0A;
pub const CR: u16 = 0x0D;

/// A line without its break.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub bytes: &'a [u8],
    pub encoding: Encoding,
    pub number: u32,
}

impl Line<'_> {
    pub fn start(&self) -> Place {
        Place { line: self.number, column: 1 }
    }
}

pub fn is_too_long(length: usize) -> bool {
    length as u64 > LINE_LIMIT
}

/// A source that lends one line at a time.
pub trait Lines {
    /// Moves to the next line, if there is one.
    fn advance(&mut self) -> bool;

    fn with_current<T>(&self, read: impl FnOnce(&Line<'_>) -> T) -> T;
}

/// The length of the first line of `bytes`, of which `length` are known to hold no break. The search
/// gives up just past the limit.
pub fn measure(encoding: Encoding, bytes: &[u8], mut length: usize) -> usize {
    loop {
        length += encoding.unbroken_prefix(bytes.get(length..).unwrap_or_default());
        if is_too_long(length) || matches!(encoding.unit(bytes, length), None | Some(LF | CR)) {
            return length;
        }
        length += encoding.unit_size();
    }
}

/// The lines of a text in memory.
#[derive(Clone)]
pub struct SliceLines<'a> {
    current: Line<'a>,
    unread: &'a [u8],
}

impl<'a> SliceLines<'a> {
    pub fn new(text: &'a [u8]) -> Self {
        Self { current: Line { bytes: &[], encoding: Encoding::of(text), number: 0 }, unread: text }
    }
}

impl Lines for SliceLines<'_> {
    #[inline(never)]
    fn advance(&mut self) -> bool {
        let Self { current: line, unread } = self;
        let encoding = line.encoding;
        while !unread.is_empty() {
            // What follows a line that was too long is the rest of it.
            let is_rest = is_too_long(line.bytes.len());
            let mut end = measure(encoding, unread, 0);
            line.bytes = unread.get(..end).unwrap_or_default();
            if !is_too_long(line.bytes.len()) {
                let is_cr = encoding.unit(unread, end) == Some(CR);
                end += encoding.unit_size();
                if is_cr && encoding.unit(unread, end) == Some(LF) {
                    end += encoding.unit_size();
                }
            }
            *unread = unread.get(end..).unwrap_or_default();
            if !is_rest {
                line.number = line.number.saturating_add(1);
                return true;
            }
        }
        false
    }

    fn with_current<T>(&self, read: impl FnOnce(&Line<'_>) -> T) -> T {
        read(&self.current)
    }
}
