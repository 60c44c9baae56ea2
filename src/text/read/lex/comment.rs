//! Follows a `/* */` comment from line to line.

use core::mem;

use super::tokens::{Context, Tokens};
use crate::text::{
    error::{ParseErrorKind, Place},
    read::piece::{Piece, Record},
};

/// The comment that the lines so far have left open.
#[derive(Clone)]
pub struct OpenComment {
    /// The line of its `/*`, or 0 if there is no such comment.
    line: u32,
}

impl OpenComment {
    pub const NONE: Self = Self { line: 0 };

    /// The context in which the next line starts.
    pub fn context(&self) -> Context {
        if self.line == 0 { Context::Plain } else { Context::OldComment }
    }

    /// Moves past a line, whose `tokens` have all been read.
    pub fn end_line(&mut self, tokens: &Tokens<'_>) {
        match tokens.context {
            Context::Plain | Context::Quotes => *self = Self::NONE,
            Context::NewComment => self.line = tokens.symbols.line.number,
            Context::OldComment => {}
        }
    }

    /// Ends the text. A comment that is still open may hide boards, so it is a damaged `record`.
    pub fn end_text(&mut self, record: &mut Record) -> Piece {
        match mem::take(&mut self.line) {
            0 => Piece::End,
            line => {
                let fault = Some(ParseErrorKind::UnclosedComment);
                *record = Record { place: Place { line, column: 1 }, fault };
                Piece::Board
            }
        }
    }
}
