//! Splits a line into words, delimiters and brackets. Spaces, quotes and comments are dropped.

use super::{
    class::{Class, Kinds},
    lines::Line,
    symbols::{Position, Symbols},
    word::{Word, pack},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Token {
    Bar,
    Semicolon,
    Comma,
    Tab,
    Open,
    Close,
    Word,
    /// A character that parts words but not cells, such as `:`.
    Joiner,
    /// `""` or `" "`.
    EmptyString,
}

pub struct Tokens<'a> {
    pub symbols: Symbols<'a>,
    /// The last token, if it was a word or a joiner. Otherwise empty, and where that token was.
    pub word: Word<'a>,
}

impl<'a> Tokens<'a> {
    pub fn new(line: &'a Line<'a>) -> Self {
        let symbols = Symbols { at: Position::after(0, line.number), line };
        Self { symbols, word: Word::new(symbols) }
    }

    pub fn next(&mut self) -> Option<Token> {
        let is_first = self.symbols.at.place.column == 0;
        let mut is_spaced = false;
        let mut is_wrapped = false;
        loop {
            self.word.restart(&self.symbols.at);
            let symbol = self.symbols.at.symbol;
            let class = Class::of(symbol);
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
            self.symbols.advance();
            match class {
                Class::Joiner if self.skip_comment(symbol, is_spaced, is_first) => {}
                Class::Joiner if is_spaced && symbol == b':' => return Some(Token::Bar),
                Class::Joiner => {
                    self.word.push(symbol);
                    // The slashes of a URL begin no comment.
                    self.symbols.accept(b'/');
                    return Some(Token::Joiner);
                }
                Class::Quote if self.read_empty_string(symbol) => return Some(Token::EmptyString),
                Class::Backslash => _ = self.symbols.accept(b'n'),
                Class::End => return None,
                Class::Bar => return Some(Token::Bar),
                Class::Semicolon => return Some(Token::Semicolon),
                Class::Comma => return Some(Token::Comma),
                Class::Tab => return Some(Token::Tab),
                Class::Open => return Some(Token::Open),
                Class::Close => return Some(Token::Close),
                _ => {}
            }
            is_spaced = class == Class::Space;
        }
    }

    fn read_word(&mut self) {
        while Class::of(self.symbols.at.symbol).is_in_word() {
            self.word.push(self.symbols.at.symbol);
            self.symbols.advance();
        }
    }

    /// Whether the word only dresses up what follows, as in `b'5'`, `Some(5)` and `np.int64(5)`.
    fn is_literal_prefix(&self) -> bool {
        let word = &self.word;
        match self.symbols.at.symbol {
            b'\'' | b'"' => matches!(u8::try_from(word.name()), Ok(b'b' | b'u')),
            b'(' => {
                word.name() == const { pack(b"Some") }
                    || (word.first() == b'n' && word.tally.kinds.contains(Kinds::DOT))
            }
            _ => false,
        }
    }

    /// Follows up a quote, and tells whether it began an empty string.
    fn read_empty_string(&mut self, quote: u8) -> bool {
        if !self.symbols.at.is_quoted {
            self.symbols.accept(b' ');
            if self.symbols.accept(quote) {
                return true;
            }
        }
        self.symbols.at.is_quoted ^= true;
        false
    }

    /// Skips the comment that the symbol just passed begins, if it begins one.
    fn skip_comment(&mut self, passed: u8, is_spaced: bool, is_first: bool) -> bool {
        let is_block = match (passed, self.symbols.at.symbol) {
            _ if self.symbols.at.is_quoted => return false,
            // Within a line, `#12` is a number and `#N/A` is a spreadsheet's error.
            (b'#', b'0'..=b'9') if !is_first => return false,
            (b'#', b'A'..=b'Z') if !is_spaced => return false,
            (b'#', _) | (b'/', b'/') => false,
            (b'/', b'*') if is_spaced => true,
            _ => return false,
        };
        loop {
            let symbol = self.symbols.at.symbol;
            self.symbols.advance();
            if symbol == b'\n' || (is_block && symbol == b'*' && self.symbols.accept(b'/')) {
                return true;
            }
        }
    }
}
