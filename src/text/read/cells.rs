//! Collects the cells of one row, or of a board that is written in one piece.

use super::{Piece, class::Kinds, symbols::Symbols, word::Word};
use crate::text::{ParseError, ParseErrorKind, error::Place};

pub type Row = [u8; 9];

/// Fewer cells than this are more likely a number than a damaged row.
pub const SHORTEST_ROW: u32 = 7;

/// More cells than this are meant as a board, not as a row.
pub const LONGEST_ROW: u32 = 40;

#[derive(Clone)]
#[repr(C)]
pub struct Cells {
    /// Whether a word of one character has been added.
    has_lone_symbol: bool,
    /// Whether a word such as `5.` has been added.
    has_bare_point: bool,
    pub count: u32,
    pub kinds: Kinds,
    pub place: Place,
    pub layout: Layout,
    /// The first fault.
    pub fault: Option<ParseError>,
    /// The first 81 cells.
    pub digits: [u8; 81],
}

/// What the rows of a grid must agree on, where empty space stands for cells.
#[derive(Clone, Copy, Default)]
pub struct Layout {
    /// The number of delimiters or the width of a frame. It is 0 for rows that have neither.
    pub measure: u32,
    /// The empty fields after the ninth.
    pub spare: u8,
    /// Whether there are bars at both ends.
    pub is_framed: bool,
}

impl Layout {
    pub fn differs_from(self, other: Self) -> bool {
        self.measure != other.measure && self.measure != 0 && other.measure != 0
    }
}

impl Cells {
    pub const NONE: Self = Self {
        has_lone_symbol: false,
        has_bare_point: false,
        count: 0,
        kinds: Kinds::empty(),
        place: Place { line: 0, column: 0 },
        layout: Layout { measure: 0, spare: 0, is_framed: false },
        fault: None,
        digits: [0; 81],
    };

    #[inline(never)]
    pub fn restart(&mut self, place: Place) {
        (self.count, self.kinds, self.place, self.fault) = (0, Kinds::empty(), place, None);
        (self.has_lone_symbol, self.has_bare_point, self.layout) =
            (false, false, Layout::default());
    }

    pub fn report(&mut self, place: Place, kind: ParseErrorKind) {
        self.fault.get_or_insert(place.error(kind));
    }

    /// Reports the character at the cursor.
    #[inline(never)]
    pub fn blame(&mut self, symbols: &Symbols<'_>) {
        self.fault.get_or_insert_with(|| symbols.unexpected());
    }

    /// Reports why `word` is not one cell.
    fn blame_word(&mut self, word: &Word<'_>) {
        let mut symbols = word.start;
        let mut found = 0;
        for _ in 0..word.tally.length {
            let numeral = symbols.at.symbol.wrapping_sub(b'0');
            // No number begins with 0, and nine numerals cannot overflow.
            if numeral > 9 || (found, numeral) == (0, 0) || found >= 100_000_000 {
                return self.blame(&symbols);
            }
            found = found * 10 + u32::from(numeral);
            symbols.advance();
        }
        let row = u32::from(self.count.min(80) as u8 / 9) + 1;
        self.report(word.place(), ParseErrorKind::Value { row, found });
    }

    /// Adds a cell. A space is one in which nothing is written.
    #[inline(never)]
    pub fn push(&mut self, symbol: u8) {
        if let Some(digit) = self.digits.get_mut(self.count as usize) {
            *digit = if symbol.is_ascii_digit() { symbol - b'0' } else { 0 };
        }
        self.count = self.count.saturating_add(1);
        self.kinds |= Kinds::of(symbol);
    }

    /// Adds a cell for each character of `word`.
    pub fn push_characters(&mut self, word: &Word<'_>) {
        let mut symbols = word.start;
        for _ in 0..word.tally.length {
            self.push(symbols.at.symbol);
            if self.kinds.intersects(Kinds::STRAY) {
                self.blame(&symbols);
            }
            symbols.advance();
        }
    }

    /// Adds `word` as one cell.
    pub fn push_word(&mut self, word: &Word<'_>) {
        // Among numpy's floats `5.` is one cell. Beside `5` or `.` it is two that ran together.
        self.has_lone_symbol |= word.tally.length == 1;
        self.has_bare_point |= word.tally.length == 2 && word.tally.numerals == 1;
        let symbol = word.as_cell().unwrap_or_else(|| {
            self.blame_word(word);
            b'?'
        });
        self.push(symbol);
        if self.has_lone_symbol && self.has_bare_point {
            self.blame(&word.start);
        }
    }

    pub fn is_sound_row(&self) -> bool {
        self.count == 9 && self.fault.is_none()
    }

    /// The first nine digits.
    pub fn row(&self) -> &Row {
        &self.rows()[0]
    }

    pub fn rows(&self) -> &[Row] {
        self.digits.as_chunks().0
    }

    /// What the cells are, given that they are no caption or rule.
    pub fn piece(&self) -> Piece {
        if self.count > LONGEST_ROW { Piece::Whole } else { Piece::Row }
    }

    /// Whether the cells are a whole board.
    pub fn check(&self) -> Result<(), ParseError> {
        match (self.fault, self.count) {
            (Some(fault), _) => Err(fault),
            (None, 81) => Ok(()),
            (None, found) => Err(self.place.error(ParseErrorKind::CellCount { found })),
        }
    }
}
