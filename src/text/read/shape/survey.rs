//! Takes the measure of a line, before its cells are read.

use crate::text::read::lex::{
    tokens::{Token, Tokens},
    word::{Tally, Word},
};

#[derive(Default)]
#[repr(C)]
pub struct Survey {
    /// The symbols of all words. A bracket counts as a stray, and no symbol of a cell does.
    pub tally: Tally,
    pub words: u32,
    /// The words that are one cell each, and those that are nine.
    pub cell_words: u32,
    pub row_words: u32,
    pub longest_word: u32,
    /// The count of each delimiter, indexed by its token.
    pub delimiters: [u32; 4],
    /// The distance from each bar to the next, or 0 if that varies.
    pub bar_pitch: u32,
    last_bar: u32,
    /// Whether a bar comes before any word, and whether the last token is one too.
    pub starts_with_bar: bool,
    pub is_framed: bool,
    /// Whether some word is not three symbols after a bar and a space, as all are in `| 53. |`.
    pub is_off_centre: bool,
}

impl Survey {
    /// Measures the rest of the line.
    pub fn take(&mut self, tokens: &mut Tokens<'_>) {
        *self = Self::default();
        while let Some(token) = tokens.next() {
            self.add(token, &tokens.word);
        }
    }

    #[inline(never)]
    fn add(&mut self, token: Token, word: &Word<'_>) {
        if token != Token::Tab {
            self.starts_with_bar |= token == Token::Bar && self.words == 0;
            self.is_framed = self.starts_with_bar && token == Token::Bar;
        }
        let past_bar = word.start.at.column - self.last_bar;
        if token == Token::Bar {
            self.bar_pitch =
                if self.bars() <= 1 || past_bar == self.bar_pitch { past_bar } else { 0 };
            self.last_bar += past_bar;
        }
        let (tally, sum) = (&word.tally, &mut self.tally);
        match token {
            Token::Word => {
                self.words += 1;
                self.is_off_centre |= (past_bar, tally.length) != (2, 3);
                self.longest_word = self.longest_word.max(tally.length);
                sum.length += tally.length;
                sum.numerals += tally.numerals;
                sum.classes |= tally.classes;
                if word.cell.is_some() {
                    self.cell_words += 1;
                } else {
                    sum.strays += tally.strays;
                    self.row_words += u32::from(word.is_row() && !word.is_drawn());
                }
            }
            Token::Open | Token::Close => sum.strays += 1,
            Token::Bar | Token::Semicolon | Token::Comma | Token::Tab => {
                self.delimiters[token as usize] += 1;
            }
        }
    }

    pub fn bars(&self) -> u32 {
        self.delimiters[Token::Bar as usize]
    }
}
