//! Collects the cells of one row, or of a board that is written in one piece.

use crate::text::{
    error::{ParseErrorKind, Place},
    read::{
        decode::symbols::Symbols,
        lex::{
            class::Classes,
            word::{Word, skip_plus},
        },
        piece::Record,
    },
};

/// In a [layout](Cells::layout), tells that a label stood before the row.
pub const LABELLED: u32 = 1 << 31;

/// What else is known of a row.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Plain,
    /// It counts up, as the numbers over a grid's columns do.
    Heading,
    /// It is a list with a name, such as `"counts": [3, 4, 3, 3, 4, 3, 3, 4, 3]`.
    Named,
    /// It is blank, and set out in a frame.
    Framed,
    /// Its first field is empty and spare ones follow the ninth, so it could start further right.
    Adrift,
}

/// `T` is a digit, with 0 for a blank, or a cell's candidates.
#[derive(Clone)]
#[repr(C)]
pub struct Cells<T> {
    pub role: Role,
    /// Whether a word of one symbol has been added, and whether one such as `5.` has.
    has_symbol: bool,
    has_float: bool,
    pub blanks: Classes,
    pub count: u32,
    /// The count at the last semicolon.
    row_start: u32,
    /// The number of fields, or else the width of a box or of the line.
    pub layout: u32,
    pub record: Record,
    /// The first 81 values.
    pub values: [T; 81],
}

impl<T: Copy> Cells<T> {
    pub const fn new(blank: T) -> Self {
        let (role, blanks, record, values) =
            (Role::Plain, Classes::empty(), Record::NONE, [blank; 81]);
        Self {
            role,
            has_symbol: false,
            has_float: false,
            blanks,
            count: 0,
            row_start: 0,
            layout: 0,
            record,
            values,
        }
    }

    #[inline(never)]
    pub fn restart(&mut self, place: Place) {
        (self.role, self.blanks, self.record) =
            (Role::Plain, Classes::empty(), Record { place, fault: None });
        (self.has_symbol, self.has_float, self.count, self.row_start, self.layout) =
            (false, false, 0, 0, 0);
    }

    pub fn push(&mut self, value: T) {
        if let Some(slot) = self.values.get_mut(self.count as usize) {
            *slot = value;
        }
        self.count = self.count.saturating_add(1);
    }

    /// Reports the character at the cursor.
    #[inline(never)]
    pub fn blame(&mut self, symbols: &Symbols<'_>) {
        self.record.report_at(symbols.place(), symbols.unexpected());
    }

    pub fn is_sound(&self, count: u32) -> bool {
        self.count == count && self.record.fault.is_none()
    }

    /// What is wrong with the cells, given that they do not fit as this `row` of a grid.
    pub fn fault_as_row(&self, row: u32) -> Record {
        let kind = match (self.record.fault, self.count) {
            (Some(ParseErrorKind::Value { found, .. }), _) => ParseErrorKind::Value { row, found },
            (Some(kind), _) => kind,
            (None, 9) => ParseErrorKind::RowLayout { row },
            (None, found) => ParseErrorKind::RowLength { row, found },
        };
        Record { place: self.record.place, fault: Some(kind) }
    }
}

impl Cells<u8> {
    /// Adds the cell that `symbol` stands for. It is written at `source`.
    #[inline(never)]
    pub fn push_symbol(&mut self, symbol: u8, source: &Symbols<'_>) {
        let class = Classes::of(symbol);
        self.push(if class == Classes::DIGIT { symbol - b'0' } else { 0 });
        self.blanks |= class & Classes::BLANK;
        // Beside another blank, `?` is a character that was lost, and `-1` suggests digits from 0.
        if Classes::STRAY.contains(class)
            || (self.blanks.contains(Classes::QUERY) && self.blanks.is_mixed())
        {
            self.blame(source);
        }
    }

    /// Adds a cell for each symbol of `word`.
    #[inline(never)]
    pub fn push_symbols(&mut self, word: &Word<'_>) {
        let mut symbols = word.start;
        for _ in 0..word.tally.length {
            skip_plus(&mut symbols);
            self.push_symbol(symbols.at.symbol, &symbols);
            symbols.advance();
        }
    }

    /// Adds `word` as one cell.
    pub fn push_word(&mut self, word: &Word<'_>) {
        if word.cell.is_none() {
            self.blame_word(word);
        }
        // Among numpy's floats `5.` is one cell. Beside `5` or `.` it is two that ran together.
        self.has_symbol |= word.tally.length == 1;
        self.has_float |= word.tally.length == 2 && word.tally.has(Classes::DOT);
        if self.has_symbol && self.has_float {
            self.blame(&word.start);
        }
        self.push_symbol(word.cell.unwrap_or(b'1'), &word.start);
    }

    /// Takes a semicolon among a board's cells. It follows a row, as in MATLAB, or each cell.
    #[inline(never)]
    pub fn end_row(&mut self) {
        let found = self.count - self.row_start;
        if found > 1 && found != 9 {
            self.record.report(ParseErrorKind::RowLength { row: row_of(self.row_start), found });
        }
        self.row_start = self.count;
    }

    /// Reports why `word` is not one cell.
    fn blame_word(&mut self, word: &Word<'_>) {
        let (mut symbols, mut found) = (word.start, 0);
        for _ in 0..word.tally.length {
            let numeral = symbols.at.symbol.wrapping_sub(b'0');
            // No number starts with 0, and nine numerals cannot overflow.
            if numeral > 9 || (found, numeral) == (0, 0) || found >= 100_000_000 {
                return self.blame(&symbols);
            }
            found = found * 10 + u32::from(numeral);
            symbols.advance();
        }
        let kind = ParseErrorKind::Value { row: row_of(self.count), found };
        self.record.report_at(word.start.place(), kind);
    }
}

/// The row, from 1, of the cell with this index.
fn row_of(index: u32) -> u32 {
    u32::from(index.min(80) as u8 / 9) + 1
}
