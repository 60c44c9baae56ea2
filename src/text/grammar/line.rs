//! A line: one word of 81 cells. In `HoDoKu`'s record of a position, a plus stands before each digit
//! that the player has entered, and candidates follow as digit, row and column.
//!
//! ```text
//! 53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79
//! :0000:x:53+4.7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79:273 288::
//! ```

use super::{Mismatch, Outcome, Parser};
use crate::text::{
    chars::{CELL, CLUE, COLON, DOT, LETTER, PLUS, QUERY, SPACE, WORD},
    cursor::Cursor,
};

/// Leaves no fault: `unread` finds a damaged line, wherever in it the damage lies.
pub fn read(parser: &mut Parser<'_>) -> Outcome {
    let Parser { text, cells, .. } = parser;
    let start = text.at;
    while cells.len < 81 {
        cells.push(cell(text).ok_or(Mismatch)?);
    }
    // A mark that is not this board's blank may end a sentence, or begin the extension of a file.
    let has_mark = text.eat((DOT | QUERY) & !cells.class);
    if text.sees(WORD) && !(has_mark && text.sees(LETTER)) {
        return Err(Mismatch);
    } else if text.sees(COLON) {
        while text.skip(COLON | SPACE) > 0 && candidate(text) {}
    }
    parser.finish(start)
}

/// Passes over a cell, and gives its character.
pub fn cell(text: &mut Cursor<'_>) -> Option<u8> {
    let class = if text.eat(PLUS) { CLUE } else { CELL };
    text.sees(class).then(|| text.take())
}

/// Passes over a candidate, if one comes next.
pub fn candidate(text: &mut Cursor<'_>) -> bool {
    text.look(|text| text.skip(CLUE) == 3 && !text.sees(WORD)) && text.skip(CLUE) > 0
}
