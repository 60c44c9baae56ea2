//! Names the shape of what no grammar took: a puzzle of another size, one with odd blanks, or a list
//! of clues.

use super::{
    chars::{
        BREAK, CELL, CLOSER, CLUE, COMMA, Class, LETTER, LINE_END, OPENER, PLUS, QUOTE, SYMBOL,
        TAB, any_of, is,
    },
    cursor::Cursor,
    error::ParseErrorKind as Kind,
    grammar::Parser,
    unread::Verdict,
};

const ROW_END: Class = OPENER | CLOSER | LINE_END;
const STRAY: Class = SYMBOL & !CELL & !PLUS;

/// Passes over the block of like rows that begins here. If its shape says more than the `verdict` so
/// far, that becomes the fault.
pub fn judge(parser: &mut Parser<'_>, verdict: &mut Verdict) {
    let text = &mut parser.text;
    let (start, first) = (text.at, text.look(measure));
    let (mut rows, mut odd_rows, mut has_clue, mut end, mut misses) = (0, 0, false, start, 0);
    // Rules and brackets may stand between the rows.
    while misses < 5 && (3..=25).contains(&first.0) {
        let (row, size) = (text.at, measure(text));
        let holds = |class| Cursor { bytes: text.behind(), at: row }.finds(class);
        if size == first {
            (rows, odd_rows, end, misses) =
                (rows + 1, odd_rows + u32::from(holds(STRAY)), text.at, 0);
            has_clue |= holds(CLUE);
        } else if holds(CLUE) {
            break;
        }
        misses += 1;
        text.take();
    }
    let columns = first.0;
    text.at = end;
    *verdict = match (rows, columns, odd_rows) {
        _ if !has_clue => return,
        (3.., 9, _) if 2 * odd_rows > rows => {
            let mut text = Cursor { at: start, ..parser.text };
            text.skip(!STRAY);
            parser.unexpected(text.at);
            *verdict = Verdict::Error;
            return;
        }
        // Each row may have a bullet before it.
        _ if columns == 9 || first.1 == 2 => return,
        (16, 16, ..) | (7.., 7..=11, 0) => Verdict::Error,
        (4.., _, 0) if rows == columns => Verdict::Error,
        (3.., _, 0) if *verdict == Verdict::Title => Verdict::Doubt,
        _ => return,
    };
    parser.fail(Kind::Size { rows, columns }, start);
}

/// Passes over a line or a list. Gives the number of its cells, and of its words if they are longer
/// than a cell.
fn measure(text: &mut Cursor<'_>) -> (u32, u32) {
    // A list may have a line for each item.
    let is_tall = text.follows(BREAK)
        && text.visibly_follows(OPENER)
        && text.count(COMMA, ROW_END) == 1
        && text.count(CELL, ROW_END) <= 2;
    let (mut symbols, mut letters, mut words, mut commas, mut others) = (0, 0, 0, 0, 0);
    let mut last = b' ';
    while !text.sees(if is_tall { ROW_END & !BREAK } else { ROW_END }) {
        let c = text.take();
        symbols += u32::from(is(c, SYMBOL));
        letters += u32::from(is(c, LETTER));
        words += u32::from(is(c, SYMBOL) && !is(last, SYMBOL));
        // A comma may follow a string that holds the whole row.
        commas += u32::from(is(c, COMMA) && !(is(last, QUOTE) && text.look(Cursor::finish_line)));
        others += u32::from(is(c, TAB | const { any_of(";") }));
        last = c;
    }
    match if commas > 0 { commas } else { others } {
        // Letters are the digits of a 16x16 puzzle.
        _ if 2 * letters > symbols && symbols != 16 => (0, 0),
        _ if symbols < 2 * words && is_tall => (words, 0),
        delimiters if symbols < 2 * words || symbols == 0 => (words.max(delimiters + 1), 0),
        0 => (symbols, words),
        _ => (0, 0),
    }
}
