//! Reads a plain line: one that is a single row, rule or title, or a board of 81 separate cells.
//!
//! A first pass takes the line's measure, and a second reads its cells in the way that fits.

use super::{
    Piece,
    cells::{Cells, Fields, LONGEST_ROW},
    tokens::{Token, Tokens},
    word::{Kinds, Tally},
};

/// The delimiters in order of precedence, each with the number of them that makes a line a row of
/// fields. Up to four bars only frame the boxes.
const DELIMITERS: [(Token, u32); 4] =
    [(Token::Bar, 5), (Token::Semicolon, 3), (Token::Comma, 3), (Token::Tab, 3)];

/// The measure of a line, up to its first bracket or 81-character board.
pub struct Survey {
    /// Whether the line has neither of those.
    pub is_plain: bool,
    /// The words that are like rows.
    groups: u32,
    words: u32,
    longest_word: u32,
    tally: Tally,
    /// Whether the first word begins as a number or a date does.
    starts_with_number: bool,
    /// The count of each of [`DELIMITERS`].
    delimiters: [u32; 4],
    /// The columns of the first four bars.
    bars: [u32; 4],
    /// Whether the first and the last token are bars.
    is_framed: bool,
}

impl Survey {
    pub fn of(tokens: &mut Tokens<'_>) -> Self {
        let mut survey = Self {
            is_plain: false,
            groups: 0,
            words: 0,
            longest_word: 0,
            tally: Tally::ZERO,
            starts_with_number: false,
            delimiters: [0; 4],
            bars: [0; 4],
            is_framed: false,
        };
        let mut first = None;
        while let Some(token) = tokens.next() {
            let word = &tokens.word;
            match token {
                Token::Open | Token::OpenRound | Token::Close => return survey,
                Token::Word if word.is_like_board() => return survey,
                Token::Word => {
                    if survey.words == 0 {
                        survey.starts_with_number = is_like_number(word.symbols());
                    }
                    survey.words += 1;
                    survey.groups += u32::from(word.is_like_row() && word.tally.numerals > 0);
                    survey.longest_word = survey.longest_word.max(word.tally.length);
                }
                Token::Bar | Token::Semicolon | Token::Comma | Token::Tab => {
                    let count = &mut survey.delimiters[token as usize];
                    if let (Token::Bar, Some(bar)) = (token, survey.bars.get_mut(*count as usize)) {
                        *bar = word.place.column;
                    }
                    *count += 1;
                }
                Token::Joiner | Token::EmptyString => {}
            }
            survey.tally.add(&word.tally);
            if token != Token::Tab {
                survey.is_framed = *first.get_or_insert(token) == Token::Bar && token == Token::Bar;
            }
        }
        survey.is_plain = true;
        survey
    }

    /// Whether the line spells a board as nine groups of nine.
    pub fn has_groups(&self) -> bool {
        self.groups >= 5
    }

    /// Reads the line, from its start, into `cells`.
    pub fn read(&self, tokens: &mut Tokens<'_>, cells: &mut Cells) -> Piece {
        if let Some((delimiter, count)) = self.delimiter() {
            cells.fields.delimiters = count;
            // With eight bars, those at the ends stand beside empty cells.
            read_fields(tokens, cells, delimiter, self.is_framed && count > 8);
        } else if let Some(width) = self.box_width() {
            read_by_column(tokens, cells, self.bars[0], width);
        } else {
            read_words(tokens, cells, self.is_spelled());
        }
        self.judge(cells)
    }

    /// The delimiter and its count, if the line is made of fields that hold a cell each.
    fn delimiter(&self) -> Option<(Token, u32)> {
        let (&(delimiter, _), count) =
            DELIMITERS.iter().zip(self.delimiters).find(|&(&(_, least), count)| count >= least)?;
        // A whole board that spells out its blanks has no empty cells, whatever ends the line.
        let is_explicit = self.words > LONGEST_ROW && self.tally.kinds.intersects(Kinds::BLANK);
        let is_one_row = self.words == 1 && self.tally.length == 9;
        let is_triples = self.words == 27 && count < LONGEST_ROW;
        (self.words <= count + 1 && !is_explicit && !is_one_row && !is_triples)
            .then_some((delimiter, count))
    }

    /// The width inside each box, if the line is an even frame with spaces for blanks.
    fn box_width(&self) -> Option<u32> {
        let [first, second, third, fourth] = self.bars;
        let width = second.wrapping_sub(first);
        let is_even = third.wrapping_sub(second) == width && fourth.wrapping_sub(third) == width;
        let has_only_digits = Kinds::DIGIT.contains(self.tally.kinds);
        (self.delimiters[0] == 4 && self.is_framed && is_even && width > 3 && has_only_digits)
            .then(|| width - 1)
    }

