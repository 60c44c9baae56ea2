//! A player's work, split into its mistakes and the position with those put right.
//!
//! The functions that are never inlined have large locals, which need not be on a small chip's stack
//! while the solver or a search runs.

use super::{hint::Hint, notes::Notes};
use crate::{
    board::Board,
    logic::search::Search,
    solve::Puzzle,
    vocabulary::{Candidates, Cell, Digit},
};

/// All that hints know of a player's work.
#[derive(Clone)]
pub(crate) struct Player {
    /// The solution, and the mistakes still to report.
    pub(super) answers: Answers,
    /// The position, with the mistakes put right.
    pub(super) search: Search,
    pub(super) notes: Notes,
}

impl Player {
    /// One who has filled in `board`, and left each blank the candidates that are `allowed`. Unlike in
    /// pencil marks, a blank with one candidate is open.
    #[inline]
    pub(crate) fn new(
        (clues, solution): (&Board, &Board),
        board: &Board,
        allowed: &dyn Fn(Cell) -> Candidates,
        notes: Notes,
    ) -> Self {
        Self {
            answers: Answers::new(solution, board, allowed),
            search: corrected(clues, solution, board, allowed),
            notes,
        }
    }

    #[inline(never)]
    pub(super) fn without_notes(puzzle: &Puzzle, board: &Board) -> Self {
        Self::new((&puzzle.board(), &puzzle.solution()), board, &|_| Candidates::all(), Notes::NONE)
    }
}

/// A puzzle's solution, marked up with a player's mistakes.
///
/// For each cell, its digit in the low four bits and a mistake in the high four: nothing, the wrong
/// digit or [`MISSING_MARK`]. Sharing a byte keeps a hint within the stack of a small chip.
#[derive(Clone)]
pub(super) struct Answers([u8; 81]);

const MISSING_MARK: u8 = 10;

impl Answers {
    /// Notes each wrong digit of `player`, and each blank whose answer is not among its `marks`.
    fn new(solution: &Board, player: &Board, marks: &dyn Fn(Cell) -> Candidates) -> Self {
        let mut answers = Self(*solution.as_digits());
        for (cell, digit) in player {
            let mistake = match (digit, solution.get(cell)) {
                (Some(digit), Some(answer)) if digit != answer => digit.get(),
                (None, Some(answer)) if !marks(cell).has(answer) => MISSING_MARK,
                _ => 0,
            };
            answers.0[cell.index()] |= mistake << 4;
        }
        answers
    }

    pub(super) const fn get(&self, cell: Cell) -> Option<Digit> {
        Digit::new(self.0[cell.index()] & 0xF)
    }

    /// Takes off the first wrong digit or, failing that, the first missing mark.
    pub(super) fn take_mistake(&mut self) -> Option<Hint> {
        let mistake = |cell: Cell| self.0[cell.index()] >> 4;
        let first =
            |most: u8| Cell::ALL.iter().copied().find(|&it| (1..=most).contains(&mistake(it)));
        let cell = [9, MISSING_MARK].into_iter().find_map(first)?;
        let wrong = Digit::new(mistake(cell));
        self.0[cell.index()] &= 0xF;
        Some(match wrong {
            Some(digit) => Hint::WrongDigit { cell, digit },
            None => Hint::MissingMark { cell, digit: self.get(cell)? },
        })
    }
}

/// A search of the position with `clues` and the right digits of `player` filled in, in which an
/// open cell has at most its `marks` and its answer.
#[inline(never)]
pub(super) fn corrected(
    clues: &Board,
    solution: &Board,
    player: &Board,
    marks: &dyn Fn(Cell) -> Candidates,
) -> Search {
    let mut search = Search::idle();
    let grid = search.restart();
    grid.open_blanks(clues);
    for &cell in &Cell::ALL {
        match solution.get(cell) {
            Some(answer) if player.get(cell) == Some(answer) => grid.fill(cell, answer),
            Some(answer) => grid.narrow(cell, marks(cell) | answer.into()),
            None => {}
        }
    }
    search
}
