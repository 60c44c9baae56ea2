//! The rows of a grid, where each cell is one character. Each function gives the row's layout.
//!
//! ```text
//! 53..7....      5 3 . | . 7 . | . . .      | 5 3   |   7   |       |
//! ```

use super::{Kind, Outcome, Parser, rows::ends_row};
use crate::text::{
    chars::{BAR, CELL, CLUE, LINE_END, PADDING, QUOTE, SPACE, any_of},
    cursor::Cursor,
};

/// The layout of nine characters with nothing between them.
pub const TIGHT: u32 = 0;

/// The layout of `| 5 3 . | . 7 . | . . . |`.
pub const SPACED_FRAME: u32 = u32::from_le_bytes([1, b' ', b'|', 1]);

/// A row with visible blanks. Its layout is what stands at the left, within a box, between boxes
/// and at the right.
pub fn row(parser: &mut Parser<'_>) -> Outcome<u32> {
    let Parser { text, cells, .. } = parser;
    let frame = |separator| u8::from(separator == b'|');
    let (start, mut layout, mut is_regular) = (text.at, [frame(separator(text)), 0, 0, 0], true);
    while text.sees(CELL) {
        cells.push(text.take());
        let found = separator(text);
        match cells.len {
            1 => layout[1] = found,
            3 => layout[2] = found,
            6 => is_regular &= layout[2] == found,
            9 => layout[3] = frame(found),
            _ => is_regular &= layout[1] == found,
        }
    }
    let end = text.at;
    if !ends_row(text) {
        Err(parser.unexpected(end))
    } else if cells.len != 9 {
        Err(parser.wrong_length(start))
    } else if !is_regular {
        Err(parser.fail(Kind::RowLayout { row: 1 }, start))
    } else {
        Ok(u32::from_le_bytes(layout))
    }
}

/// Passes over padding and bars. Gives a bar if there was one, or else a space, or else 0.
fn separator(text: &mut Cursor<'_>) -> u8 {
    let has_space = text.skip(PADDING) > 0;
    let has_bar = text.skip(const { any_of("|!:") }) > 0;
    text.skip(PADDING);
    if has_bar { b'|' } else { b' ' * u8::from(has_space) }
}

/// A row of exactly nine characters, with spaces for blanks.
pub fn bare_row(parser: &mut Parser<'_>) -> Outcome<u32> {
    let Parser { text, cells, .. } = parser;
    let start = text.at;
    while text.sees(CLUE | SPACE) {
        cells.push(text.take());
    }
    match (text.sees(LINE_END | QUOTE) && ends_row(text), cells.len) {
        (true, 9) => Ok(TIGHT),
        (true, _) => Err(parser.wrong_length(start)),
        (false, _) => Err(parser.unexpected(parser.text.at)),
    }
}

/// A row with spaces for blanks, in three closed boxes of one width. The cells of a box stand at
/// its middle, and `stride` to either side.
pub fn boxed_row(parser: &mut Parser<'_>, stride: u32) -> Outcome<u32> {
    let Parser { text, cells, .. } = parser;
    let start = text.at;
    text.skip(PADDING);
    let mut is_regular = text.eat(BAR);
    let width = if is_regular { text.count(!BAR, BAR) } else { 0 };
    while is_regular && cells.len < 9 {
        for place in 1..=width {
            let distance = place.abs_diff(width.div_ceil(2));
            if text.sees(!(CLUE | SPACE | BAR | LINE_END)) {
                return Err(parser.unexpected(parser.text.at));
            }
            match (text.take(), distance == 0 || distance == stride) {
                (b' ', true) => cells.push(b'.'),
                (b' ', false) => {}
                (clue @ b'1'..=b'9', true) => cells.push(clue),
                _ => is_regular = false,
            }
        }
        is_regular &= text.eat(BAR) && width > 2 * stride;
    }
    if is_regular && ends_row(text) {
        Ok(width)
    } else {
        Err(parser.fail(Kind::RowLayout { row: 1 }, start))
    }
}
