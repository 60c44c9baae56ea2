//! A line as symbols: each character folded to the ASCII one that it stands for.

use super::{encoding::Encoding, lines::Line};
use crate::{
    target::SMALL_PROCESSOR,
    text::error::{ParseErrorKind, Place},
};

/// The symbol at the end of a line.
pub const END: u8 = b'\n';
/// Stands for three dots.
const ELLIPSIS: u8 = 0x80;
/// Takes no room, as a byte order mark does.
const INVISIBLE: u8 = 0x81;
/// Any other character beyond ASCII, which is most likely a letter.
const LETTER: u8 = b'z';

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

#[inline(never)]
fn fold(character: char) -> u8 {
    match u32::from(character) {
        code @ ..0x80 => code as u8,
        // The full-width forms, which are in ASCII's order.
        code @ 0xFF01..=0xFF5E => (code - 0xFEE0) as u8,
        code => LOOK_ALIKES
            .iter()
            .find(|&&(first, length, _)| code.wrapping_sub(first.into()) < length.into())
            .map_or(LETTER, |&(.., symbol)| symbol),
    }
}

/// A position in a line. It does not borrow the line, so a stream can keep it.
#[derive(Clone, Copy)]
pub struct Cursor {
    pub symbol: u8,
    /// How many more dots the current ellipsis stands for.
    dots_left: u8,
    /// The symbol as it was written.
    character: char,
    /// The offset just past the character.
    next: usize,
    pub column: u32,
}

impl Cursor {
    pub const NOWHERE: Self = Self { symbol: 0, dots_left: 0, character: '\0', next: 0, column: 0 };

    /// On an imaginary space, after the first `length` characters of a line. They must be ASCII.
    pub const fn after(length: u8) -> Self {
        let (next, column) = (length as usize, length as u32);
        Self { symbol: b' ', dots_left: 0, character: ' ', next, column }
    }
}

/// A cursor with its line.
#[derive(Clone, Copy)]
pub struct Symbols<'a> {
    pub at: Cursor,
    pub line: &'a Line<'a>,
}

impl Symbols<'_> {
    /// Moves to the next symbol, and returns it.
    #[inline]
    pub fn advance(&mut self) -> u8 {
        let Self { at, line } = self;
        if !SMALL_PROCESSOR
            && (at.dots_left, line.encoding) == (0, Encoding::Utf8)
            && let Some(&byte @ ..0x80) = line.bytes.get(at.next)
        {
            (at.character, at.symbol) = (byte.into(), byte);
            at.next += 1;
            at.column += 1;
        } else {
            self.decode();
        }
        self.at.symbol
    }

    fn decode(&mut self) {
        let Self { at, line } = self;
        if at.dots_left > 0 {
            at.dots_left -= 1;
            return;
        }
        at.column += u32::from(at.symbol != END);
        while let Some((character, size)) =
            line.bytes.get(at.next..).and_then(|rest| line.encoding.character(rest))
        {
            (at.character, at.symbol) = (character, fold(character));
            at.next += size;
            if at.symbol == ELLIPSIS {
                (at.symbol, at.dots_left) = (b'.', 2);
            }
            if at.symbol != INVISIBLE {
                return;
            }
        }
        at.symbol = END;
    }

    /// Advances if the current symbol is `symbol`.
    #[inline(never)]
    pub fn accept(&mut self, symbol: u8) -> bool {
        let is_match = self.at.symbol == symbol;
        if is_match {
            self.advance();
        }
        is_match
    }

    /// The code unit after the current character.
    pub fn next_unit(&self) -> Option<u16> {
        self.line.encoding.unit(self.line.bytes, self.at.next)
    }

    pub fn place(&self) -> Place {
        Place { line: self.line.number, column: self.at.column }
    }

    /// The fault that blames the current character.
    pub fn unexpected(&self) -> ParseErrorKind {
        ParseErrorKind::Character { found: self.at.character }
    }
}
