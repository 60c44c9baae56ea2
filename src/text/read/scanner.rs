//! Turns lines into pieces.
//!
//! A [plain](super::plain) line is one piece. Any other is walked token by token, for boards of 81
//! characters, groups of nine and lists. Only the innermost list is tracked: one of cells is a row
//! or a board, and the end of any other is a gap.

use super::{
    Piece, SHORTCUTS,
    cells::Cells,
    class::Kinds,
    lines::{Line, Lines},
    plain::Survey,
    symbols::{Encoding, Position},
    tokens::{Token, Tokens},
    word::Word,
};
use crate::text::{ParseErrorKind, error::Place, line};

#[derive(Clone)]
#[repr(C)]
pub struct Scanner {
    walk: Walk,
    list: List,
    /// Where the walk goes on.
    resume: Position,
    /// The cells of the last piece, or of the open list.
    pub cells: Cells,
}

/// The progress along a line that is not plain.
#[derive(Clone, Copy)]
#[expect(clippy::struct_excessive_bools, reason = "the facts are independent")]
struct Walk {
    is_under_way: bool,
    /// Whether the line spells a board as nine groups of nine.
    has_groups: bool,
    has_pieces: bool,
    /// Whether a full board would be the solution of one before it.
    is_after_board: bool,
}

impl Walk {
    const START: Self =
        Self { is_under_way: false, has_groups: false, has_pieces: false, is_after_board: false };
}

/// The innermost list.
#[derive(Clone, Copy)]
struct List {
    /// Its opening bracket, or 0 once it is closed.
    bracket: u8,
    /// Whether it has had strings that are rows or boards.
    has_rows: bool,
    /// The items that are cells or numbers.
    numbers: u32,
    /// The other items.
    names: u32,
}

impl List {
    const CLOSED: Self = Self { bracket: 0, has_rows: false, numbers: 0, names: 0 };

    fn is_open(&self) -> bool {
        self.bracket != 0
    }

    /// Whether the list is meant as cells, as `[9]` and `(level 4)` are not.
    fn holds_cells(&self) -> bool {
        self.is_open() && self.numbers >= 4 && self.numbers > self.names
    }

    /// Whether the list is open, and has had no items but rows or boards.
    fn is_bare(&self) -> bool {
        self.is_open() && self.numbers == 0 && self.names == 0
    }
}

impl Scanner {
    pub const START: Self = Self {
        walk: Walk::START,
        list: List::CLOSED,
        resume: Position::after(0, 0),
        cells: Cells::NONE,
    };

    pub fn next(&mut self, lines: &mut impl Lines) -> Piece {
        loop {
            if !self.walk.is_under_way && !lines.advance() {
                return self.abandon_list().unwrap_or(Piece::End);
            }
            let line = lines.current();
            if SHORTCUTS && line.bytes.is_empty() && !self.list.is_open() {
                return Piece::Gap;
            }
            if let Some(piece) = self.scan(&line) {
                return piece;
            }
        }
    }

    /// Begins or continues `line`.
    #[inline(never)]
    fn scan(&mut self, line: &Line<'_>) -> Option<Piece> {
        let mut tokens = Tokens::new(line);
        if !self.walk.is_under_way {
            (self.walk, self.resume) = (Walk::START, tokens.symbols.at);
            if let Some(piece) = self.begin(&mut tokens) {
                return Some(piece);
            }
        }
        tokens.symbols.at = self.resume;
        while let Some(token) = tokens.next() {
            let is_board = token == Token::Word && tokens.word.is_like_board();
            let piece = if (is_board || token == Token::Open) && self.list.holds_cells() {
                // This token will be read again.
                self.abandon_list()
            } else {
                self.resume = tokens.symbols.at;
                if is_board { self.board(&tokens.word) } else { self.step(token, &tokens.word) }
            };
            if piece.is_some() {
                (self.walk.is_under_way, self.walk.has_pieces) = (true, true);
                return piece;
            }
        }
        self.end_line()
    }

