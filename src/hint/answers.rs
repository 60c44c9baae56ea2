//! A puzzle's solution, marked up with a player's mistakes.

use super::advice::Hint;
use crate::{
    board::Board,
    vocabulary::{Candidates, Cell, Digit},
};

/// For each cell, its digit in the low four bits and a mistake in the high four: nothing, the wrong
/// digit or [`MISSING_MARK`]. Sharing a byte keeps a hint within the stack of a small chip.
#[derive(Clone)]
pub(super) struct Answers([u8; 81]);

const MISSING_MARK: u8 = 10;

impl Answers {
    pub(super) const fn new(solution: &Board) -> Self {
        Self(*solution.as_digits())
    }

    pub(super) const fn get(&self, cell: Cell) -> Option<Digit> {
        Digit::new(self.0[cell.index()] & 0xF)
    }

    pub(super) fn as_candidates(&self, cell: Cell) -> Candidates {
        self.get(cell).map_or(Candidates::empty(), Candidates::of)
    }

    pub(super) const fn note_wrong_digit(&mut self, cell: Cell, digit: Digit) {
        self.0[cell.index()] |= digit.get() << 4;
    }

    pub(super) const fn note_missing_mark(&mut self, cell: Cell) {
        self.0[cell.index()] |= MISSING_MARK << 4;
    }

    /// Takes off the first wrong digit or, failing that, the first missing mark.
    pub(super) fn take_mistake(&mut self) -> Option<Hint> {
        let mistake = |cell: Cell| self.0[cell.index()] >> 4;
        let noted = Cell::ALL.iter().copied().filter(|&cell| mistake(cell) != 0);
        let cell = noted.min_by_key(|&cell| mistake(cell) == MISSING_MARK)?;
        let wrong = Digit::new(mistake(cell));
        self.0[cell.index()] &= 0xF;
        Some(match wrong {
            Some(digit) => Hint::WrongDigit { cell, digit },
            None => Hint::MissingMark { cell, digit: self.get(cell)? },
        })
    }
}
