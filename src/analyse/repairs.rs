//! The changes to one cell that make a board a proper puzzle.

use super::{clinching::clinching_digits, with_clue};
use crate::{
    board::Board,
    vocabulary::{Candidates, Cell, Digit},
};

impl Board {
    /// Every change to one cell that would leave exactly one solution: a digit to write there, or
    /// `None` to take its clue out.
    ///
    /// If one cell of a proper puzzle was mistyped, putting it right is among these. A board with
    /// several slips may have none. A board that already has one solution gives the changes that
    /// keep it so.
    ///
    /// They come in order: by cell, and within a cell `None` and then the digits. The blank cells
    /// are searched by this call, and each clue when the iterator reaches it.
    ///
    /// ```
    /// use sudokit::{Board, Cell, Digit};
    ///
    /// // The first digit should be a 5.
    /// let mistyped = Board::parse(
    ///     "23..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79",
    /// )?;
    /// assert!(mistyped.solve().is_err());
    /// assert!(mistyped.repairs().any(|repair| repair == (Cell::R1C1, Some(Digit::Five))));
    /// # Ok::<(), sudokit::ParseError>(())
    /// ```
    #[must_use = "this only lists the repairs, and makes none"]
    pub fn repairs(&self) -> impl Iterator<Item = (Cell, Option<Digit>)> + Clone + use<> {
        let board = *self;
        let solutions = board.count_solutions(2);
        let additions = clinching_digits(&board);
        Cell::ALL.iter().flat_map(move |&cell| {
            let Repairs { can_clear, digits } = match board.get(cell) {
                Some(clue) => Repairs::of_clue(&board, solutions, cell, clue),
                None => Repairs { can_clear: false, digits: additions.get(cell) },
            };
            let contents = can_clear.then_some(None).into_iter().chain(digits.digits().map(Some));
            contents.map(move |content| (cell, content))
        })
    }
}

/// The repairs in one cell.
struct Repairs {
    can_clear: bool,
    digits: Candidates,
}

impl Repairs {
    /// `solutions` is the count for `board` as it stands, up to 2.
    fn of_clue(board: &Board, solutions: u64, cell: Cell, clue: Digit) -> Self {
        let mut digits = Candidates::empty();
        // Without the clue, the board has the solutions of all the cell's digits together.
        let mut solutions_if_blank = solutions;
        for digit in (board.candidates(cell) - clue.into()).digits() {
            let count = with_clue(board, cell, digit).count_solutions(2);
            digits.set(digit.into(), count == 1);
            solutions_if_blank += count;
        }
        Self { can_clear: solutions_if_blank == 1, digits }
    }
}
