//! A run of symbols between separators, and the one cell that it may spell.

use super::class::Classes;
use crate::text::read::decode::symbols::{Cursor, Symbols};

/// The names of a missing value.
const NULLS: [u32; 7] = [
    pack(b"null"),
    pack(b"NULL"),
    pack(b"None"),
    pack(b"nil"),
    pack(b"nan"),
    pack(b"NaN"),
    pack(b"NA"),
];

/// Rust's suffixes, each after a numeral that is masked to 0.
const TYPES: [u32; 4] = [pack(b"u8"), pack(b"_u8"), pack(b"u32"), pack(b"i32")];

/// Up to four symbols as one number, so that names compare at once.
pub const fn pack(mut symbols: &[u8]) -> u32 {
    let mut packed = 0;
    while let [symbol, rest @ ..] = symbols {
        (packed, symbols) = (packed << 8 | *symbol as u32, rest);
    }
    packed
}

/// What some text is made of.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub length: u32,
    /// The symbols from `0` to `9`.
    pub numerals: u32,
    /// The symbols that are neither digits nor blanks.
    pub strays: u32,
    pub classes: Classes,
}

impl Tally {
    pub fn has(&self, classes: Classes) -> bool {
        self.classes.intersects(classes)
    }
}

#[repr(C)]
pub struct Word<'a> {
    /// The symbol of the one cell that the word spells, as `5`, `5.0`, `""` and `null` do.
    pub cell: Option<u8>,
    /// The last four symbols, [packed](pack).
    pub tail: u32,
    /// How many leading symbols are like `5.000`, or 0.
    pub(super) float_length: u32,
    pub tally: Tally,
    pub start: Symbols<'a>,
}

impl Word<'_> {
    /// Starts again in place, as a copy would take much of a small chip's stack.
    #[inline(never)]
    pub fn restart(&mut self, at: &Cursor) {
        (self.cell, self.tail, self.float_length, self.tally) = (None, 0, 0, Tally::default());
        self.start.at = *at;
    }

    pub fn push(&mut self, symbol: u8) {
        let tally = &mut self.tally;
        let (class, length) = (Classes::of(symbol), tally.length);
        if (symbol == b'.' && length == 1)
            || (symbol == b'0' && length > 0 && length == self.float_length)
        {
            self.float_length = length + 1;
        }
        self.tail = self.tail << 8 | u32::from(symbol);
        tally.length += 1;
        if class.intersects(Classes::NUMERAL) {
            tally.numerals += 1;
        } else if class.intersects(Classes::STRAY) {
            tally.strays += 1;
        }
        tally.classes |= class;
        if self.tail & 0xFFFF == const { pack(b"..") } {
            tally.classes |= Classes::TWO_DOTS;
        }
    }

    /// Looks up the cell, once the word is complete.
    #[inline(never)]
    pub fn finish(&mut self) {
        let (first, length) = (self.start.at.symbol, self.tally.length);
        let name = if length <= 4 { self.tail } else { 0 };
        let exponent = if self.tail == const { pack(b"e+00") } { 4 } else { 0 };
        self.cell = match length {
            1 => (self.tally.strays == 0).then_some(self.last_symbol()),
            5 if first == b'*' && self.tail & 0xFF00_FFFF == const { pack(b"*\0**") } => {
                Some((self.tail >> 16) as u8).filter(u8::is_ascii_digit)
            }
            // `-1` is a blank on the same terms as `?`.
            _ if name == const { pack(b"-1") } => Some(b'?'),
            _ if !first.is_ascii_digit() => NULLS.contains(&name).then_some(b'0'),
            3..=4 if TYPES.contains(&(name ^ u32::from(first) << (8 * (length - 1)))) => {
                Some(first)
            }
            _ => (self.float_length > 0 && self.float_length + exponent == length).then_some(first),
        };
    }

    pub fn last_symbol(&self) -> u8 {
        self.tail as u8
    }

    pub fn has_dots(&self) -> bool {
        self.tally.has(Classes::TWO_DOTS)
    }

    /// Whether the word could be part of a frame.
    pub fn is_drawn(&self) -> bool {
        self.tally.numerals == 0 && self.tally.has(Classes::STROKE)
    }

    /// Whether the word has nine symbols, each a digit or a blank, and is no part of a frame.
    pub fn is_row(&self) -> bool {
        let is_drawing = self.is_drawn() && self.tally.classes.is_mixed();
        self.tally.length == 9 && self.tally.strays == 0 && self.cell.is_none() && !is_drawing
    }
}

/// Passes over the `+` that `HoDoKu` puts before each digit that the player has placed.
pub fn skip_plus(symbols: &mut Symbols<'_>) {
    if symbols.at.symbol == b'+' && matches!(symbols.next_unit(), Some(0x31..=0x39)) {
        symbols.advance();
    }
}
