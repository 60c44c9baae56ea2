//! Reads a line as one row, or as a board whose cells or rows stand apart.

use super::{
    cells::{Cells, Role},
    survey::Survey,
};
use crate::text::read::{
    decode::symbols::{END, Symbols},
    lex::{
        class::Classes,
        tokens::{Token, Tokens},
    },
};

/// Fewer symbols than this are more likely a number than a damaged row.
pub const SHORTEST_ROW: u32 = 7;

/// More cells than this are meant as a board, not as a row.
pub const LONGEST_ROW: u32 = 40;

/// The delimiters in order of precedence, each with the number of them that makes a line one of
/// fields. Up to four bars only frame the boxes.
const DELIMITERS: [(Token, u8); 4] =
    [(Token::Bar, 5), (Token::Semicolon, 3), (Token::Comma, 3), (Token::Tab, 3)];

/// The fields of a row that has one bar between cells and two around boxes.
const DOUBLED_BARS: u32 = 15;

/// The distance between the bars of `| 53. |`.
const PADDED_BOX: u32 = 6;

/// Reads the rest of a line, which is `width` characters wide, in the one shape that its `survey`
/// allows.
pub fn read(tokens: &mut Tokens<'_>, survey: &Survey, width: u32, cells: &mut Cells<u8>) {
    let has_boxes = survey.is_framed && survey.bars() == 4;
    let needs_spaces = survey.tally.length < 9 && Classes::DIGIT.contains(survey.tally.classes);
    cells.layout = if has_boxes { survey.bar_pitch } else { width };
    if survey.row_words > 4 {
        read_groups(tokens, cells);
    } else if let Some((delimiter, count)) = field_delimiter(survey) {
        cells.layout = count + 1;
        // With eight bars, those at the ends stand beside empty cells.
        read_fields(tokens, delimiter, survey.is_framed && count != 8, cells);
    } else if needs_spaces && has_boxes && matches!(survey.bar_pitch, 4 | 6..) {
        // In a box four wide, either side could be the padding.
        while !matches!(tokens.symbols.at.symbol, b'|' | END) {
            tokens.symbols.advance();
        }
        for _ in 0..3 {
            read_box(&mut tokens.symbols, survey.bar_pitch - 1, cells);
            tokens.symbols.advance();
        }
    } else if needs_spaces && width == 9 && survey.bars() == 0 {
        for _ in 0..9 {
            cells.push_symbol(tokens.symbols.advance(), &tokens.symbols);
        }
    } else {
        // Among rows with spaces for blanks, a symbol in a box's padding would shift the cells.
        if cells.layout == PADDED_BOX && survey.is_off_centre {
            cells.layout = 0;
        }
        // `5.0 3.0 0.0` is what is left of a row of floats.
        let is_tight = survey.cell_words < survey.words
            && matches!((survey.words, survey.longest_word), (1, _) | (3 | 27, 3 | 4));
        read_words(tokens, is_tight, survey.words > LONGEST_ROW, cells);
    }
}

/// The delimiter and its count, if the line is made of fields of one cell each.
#[inline(never)]
fn field_delimiter(survey: &Survey) -> Option<(Token, u32)> {
    let Survey { words, tally, .. } = *survey;
    // A board that writes out its blanks has no empty cells, whatever ends the line.
    if words > LONGEST_ROW && tally.has(Classes::BLANK) {
        return None;
    }
    // Words that are all longer than a cell are a row's boxes.
    if survey.cell_words == 0 && tally.length >= SHORTEST_ROW {
        return None;
    }
    let (&(delimiter, _), &count) = DELIMITERS
        .iter()
        .zip(&survey.delimiters)
        .find(|((_, least), count)| **count >= u32::from(*least))?;
    (words <= count + 1).then_some((delimiter, count))
}

/// `5 3 . | . 7 . | . . .`, or where the words are tight, `53.|.7.|...`.
fn read_words(tokens: &mut Tokens<'_>, is_tight: bool, is_board: bool, cells: &mut Cells<u8>) {
    while let Some(token) = tokens.next() {
        match token {
            Token::Word if is_tight => cells.push_symbols(&tokens.word),
            Token::Word => cells.push_word(&tokens.word),
            Token::Semicolon if is_board => cells.end_row(),
            Token::Open | Token::Close => cells.blame(&tokens.word.start),
            _ => {}
        }
    }
}

/// `17 53..7.... 6..195... (and so on) 3.4`: a board as nine words, among other fields.
fn read_groups(tokens: &mut Tokens<'_>, cells: &mut Cells<u8>) {
    while tokens.next().is_some() {
        // A group that lost or gained a cell must spoil the count, not leave room for an id.
        let is_damaged = (1..81).contains(&cells.count) && tokens.word.tally.length >= SHORTEST_ROW;
        if tokens.word.is_row() || is_damaged {
            cells.push_symbols(&tokens.word);
            cells.end_row();
        }
    }
}

/// `5,3,,,7,,,,` or `| 5 | 3 |   |   | 7 |   |   |   |   |`.
fn read_fields(tokens: &mut Tokens<'_>, delimiter: Token, is_framed: bool, cells: &mut Cells<u8>) {
    // Nothing stands before the bar that opens a frame, or after the one that closes it.
    let mut is_empty = !is_framed;
    let mut last_written = 0;
    while let Some(token) = tokens.next() {
        if token == delimiter {
            if cells.layout == DOUBLED_BARS {
                tokens.symbols.accept(b'|');
            }
            if is_empty {
                cells.push_symbol(b' ', &tokens.word.start);
            }
            is_empty = true;
        } else if token == Token::Word {
            cells.push_word(&tokens.word);
            is_empty = false;
            if tokens.word.tally.length > 0 {
                last_written = cells.count;
            }
        } else if matches!(token, Token::Open | Token::Close) {
            cells.blame(&tokens.word.start);
        }
    }
    if last_written <= 9 && (10..LONGEST_ROW).contains(&cells.layout) && delimiter != Token::Bar {
        (cells.count, cells.role) = (
            9,
            if cells.values[0] == 0 && cells.blanks == Classes::SPACE {
                Role::Adrift
            } else {
                Role::Plain
            },
        );
    } else if is_empty && !is_framed {
        cells.push_symbol(b' ', &tokens.word.start);
    }
}

/// Reads the next `width` characters, where each digit belongs to the third that it stands in.
fn read_box(symbols: &mut Symbols<'_>, width: u32, cells: &mut Cells<u8>) {
    // How far the middle of the next character is into its cell, in sixths of a character.
    let mut sixths = 3;
    for _ in 0..3 {
        let mut cell = b' ';
        while sixths < 2 * width {
            if symbols.advance() != b' ' {
                if cell != b' ' || !symbols.at.symbol.is_ascii_digit() {
                    cells.blame(symbols);
                }
                cell = symbols.at.symbol;
            }
            sixths += 6;
        }
        sixths -= 2 * width;
        cells.push_symbol(cell, symbols);
    }
}
