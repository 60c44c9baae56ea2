//! The innermost list: the text since an opening bracket, which may run over many lines.

use crate::text::read::lex::{
    class::Classes,
    word::{Tally, Word},
};

#[derive(Clone)]
#[repr(C, align(4))]
pub struct List {
    /// Its opening bracket, or 0 once it is closed.
    pub bracket: u8,
    /// Whether it is the value of a key, a variable or an argument.
    pub is_named: bool,
    /// Whether it has had strings that are rows or boards.
    pub has_rows: bool,
    /// Whether it is unlike code, so that its bracket is more likely prose or a slip.
    pub ends_with_line: bool,
    /// Whether an empty line has just come where no comma promised a further item.
    pub is_interrupted: bool,
    /// Its other words, and the cells that those could be.
    pub items: u8,
    pub cells: u8,
}

impl List {
    pub const CLOSED: Self = Self {
        bracket: 0,
        is_named: false,
        has_rows: false,
        ends_with_line: false,
        is_interrupted: false,
        items: 0,
        cells: 0,
    };

    pub fn is_open(&self) -> bool {
        self.bracket != 0
    }

    /// Whether it is open, and has had nothing but rows or boards.
    pub fn is_bare(&self) -> bool {
        self.is_open() && self.items == 0
    }

    pub fn count(&mut self, word: &Word<'_>, is_quoted: bool) {
        let Tally { length, numerals, classes, .. } = word.tally;
        // A short number may be a cell that was mistyped, and a list with a name may hold any but a row.
        let is_item = numerals == length && (length <= 2 || (self.is_named && length != 9));
        self.ends_with_line |= word.cell.is_none() && !is_item;
        // Digits in a string may be part of a row that has spaces for blanks.
        let cells = if is_quoted && classes == Classes::DIGIT {
            length as u8
        } else {
            word.cell.is_some().into()
        };
        (self.items, self.cells) = (self.items.saturating_add(1), self.cells.saturating_add(cells));
    }

    /// Whether the list goes on in the next line. The bracket of `:(` need never be closed.
    pub fn outlasts_line(&self) -> bool {
        self.is_open()
            && !self.ends_with_line
            && (self.bracket != b'(' || self.items > 0 || self.has_rows)
    }
}
