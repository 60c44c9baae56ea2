//! Finding out which clues a puzzle can do without.

use crate::{
    board::{Board, UsedDigits},
    random::Random,
    solve::SolveError,
    vocabulary::{Candidates, Cell, Digit, House},
};

impl Board {
    /// Whether every clue is needed: without any one of them, there would be several solutions.
    ///
    /// # Errors
    ///
    /// As for [`solve_unique`](Self::solve_unique), if the board has no solution or several.
    pub fn is_minimal(&self) -> Result<bool, SolveError> {
        self.solve_unique()?;
        let mut clues = Clues::NONE;
        clues.give_all(self);
        Ok(!self.filled().iter().any(|cell| clues.try_remove(cell)))
    }

    /// A [minimal](Self::is_minimal) puzzle with the same solution, made by taking out clues.
    ///
    /// A puzzle usually has many minimal forms, not all with the same number of clues. `seed` picks
    /// one, and picks the same on every processor and in every release.
    ///
    /// ```
    /// use sudokit::Board;
    ///
    /// let puzzle = Board::parse(
    ///     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79",
    /// )?;
    /// assert!(!puzzle.is_minimal()?);
    ///
    /// let minimal = puzzle.minimized(0)?;
    /// assert!(minimal.is_minimal()?);
    /// assert_eq!(minimal.solve_unique(), puzzle.solve_unique());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`solve_unique`](Self::solve_unique), if the board has no solution or several.
    pub fn minimized(&self, seed: u64) -> Result<Self, SolveError> {
        self.solve_unique()?;
        let mut order = Cell::ALL;
        Random::new(seed).shuffle(&mut order);
        let mut clues = Clues::NONE;
        clues.give_all(self);
        // One pass is enough: a clue that is needed now is still needed once others are gone.
        for &cell in order.iter().filter(|&&cell| self.get(cell).is_some()) {
            clues.try_remove(cell);
        }
        Ok(clues.board)
    }
}

/// Digits on a board that do not clash.
///
/// A clue of a puzzle is needed if the other clues have a solution without its digit in its cell. So testing
/// one takes a single search, which can stop at the first solution.
#[derive(Clone)]
pub(super) struct Clues {
    pub(super) board: Board,
    used: UsedDigits,
}

impl Clues {
    pub(super) const NONE: Self = Self { board: Board::EMPTY, used: UsedDigits::NONE };

    /// Makes a clue of each digit of `board`.
    pub(super) fn give_all(&mut self, board: &Board) {
        for &cell in &Cell::ALL {
            if let Some(digit) = board.get(cell) {
                self.give(cell, digit);
            }
        }
    }

    pub(super) fn give(&mut self, cell: Cell, digit: Digit) {
        self.board.set(cell, digit);
        self.used.set(cell, digit, true);
    }

    pub(super) fn remove(&mut self, cell: Cell) -> Option<Digit> {
        let digit = self.board.get(cell)?;
        self.board.clear(cell);
        self.used.set(cell, digit, false);
        Some(digit)
    }

    /// Removes the clue in `cell`, and returns its digit if only a search can tell whether it was
    /// needed. It was not if a single puts it back.
    pub(super) fn take(&mut self, cell: Cell) -> Option<Digit> {
        let digit = self.remove(cell)?;
        let is_elsewhere = |&other: &Cell| other != cell && self.candidates(other).has(digit);
        let is_only_place = |house: House| !house.cell_list().iter().any(is_elsewhere);
        let is_single =
            self.candidates(cell) == digit.into() || cell.houses().into_iter().any(is_only_place);
        (!is_single).then_some(digit)
    }

    /// Takes out the clue in `cell` unless it is needed, and tells whether it did.
    fn try_remove(&mut self, cell: Cell) -> bool {
        match self.take(cell) {
            Some(digit) if self.board.has_solution_without(cell, digit) => {
                self.give(cell, digit);
                false
            }
            _ => true,
        }
    }

    /// The digits that no clue rules out of `cell`, or none if it is a clue.
    pub(super) fn candidates(&self, cell: Cell) -> Candidates {
        if self.board.get(cell).is_some() { Candidates::empty() } else { self.used.left_for(cell) }
    }

    pub(super) fn count_candidates(&self) -> u16 {
        Cell::ALL.iter().map(|&cell| self.candidates(cell).len() as u16).sum()
    }

    pub(super) fn count(&self) -> u8 {
        self.board.as_digits().iter().map(|&digit| u8::from(digit != 0)).sum()
    }
}
