//! A run of characters between separators, and what it may stand for.

use super::{
    class::Kinds,
    symbols::{Position, Symbols},
};
use crate::text::error::Place;

/// What some text is made of.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub length: u32,
    /// The characters from `0` to `9`.
    pub numerals: u32,
    /// The characters that are neither digits nor blanks.
    pub strays: u32,
    pub kinds: Kinds,
}

impl Tally {
    pub fn add(&mut self, other: &Self) {
        self.length += other.length;
        self.numerals += other.numerals;
        self.strays += other.strays;
        self.kinds |= other.kinds;
    }
}

pub struct Word<'a> {
    pub start: Symbols<'a>,
    pub tally: Tally,
    /// The last four symbols, [packed](pack).
    tail: u32,
    /// How many leading symbols are like `5.000`, or 0.
    float_length: u32,
    /// Whether two dots stand together.
    has_dots: bool,
}

/// Up to four symbols as one number, so that names compare at once.
pub const fn pack(mut symbols: &[u8]) -> u32 {
    let mut packed = 0;
    while let [symbol, rest @ ..] = symbols {
        (packed, symbols) = (packed << 8 | *symbol as u32, rest);
    }
    packed
}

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

impl<'a> Word<'a> {
    /// A word of no characters yet.
    pub fn new(start: Symbols<'a>) -> Self {
        Self { start, tally: Tally::default(), tail: 0, float_length: 0, has_dots: false }
    }

    #[inline(never)]
    pub fn restart(&mut self, at: &Position) {
        self.start.at = *at;
        (self.tally, self.tail, self.float_length, self.has_dots) = (Tally::default(), 0, 0, false);
    }

    pub fn push(&mut self, symbol: u8) {
        let kind = Kinds::of(symbol);
        let length = self.tally.length;
        if (symbol == b'.' && length == 1)
            || (symbol == b'0' && length > 0 && length == self.float_length)
        {
            self.float_length = length + 1;
        }
        self.tally.length += 1;
        self.tally.numerals += u32::from(kind.intersects(Kinds::NUMERAL));
        self.tally.strays += u32::from(kind.intersects(Kinds::STRAY));
        self.tally.kinds |= kind;
        self.tail = self.tail << 8 | u32::from(symbol);
        self.has_dots |= self.tail & 0xFFFF == const { pack(b"..") };
    }

    pub fn place(&self) -> Place {
        self.start.at.place
    }

    pub fn first(&self) -> u8 {
        self.start.at.symbol
    }

    /// The word [packed](pack), or 0 if it is too long for that.
    pub fn name(&self) -> u32 {
        if self.tally.length <= 4 { self.tail } else { 0 }
    }

    /// The symbol of the one cell that the word stands for, as in `5`, `5.0`, `5u8`, `**5**` or `null`.
    pub fn as_cell(&self) -> Option<u8> {
        let (first, name) = (self.first(), self.name());
        let is_cell = match self.tally.length {
            1 => self.tally.strays == 0,
            5 if first == b'*' && self.tail & 0xFF00_FFFF == const { pack(b"*\0**") } => {
                return Some((self.tail >> 16) as u8).filter(u8::is_ascii_digit);
            }
            _ if !first.is_ascii_digit() => return NULLS.contains(&name).then_some(b'0'),
            length @ 3..=4 if TYPES.contains(&(name ^ u32::from(first) << (8 * (length - 1)))) => {
                true
            }
            _ => self.is_whole_float(),
        };
        is_cell.then_some(first)
    }

    /// Whether a point and zeros follow the first character, and perhaps numpy's `e+00`.
    fn is_whole_float(&self) -> bool {
        let exponent = if self.tail == const { pack(b"e+00") } { 4 } else { 0 };
        self.float_length > 0 && self.float_length + exponent == self.tally.length
    }

    /// Whether the word is a board in one line, or a damaged one rather than a hash or a rule.
    pub fn is_like_board(&self) -> bool {
        let Tally { length, numerals, strays, kinds } = self.tally;
        match (length, strays) {
            (81, 0) => numerals > 0 || !kinds.is_mixed(),
            (72..=90, 0..=2) if !kinds.intersects(Kinds::STROKE) => true,
            (72..=90, _) => numerals >= 8,
            (25.., 0) => numerals >= 3,
            (12.., 0) => numerals > 0 && self.has_dots,
            (91.., _) => numerals >= 8 && strays * 16 <= length,
            _ => false,
        }
    }

    /// Whether the word is a row of nine cells, or a damaged one.
    #[inline(never)]
    pub fn is_like_row(&self) -> bool {
        (7..=11).contains(&self.tally.length) && self.tally.strays <= 2 && !self.is_whole_float()
    }

    /// Whether the word could be a number or a date, as `53..7` and `00400` could not.
    pub fn is_like_number(&self) -> bool {
        let is_padded = self.first() == b'0' && self.tally.numerals == self.tally.length;
        self.first().is_ascii_digit() && !self.has_dots && !(is_padded && self.tally.length > 4)
    }
}
