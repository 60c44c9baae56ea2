//! Cuts lines into pieces, by offering each line to the shapes.
//!
//! A line is first walked token by token, for boards of one word and for lists. If the walk finds
//! neither, the line as a whole is one piece.

use core::mem;

use super::{
    decode::{
        encoding::Encoding,
        lines::{Line, Lines, is_too_long},
        symbols::Cursor,
    },
    diagnose,
    lex::{
        class::Classes,
        comment::OpenComment,
        tokens::{Context, Token, Tokens},
        word::Word,
    },
    piece::{Piece, Record},
    shape::{
        cells::{Cells, Role},
        labels::Labels,
        list::List,
        row::{self, SHORTEST_ROW},
        survey::Survey,
    },
};
use crate::{
    target::SMALL_PROCESSOR,
    text::{error::ParseErrorKind, line},
};

/// Cuts lines into pieces. Boards and pencil marks each have their own way.
pub trait Scan {
    type Cell: Copy + Default + PartialEq;

    const BLANK: Self::Cell;
    const START: Self;

    fn next(&mut self, lines: &mut impl Lines) -> Piece;

    /// The cells of the last piece.
    fn cells(&mut self) -> &mut Cells<Self::Cell>;
}

#[derive(Clone)]
#[repr(C)]
pub struct Scanner {
    walk: Walk,
    labels: Labels,
    /// The first symbol of the last token.
    last_symbol: u8,
    /// The contexts at the start of the line and at the cursor.
    contexts: [Context; 2],
    list: List,
    /// Where the walk goes on.
    cursor: Cursor,
    comment: OpenComment,
    cells: Cells<u8>,
}

bitflags::bitflags! {
    /// What the walk along the current line has seen.
    #[derive(Clone, Copy)]
    struct Walk: u8 {
        const UNDER_WAY = 1;
        /// A row or a board.
        const PIECES = 1 << 1;
        /// A board, so that a full one would be its solution.
        const BOARD = 1 << 2;
        /// The last board was full.
        const SOLUTION = 1 << 3;
        /// What could be the remains of a puzzle. They are in `cells`.
        const STUB = 1 << 4;
        /// The last word was a board, or cells outside of any list, so that a bracket is likely a slip.
        const CELLS = 1 << 5;
        /// A list with items from earlier lines.
        const CARRIED = 1 << 6;
        /// A lesser piece, which a stray bracket may have cut from a whole board.
        const SCRAPS = 1 << 7;
    }
}

impl Scan for Scanner {
    type Cell = u8;

    const BLANK: u8 = 0;
    const START: Self = Self {
        walk: Walk::empty(),
        labels: Labels::NONE,
        last_symbol: 0,
        contexts: [Context::Plain; 2],
        list: List::CLOSED,
        cursor: Cursor::NOWHERE,
        comment: OpenComment::NONE,
        cells: Cells::new(0),
    };

    fn next(&mut self, lines: &mut impl Lines) -> Piece {
        loop {
            if !self.walk.contains(Walk::UNDER_WAY) && !lines.advance() {
                return self.end_text();
            }
            if let Some(piece) = lines.with_current(|line| self.scan(line)) {
                return piece;
            }
        }
    }

    #[inline(never)]
    fn cells(&mut self) -> &mut Cells<u8> {
        &mut self.cells
    }
}

impl Scanner {
    /// Starts or continues `line`.
    fn scan(&mut self, line: &Line<'_>) -> Option<Piece> {
        if !self.walk.contains(Walk::UNDER_WAY)
            && let Some(piece) = self.start_line(line)
        {
            return Some(piece);
        }
        self.walk_on(line).or_else(|| self.end_line(line))
    }

