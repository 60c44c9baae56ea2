//! Names the shape of what no grammar took: a puzzle of another size, one with odd blanks, or a list
//! of clues.

use super::{
    chars::{
        CELL, CLOSER, CLUE, COMMA, Class, LETTER, LINE_END, OPENER, PLUS, SYMBOL, TAB, any_of,
    },
    cursor::Cursor,
    error::ParseErrorKind as Kind,
    grammar::Parser,
    unread::Verdict,
};

const ROW_END: Class = OPENER | CLOSER | LINE_END;
const STRAY: Class = SYMBOL & !CELL & !PLUS;

/// Judges the block of like rows that begins here, and passes over it.
pub fn judge(parser: &mut Parser<'_>) -> Verdict {
    let text = &mut parser.text;
    let (start, first) = (text.at, text.look(measure));
    let (mut rows, mut odd_rows, mut has_clue, mut end, mut misses) = (0, 0, false, start, 0);
    // Rules and brackets may stand between the rows.
    while misses < 5 && (3..=25).contains(&first.0) {
        let (clues, strays) = (text.count(CLUE, ROW_END), text.count(STRAY, ROW_END));
        if measure(text) == first {
            (rows, odd_rows, end, misses) = (rows + 1, odd_rows + strays.min(1), text.at, 0);
            has_clue |= clues > 0;
        } else if clues > 0 {
            break;
        }
        misses += 1;
        text.take();
    }
    let columns = first.0;
    text.at = end;
    parser.fail(Kind::Size { rows, columns }, start);
    match (rows, columns, odd_rows) {
        _ if !has_clue => Verdict::Title,
        (3.., 9, _) if 2 * odd_rows > rows => {
            let mut text = Cursor { at: start, ..parser.text };
            text.skip(!STRAY);
            parser.unexpected(text.at);
            Verdict::Error
        }
        (_, 9, ..) => Verdict::Title,
        // Each row may have a bullet before it.
        _ if first.1 == 2 => Verdict::Title,
        (16, 16, ..) | (7.., 7..=11, 0) => Verdict::Error,
        (4.., _, 0) if rows == columns => Verdict::Error,
        (3.., _, 0) => Verdict::Doubt,
        _ => Verdict::Title,
    }
}

/// Passes over a line or a list. Gives the number of its cells, and of its words if they are longer
/// than a cell.
fn measure(text: &mut Cursor<'_>) -> (u32, u32) {
    let (symbols, letters) = (text.count(SYMBOL, ROW_END), text.count(LETTER, ROW_END));
    let delimiter =
        if text.count(COMMA, ROW_END) > 0 { COMMA } else { TAB | const { any_of(";") } };
    let (delimiters, mut words) = (text.count(delimiter, ROW_END), 0);
    while !text.sees(ROW_END) {
        text.skip(!(SYMBOL | ROW_END));
        words += text.skip(SYMBOL).min(1);
    }
    match delimiters {
        // Letters are the digits of a 16x16 puzzle.
        _ if 2 * letters > symbols && symbols != 16 => (0, 0),
        _ if symbols < 2 * words || symbols == 0 => (words.max(delimiters + 1), 0),
        0 => (symbols, words),
        _ => (0, 0),
    }
}
