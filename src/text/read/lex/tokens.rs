//! Splits a line into tokens. Spaces, quotes and comments are dropped.

use super::{
    class::{Class, Classes},
    word::{Tally, Word, pack, skip_plus},
};
use crate::text::read::decode::{
    lines::Line,
    symbols::{Cursor, END, Symbols},
};

/// The delimiters come first, in order of precedence.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Token {
    Bar,
    Semicolon,
    Comma,
    Tab,
    Open,
    Close,
    /// A word, or a joiner as a word of its own.
    Word,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Context {
    Plain,
    Quotes,
    /// After a `/*` on this line, up to its `*/`.
    NewComment,
    /// After a `/*` on an earlier line, up to its `*/`.
    OldComment,
}

#[repr(C)]
pub struct Tokens<'a> {
    /// The contexts at the start of the line and at the cursor.
    first_context: Context,
    pub context: Context,
    /// Whether a `#` right after a word highlights it, as among pencil marks.
    pub has_highlights: bool,
    pub symbols: Symbols<'a>,
    /// The last token. Unless that was a word, it only tells where the token starts.
    pub word: Word<'a>,
}

impl<'a> Tokens<'a> {
    /// Starts `line`, which begins in this `context`.
    pub fn new(line: &'a Line<'a>, context: Context) -> Self {
        let symbols = Symbols { at: Cursor::after(0), line };
        let word =
            Word { tail: 0, float_length: 0, tally: Tally::default(), start: symbols, cell: None };
        Self { first_context: context, context, has_highlights: false, symbols, word }
    }

    /// Goes back to the start of the line.
    #[inline(never)]
    pub fn rewind(&mut self) {
        (self.symbols.at, self.context) = (Cursor::after(0), self.first_context);
    }

    pub fn next(&mut self) -> Option<Token> {
        let is_first = self.symbols.at.column == 0;
        let (mut is_spaced, mut is_wrapped) = (false, false);
        loop {
            let symbol = self.symbols.at.symbol;
            let class = Class::of(symbol);
            self.word.restart(&self.symbols.at);
            if class == Class::End {
                return None;
            }
            if matches!(self.context, Context::NewComment | Context::OldComment) {
                self.symbols.advance();
                if symbol == b'*' && self.symbols.accept(b'/') {
                    self.context = Context::Plain;
                }
                continue;
            }
            if class.is_in_word() {
                self.read_word();
                if self.is_literal_prefix() {
                    is_wrapped = self.symbols.accept(b'(');
                    continue;
                }
                if is_wrapped {
                    self.symbols.accept(b')');
                }
                return Some(Token::Word);
            }
            self.word.push(symbol);
            self.symbols.advance();
            match class {
                Class::Joiner if self.starts_comment(symbol, is_spaced, is_first) => {}
                Class::Joiner if symbol == b':' && is_spaced => return Some(Token::Bar),
                Class::Joiner => {
                    // The slashes of a URL start no comment.
                    self.symbols.accept(b'/');
                    return Some(Token::Word);
                }
                Class::Quote if self.read_empty_string(symbol) => return Some(Token::Word),
                Class::Backslash => _ = self.symbols.accept(b'n'),
                Class::Bar => return Some(Token::Bar),
                Class::Semicolon => return Some(Token::Semicolon),
                Class::Comma => return Some(Token::Comma),
                Class::Tab => return Some(Token::Tab),
                Class::Open => return Some(Token::Open),
                Class::Close => {
                    // A lost quote must not spoil the rest of the line.
                    self.context = Context::Plain;
                    return Some(Token::Close);
                }
                _ => {}
            }
            is_spaced = class == Class::Space;
        }
    }

    fn read_word(&mut self) {
        while Class::of(self.symbols.at.symbol).is_in_word() {
            skip_plus(&mut self.symbols);
            self.word.push(self.symbols.at.symbol);
            self.symbols.advance();
        }
        self.word.finish();
    }

    /// Whether the word only dresses up what follows, as in `b'5'`, `Some(5)` and `np.int64(5)`.
    #[inline(never)]
    fn is_literal_prefix(&self) -> bool {
        let Word { tail, tally, start, .. } = &self.word;
        match self.symbols.at.symbol {
            b'\'' | b'"' => tally.length == 1 && matches!(start.at.symbol, b'b' | b'u'),
            b'(' => {
                *tail == const { pack(b"Some") }
                    || (start.at.symbol == b'n' && tally.has(Classes::DOT))
            }
            _ => false,
        }
    }

    /// Follows up a quote, and tells whether it began `""` or `" "`, which is a blank.
    fn read_empty_string(&mut self, quote: u8) -> bool {
        if self.context == Context::Plain {
            self.symbols.accept(b' ');
            // Before a word, the second quote opens a string, and the first is a slip.
            if self.symbols.accept(quote) && !Class::of(self.symbols.at.symbol).is_in_word() {
                (self.word.cell, self.word.tally) = (Some(b' '), Tally::default());
                return true;
            }
        }
        self.context =
            if self.context == Context::Plain { Context::Quotes } else { Context::Plain };
        false
    }

    /// Whether the joiner just passed starts a comment. One that ends with the line is skipped.
    fn starts_comment(&mut self, joiner: u8, is_spaced: bool, is_first: bool) -> bool {
        match (joiner, self.symbols.at.symbol) {
            _ if self.context == Context::Quotes => return false,
            (b'/', b'*') if is_spaced => {
                self.symbols.advance();
                self.context = Context::NewComment;
                return true;
            }
            // Within a line, `#12` is a number.
            (b'#', b'0'..=b'9') if !is_first => return false,
            (b'#', _) if is_spaced || !self.has_highlights => {}
            (b'/', b'/') => _ = self.symbols.advance(),
            _ => return false,
        }
        // With no space on either side, it is a slip among cells or a spreadsheet's `#N/A`, unless
        // it follows a whole board.
        let is_comment = is_spaced
            || self.symbols.at.column > 82
            || matches!(self.symbols.at.symbol, b' ' | b'a'..=b'z' | END);
        while is_comment && self.symbols.advance() != END {}
        is_comment
    }
}
