//! How a cell is written in code and in sheets.

use super::{EMPTY, Kind, Mismatch, NULL, Parser};
use crate::text::{
    chars::{CELL, DIGIT, DOT, QUOTE, WORD, ZERO, is},
    cursor::Cursor,
};

/// The spellings of a cell, where `#` stands for its value. One with no `#` is a blank.
#[rustfmt::skip]
const SPELLINGS: &[&str] = &[
    "#", "\"#\"", "'#'", "b'#'", "#u8", "#L", "Some(#)", "Just #", "np.int64(#)", "**#**",
    "\"\"", "''", "\" \"", "' '", "null", "NULL", "None", "Nothing", "nil", "nan", "NaN", "NA", "undefined",
];

/// Passes over one cell, and gives its character.
pub fn cell(text: &mut Cursor<'_>) -> Option<u8> {
    let (start, first) = (text.at, Some(text.peek()).filter(|&c| is(c, WORD | QUOTE))?);
    let may_fit = |spelling: &[u8]| matches!(*spelling, [c, ..] if c == first || c == b'#');
    for spelling in SPELLINGS.iter().map(|it| it.as_bytes()).filter(|it| may_fit(it)) {
        let mut cell = if is(first, QUOTE) { EMPTY } else { NULL };
        let is_spelled = spelling.iter().all(|&wanted| match wanted {
            b'#' => value(text).map(|value| cell = value).is_some(),
            _ => text.take() == wanted,
        });
        if is_spelled && !text.sees(WORD) {
            return Some(cell);
        }
        text.at = start;
    }
    None
}

/// A blank, or a digit that may be written as a float. `-1` is the same blank as `?`.
fn value(text: &mut Cursor<'_>) -> Option<u8> {
    if text.eat_str("-1") {
        return Some(b'?');
    }
    let cell = text.take();
    if is(cell, DIGIT) && text.eat(DOT) {
        text.skip(ZERO);
        text.eat_str("e+00");
    }
    is(cell, CELL).then_some(cell)
}

/// Says why the field at `start` is no cell.
pub fn blame(parser: &mut Parser<'_>, start: usize) -> Mismatch {
    let (mut text, mut found) = (Cursor { at: start, ..parser.text }, 0);
    let is_quoted = text.eat(QUOTE);
    while found <= 9999 && text.sees(DIGIT) {
        found = 10 * found + u32::from(text.take() - b'0');
    }
    match found {
        10..=9999 => parser.fail(Kind::Value { row: 1, found }, start),
        _ if is_quoted && !text.follows(DIGIT) && !text.sees(WORD | QUOTE) => {
            parser.unexpected(start)
        }
        _ => parser.unexpected(text.at),
    }
}
