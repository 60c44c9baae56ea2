//! Splits a line into words, delimiters and brackets. Spaces, quotes and comments are dropped.

use super::{
    lines::Line,
    symbols::{ELLIPSIS, Symbols},
    word::Word,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Token {
    Bar,
    Semicolon,
    Comma,
    Tab,
    /// It is in [`Tokens::word`].
    Word,
    /// A character that parts words but not cells, such as `:`. It is in [`Tokens::word`] too.
    Joiner,
    /// `""` or `" "`.
    EmptyString,
    /// `[` or `{`.
    Open,
    /// `(`.
    OpenRound,
    Close,
}

/// A position between two tokens of a line.
#[derive(Clone, Copy, Default)]
pub struct Bookmark {
    offset: usize,
    characters: u32,
    is_quoted: bool,
}

impl Bookmark {
    /// The position after `length` ASCII characters, none of them a quote.
    pub const fn after_ascii(length: u8) -> Self {
        Self { offset: length as usize, characters: length as u32, is_quoted: false }
    }
}

pub struct Tokens<'a> {
    pub symbols: Symbols<'a>,
    /// The last word or joiner. Other tokens leave it empty, at their own place.
    pub word: Word,
    is_quoted: bool,
}

impl<'a> Tokens<'a> {
    pub fn new(line: Line<'a>) -> Self {
        Self { symbols: Symbols::new(line, 0, 0), word: Word::new(), is_quoted: false }
    }

    pub fn bookmark(&self) -> Bookmark {
        let Symbols { offset, place, .. } = self.symbols;
        Bookmark { offset, characters: place.column - 1, is_quoted: self.is_quoted }
    }

    pub fn seek(&mut self, line: Line<'a>, bookmark: Bookmark) {
        self.symbols = Symbols::new(line, bookmark.offset, bookmark.characters);
        self.is_quoted = bookmark.is_quoted;
    }

    pub fn next(&mut self) -> Option<Token> {
        // A comment must begin the line or follow a space: `http://` and `#N/A` begin none.
        let mut is_spaced = self.symbols.place.column == 1;
        let mut is_first = is_spaced;
        loop {
            let Symbols { symbol, character, place, .. } = self.symbols;
            self.word.restart(place);
            if !is_separator(symbol) {
                self.read_word();
                // The prefix of a literal such as `b'5'`.
                if matches!(self.word.symbols(), [b'b' | b'u']) && self.symbols.symbol == b'\'' {
                    continue;
                }
                return Some(Token::Word);
            }
            if symbol == b'\n' {
                return None;
            }
            self.symbols.advance();
            let may_comment = is_spaced && !self.is_quoted;
            let next = self.symbols.symbol;
            match symbol {
                // Within a line, `#12` is a number.
                b'#' if may_comment && (is_first || !next.is_ascii_digit()) => return None,
                b'/' if may_comment && next == b'/' => return None,
                b'/' if may_comment && next == b'*' && self.symbols.peek(1) == b' ' => {
                    self.skip_block_comment();
                }
                b'#' | b'/' | b':' | b'=' => {
                    self.word.push(symbol, character, place.column);
                    return Some(Token::Joiner);
                }
                b'"' | b'\'' => {
                    if self.read_quote(symbol) {
                        return Some(Token::EmptyString);
                    }
                }
                b'\\' => _ = self.symbols.accept(b'n'),
                b'|' => return Some(Token::Bar),
                b';' => return Some(Token::Semicolon),
                b',' => return Some(Token::Comma),
                b'\t' => return Some(Token::Tab),
                b'[' | b'{' => return Some(Token::Open),
                b'(' => return Some(Token::OpenRound),
                b']' | b'}' | b')' => return Some(Token::Close),
                _ => {}
            }
            is_spaced = symbol == b' ';
            is_first &= is_spaced;
        }
    }

    fn read_word(&mut self) {
        while !is_separator(self.symbols.symbol) {
            let Symbols { symbol, character, place, .. } = self.symbols;
            let (symbol, repeats) = if symbol == ELLIPSIS { (b'.', 3) } else { (symbol, 1) };
            for _ in 0..repeats {
                self.word.push(symbol, character, place.column);
            }
            self.symbols.advance();
        }
        // `Some(5)` and `np.int64(5)` stand for what they wrap.
        if matches!(self.word.symbols(), [b'S', b'o', b'm', b'e'] | [b'n', b'p', b'.', ..])
            && self.symbols.symbol == b'('
            && self.symbols.peek(2) == b')'
        {
            self.symbols.advance();
            let Symbols { symbol, character, place, .. } = self.symbols;
            self.word.restart(place);
            self.word.push(symbol, character, place.column);
            self.symbols.advance();
            self.symbols.advance();
        }
    }

    /// Follows up a quote, and tells whether it began an empty string.
    fn read_quote(&mut self, quote: u8) -> bool {
        if !self.is_quoted {
            self.symbols.accept(b' ');
            if self.symbols.accept(quote) {
                return true;
            }
        }
        self.is_quoted = !self.is_quoted;
        false
    }

    fn skip_block_comment(&mut self) {
        loop {
            let symbol = self.symbols.symbol;
            self.symbols.advance();
            if symbol == b'\n' || (symbol == b'*' && self.symbols.accept(b'/')) {
                return;
            }
        }
    }
}

fn is_separator(symbol: u8) -> bool {
    const SEPARATORS: [u8; 32] = {
        // `>` quotes mail, backticks quote Markdown, and DOS ends a file with 0x1A.
        let mut symbols: &[u8] = b" \t\n\x0C\x1A>`\\\"'#/:=|;,[]{}()";
        let mut set = [0; 32];
        while let [symbol, rest @ ..] = symbols {
            set[*symbol as usize / 8] |= 1 << (*symbol % 8);
            symbols = rest;
        }
        set
    };
    SEPARATORS[usize::from(symbol / 8)] >> (symbol % 8) & 1 == 1
}
