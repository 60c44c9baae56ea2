//! Turns lines into pieces.
//!
//! A [plain](super::plain) line is one piece. Any other is walked token by token, for boards of 81
//! characters, groups of nine and lists. Only the innermost list is tracked: one of cells is a row
//! or a board, and the end of any other is a gap.

use super::{
    Piece,
    cells::Cells,
    lines::{Line, Lines},
    plain::Survey,
    symbols::Encoding,
    tokens::{Bookmark, Token, Tokens},
    word::{Kinds, Word},
};
use crate::text::{ParseErrorKind, error::Place, line};

#[derive(Clone)]
pub struct Scanner {
    /// The cells of the last piece, or of the open list.
    pub cells: Cells,
    list: Option<List>,
    walk: Option<Walk>,
}

/// The innermost list, while it is open.
#[derive(Clone, Copy, Default)]
struct List {
    /// The items that are cells or numbers.
    numbers: u32,
    /// The other items.
    names: u32,
    is_round: bool,
    has_rows: bool,
}

impl List {
    /// Whether the list is meant as cells, as `[9]` and `(level 4)` are not.
    fn holds_cells(self) -> bool {
        self.numbers >= 4 && self.numbers > self.names
    }

    fn has_no_items(self) -> bool {
        self.numbers == 0 && self.names == 0
    }
}

/// The progress along a line that is not plain.
#[derive(Clone, Copy, Default)]
struct Walk {
    bookmark: Bookmark,
    /// Whether the line spells a board as nine groups of nine.
    has_groups: bool,
    has_pieces: bool,
    /// Whether a full board would be the solution of one before it.
    is_after_board: bool,
}

impl Scanner {
    pub fn new() -> Self {
        Self { cells: Cells::new(), list: None, walk: None }
    }

    pub fn next(&mut self, lines: &mut impl Lines) -> Piece {
        loop {
            if self.walk.is_none() && !lines.advance() {
                return self.abandon_list().unwrap_or(Piece::End);
            }
            if let Some(piece) = self.scan(lines.current()) {
                return piece;
            }
        }
    }

    /// Begins or continues `line`.
    fn scan(&mut self, line: Line<'_>) -> Option<Piece> {
        let start = Place { line: line.number, column: 1 };
        if let Err(error) = line.check_length() {
            self.list = None;
            self.cells.restart(start);
            self.cells.report(error);
            return Some(Piece::Whole);
        }
        let is_fresh = self.walk.is_none() && self.list.is_none();
        if is_fresh {
            self.cells.restart(start);
            if self.read_strict_start(line) {
                return Some(Piece::Whole);
            }
        }
        let mut tokens = Tokens::new(line);
        let mut walk = self.walk.take().unwrap_or_default();
        if is_fresh {
            let survey = Survey::of(&mut tokens);
            if survey.has_groups() {
                self.walk = Some(Walk { has_groups: true, ..walk });
                return Some(Piece::Text);
            }
            if survey.is_plain {
                tokens.seek(line, walk.bookmark);
                return Some(survey.read(&mut tokens, &mut self.cells));
            }
        }
        tokens.seek(line, walk.bookmark);
        while let Some(token) = tokens.next() {
            let word = &tokens.word;
            let is_board = token == Token::Word && word.is_like_board();
            let mut piece = None;
            if is_board || matches!(token, Token::Open | Token::OpenRound) {
                // The bookmark stays, so that this token is read again.
                piece =
                    self.list.filter(|list| list.holds_cells()).and_then(|_| self.abandon_list());
            }
            if piece.is_none() {
                walk.bookmark = tokens.bookmark();
                piece = if is_board {
                    self.board(word, &mut walk)
                } else {
                    self.step(token, word, &mut walk)
                };
            }
            if piece.is_some() {
                self.walk = Some(Walk { has_pieces: true, ..walk });
                return piece;
            }
        }
        self.end_line(walk)
    }

    /// The short way for the commonest line: a strict board, then nothing or further fields.
    fn read_strict_start(&mut self, line: Line<'_>) -> bool {
        if line.encoding == Encoding::Utf8
            && let Some((head, rest @ ([] | [b' ' | b'\t' | b',' | b';', ..]))) =
                line.bytes.split_at_checked(81)
            && let Some(board) = line::read(head)
        {
            self.cells.set_board(&board);
            let bookmark = Bookmark::after_ascii(81);
            let walk = Walk { bookmark, has_groups: false, has_pieces: true, is_after_board: true };
            self.walk = (!rest.is_empty()).then_some(walk);
            return true;
        }
        false
    }

    fn board(&mut self, word: &Word, walk: &mut Walk) -> Option<Piece> {
        let is_element = self.list.is_some_and(List::has_no_items);
        if walk.is_after_board && !is_element && !word.tally.kinds.intersects(Kinds::BLANK) {
            return None;
        }
        walk.is_after_board = true;
        self.take_word(word);
        Some(Piece::Whole)
    }

    fn step(&mut self, token: Token, word: &Word, walk: &mut Walk) -> Option<Piece> {
        match token {
            Token::Open | Token::OpenRound => {
                walk.is_after_board = false;
                self.list = Some(List { is_round: token == Token::OpenRound, ..List::default() });
                self.cells.restart(word.place);
                None
            }
            Token::Close => match self.list.take() {
                Some(list) if list.holds_cells() => Some(self.cells.piece()),
                Some(list) if !list.has_rows => None,
                _ => Some(Piece::Gap),
            },
            Token::Word
                if self.list.map_or(walk.has_groups, List::has_no_items) && word.is_like_row() =>
            {
                self.take_word(word);
                Some(if self.cells.is_sound_row() { Piece::Row } else { Piece::RowOrCaption })
            }
            Token::Word | Token::Joiner | Token::EmptyString => {
                let list = self.list.as_mut()?;
                if list.has_rows && list.has_no_items() {
                    self.cells.restart(word.place);
                }
                let is_name = word.tally.strays > 0 && word.as_cell().is_none();
                let count = if is_name { &mut list.names } else { &mut list.numbers };
                *count = count.saturating_add(1);
                if token == Token::EmptyString {
                    self.cells.push_nothing()
                } else {
                    self.cells.push_word(word)
                }
                None
            }
            Token::Bar | Token::Semicolon | Token::Comma | Token::Tab => None,
        }
    }

    /// Makes `word` the cells of the next piece, in place of any that the open list had.
    fn take_word(&mut self, word: &Word) {
        self.cells.restart(word.place);
        self.cells.push_characters(word);
        if let Some(list) = &mut self.list {
            *list =
                List { names: list.names.max(list.numbers), numbers: 0, has_rows: true, ..*list };
        }
    }

    fn end_line(&mut self, walk: Walk) -> Option<Piece> {
        // A bracket in prose, such as that of `:(`, need never be closed.
        self.list = self.list.filter(|list| {
            list.holds_cells() || (list.names == 0 && (list.numbers > 0 || !list.is_round))
        });
        (walk.has_groups || (self.list.is_none() && !walk.has_pieces)).then_some(Piece::Text)
    }

    /// Gives up a list that was not closed. If it held cells, they are a damaged piece.
    fn abandon_list(&mut self) -> Option<Piece> {
        self.list.take().filter(|list| list.holds_cells())?;
        self.cells.report(self.cells.place.error(ParseErrorKind::UnclosedList));
        Some(self.cells.piece())
    }
}
