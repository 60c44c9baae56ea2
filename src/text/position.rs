//! A game in progress, from text.

use super::{
    chars::{COLON, PADDING, PLUS, QUOTE},
    error::{ParseError, ParseErrorKind as Kind, Place},
    grammar::{Parser, line},
    parse::{parse_one, without_bom},
};
use crate::{
    board::{Board, PencilMarks},
    vocabulary::{Candidates, Cell, Digit},
};

/// What `HoDoKu`'s record says: `:0000:x:53+4.7 … 79:273 288::` has givens, a plus before each
/// entry, and then each candidate that is gone as its digit, row and column.
pub(crate) struct Position {
    pub givens: Board,
    /// The player's digits alone.
    pub entries: Board,
    /// The candidates that are gone.
    pub removed: PencilMarks,
}

impl Position {
    /// Reads what [`Board::parse`] does. In any other notation, every digit is a given.
    pub fn parse(text: &[u8]) -> Result<Self, ParseError> {
        let bytes = without_bom(text);
        let (board, start) = parse_one(bytes)?;
        let removed = PencilMarks::from([Candidates::empty(); 81]);
        let mut position = Self { givens: board, entries: Board::EMPTY, removed };
        let parser = &mut Parser::new(bytes, start);
        if line::read(parser).is_err() {
            return Ok(position);
        }
        let text = &mut parser.text;
        text.at = start;
        // In `board:123`, the number is more likely a count of solutions.
        let has_head = text.follows(COLON);
        for (cell, digit) in &board {
            if let Some(digit) = digit.filter(|_| text.sees(PLUS)) {
                position.entries.set(cell, digit);
                position.givens.clear(cell);
            }
            line::cell(text);
        }
        let has_candidates = (has_head || position.givens != board) && text.eat(COLON);
        while has_candidates && !text.look(|it| it.finish_line() || it.sees(COLON | QUOTE)) {
            text.skip(PADDING);
            let mut word = text.clone();
            let [digit, row, column] = [(); 3].map(|()| word.take().wrapping_sub(b'1'));
            let cell = Cell::new(row.into(), column.into()).filter(|_| line::candidate(text));
            let Some((cell, digit)) = cell.zip(Digit::new(digit.wrapping_add(1))) else {
                return Err(Place::START.advanced(bytes, 0..text.at).error(Kind::Candidate));
            };
            position.removed.insert(cell, digit);
        }
        Ok(position)
    }
}