    /// The first piece of a line, unless it takes a walk to find it.
    fn begin(&mut self, tokens: &mut Tokens<'_>) -> Option<Piece> {
        let line = tokens.symbols.line;
        let length = line.check_length();
        if self.list.is_open() && length.is_ok() {
            return None;
        }
        self.list.bracket = 0;
        self.cells.restart(Place { line: line.number, column: 1 });
        if let Err(error) = length {
            self.cells.fault = Some(error);
            return Some(Piece::Whole);
        }
        if SHORTCUTS && self.read_strict_start(line) {
            return Some(Piece::Whole);
        }
        let mut survey = Survey::default();
        let is_plain = survey.take(tokens);
        if survey.has_groups() {
            (self.walk.is_under_way, self.walk.has_groups) = (true, true);
            return Some(Piece::Text);
        }
        tokens.symbols.at = self.resume;
        is_plain.then(|| survey.read(tokens, &mut self.cells))
    }

    /// The short way for the commonest line: a strict board, then nothing or further fields.
    fn read_strict_start(&mut self, line: &Line<'_>) -> bool {
        if line.encoding == Encoding::Utf8
            && let Some((head, rest)) = line.bytes.split_at_checked(81)
            && matches!(rest, [] | [b' ' | b'\t' | b',' | b';', ..])
            && let Some(board) = line::read(head)
        {
            (self.cells.digits, self.cells.count) = (board.to_digits(), 81);
            let is_under_way = !rest.is_empty();
            self.walk =
                Walk { is_under_way, has_groups: false, has_pieces: true, is_after_board: true };
            self.resume = Position::after(81, line.number);
            return true;
        }
        false
    }

    fn board(&mut self, word: &Word<'_>) -> Option<Piece> {
        let is_full = !word.tally.kinds.intersects(Kinds::BLANK);
        if is_full && self.walk.is_after_board && !self.list.is_bare() {
            return None;
        }
        self.walk.is_after_board = true;
        self.take_word(word);
        Some(Piece::Whole)
    }

    #[inline(never)]
    fn step(&mut self, token: Token, word: &Word<'_>) -> Option<Piece> {
        let list = &mut self.list;
        let takes_rows = if list.is_open() { list.is_bare() } else { self.walk.has_groups };
        match token {
            Token::Open => {
                self.walk.is_after_board = false;
                *list = List { bracket: word.first(), ..List::CLOSED };
            }
            Token::Close => {
                let piece = if list.holds_cells() {
                    Some(self.cells.piece())
                } else {
                    (list.has_rows || !list.is_open()).then_some(Piece::Gap)
                };
                list.bracket = 0;
                return piece;
            }
            Token::Word if takes_rows && word.is_like_row() => {
                self.take_word(word);
                return Some(if self.cells.is_sound_row() {
                    Piece::Row
                } else {
                    Piece::RowOrCaption
                });
            }
            Token::Word | Token::Joiner | Token::EmptyString if list.is_open() => {
                if list.is_bare() {
                    self.cells.restart(word.place());
                }
                let is_name = word.tally.strays > 0 && word.as_cell().is_none();
                let count = if is_name { &mut list.names } else { &mut list.numbers };
                *count = count.saturating_add(1);
                if token == Token::EmptyString {
                    self.cells.push(b' ');
                } else {
                    self.cells.push_word(word);
                }
            }
            _ => {}
        }
        None
    }

    /// Makes `word` the cells of the next piece.
    fn take_word(&mut self, word: &Word<'_>) {
        self.cells.restart(word.place());
        self.cells.push_characters(word);
        self.list.has_rows = true;
        // Whatever else the list has, such as an id, is now no row.
        if !self.list.is_bare() {
            self.list.names = u32::MAX;
        }
    }

    fn end_line(&mut self) -> Option<Piece> {
        let list = &mut self.list;
        // A bracket in prose, such as that of `:(`, need never be closed.
        let is_unused = list.bracket == b'(' && list.numbers == 0 && !list.has_rows;
        if is_unused || (list.names > 0 && !list.holds_cells()) {
            list.bracket = 0;
        }
        self.walk.is_under_way = false;
        (self.walk.has_groups || !(list.is_open() || self.walk.has_pieces)).then_some(Piece::Text)
    }

    /// Gives up a list that was not closed. If it held cells, they are a damaged piece.
    fn abandon_list(&mut self) -> Option<Piece> {
        if !self.list.holds_cells() {
            return None;
        }
        self.list.bracket = 0;
        self.cells.report(self.cells.place, ParseErrorKind::UnclosedList);
        Some(self.cells.piece())
    }
}
