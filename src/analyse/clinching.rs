//! The clues that would each leave a board with exactly one solution.
//!
//! Such a clue is a digit that its cell has in one solution and no other. So a tally of the
//! solutions finds them all at once, and where there are too many to list, rules most others out.

use crate::{
    board::{Board, PencilMarks},
    vocabulary::{Candidates, Cell},
};

/// The most solutions that are listed before the search turns to one cell at a time.
const MOST_LISTED: usize = 128;

/// For each blank cell, the digits that it has in exactly one solution. A clue has none.
pub(super) fn clinching_digits(board: &Board) -> PencilMarks {
    let mut marks = PencilMarks::from(board);
    let mut overall = Tally::of(&marks, MOST_LISTED);
    let mut clinching = PencilMarks::EMPTY;
    for cell in !board.filled() {
        let digits = if overall.is_complete {
            overall.only_once(cell)
        } else {
            settle(cell, &mut marks, &mut overall.repeated)
        };
        clinching.set(cell, digits);
    }
    clinching
}

/// The digits that `cell` has in exactly one solution of `marks`, from searches that leave out
/// the digits known to be `repeated`.
///
/// Later cells gain from what it learns: it adds to `repeated`, and rubs out of `marks` the
/// cell's digits that are in no solution.
fn settle(cell: Cell, marks: &mut PencilMarks, repeated: &mut DigitSets) -> Candidates {
    let clinching = loop {
        let doubtful = marks.get(cell) - repeated[cell.index()];
        if doubtful.is_empty() {
            break doubtful;
        }
        marks.set(cell, doubtful);
        // With more solutions than digits, one digit repeats, so the next round has fewer.
        let tally = Tally::of(marks, doubtful.len() + 1);
        // Two tallies may share a solution, so a digit seen once in each proves nothing.
        for (known, found) in repeated.iter_mut().zip(tally.repeated) {
            *known |= found;
        }
        if tally.is_complete {
            break tally.only_once(cell);
        }
    };
    marks.set(cell, clinching | repeated[cell.index()]);
    clinching
}

/// A set for each cell, in row-major order.
type DigitSets = [Candidates; 81];

/// The digits that each cell has in some of the solutions.
struct Tally {
    /// In one or more.
    seen: DigitSets,
    /// In two or more.
    repeated: DigitSets,
    /// Whether these are known to be all the solutions.
    is_complete: bool,
}

impl Tally {
    /// Tallies up to `limit` solutions.
    fn of(marks: &PencilMarks, limit: usize) -> Self {
        let none = [Candidates::empty(); 81];
        let mut tally = Self { seen: none, repeated: none, is_complete: false };
        let mut solutions = marks.solutions();
        for _ in 0..limit {
            let Some(solution) = solutions.next() else {
                tally.is_complete = true;
                break;
            };
            tally.add(&solution);
        }
        tally
    }

    fn add(&mut self, solution: &Board) {
        let sets = self.seen.iter_mut().zip(&mut self.repeated);
        for ((seen, repeated), digit) in sets.zip(solution.as_digits()) {
            let digit = Candidates::from_bits_retain(1 << (digit % 16) >> 1);
            *repeated |= *seen & digit;
            *seen |= digit;
        }
    }

    fn only_once(&self, cell: Cell) -> Candidates {
        self.seen[cell.index()] - self.repeated[cell.index()]
    }
}
