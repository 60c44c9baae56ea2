//! A candidate set for every cell.

use super::digits::Board;
use crate::vocabulary::{Candidates, Cell, Digit};

/// 81 candidate sets, as a player pencils them in.
///
/// There is nothing else to it, so its text loses nothing. A cell counts as filled when it has one
/// candidate and no peer has that candidate. Marks may contradict each other, and a cell may have
/// none.
///
/// ```
/// use sudokit::{Candidates, Cell, Digit, PencilMarks};
///
/// let mut marks = PencilMarks::ALL;
/// marks.place(Cell::R1C1, Digit::Five);
/// marks.remove(Cell::R1C2, Digit::Nine);
/// assert_eq!(marks.get(Cell::R1C2), !(Candidates::FIVE | Candidates::NINE));
/// assert_eq!(marks.to_board().get(Cell::R1C1), Some(Digit::Five));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PencilMarks {
    /// Row-major, and free of stray upper bits.
    sets: [Candidates; 81],
}

impl PencilMarks {
    /// Every digit in every cell: the marks of the empty board, and the default.
    pub const ALL: Self = Self { sets: [Candidates::all(); 81] };

    /// No digit in any cell: the notes of a player who has written none.
    pub const EMPTY: Self = Self { sets: [Candidates::empty(); 81] };

    /// The candidates of `cell`.
    #[inline]
    #[must_use]
    pub const fn get(&self, cell: Cell) -> Candidates {
        self.sets[cell.index()]
    }

    /// Replaces the candidates of `cell`.
    #[inline]
    pub const fn set(&mut self, cell: Cell, candidates: Candidates) {
        self.sets[cell.index()] = candidates.truncated();
    }

    /// Pencils `digit` into `cell`.
    #[inline]
    pub const fn insert(&mut self, cell: Cell, digit: Digit) {
        self.set(cell, self.get(cell).union(Candidates::of(digit)));
    }

    /// Rubs `digit` out of `cell`.
    #[inline]
    pub const fn remove(&mut self, cell: Cell, digit: Digit) {
        self.set(cell, self.get(cell).difference(Candidates::of(digit)));
    }

    /// Fills `cell`: makes `digit` its only candidate, and rubs `digit` out of its peers.
    pub fn place(&mut self, cell: Cell, digit: Digit) {
        self.set(cell, digit.into());
        for peer in cell.peers() {
            self.remove(peer, digit);
        }
    }

    /// Every cell with its candidates, in row-major order.
    #[inline]
    #[must_use]
    pub fn iter(
        &self,
    ) -> impl ExactSizeIterator<Item = (Cell, Candidates)> + DoubleEndedIterator + Clone {
        Cell::ALL.iter().map(|&cell| (cell, self.get(cell)))
    }

    /// The board of the cells that count as filled.
    #[must_use]
    pub fn to_board(&self) -> Board {
        let mut board = Board::EMPTY;
        for (cell, candidates) in self.iter() {
            if let Some(digit) = candidates.single()
                && !cell.peers().iter().any(|peer| self.get(peer).has(digit))
            {
                board.set(cell, digit);
            }
        }
        board
    }

    /// The digit of every cell with one candidate, even where a peer has that candidate too.
    pub(crate) fn singles(&self) -> Board {
        let mut board = Board::EMPTY;
        for (cell, candidates) in self.iter() {
            if let Some(digit) = candidates.single() {
                board.set(cell, digit);
            }
        }
        board
    }

    /// The sets in row-major order.
    #[inline]
    pub(crate) const fn as_sets(&self) -> &[Candidates; 81] {
        &self.sets
    }
}

impl Default for PencilMarks {
    fn default() -> Self {
        Self::ALL
    }
}

/// A filled cell keeps its digit, even if it clashes. A blank gets the digits that no peer holds.
impl From<&Board> for PencilMarks {
    fn from(board: &Board) -> Self {
        let (used, mut marks) = (board.used_digits(), Self::ALL);
        for (cell, digit) in board {
            marks.set(cell, digit.map_or(used.left_for(cell), Candidates::of));
        }
        marks
    }
}

/// Row-major candidate sets.
impl From<[Candidates; 81]> for PencilMarks {
    fn from(sets: [Candidates; 81]) -> Self {
        Self { sets: sets.map(Candidates::truncated) }
    }
}
