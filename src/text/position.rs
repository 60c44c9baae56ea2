//! A game in progress, from text.

use super::error::{ParseError, ParseErrorKind, Place};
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
        let board = Board::parse(text)?;
        let removed = PencilMarks::from([Candidates::empty(); 81]);
        let mut position = Self { givens: board, entries: Board::EMPTY, removed };
        let mut fields = text.split(|&c| c == b':').skip(3);
        let is_board = |field: &&[u8]| field.iter().filter(|&&c| c != b'+').count() == 81;
        let Some(cells) = fields.find(is_board) else { return Ok(position) };

        let pluses = cells.iter().enumerate().filter(|&(_, &c)| c == b'+');
        for (before, (index, _)) in pluses.enumerate() {
            if let Some(&cell) = Cell::ALL.get(index - before)
                && let Some(digit) = board.get(cell)
            {
                position.entries.set(cell, digit);
                position.givens.clear(cell);
            }
        }
        let words = fields.next().unwrap_or_default().split(u8::is_ascii_whitespace);
        for word in words.filter(|word| !word.is_empty()) {
            let (cell, digit) =
                candidate(word).ok_or(Place::START.error(ParseErrorKind::NoBoard))?;
            position.removed.insert(cell, digit);
        }
        Ok(position)
    }
}

fn candidate(word: &[u8]) -> Option<(Cell, Digit)> {
    let &[digit, row, column] = word else { return None };
    let index = |c: u8| usize::from(c.wrapping_sub(b'1'));
    Some((Cell::new(index(row), index(column))?, Digit::new(digit.wrapping_sub(b'0'))?))
}

#[cfg(test)]
mod tests {
    use super::*;

    const LINE: &str =
        "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

    #[test]
    fn a_record_has_givens_entries_and_removed_candidates() {
        let text = std::format!(":0000:x:53+4+6{}:273 188:911:", &LINE[4..]);
        let position = Position::parse(text.as_bytes()).unwrap();
        assert_eq!(Ok(position.givens), LINE.parse());
        assert_eq!(position.entries.to_digits()[..5], [0, 0, 4, 6, 0]);
        let removed = position.removed.iter().filter(|(_, set)| !set.is_empty());
        assert!(removed.eq([(Cell::R7C3, Candidates::TWO), (Cell::R8C8, Candidates::ONE)]));
    }
}