    /// Whether each character is a cell, as in `53. .7. ...`, rather than each word.
    fn is_spelled(&self) -> bool {
        self.words == 1 || matches!((self.words, self.longest_word), (3 | 27, 3 | 4))
    }

    fn judge(&self, cells: &Cells) -> Piece {
        let Tally { length, numerals, strays, kinds } = self.tally;
        let is_drawing = numerals == 0
            && (kinds.intersects(Kinds::STROKE.union(Kinds::PUNCTUATION)) || length == 0)
            && (!kinds.contains(Kinds::LETTER) || strays * 2 < length);
        if is_drawing {
            return match cells.count {
                9 if cells.is_sound_row() && cells.kinds.is_one_kind() => Piece::RowOrRule,
                81 if cells.fault.is_none() && length == 0 => Piece::Whole,
                _ if length == 0 => Piece::Gap,
                _ => Piece::Rule,
            };
        }
        if cells.is_sound_row() || (cells.count > LONGEST_ROW && strays * 4 <= length) {
            return cells.piece();
        }
        if strays > 0 {
            let is_near_row = strays <= 2 && (cells.count >= 7 || length >= 7);
            return if is_near_row { Piece::RowOrCaption } else { Piece::Text };
        }
        let is_few_numbers = self.starts_with_number
            && self.longest_word <= 10
            && (self.words <= 3 || length > self.words + 3);
        // So short a line is more often an ellipsis or a bullet than a row.
        if is_few_numbers || (numerals == 0 && length <= 4) {
            Piece::RowOrCaption
        } else {
            Piece::Row
        }
    }
}

fn is_like_number(symbols: &[u8]) -> bool {
    match symbols {
        [b'0', b'0', _, _, _, ..] => false,
        [b'0'..=b'9', ..] => !symbols.windows(2).any(|pair| matches!(pair, [b'.', b'.'])),
        _ => false,
    }
}

fn read_words(tokens: &mut Tokens<'_>, cells: &mut Cells, is_spelled: bool) {
    while let Some(token) = tokens.next() {
        match token {
            Token::Word | Token::Joiner if is_spelled => cells.push_characters(&tokens.word),
            Token::Word | Token::Joiner => cells.push_word(&tokens.word),
            Token::EmptyString => cells.push_nothing(),
            _ => {}
        }
    }
}

fn read_fields(tokens: &mut Tokens<'_>, cells: &mut Cells, delimiter: Token, is_framed: bool) {
    // Nothing stands before the bar that opens a frame, or after the one that closes it.
    let mut is_empty = !is_framed;
    let mut last_written = 0;
    while let Some(token) = tokens.next() {
        if token == delimiter {
            if is_empty {
                cells.fields.starts_empty |= cells.count == 0;
                cells.push_nothing();
            }
            is_empty = true;
        } else if matches!(token, Token::Word | Token::Joiner) {
            cells.push_word(&tokens.word);
            (is_empty, last_written) = (false, cells.count);
        }
    }
    if is_empty && !is_framed {
        cells.push_nothing();
    }
    if last_written <= 9 && (10..LONGEST_ROW).contains(&cells.count) && !is_framed {
        cells.fields = Fields { spare: cells.count - 9, ..cells.fields };
        cells.count = 9;
    }
}

/// Puts each digit in the cell whose third of a box it stands in.
fn read_by_column(tokens: &mut Tokens<'_>, cells: &mut Cells, first_bar: u32, width: u32) {
    let (mut bar, mut cells_before) = (first_bar, 0);
    while let Some(token) = tokens.next() {
        let column = tokens.word.place.column;
        if token == Token::Bar && column != first_bar {
            (bar, cells_before) = (column, cells_before + 3);
        }
        for (&symbol, offset) in tokens.word.symbols().iter().zip(column.saturating_sub(bar + 1)..)
        {
            let third = u32::from(offset * 3 >= width) + u32::from(offset * 3 >= width * 2);
            if cells.count > cells_before + third {
                cells.report(tokens.word.cell_error(1));
            }
            pad(cells, cells_before + third);
            cells.push_symbol(symbol);
        }
    }
    pad(cells, 9);
}

fn pad(cells: &mut Cells, count: u32) {
    while cells.count < count {
        cells.push_nothing();
    }
}
