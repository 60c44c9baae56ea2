//! A run of characters between separators, and what it may stand for.

use crate::text::{ParseError, ParseErrorKind, error::Place};

bitflags::bitflags! {
    /// The kinds of character in some text.
    #[derive(Clone, Copy, PartialEq, Eq)]
    pub struct Kinds: u16 {
        /// `1` to `9`.
        const DIGIT = 1 << 0;
        const ZERO = 1 << 1;
        const DOT = 1 << 2;
        const CROSS = 1 << 3;
        const DASH = 1 << 4;
        const STAR = 1 << 5;
        const UNDERSCORE = 1 << 6;
        /// A cell in which nothing is written.
        const NOTHING = 1 << 7;
        const LETTER = 1 << 8;
        const PUNCTUATION = 1 << 9;
    }
}

impl Kinds {
    pub const NUMERAL: Self = Self::DIGIT.union(Self::ZERO);
    /// The blanks that frames are also drawn with.
    pub const STROKE: Self = Self::DASH.union(Self::STAR).union(Self::UNDERSCORE);
    pub const STRAY: Self = Self::LETTER.union(Self::PUNCTUATION);
    pub const BLANK: Self = Self::DIGIT.union(Self::STRAY).complement();

    pub fn of(symbol: u8) -> Self {
        match symbol {
            b'1'..=b'9' => Self::DIGIT,
            b'0' => Self::ZERO,
            b'.' => Self::DOT,
            b'x' | b'X' => Self::CROSS,
            b'-' => Self::DASH,
            b'*' => Self::STAR,
            b'_' => Self::UNDERSCORE,
            _ if symbol.is_ascii_alphabetic() => Self::LETTER,
            _ => Self::PUNCTUATION,
        }
    }

    pub fn is_one_kind(self) -> bool {
        self.bits().is_power_of_two()
    }
}

/// What some text is made of.
#[derive(Clone, Copy)]
pub struct Tally {
    pub length: u32,
    /// The characters from `0` to `9`.
    pub numerals: u32,
    /// The characters that are neither digits nor blanks.
    pub strays: u32,
    pub kinds: Kinds,
}

impl Tally {
    pub const ZERO: Self = Self { length: 0, numerals: 0, strays: 0, kinds: Kinds::empty() };

    pub fn add(&mut self, other: &Self) {
        self.length += other.length;
        self.numerals += other.numerals;
        self.strays += other.strays;
        self.kinds |= other.kinds;
    }
}

pub struct Word {
    /// The first symbols. No longer word is a board.
    head: [u8; 81],
    pub tally: Tally,
    pub place: Place,
    /// The first stray character, as it was written, and its column.
    stray: (char, u32),
}

impl Word {
    pub const fn new() -> Self {
        Self { head: [0; 81], tally: Tally::ZERO, place: Place::START, stray: ('\0', 0) }
    }

    pub fn restart(&mut self, place: Place) {
        (self.tally, self.place) = (Tally::ZERO, place);
    }

    pub fn push(&mut self, symbol: u8, written: char, column: u32) {
        let kind = Kinds::of(symbol);
        if let Some(slot) = self.head.get_mut(self.tally.length as usize) {
            *slot = symbol;
        }
        if kind.intersects(Kinds::STRAY) {
            if self.tally.strays == 0 {
                self.stray = (written, column);
            }
            self.tally.strays += 1;
        }
        self.tally.length += 1;
        self.tally.numerals += u32::from(kind.intersects(Kinds::NUMERAL));
        self.tally.kinds |= kind;
    }

    /// The symbols, up to 81 of them.
    pub fn symbols(&self) -> &[u8] {
        self.head.get(..self.tally.length as usize).unwrap_or(&self.head)
    }

    /// The error for the first character that is neither a digit nor a blank.
    pub fn stray_error(&self) -> Option<ParseError> {
        let (found, column) = self.stray;
        let place = Place { column, ..self.place };
        (self.tally.strays > 0).then_some(place.error(ParseErrorKind::Character { found }))
    }

    /// The symbol of the one cell that the word stands for, as in `5`, `5.0`, `5u8` or `null`.
    pub fn as_cell(&self) -> Option<u8> {
        match *self.symbols() {
            [symbol] if self.tally.strays == 0 => Some(symbol),
            [numeral @ b'0'..=b'9', ref suffix @ ..] => is_number_suffix(suffix).then_some(numeral),
            [b'n' | b'N', ref rest @ ..] => {
                is_one_of(rest, b"ull ULL one il an aN A").then_some(b'0')
            }
            _ => None,
        }
    }

    /// Why the word is not [one cell](Self::as_cell) of `row`.
    pub fn cell_error(&self, row: u32) -> ParseError {
        let mut place = self.place;
        let mut value = 0_u32;
        for &symbol in self.symbols() {
            // No number begins with 0, and nine digits cannot overflow.
            if !symbol.is_ascii_digit() || (value == 0 && symbol == b'0') || value >= 100_000_000 {
                let unexpected = place.error(ParseErrorKind::Character { found: symbol.into() });
                return self.stray_error().unwrap_or(unexpected);
            }
            value = value * 10 + u32::from(symbol - b'0');
            place.column += 1;
        }
        self.place.error(ParseErrorKind::Value { row, found: value })
    }

    /// Whether the word is a board in one line, or a damaged one rather than a hash or a rule.
    pub fn is_like_board(&self) -> bool {
        let Tally { length, numerals, strays, kinds } = self.tally;
        match (length, strays) {
            (81, 0) => numerals > 0 || kinds.is_one_kind(),
            (72..=90, 0) => numerals > 0 || !kinds.intersects(Kinds::STROKE),
            (72..=90, _) => numerals >= 8 || (strays <= 2 && !kinds.intersects(Kinds::STROKE)),
            (25.., 0) => numerals >= 3,
            (91.., _) => numerals >= 8 && strays * 16 <= length,
            _ => false,
        }
    }

    /// Whether the word is a row of nine cells, or a damaged one.
    pub fn is_like_row(&self) -> bool {
        (7..=11).contains(&self.tally.length) && self.tally.strays <= 2 && self.as_cell().is_none()
    }
}

/// Whether `suffix` leaves the value of the numeral before it as it is.
fn is_number_suffix(suffix: &[u8]) -> bool {
    match suffix {
        [b'.', fraction @ ..] => {
            let mut rest = fraction;
            while let [b'0', tail @ ..] = rest {
                rest = tail;
            }
            matches!(rest, [] | [b'e', b'+', b'0', b'0'])
        }
        [b'_', name @ ..] | name => is_one_of(name, b"u8 i8 u16 u32 i32 usize"),
    }
}

/// `names` are separated by spaces.
fn is_one_of(name: &[u8], names: &[u8]) -> bool {
    names.split(|&byte| byte == b' ').any(|other| other.iter().eq(name))
}
