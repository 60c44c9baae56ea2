//! Reads a plain line: one that is a single row, rule or title, or a board of 81 separate cells.
//!
//! A first pass takes the line's measure, and a second reads its cells in the way that fits.

use super::{
    Piece,
    cells::{Cells, LONGEST_ROW, SHORTEST_ROW},
    class::Kinds,
    tokens::{Token, Tokens},
    word::Tally,
};

/// The delimiters in order of precedence, each with the number of them that makes a line a row of
/// fields. Up to four bars only frame the boxes.
const DELIMITERS: [(Token, u32); 4] =
    [(Token::Bar, 5), (Token::Semicolon, 3), (Token::Comma, 3), (Token::Tab, 3)];

/// The bars of a row that has one between cells and two around boxes.
const DOUBLED_BARS: u32 = 14;

/// The measure of a line, up to its first bracket or 81-character board.
#[derive(Default)]
#[repr(C)]
pub struct Survey {
    /// Whether the first word is like a number or a date.
    starts_with_number: bool,
    /// Whether the first and the last token are bars.
    is_framed: bool,
    /// The words that are like rows.
    groups: u32,
    words: u32,
    /// The words that are one cell each.
    cell_words: u32,
    longest_word: u32,
    tally: Tally,
    /// The count of each of [`DELIMITERS`].
    delimiters: [u32; 4],
    bars: Bars,
}

#[derive(Default)]
struct Bars {
    last_column: u32,
    /// The distance from each to the next, or 0 if that varies.
    pitch: u32,
}

impl Bars {
    #[inline(never)]
    fn add(&mut self, column: u32, before: u32) {
        let distance = column - self.last_column;
        self.pitch = if before <= 1 || distance == self.pitch { distance } else { 0 };
        self.last_column = column;
    }
}

impl Survey {
    /// Takes the measure, and tells whether the line is plain.
    #[inline(never)]
    pub fn take(&mut self, tokens: &mut Tokens<'_>) -> bool {
        let mut first = None;
        while let Some(token) = tokens.next() {
            let word = &tokens.word;
            match token {
                Token::Open | Token::Close => return false,
                Token::Word if word.is_like_board() => return false,
                Token::Word => {
                    self.starts_with_number |= self.words == 0 && word.is_like_number();
                    self.words += 1;
                    self.groups += u32::from(word.is_like_row() && word.tally.numerals > 0);
                    self.longest_word = self.longest_word.max(word.tally.length);
                }
                Token::Bar | Token::Semicolon | Token::Comma | Token::Tab => {
                    if token == Token::Bar {
                        self.bars.add(word.place().column, self.delimiters[0]);
                    }
                    self.delimiters[token as usize] += 1;
                }
                Token::Joiner | Token::EmptyString => {}
            }
            self.tally.add(&word.tally);
            if word.as_cell().is_some() {
                self.cell_words += 1;
                self.tally.strays -= word.tally.strays;
            }
            if token != Token::Tab {
                self.is_framed = *first.get_or_insert(token) == Token::Bar && token == Token::Bar;
            }
        }
        true
    }

    /// Whether the line spells a board as nine groups of nine.
    pub fn has_groups(&self) -> bool {
        self.groups >= 5
    }

    /// Reads the line, from its start, into `cells`.
    #[inline(never)]
    pub fn read(&self, tokens: &mut Tokens<'_>, cells: &mut Cells) -> Piece {
        // With eight bars, those at the ends stand beside empty cells.
        cells.layout.is_framed = self.is_framed && self.delimiters[0] != 8;
        if let Some((delimiter, count)) = self.delimiter() {
            cells.layout.measure = count;
            read_fields(tokens, cells, delimiter);
        } else {
            let is_frame_of_digits = self.delimiters[0] == 4
                && self.is_framed
                && Kinds::DIGIT.contains(self.tally.kinds);
            if is_frame_of_digits {
                cells.layout.measure = self.bars.pitch + 1;
            }
            // In a box four wide, it cannot be told which side is padding.
            if is_frame_of_digits && self.tally.length < 9 && matches!(self.bars.pitch, 4 | 6..) {
                read_by_column(tokens, cells, self.bars.pitch - 1);
            } else {
                read_words(tokens, cells, self.is_spelled());
            }
        }
        self.judge(cells)
    }

    /// The delimiter and its count, if the line is made of fields that hold a cell each.
    fn delimiter(&self) -> Option<(Token, u32)> {
        let (&(delimiter, _), &count) =
            DELIMITERS.iter().zip(&self.delimiters).find(|((_, least), count)| *count >= least)?;
        // A whole board that spells out its blanks has no empty cells, whatever ends the line.
        let is_explicit = self.words > LONGEST_ROW && self.tally.kinds.intersects(Kinds::BLANK);
        let is_one_row = self.words == 1 && self.tally.length >= SHORTEST_ROW && count < 8;
        let is_triples = self.words == 27 && count < LONGEST_ROW;
        (self.words <= count + 1 && !is_explicit && !is_one_row && !is_triples)
            .then_some((delimiter, count))
    }

