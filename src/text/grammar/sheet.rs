//! The rows of a sheet, where each field is an item or empty.
//!
//! ```text
//! 5,3,,,7,,,,      "5";"3";;;"7";;;;      | 5 | 3 |   |   | 7 |   |   |   |   |      5.0 3.0 nan …
//! ```

use super::{EMPTY, Mismatch, Outcome, Parser, item, rows::ends_row};
use crate::text::{
    chars::{
        BAR, CLUE, Class, DELIMITER, END, HASH, LINE_END, OPENER, PADDING, QUOTE, SPACE, TAB,
        class_of,
    },
    cursor::Cursor,
};

/// Reads the fields of a line, however many. Gives its layout: the delimiter, and any frame.
pub fn fields(parser: &mut Parser<'_>) -> Outcome<u32> {
    let Parser { text, cells, .. } = parser;
    // In a string, a quote may follow an empty field.
    let is_escaped = text.behind().ends_with(b"n");
    let delimiter = text.look(delimiter);
    let padding = if delimiter == TAB { SPACE } else { PADDING };
    text.skip(padding);
    // Eight bars part nine fields, of which the first may be empty.
    let is_framed = text.sees(BAR) && text.count(BAR, END) != 8 && text.eat(BAR);
    let has_double_bars = is_framed && text.eat_str("| ");
    loop {
        text.skip(padding);
        let (start, cell) = (text.at, item::cell(text));
        let is_padded = text.skip(padding) > 0;
        let has_next = text.eat(delimiter);
        // `#N/A` is no comment.
        let may_end = is_padded || !text.sees(HASH);
        let may_close = cell.is_some() || is_escaped || !text.sees(QUOTE);
        let is_last = !has_next && may_end && may_close && ends_row(text);
        let is_sound = match delimiter {
            // Beside dots, `4.` could be two cells.
            SPACE => cell.is_some_and(|c| c != b'.') && (is_padded || is_last),
            _ => has_next || is_last,
        };
        if !is_sound || cells.len > 99 {
            return Err(item::blame(parser, start));
        }
        // LaTeX's sudoku package puts a full stop after the frame.
        if !(is_last && is_framed && matches!(cell, None | Some(b'.'))) {
            // No row in a frame is a spacer, so its blanks are as good as visible.
            cells.push(cell.unwrap_or(if is_framed { b'.' } else { EMPTY }));
        }
        if is_last {
            return Ok(delimiter | if is_framed { END } else { 0 });
        } else if has_double_bars {
            text.eat(BAR);
        }
    }
}

/// The delimiter after the first field, or else a space. Tabs before another delimiter only indent.
fn delimiter(text: &mut Cursor<'_>) -> Class {
    let has_tab = text.count(TAB, !PADDING) > 0;
    text.skip(PADDING);
    item::cell(text);
    text.skip(SPACE);
    match (text.sees(DELIMITER), has_tab) {
        (true, _) => class_of(text.peek()),
        (false, true) if text.sees(LINE_END) => TAB,
        (false, _) => SPACE,
    }
}

/// Reads a line of 81 fields.
pub fn read_line(parser: &mut Parser<'_>) -> Outcome {
    let start = parser.text.at;
    if fields(parser).and_then(|_| parser.finish(start)).is_ok() {
        return Ok(());
    }
    // A line with no empty field is for the array grammar to judge.
    let text = &mut parser.text;
    text.at = start;
    let is_full = text.count(DELIMITER, END) >= 36 && text.count(CLUE, END) >= 4;
    // In brackets, two delimiters together are more likely a slip.
    let (most_together, mut has_hole) = (1 + u32::from(text.count(OPENER, END) > 0), false);
    while is_full && !text.sees(LINE_END) {
        has_hole |= text.skip(DELIMITER) > most_together;
        text.skip(!(DELIMITER | LINE_END));
    }
    (parser.fault.end, parser.fault.cells) = (text.at, if has_hole { 81 } else { 0 });
    Err(Mismatch)
}
