//! A digit or a blank for every cell.

use core::{iter::FusedIterator, ops::Index, slice};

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
/// assert_eq!(board[Cell::R1C1], Some(Digit::Five));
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
    pub fn iter(&self) -> BoardIter<'_> {
        BoardIter { board: self, cells: Cell::ALL.iter() }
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

/// The same as [`get`](Board::get).
impl Index<Cell> for Board {
    type Output = Option<Digit>;

    #[inline]
    fn index(&self, cell: Cell) -> &Option<Digit> {
        // A board holds plain bytes, so the reference has to point somewhere else.
        const DIGITS: &[Option<Digit>; 9] = &{
            let mut digits = [None; 9];
            let mut index = 0;
            while index < 9 {
                digits[index] = Digit::from_index(index);
                index += 1;
            }
            digits
        };
        self.get(cell).map_or(&None, |digit| &DIGITS[digit.index()])
    }
}

impl<'a> IntoIterator for &'a Board {
    type Item = (Cell, Option<Digit>);
    type IntoIter = BoardIter<'a>;

    #[inline]
    fn into_iter(self) -> BoardIter<'a> {
        self.iter()
    }
}

/// Every cell of a [`Board`] with its digit, in row-major order.
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct BoardIter<'a> {
    board: &'a Board,
    cells: slice::Iter<'static, Cell>,
}

impl Iterator for BoardIter<'_> {
    type Item = (Cell, Option<Digit>);

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        self.cells.next().map(|&cell| (cell, self.board.get(cell)))
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.cells.size_hint()
    }
}

impl DoubleEndedIterator for BoardIter<'_> {
    #[inline]
    fn next_back(&mut self) -> Option<Self::Item> {
        self.cells.next_back().map(|&cell| (cell, self.board.get(cell)))
    }
}

impl ExactSizeIterator for BoardIter<'_> {}
impl FusedIterator for BoardIter<'_> {}
