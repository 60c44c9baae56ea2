//! The notations. A grammar either passes over a whole record and leaves its cells in the
//! [`Parser`], or leaves a [`Fault`] there.

pub mod array;
mod grid;
pub mod header;
mod item;
pub mod line;
pub mod rows;
mod run;
pub mod sheet;

use super::{
    chars::{BLANK, CLUE, Class, DIGIT, DOT, END, LETTER, QUERY, SPACE, any_of, class_of},
    cursor::Cursor,
    error::ParseErrorKind as Kind,
};
use crate::board::Board;

/// The blank of an empty field.
const EMPTY: u8 = b' ';

/// The blank of a word such as `null`.
const NULL: u8 = b'n';

/// More cells than a short list of other numbers has.
pub const MANY: u32 = 14;

pub struct Parser<'a> {
    pub text: Cursor<'a>,
    /// Why the last grammar did not match.
    pub fault: Fault,
    /// The fault of the grammar that got furthest.
    pub furthest: Fault,
    pub cells: Cells,
}

/// A grammar did not match, and has left its fault in the parser.
pub struct Mismatch;

pub type Outcome<T = ()> = Result<T, Mismatch>;

#[derive(Clone, Copy)]
pub struct Fault {
    pub kind: Kind,
    /// The offset of what is wrong.
    pub at: usize,
    /// The offset where the damaged record ends, as far as the grammar can tell.
    pub end: usize,
    /// How many cells it had found by then.
    pub cells: u32,
}

/// The cells of a record so far, as characters.
pub struct Cells {
    symbols: [u8; 81],
    /// They are counted even beyond 81.
    len: u32,
    /// The class of them all.
    class: Class,
}

impl<'a> Parser<'a> {
    pub fn new(bytes: &'a [u8], at: usize) -> Self {
        let cells = Cells { symbols: [0; 81], len: 0, class: 0 };
        Self { text: Cursor { bytes, at }, fault: Fault::NONE, furthest: Fault::NONE, cells }
    }

    /// Goes to `start`, with no cells.
    pub fn restart(&mut self, start: usize) {
        (self.text.at, self.cells.len, self.cells.class) = (start, 0, 0);
    }

    #[cold]
    pub fn fail(&mut self, kind: Kind, at: usize) -> Mismatch {
        self.fault = Fault { kind, at, end: self.text.at, cells: self.cells.len };
        Mismatch
    }

    /// Blames the character at `at`.
    #[cold]
    pub fn unexpected(&mut self, at: usize) -> Mismatch {
        let found = self.text.written(at).unwrap_or(char::REPLACEMENT_CHARACTER);
        self.fail(Kind::Character { found }, at)
    }

    /// Blames the number of cells, as those of a row that begins at `start`.
    fn wrong_length(&mut self, start: usize) -> Mismatch {
        self.fail(Kind::RowLength { row: 1, found: self.cells.len }, start)
    }

    /// Ends the record that began at `start`.
    fn finish(&mut self, start: usize) -> Outcome {
        let Cells { len, class, .. } = self.cells;
        let is_whole_text = start == 0 && self.text.rest().len() <= "\r\n".len();
        if len != 81 {
            Err(self.fail(Kind::CellCount { found: len }, start))
        } else if class & (DIGIT | DOT | LETTER) == 0 && !(class == SPACE && is_whole_text) {
            // With no clue, dashes are a rule, and empty fields are the margin of a sheet.
            Err(self.fail(Kind::NoBoard, start))
        } else if self.cells.are_clue_triples() {
            Err(self.fail(Kind::Size { rows: 27, columns: 3 }, start))
        } else if class & QUERY != 0 && class & !(QUERY | CLUE) != 0 {
            // Beside other blanks, `?` or `-1` is a digit that was lost.
            let mut text = Cursor { at: start, ..self.text };
            text.skip(if class & BLANK == QUERY | DOT { !QUERY } else { !const { any_of("?-") } });
            Err(self.unexpected(if text.sees(END) { start } else { text.at }))
        } else {
            Ok(())
        }
    }
}

impl Fault {
    pub const NONE: Self = Self { kind: Kind::NoBoard, at: 0, end: 0, cells: 0 };

    /// Gives the number of the row, which the grammar of a row or a cell cannot know.
    pub fn place_in_row(&mut self, number: u32) {
        if let Kind::Value { row, .. } | Kind::RowLength { row, .. } | Kind::RowLayout { row } =
            &mut self.kind
        {
            *row = number;
        }
    }
}

impl Cells {
    #[cfg_attr(target_os = "none", inline(never))]
    fn push(&mut self, symbol: u8) {
        if let Some(cell) = self.symbols.get_mut(self.len as usize) {
            *cell = symbol;
        }
        self.len += 1;
        self.class |= class_of(symbol);
    }

    /// Whether these are 27 clues in order, each as its row, column and digit. No valid board is.
    fn are_clue_triples(&self) -> bool {
        let follows = |a: &[u8; 3], b: &[u8; 3]| (a[0], a[1]) < (b[0], b[1]);
        self.class & !DIGIT == 0 && self.symbols.as_chunks().0.is_sorted_by(follows)
    }

    pub fn to_board(&self) -> Board {
        let mut digits = self.symbols;
        for cell in &mut digits {
            *cell = if matches!(cell, b'1'..=b'9') { *cell - b'0' } else { 0 };
        }
        Board::from_checked_digits(digits)
    }
}
