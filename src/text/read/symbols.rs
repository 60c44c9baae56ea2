//! Decodes a line, and folds each character to the ASCII symbol that it stands for.

use super::{SHORTCUTS, lines::Line};
use crate::text::{ParseError, ParseErrorKind, error::Place};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Encoding {
    /// A byte that is not part of a UTF-8 sequence is read as Latin-1.
    #[default]
    Utf8,
    Utf16Le,
    Utf16Be,
}

impl Encoding {
    /// The encoding that a text's byte order mark names.
    pub fn of(text: &[u8]) -> Self {
        match text {
            [0xFF, 0xFE, ..] => Self::Utf16Le,
            [0xFE, 0xFF, ..] => Self::Utf16Be,
            _ => Self::Utf8,
        }
    }

    /// The first code unit and its size.
    pub fn unit(self, bytes: &[u8]) -> Option<(u16, usize)> {
        match (self, bytes) {
            (Self::Utf8, &[byte, ..]) => Some((byte.into(), 1)),
            (Self::Utf16Le, &[low, high, ..]) | (Self::Utf16Be, &[high, low, ..]) => {
                Some((u16::from_le_bytes([low, high]), 2))
            }
            _ => None,
        }
    }

    /// A number of leading bytes that surely hold no line break, found a vector at a time.
    pub fn unbroken_prefix(self, bytes: &[u8]) -> usize {
        let is_printable = |chunk: &&[u8; 16]| chunk.iter().fold(u8::MAX, |a, &b| a.min(b)) > b'\r';
        if self == Self::Utf8 && SHORTCUTS {
            bytes.as_chunks().0.iter().take(64).take_while(is_printable).count() * 16
        } else {
            0
        }
    }

    /// The code and size of the first character. Half of a surrogate pair counts as one.
    fn character(self, bytes: &[u8]) -> (u32, usize) {
        let Some((unit, size)) = self.unit(bytes) else {
            return (char::REPLACEMENT_CHARACTER.into(), 1);
        };
        let sequence = if self == Self::Utf8 { utf8_sequence(bytes) } else { None };
        sequence.unwrap_or((unit.into(), size))
    }
}

/// The code and size of a leading sequence of two to four bytes.
fn utf8_sequence(bytes: &[u8]) -> Option<(u32, usize)> {
    let (&lead, rest) = bytes.split_first()?;
    let (size, least) = match lead {
        0xC2..=0xDF => (2, 0x80),
        0xE0..=0xEF => (3, 0x800),
        0xF0..=0xF4 => (4, 0x1_0000),
        _ => return None,
    };
    let code =
        rest.get(..size - 1)?.iter().try_fold(u32::from(lead) & 0x7F >> size, |code, byte| {
            (byte & 0xC0 == 0x80).then_some(code << 6 | u32::from(byte & 0x3F))
        })?;
    (code >= least).then_some((code, size))
}

/// Stands for three dots.
const ELLIPSIS: u8 = 0x80;
/// Takes no room, as a byte order mark does.
const INVISIBLE: u8 = 0x81;
/// Any other character beyond ASCII, which is most likely a letter.
const LETTER: u8 = b'a';

/// Ranges of characters, as first code and length, with their symbols. The first match counts.
const LOOK_ALIKES: [(u16, u8, u8); 25] = [
    // Windows-1252 has its punctuation where Latin-1 has control codes.
    (0x0085, 1, ELLIPSIS),
    (0x0091, 4, b'"'),
    (0x0096, 2, b'-'),
    (0x00A0, 1, b' '),
    (0x00B7, 1, b'.'), // ·
    (0x00D7, 1, b'x'), // ×
    (0x2000, 11, b' '),
    (0x200B, 5, INVISIBLE),
    (0x2010, 6, b'-'), // hyphens and dashes
    (0x2018, 8, b'"'), // curled quotes
    (0x2022, 1, b'.'), // •
    (0x2026, 1, ELLIPSIS),
    (0x202F, 1, b' '),
    (0x2212, 1, b'-'),   // minus
    (0x2502, 2, b'|'),   // │ ┃
    (0x2506, 2, b'|'),   // ┆ ┇
    (0x250A, 2, b'|'),   // ┊ ┋
    (0x254E, 2, b'|'),   // ╎ ╏
    (0x2551, 1, b'|'),   // ║
    (0x2500, 128, b'+'), // the rest of box drawing
    (0x25A1, 1, b'.'),   // □
    (0x3000, 1, b' '),
    (0x3001, 1, b','), // 、
    (0x30FB, 1, b'.'), // ・
    (0xFEFF, 1, INVISIBLE),
];

fn fold(code: u32) -> u8 {
    match code {
        0..0x80 => code as u8,
        // The full-width forms, which are in ASCII's order.
        0xFF01..=0xFF5E => (code - 0xFEE0) as u8,
        _ => LOOK_ALIKES
            .iter()
            .find(|&&(first, length, _)| code.wrapping_sub(first.into()) < length.into())
            .map_or(LETTER, |&(.., symbol)| symbol),
    }
}

/// A position in a line, apart from the line itself.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Position {
    /// The current character folded to ASCII, or `\n` at the end of the line.
    pub symbol: u8,
    /// How many more dots the current ellipsis stands for.
    repeats: u8,
    /// Whether an odd number of quotes came before.
    pub is_quoted: bool,
    /// The current character as it was written.
    code: u32,
    /// The offset just past the current character.
    next: usize,
    pub place: Place,
}

impl Position {
    /// On an imaginary space, after the first `length` characters of `line`. They must be ASCII.
    pub const fn after(length: u8, line: u32) -> Self {
        let place = Place { line, column: length as u32 };
        Self { symbol: b' ', repeats: 0, is_quoted: false, code: 0, next: length as usize, place }
    }
}

/// A cursor on a line.
#[derive(Clone, Copy)]
pub struct Symbols<'a> {
    pub at: Position,
    pub line: &'a Line<'a>,
}

impl Symbols<'_> {
    #[inline]
    pub fn advance(&mut self) {
        let Self { at, line } = self;
        if SHORTCUTS
            && (at.repeats, line.encoding) == (0, Encoding::Utf8)
            && let Some(&byte @ ..0x80) = line.bytes.get(at.next)
        {
            (at.code, at.symbol) = (byte.into(), byte);
            at.next += 1;
            at.place.column += 1;
        } else {
            self.decode();
        }
    }

    fn decode(&mut self) {
        let Self { at, line } = self;
        if at.repeats > 0 {
            at.repeats -= 1;
            return;
        }
        at.place.column += 1;
        while let Some(rest @ [_, ..]) = line.bytes.get(at.next..) {
            let (code, size) = line.encoding.character(rest);
            (at.code, at.symbol) = (code, fold(code));
            at.next += size;
            if at.symbol == ELLIPSIS {
                (at.symbol, at.repeats) = (b'.', 2);
            }
            if at.symbol != INVISIBLE {
                return;
            }
        }
        at.symbol = b'\n';
    }

    /// Advances if the current symbol is `symbol`.
    pub fn accept(&mut self, symbol: u8) -> bool {
        let is_match = self.at.symbol == symbol;
        if is_match {
            self.advance();
        }
        is_match
    }

    /// The error that blames the current character.
    pub fn unexpected(&self) -> ParseError {
        let found = char::from_u32(self.at.code).unwrap_or(char::REPLACEMENT_CHARACTER);
        self.at.place.error(ParseErrorKind::Character { found })
    }
}
