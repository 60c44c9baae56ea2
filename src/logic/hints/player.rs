//! A player's work, split into its mistakes and the position with those put right.
//!
//! The functions that are never inlined have large locals, which need not be on a small chip's stack
//! while the solver or a search runs.

use super::hint::Hint;
use crate::{
    board::Board,
    logic::search::Search,
    vocabulary::{Candidates, Cell, Digit},
};

/// A puzzle's solution, marked up with a player's mistakes.
///
/// For each cell, its digit in the low four bits and a mistake in the high four: nothing, the wrong
/// digit or [`MISSING_MARK`]. Sharing a byte keeps a hint within the stack of a small chip.
#[derive(Clone)]
pub(super) struct Answers([u8; 81]);

const MISSING_MARK: u8 = 10;

impl Answers {
    /// Notes each wrong digit of `player`, and each blank whose answer is not among its `marks`.
    #[inline(never)]
    pub(super) fn new(
        solution: &Board,
        player: &Board,
        marks: &dyn Fn(Cell) -> Candidates,
    ) -> Self {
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
