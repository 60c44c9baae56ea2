//! The clues that would each leave a board with exactly one solution.
//!
//! Such a clue is a digit that its cell has in one solution and no other. So a tally of the
//! solutions finds them all at once, and where there are too many to list, rules most others out.

use super::{tally::Tally, with_clue};
use crate::board::{Board, PencilMarks};

/// The most solutions that are listed before the search turns to one candidate at a time.
const MOST_LISTED: usize = 256;

/// For each blank cell, the digits that it has in exactly one solution. A clue has none.
pub(super) fn clinching_digits(board: &Board) -> PencilMarks {
    let (mut tally, count) = tally_solutions(board, MOST_LISTED);
    let mut clinching = PencilMarks::EMPTY;
    if count < MOST_LISTED {
        for cell in !board.filled() {
            clinching.set(cell, tally.seen(cell) - tally.repeated(cell));
        }
        return clinching;
    }
    let marks = PencilMarks::from(board);
    for cell in !board.filled() {
        for digit in (marks.get(cell) - tally.repeated(cell)).digits() {
            let (trial, count) = tally_solutions(&with_clue(board, cell, digit), 2);
            if count == 1 {
                clinching.insert(cell, digit);
            }
            // Two solutions agree in most cells, which rules those digits out too.
            tally.add_repeated(&trial);
        }
    }
    clinching
}

/// A tally of up to `limit` solutions, and how many there were.
fn tally_solutions(board: &Board, limit: usize) -> (Tally, usize) {
    let (mut tally, mut count) = (Tally::EMPTY, 0);
    for solution in board.solutions().by_ref().take(limit) {
        tally.add(&solution);
        count += 1;
    }
    (tally, count)
}