    /// Whether each character is a cell, as in `53. .7. ...`, rather than each word.
    fn is_spelled(&self) -> bool {
        self.words == 1 || matches!((self.words, self.longest_word), (3 | 27, 3 | 4))
    }

    fn judge(&self, cells: &Cells) -> Piece {
        let Tally { length, strays, .. } = self.tally;
        if self.is_drawing() {
            return match cells.count {
                8..=10 if cells.fault.is_none() && !cells.kinds.is_mixed() => Piece::RowOrRule,
                _ if length > 0 => Piece::Rule,
                0 => Piece::Gap,
                81 => Piece::Whole,
                _ => Piece::RowOrRule,
            };
        }
        if cells.is_sound_row() || (cells.count > LONGEST_ROW && strays * 4 <= length) {
            cells.piece()
        } else if strays == 0 {
            if self.is_like_numbers(cells) { Piece::RowOrCaption } else { Piece::Row }
        } else if (cells.count >= 9 && self.cell_words * 2 > self.words)
            || (strays <= 2 && cells.count.max(length) >= SHORTEST_ROW)
        {
            Piece::RowOrCaption
        } else {
            Piece::Text
        }
    }

    /// Whether the line has nothing but what frames are made of.
    fn is_drawing(&self) -> bool {
        let Tally { length, numerals, strays, kinds } = self.tally;
        let is_dotted_rule = kinds == Kinds::DOT && (11..=LONGEST_ROW).contains(&length);
        let has_strokes = kinds.intersects(Kinds::STROKE.union(Kinds::PUNCTUATION));
        let is_prose = kinds.contains(Kinds::LETTER) && strays * 2 >= length;
        numerals == 0 && (length == 0 || is_dotted_rule || (has_strokes && !is_prose))
    }

    /// Whether a line that is no sound row could as well be ids, dates or an ellipsis.
    fn is_like_numbers(&self, cells: &Cells) -> bool {
        let is_sheet_row = cells.layout.measure > 0 && self.longest_word == 1;
        let is_short = self.words <= 3 && (self.starts_with_number || self.tally.length <= 3);
        let has_long_words = self.words > 3 && self.cell_words * 2 < self.words;
        self.longest_word <= 10 && !is_sheet_row && (is_short || has_long_words)
    }
}

fn read_words(tokens: &mut Tokens<'_>, cells: &mut Cells, is_spelled: bool) {
    while let Some(token) = tokens.next() {
        match token {
            Token::Word | Token::Joiner if is_spelled => cells.push_characters(&tokens.word),
            Token::Word | Token::Joiner => cells.push_word(&tokens.word),
            Token::EmptyString => cells.push(b' '),
            _ => {}
        }
    }
}

fn read_fields(tokens: &mut Tokens<'_>, cells: &mut Cells, delimiter: Token) {
    let is_framed = cells.layout.is_framed && delimiter == Token::Bar;
    // Nothing stands before the bar that opens a frame, or after the one that closes it.
    let mut is_empty = !is_framed;
    let mut last_written = 0;
    while let Some(token) = tokens.next() {
        if token == delimiter {
            if cells.layout.measure == DOUBLED_BARS {
                tokens.symbols.accept(b'|');
            }
            if is_empty {
                cells.push(b' ');
            }
            is_empty = true;
        } else if matches!(token, Token::Word | Token::Joiner) {
            cells.push_word(&tokens.word);
            (is_empty, last_written) = (false, cells.count);
        }
    }
    if is_empty && !is_framed {
        cells.push(b' ');
    }
    if last_written <= 9 && (10..LONGEST_ROW).contains(&cells.count) && delimiter != Token::Bar {
        cells.layout.spare = (cells.count - 9) as u8;
        cells.count = 9;
    }
}

/// Puts each digit in the cell whose third of a box it stands in. `width` is that of a box.
fn read_by_column(tokens: &mut Tokens<'_>, cells: &mut Cells, width: u32) {
    let symbols = &mut tokens.symbols;
    while !matches!(symbols.at.symbol, b'|' | b'\n') {
        symbols.advance();
    }
    for _ in 0..3 {
        // How far the middle of the next character is into its cell, in sixths of a character.
        let mut sixths = 3;
        for _ in 0..3 {
            let mut cell = b' ';
            while sixths < 2 * width {
                symbols.advance();
                if symbols.at.symbol != b' ' {
                    if cell != b' ' || !symbols.at.symbol.is_ascii_digit() {
                        cells.blame(symbols);
                    }
                    cell = symbols.at.symbol;
                }
                sixths += 6;
            }
            sixths -= 2 * width;
            cells.push(cell);
        }
        symbols.advance();
    }
}
