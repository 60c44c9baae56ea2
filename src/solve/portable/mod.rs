//! The backend in safe Rust, for every processor.

use super::Start;
use crate::{Board, Candidates, Cell, PencilMarks};

/// Counts solutions up to `limit`, which is at least 1, and writes the first to `first`.
pub(super) fn search(start: Start<'_>, limit: u64, mut first: Option<&mut Board>) -> u64 {
    let mut stack = [PencilMarks::ALL; 82];
    stack[0] = match start {
        Start::Board(board) => board.into(),
        Start::Marks(marks) => *marks,
    };
    let mut boards = [Board::EMPTY; 82];
    let (mut depth, mut found) = (1, 0);
    while depth > 0 && found < limit {
        depth -= 1;
        let (marks, board) = (stack[depth], boards[depth]);
        let blanks = Cell::ALL.into_iter().filter(|&cell| board.get(cell).is_none());
        let Some(cell) = blanks.min_by_key(|&cell| marks.get(cell).count()) else {
            if let Some(first) = first.take() {
                *first = board;
            }
            found += 1;
            continue;
        };
        if let Some(digit) = marks.get(cell).lowest() {
            stack[depth].set(cell, marks.get(cell) - Candidates::of(digit));
            (stack[depth + 1], boards[depth + 1]) = (marks, board);
            stack[depth + 1].place(cell, digit);
            boards[depth + 1].set(cell, digit);
            depth += 2;
        }
    }
    found
}
