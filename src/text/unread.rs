//! Whether a word that no grammar took is part of a title, or a damaged line. Here and in `shape`
//! is the only guesswork: it can cause or miss an error, but it never gives a cell.

use super::{
    chars::{BLANK, CELL, DIGIT, DOT, LINE_END, PLUS, QUERY, SYMBOL, WORD, ZERO, class_of, is},
    cursor::Cursor,
    error::ParseErrorKind as Kind,
    grammar::{MANY, Parser},
};

/// Longer than a SHA-256 hash.
const LONG: u32 = 72;

/// Longer than an id or a time, and as long as a line that was cut short.
const CUT: u32 = 24;

/// With any but a title, the parser has the fault.
#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    Title,
    /// This is an error only in a text that has no board.
    Doubt,
    Error,
}

/// Passes over a word with any odd symbols in it, or else over one character. A damaged line becomes
/// the fault, unless there is an error already.
pub fn judge_word(parser: &mut Parser<'_>, verdict: &mut Verdict) {
    let text = &mut parser.text;
    let start = text.at;
    if !text.sees(WORD) {
        text.take();
        return;
    }
    let begins_with_cells = text.count(CELL, !CELL) >= CUT;
    let (mut len, mut cells, mut digits, mut blanks, mut class, mut stray) = (0, 0, 0, 0, 0, None);
    while text.sees(SYMBOL) {
        let (at, c) = (text.at, text.take());
        // A board may follow a label in another script.
        if !is(c, WORD) && text.count(CELL, !CELL) == 81 {
            break;
        }
        len += u32::from(!is(c, PLUS));
        cells += u32::from(is(c, CELL));
        digits += u32::from(is(c, DIGIT));
        blanks += u32::from(is(c, BLANK));
        class |= class_of(c) & BLANK;
        stray = stray.or(is(c, QUERY | !(CELL | PLUS)).then_some(at));
    }

    // An id, a time or a float has fewer blanks, or several kinds of them.
    let is_sparse = 3 * blanks >= len && class.is_power_of_two();
    let is_line = match digits {
        0 => class == DOT && ((80..=82).contains(&cells) || len == 81 && is_sparse),
        _ if cells < len => begins_with_cells || cells >= LONG || len >= LONG && digits >= MANY,
        _ => len >= CUT || is_sparse && len >= if class == ZERO { 15 } else { 10 },
    };
    match (text.behind(), len, stray) {
        _ if *verdict == Verdict::Error => return,
        ([.., b'0'..=b'9', b'E' | b'e', b'+', b'6'..=b'8', _], ..) => {
            parser.fail(Kind::Rounded, start)
        }
        _ if !is_line => return,
        (_, 81, None) => parser.unexpected(start),
        (_, 81, Some(stray)) => parser.unexpected(stray),
        (_, 80 | 82, Some(stray)) if cells < len => parser.unexpected(stray),
        (_, found, _) => parser.fail(Kind::CellCount { found }, start),
    };
    *verdict = Verdict::Error;
}

/// Whether this `#` begins no comment, but the number of a board on its line.
pub fn is_number_sign(text: &mut Cursor<'_>) -> bool {
    text.look(|text| {
        let is_number = text.eat_str("#") && (1..9).contains(&text.skip(DIGIT));
        text.eat(DOT);
        // Without a limit on the fields between them, a long line would be read again at each `#`.
        is_number && (0..40).any(|_| text.skip(!(WORD | LINE_END)) > 0 && text.skip(WORD) >= CUT)
    })
}