    /// Walks to the next piece, or else to the end of the line.
    #[inline(never)]
    fn walk_on(&mut self, line: &Line<'_>) -> Option<Piece> {
        let mut tokens = Tokens::new(line, self.contexts[0]);
        (tokens.symbols.at, tokens.context) = (self.cursor, self.contexts[1]);
        while let Some(token) = tokens.next() {
            let (word, list) = (&tokens.word, &mut self.list);
            let is_board = diagnose::is_like_board(word)
                || (self.walk.contains(Walk::SOLUTION) && diagnose::is_like_stub(word));
            let is_interrupted = mem::take(&mut list.is_interrupted) && token != Token::Close;
            // A token that cuts a list short is read again after the list's piece.
            if list.is_open()
                && (token == Token::Open || is_interrupted || (is_board && list.items > 0))
            {
                let is_top = list.is_named && token == Token::Open;
                return Some(match self.abandon_list() {
                    // It ended above the empty line, and so is no part of the next grid.
                    Some(_) if is_interrupted => Piece::Board,
                    Some(piece) => piece,
                    None if is_top => Piece::Title,
                    None => Piece::Gap,
                });
            }
            (self.cursor, self.contexts[1]) = (tokens.symbols.at, tokens.context);
            let piece = if is_board { self.take_board(word) } else { self.take_token(token, word) };
            self.last_symbol = word.start.at.symbol;
            if piece.is_some() {
                self.walk |= if matches!(piece, Some(Piece::Board | Piece::Row)) {
                    Walk::PIECES
                } else {
                    Walk::SCRAPS
                };
                return piece;
            }
        }
        self.walk -= Walk::UNDER_WAY;
        self.contexts[1] = tokens.context;
        self.comment.end_line(&tokens);
        None
    }

    fn end_line(&mut self, line: &Line<'_>) -> Option<Piece> {
        let is_empty = self.cursor.column == 0;
        if self.list.outlasts_line() {
            let is_bare = self.list.items == 0;
            let expects_item =
                is_bare || self.list.is_named || matches!(self.last_symbol, b',' | b';');
            self.list.is_interrupted |= is_empty && !expects_item;
            return (is_empty && is_bare).then_some(Piece::Gap);
        }
        let piece = self.abandon_list();
        if self.walk.contains(Walk::PIECES)
            || (self.walk.contains(Walk::CARRIED) && piece.is_some())
        {
            return piece;
        }
        if self.contexts[1] == Context::OldComment {
            return Some(Piece::Gap);
        }
        Some(self.read_whole_line(line))
            .filter(|&piece| piece == Piece::Board || !self.walk.contains(Walk::SCRAPS))
    }

    /// Gives the line's first piece, if the line is too long to walk or of the commonest kind.
    fn start_line(&mut self, line: &Line<'_>) -> Option<Piece> {
        let context = self.comment.context();
        (self.walk, self.cursor, self.contexts) = (Walk::UNDER_WAY, Cursor::after(0), [context; 2]);
        self.walk.set(Walk::CARRIED, self.list.items > 0);
        if is_too_long(line.bytes.len()) {
            (self.walk, self.list) = (Walk::empty(), List::CLOSED);
            self.cells.record =
                Record { place: line.start(), fault: Some(ParseErrorKind::LineTooLong) };
            return Some(Piece::Board);
        }
        if SMALL_PROCESSOR
            || self.list.is_open()
            || context != Context::Plain
            || line.encoding != Encoding::Utf8
        {
            return None;
        }
        let (head, rest @ ([] | [b' ' | b'\t' | b',' | b';', ..])) =
            line.bytes.split_at_checked(81)?
        else {
            return None;
        };
        self.cells.values = line::read(head)?.to_digits();
        self.cells.restart(line.start());
        (self.cells.count, self.cursor, self.last_symbol) = (81, Cursor::after(81), head[0]);
        self.walk = Walk::PIECES | Walk::BOARD | Walk::CELLS;
        if !rest.is_empty() {
            self.walk |= Walk::UNDER_WAY;
            self.walk.set(Walk::SOLUTION, !self.cells.values.contains(&0));
        }
        Some(Piece::Board)
    }

    /// Gives up a list that was not closed. If it was meant as cells, they are a damaged piece.
    #[inline(never)]
    fn abandon_list(&mut self) -> Option<Piece> {
        let piece = diagnose::judge_list(&mem::replace(&mut self.list, List::CLOSED))?;
        self.cells.record.report(ParseErrorKind::UnclosedList);
        Some(if piece == Piece::Suspect { Piece::Row } else { piece })
    }

    /// Takes a word that is a board, unless it is the solution of the one before it.
    #[inline(never)]
    fn take_board(&mut self, word: &Word<'_>) -> Option<Piece> {
        let walk = &mut self.walk;
        let is_full = !word.tally.has(Classes::BLANK);
        let is_solution = is_full && !self.list.is_bare();
        *walk |= Walk::CELLS;
        if is_solution && walk.contains(Walk::BOARD) {
            return None;
        }
        let has_stub = is_solution && walk.contains(Walk::STUB);
        *walk |= Walk::BOARD;
        walk.set(Walk::SOLUTION, is_solution);
        if !has_stub {
            self.take_word(word);
        }
        Some(Piece::Board)
    }

