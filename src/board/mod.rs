//! Storage for boards and pencil marks, and the rule that makes a board valid.

mod convert;
mod marks;
mod validity;

pub use convert::InvalidCellError;
pub use marks::PencilMarks;
pub use validity::Clash;

use crate::vocabulary::{Candidates, Cell, CellSet, Digit};

/// 81 cells, each blank or holding a digit.
///
/// Digits may clash, as they do on a player's board; [`is_valid`](Self::is_valid) tells. Boards
/// are ordered by their cells in row-major order, blanks lowest.
///
/// ```
/// use sudokit::{Board, Cell, Digit};
///
/// let mut board = Board::EMPTY;
/// board.set(Cell::R1C1, Digit::Five);
/// board.set(Cell::R3C3, Digit::Five);
/// assert!(!board.is_valid());
///
/// board.clear(Cell::R3C3);
/// assert!(board.is_valid());
/// assert_eq!(board.get(Cell::R1C1), Some(Digit::Five));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Board {
    /// Row-major, 0 for a blank and never above 9. Plain bytes, so that vector code can load them.
    digits: [u8; 81],
}

impl Board {
    /// The board with every cell blank.
    pub const EMPTY: Self = Self { digits: [0; 81] };

    /// The digit in `cell`, or `None` if it is blank.
    #[inline]
    #[must_use]
    pub const fn get(&self, cell: Cell) -> Option<Digit> {
        Digit::new(self.digits[cell.index()])
    }

    /// Writes `digit` in `cell`, whether or not it clashes.
    #[inline]
    pub const fn set(&mut self, cell: Cell, digit: Digit) {
        self.digits[cell.index()] = digit.get();
    }

    /// Makes `cell` blank.
    #[inline]
    pub const fn clear(&mut self, cell: Cell) {
        self.digits[cell.index()] = 0;
    }

    /// Every cell with its digit, in row-major order.
    #[inline]
    #[must_use]
    pub fn iter(
        &self,
    ) -> impl ExactSizeIterator<Item = (Cell, Option<Digit>)> + DoubleEndedIterator + Clone {
        Cell::ALL.iter().map(|&cell| (cell, self.get(cell)))
    }

    /// The cells that hold a digit.
    #[must_use]
    pub fn filled(&self) -> CellSet {
        self.iter().filter_map(|(cell, digit)| digit.and(Some(cell))).collect()
    }

    /// The digits that no peer of `cell` holds. What `cell` itself holds makes no difference.
    #[must_use]
    pub fn candidates(&self, cell: Cell) -> Candidates {
        !cell.peers().iter().filter_map(|peer| self.get(peer)).collect::<Candidates>()
    }

    /// Wraps digits that the caller knows to be at most 9.
    #[inline]
    pub(crate) const fn from_checked_digits(digits: [u8; 81]) -> Self {
        Self { digits }
    }

    /// The digits in row-major order, 0 for a blank.
    #[inline]
    pub(crate) const fn as_digits(&self) -> &[u8; 81] {
        &self.digits
    }

    /// The digits, for a caller that keeps each at most 9.
    #[inline]
    pub(crate) const fn as_digits_mut(&mut self) -> &mut [u8; 81] {
        &mut self.digits
    }
}

impl Default for Board {
    fn default() -> Self {
        Self::EMPTY
    }
}
