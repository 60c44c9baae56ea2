//! Collects the cells of one row, or of a board that is written in one piece.

use super::{
    Piece,
    word::{Kinds, Word},
};
use crate::{
    Board, Cell,
    text::{ParseError, ParseErrorKind, error::Place},
};

/// More cells than this are meant as a board, not as a row.
pub const LONGEST_ROW: u32 = 40;

#[derive(Clone)]
pub struct Cells {
    /// The first 81, each at most 9.
    digits: [u8; 81],
    pub count: u32,
    pub kinds: Kinds,
    pub place: Place,
    /// The first fault.
    pub fault: Option<ParseError>,
    pub fields: Fields,
    /// Where the first point of a number such as `5.` stands.
    bare_point: Option<Place>,
    has_lone_symbol: bool,
}

/// How a row of a sheet or table is divided. It is all zero for other rows.
#[derive(Clone, Copy, Default)]
pub struct Fields {
    pub delimiters: u32,
    /// The empty fields after the ninth.
    pub spare: u32,
    pub starts_empty: bool,
}

impl Cells {
    pub fn new() -> Self {
        Self {
            digits: [0; 81],
            count: 0,
            kinds: Kinds::empty(),
            place: Place::START,
            fault: None,
            fields: Fields::default(),
            bare_point: None,
            has_lone_symbol: false,
        }
    }

    pub fn restart(&mut self, place: Place) {
        *self = Self::new();
        self.place = place;
    }

    pub fn set_board(&mut self, board: &Board) {
        (self.digits, self.count) = (*board.as_digits(), 81);
    }

    pub fn report(&mut self, fault: ParseError) {
        self.fault.get_or_insert(fault);
    }

    fn push(&mut self, symbol: u8, kind: Kinds) {
        if let Some(digit) = self.digits.get_mut(self.count as usize) {
            *digit = if symbol.is_ascii_digit() { symbol - b'0' } else { 0 };
        }
        self.count = self.count.saturating_add(1);
        self.kinds |= kind;
    }

    pub fn push_symbol(&mut self, symbol: u8) {
        self.push(symbol, Kinds::of(symbol));
    }

    /// Adds a cell in which nothing is written.
    pub fn push_nothing(&mut self) {
        self.push(b'0', Kinds::NOTHING);
    }

    /// Adds a cell for each character of `word`.
    pub fn push_characters(&mut self, word: &Word) {
        let count = self.count.saturating_add(word.tally.length);
        for &symbol in word.symbols() {
            self.push(symbol, word.tally.kinds);
        }
        self.count = count;
        self.fault = self.fault.or(word.stray_error());
    }

    /// Adds `word` as one cell.
    pub fn push_word(&mut self, word: &Word) {
        let symbol = word.as_cell().unwrap_or_else(|| {
            let row = Cell::from_index(self.count as usize).map_or(9, |cell| cell.row() + 1);
            self.report(word.cell_error(row as u32));
            b'?'
        });
        self.push_symbol(symbol);

        // Among numpy's floats `5.` is one cell. Beside `5` or `.` it is two that ran together.
        match word.symbols() {
            [_] => self.has_lone_symbol = true,
            [_, b'.'] => {
                self.bare_point
                    .get_or_insert(Place { column: word.place.column + 1, ..word.place });
            }
            _ => {}
        }
        if let (Some(place), true) = (self.bare_point, self.has_lone_symbol) {
            self.report(place.error(ParseErrorKind::Character { found: '.' }));
        }
    }

    pub fn is_sound_row(&self) -> bool {
        self.count == 9 && self.fault.is_none()
    }

    /// The first nine digits.
    pub fn row(&self) -> &[u8; 9] {
        &self.digits.as_chunks().0[0]
    }

    /// What the cells are, given that they are no caption or rule.
    pub fn piece(&self) -> Piece {
        if self.count > LONGEST_ROW { Piece::Whole } else { Piece::Row }
    }

    pub fn to_board(&self) -> Result<Board, ParseError> {
        match (self.fault, self.count) {
            (Some(fault), _) => Err(fault),
            (None, 81) => Ok(Board::from_checked_digits(self.digits)),
            (None, found) => Err(self.place.error(ParseErrorKind::CellCount { found })),
        }
    }
}