    /// Makes a word's symbols the cells of the next piece.
    #[inline(never)]
    fn take_word(&mut self, word: &Word<'_>) {
        // Rows or boards without quotes more likely follow a stray bracket.
        self.list.ends_with_line |= self.contexts[1] != Context::Quotes;
        self.list.has_rows = true;
        self.cells.restart(word.start.place());
        self.cells.record.fault = diagnose::explain_word(word);
        self.cells.push_symbols(word);
    }

    #[inline(never)]
    fn take_token(&mut self, token: Token, word: &Word<'_>) -> Option<Piece> {
        let (list, walk) = (&mut self.list, &mut self.walk);
        match token {
            Token::Open => {
                let (bracket, is_named) =
                    (word.start.at.symbol, matches!(self.last_symbol, b':' | b'=' | b'('));
                *list = List {
                    bracket,
                    is_named,
                    ends_with_line: walk.contains(Walk::CELLS),
                    ..List::CLOSED
                };
                *walk -= Walk::BOARD | Walk::STUB;
            }
            Token::Close => {
                let list = mem::replace(list, List::CLOSED);
                *walk -= Walk::CELLS;
                if list.items > 0 && self.cells.is_sound(9) {
                    self.cells.role = if list.is_named { Role::Named } else { Role::Plain };
                    return Some(Piece::Row);
                }
                return diagnose::judge_list(&list)
                    .or(walk.contains(Walk::PIECES).then_some(Piece::Gap));
            }
            Token::Word if !list.is_open() => {
                walk.set(Walk::CELLS, word.tally.strays == 0);
                if diagnose::is_like_stub(word) {
                    *walk |= Walk::STUB;
                    self.take_word(word);
                }
            }
            // A stray bracket after a row must not make a row of the rule that follows.
            Token::Word
                if list.items == 0
                    && (word.tally.numerals > 0 || !walk.contains(Walk::CELLS))
                    && (word.is_row() || (list.has_rows && word.tally.length >= SHORTEST_ROW)) =>
            {
                self.take_word(word);
                return Some(if self.cells.is_sound(9) { Piece::Row } else { Piece::Suspect });
            }
            Token::Word => {
                if list.items == 0 {
                    self.cells.restart(word.start.place());
                }
                list.count(word, self.contexts[1] == Context::Quotes);
                self.cells.push_word(word);
            }
            Token::Semicolon if list.items > 0 => self.cells.end_row(),
            // Only a sheet has empty fields.
            Token::Comma => list.ends_with_line |= self.last_symbol == b',',
            _ => {}
        }
        None
    }

    #[inline(never)]
    fn read_whole_line(&mut self, line: &Line<'_>) -> Piece {
        let (tokens, cells) = (&mut Tokens::new(line, self.contexts[0]), &mut self.cells);
        let (mut due, mut survey) = (self.labels, Survey::default());
        let next = loop {
            due.skip(tokens);
            survey.take(tokens);
            let width = tokens.symbols.at.column - 1;
            let next = due.skip(tokens);
            cells.restart(line.start());
            row::read(tokens, &survey, width, cells);
            // What could be the first label may instead be the first cell.
            if due != Labels::FIRST || cells.is_sound(9) {
                break next;
            }
            due = Labels::NONE;
        };
        tokens.rewind();
        let piece = match diagnose::judge_drawing(&survey, cells) {
            _ if next != Labels::NONE => Piece::Row,
            Some(piece @ (Piece::BlankRow | Piece::Board)) => piece,
            None if cells.is_sound(9) => Piece::Row,
            drawing => diagnose::judge_unknown_blank(&mut tokens.symbols, cells)
                .or(drawing)
                .unwrap_or_else(|| diagnose::judge_line(&survey, cells)),
        };
        if piece == Piece::BlankRow {
            // Dashes are set out only as `| - - - |`, since `|---|` and `| - |` could be rules.
            let is_set_out = survey.words == 0 || (survey.words == 9 && survey.bars() == 4);
            cells.role = if survey.is_framed && is_set_out { Role::Framed } else { Role::Plain };
        }
        self.labels.follow(next, piece, tokens, cells)
    }

    fn end_text(&mut self) -> Piece {
        self.abandon_list().unwrap_or_else(|| self.comment.end_text(&mut self.cells.record))
    }
}
