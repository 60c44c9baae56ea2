//! An array: items with the same text between all those of a row, and the same between all rows.
//!
//! ```text
//! [[5, 3, 0, …], [6, …      "530070000" + "600195000" + …      530 070 000 600 195 000 …
//! ```
//!
//! So no bracket is counted and no language is known. A flat list is one row of 81 cells. The
//! grammar reads on while the gaps repeat, so a longer array is a fault.

use super::{Kind, Mismatch, Outcome, Parser, item};
use crate::target::SMALL_PROCESSOR;
use crate::text::{
    chars::{
        BREAK, CELL, CLOSER, COMMA, Class, DIGIT, END, OPENER, SEPARATOR, STROKE, SYMBOL, TAB,
        WHITE, WORD, any_of, class_of, is,
    },
    cursor::{Comment, Cursor},
};

/// Follows the name of a key or a variable.
const KEY: Class = any_of(":=");

/// The most characters in a gap, apart from white space and comments.
const MOST_VISIBLE: u32 = 32;

/// What an item holds.
#[derive(Clone, Copy, PartialEq)]
enum Item {
    Cell,
    Triple,
    Row,
}

/// The text between two items, less its comments.
#[derive(Default)]
struct Gap {
    /// A hash of its visible characters, which is the character if there is just one, or else 0.
    mark: u32,
    class: Class,
    breaks: u32,
}

pub fn read(parser: &mut Parser<'_>) -> Outcome {
    let text = &mut parser.text;
    let item = [Item::Row, Item::Triple, Item::Cell].into_iter().find(|item| item.is_at(text));
    let item = item.filter(|_| !is_bullet(text)).ok_or(Mismatch)?;
    if piece(parser, item).is_ok() {
        return Ok(());
    }
    // One slip breaks an array into as many as three pieces. If they add up, the first is to blame.
    let (mut first, mut cells) = (parser.fault, parser.fault.cells);
    for _ in 0..2 {
        parser.text.at = parser.fault.end;
        // A short list under another key is no piece of this one, but a long first row may be.
        let ends_list = |gap: Gap| gap.class & KEY != 0 && cells < 10;
        if cells >= 78
            || gap(&mut parser.text, item).is_none_or(ends_list)
            || piece(parser, item).is_ok()
        {
            break;
        }
        cells += parser.fault.cells;
        if (78..=93).contains(&cells) {
            (first.end, first.cells) = (parser.fault.end, cells);
        }
    }
    parser.fault = first;
    // A few long numbers in a row are no array.
    if item != Item::Cell && parser.fault.cells < 27 {
        parser.fault.cells = 0;
    }
    Err(Mismatch)
}

/// Reads items while their gaps repeat.
fn piece(parser: &mut Parser<'_>, item: Item) -> Outcome {
    let start = parser.text.at;
    parser.restart(start);
    let is_bracketed = item == Item::Cell && parser.text.visibly_follows(OPENER);
    let follows_item = parser.text.visibly_follows(COMMA);
    let (mut within_rows, mut between_rows, mut most_breaks) = (None, None, 1);
    let (mut row, mut row_start, mut before_row) = (1, start, 0);
    // Where the first row ends, and how many cells count if the second is a list of its own.
    let (mut first_end, mut first_cells) = (start, 2);
    // The widest gap, with the number of cells before it. A whole board may follow it.
    let mut parting = None;
    let (end, odd_gap) = loop {
        item.read(parser).inspect_err(|_| parser.fault.place_in_row(row))?;
        let (end, len) = (parser.text.at, parser.cells.len);
        let Some(gap) = gap(&mut parser.text, item) else { break (end, None) };
        // Late in an array, a new kind of empty line is its end. A date may follow the last row.
        let is_other = item == Item::Row && len == 81 && parser.text.count(WORD, !WORD) != 9;
        // Only rows of cells may each have a key.
        let has_key = gap.class & KEY != 0 && (item != Item::Cell || len != before_row + 9);
        if is_other || has_key || len > 63 && gap.breaks > most_breaks {
            break (end, None);
        }
        if gap.breaks >= most_breaks.max(2) && parting.is_none_or(|(_, before)| len < before + 81) {
            (parting, most_breaks) = (Some((end, len)), gap.breaks);
        }
        // Outside brackets, lines are for the grammar of rows, unless each has one cell.
        let is_break =
            gap.mark == 0 && gap.breaks > 0 && (!is_bracketed || parser.cells.class & STROKE != 0);
        let mark = match gap.mark {
            _ if is_break => b'\n'.into(),
            // Tabs are for the grammar of sheets, where two of them hold a blank.
            0 if gap.breaks == 0 && gap.class & TAB != 0 => break (end, None),
            mark => mark,
        };
        first_end = if len == 1 { end } else { first_end };
        if !item.is_parted_by(mark) || *within_rows.get_or_insert(mark) != mark {
            if len != before_row + 9 || is_break || *between_rows.get_or_insert(mark) != mark {
                break (end, Some(gap));
            }
            if row == 1 {
                (first_end, first_cells) = (end, if gap.class & KEY == 0 { 18 } else { 9 });
            }
            (row, row_start, before_row) = (row + 1, parser.text.at, len);
        }
    };

    parser.text.at = end;
    let (len, in_row) = (parser.cells.len, parser.cells.len - before_row);
    let gap_class = odd_gap.as_ref().map_or(END, |gap| gap.class);
    let is_flat = row == 1 && item != Item::Row;
    let is_crowded = item == Item::Cell && (is_flat && follows_item || gap_class & !SEPARATOR == 0);
    let (kind, at) = if len == 81 && is_crowded {
        // Some other value stands in the same list.
        (Kind::CellCount { found: 82 }, start)
    } else if len == 81 && (is_flat || in_row == 9) {
        return parser.finish(start);
    } else if gap_class & (END | CLOSER) == 0 && gap_class & SYMBOL != 0 && in_row != 9 {
        let mut text = parser.text.clone();
        text.skip(!SYMBOL);
        return Err(parser.unexpected(text.at));
    } else if gap_class & (END | CLOSER | BREAK) == 0 && !is_flat && in_row != 9 {
        (Kind::RowLayout { row }, end)
    } else if in_row == 9 {
        (Kind::RowCount { found: row }, start)
    } else if is_flat && (odd_gap.is_none() || len > 16) {
        (Kind::CellCount { found: len }, start)
    } else {
        (Kind::RowLength { row, found: in_row }, row_start)
    };
    parser.fail(kind, at);
    if let Some((end, _)) = parting.filter(|&(_, before)| len >= before + 81) {
        parser.fault.end = end;
    } else if row == 2 || len == 2 {
        // Any gap may follow the first cell or row, so the second may begin another array.
        (parser.fault.end, parser.fault.cells) = (first_end, len.min(first_cells));
    }
    Err(Mismatch)
}

impl Item {
    /// Any number counts as a cell, and a word with a slip in it as a row, so that they get the blame.
    fn is_at(self, text: &mut Cursor<'_>) -> bool {
        let len = text.count(WORD, !WORD);
        let most_strays = match (self, len) {
            (Self::Cell, _) => {
                return text.sees(DIGIT) && len < 12 || text.look(item::cell).is_some();
            }
            (Self::Triple, 3) => 0,
            (Self::Row, 7..=11) => 1,
            _ => return false,
        };
        text.count(!CELL, !WORD) <= most_strays && text.look(item::cell).is_none()
    }

    /// Whether a gap with this mark may stand within a row.
    fn is_parted_by(self, mark: u32) -> bool {
        match self {
            Self::Cell => matches!(u8::try_from(mark), Ok(0 | b',' | b';' | b'&' | b'-' | b'\n')),
            Self::Triple => mark == 0 || mark == b'|'.into(),
            Self::Row => false,
        }
    }

    /// Passes over an item, and counts its cells even if it is damaged.
    fn read(self, parser: &mut Parser<'_>) -> Outcome {
        let Parser { text, cells, .. } = parser;
        let (start, before) = (text.at, cells.len);
        if self == Self::Cell {
            let cell = item::cell(text);
            cells.push(cell.unwrap_or(b'0'));
            text.skip(WORD);
            return cell.map(drop).ok_or_else(|| item::blame(parser, start));
        }
        let mut stray = None;
        while text.sees(WORD) {
            stray = stray.or((!text.sees(CELL)).then_some(text.at));
            cells.push(text.take());
        }
        match (stray, cells.len - before) {
            (Some(stray), _) => Err(parser.unexpected(stray)),
            (None, 3 | 9) => Ok(()),
            (None, found) => Err(parser.fail(Kind::RowLength { row: 1, found }, start)),
        }
    }
}

/// Passes over the text before the next item. Gives nothing if none is near.
fn gap(text: &mut Cursor<'_>, item: Item) -> Option<Gap> {
    let (mut gap, mut visible, mut is_in_word) = (Gap::default(), 0, false);
    while is_in_word || !item.is_at(text) || gap.breaks > 0 && is_bullet(text) {
        // MATLAB, MiniZinc and TeX have comments of their own.
        if text.skip_comment() || text.eat_str("% ") && text.close_comment(Comment::Line, 200) {
            continue;
        }
        // This is only a short cut, past a board on the next line.
        if !SMALL_PROCESSOR && !is_in_word && text.count(WORD, !WORD) > MOST_VISIBLE {
            return None;
        }
        let c = text.take();
        gap.class |= class_of(c);
        gap.breaks += u32::from(c == b'\n');
        if !is(c, WHITE) {
            (gap.mark, visible) = (gap.mark.wrapping_mul(131).wrapping_add(c.into()), visible + 1);
        }
        is_in_word = is(c, WORD) && text.sees(WORD);
        if visible > MOST_VISIBLE || is(c, END) {
            return None;
        }
    }
    Some(gap)
}

/// Whether this dash is YAML's, before a list or a lone cell.
fn is_bullet(text: &mut Cursor<'_>) -> bool {
    text.look(|text| {
        (text.eat_str("- - ") || text.eat_str("- "))
            && (text.sees(OPENER) || text.skip(!(SEPARATOR | BREAK)) > 0 && text.finish_line())
    })
}
