//! The rows that an arrangement can be made of.

use crate::board::Board;

/// A row of the board or, if `transposed`, of its transpose.
#[derive(Clone, Copy)]
pub(super) struct Row {
    pub(super) transposed: bool,
    /// The position among the nine rows.
    pub(super) position: u8,
    /// The index in [`ALL`](Self::ALL) of the first row of the band.
    pub(super) band: u8,
}

impl Row {
    /// The board's rows, then its transpose's. A set of rows is a mask over this table.
    pub(super) const ALL: [Self; 18] = {
        let mut rows = [Self { transposed: false, position: 0, band: 0 }; 18];
        let mut index = 0;
        while index < 18 {
            rows[index as usize] =
                Self { transposed: index >= 9, position: index % 9, band: index / 3 * 3 };
            index += 1;
        }
        rows
    };

    /// The three rows of this one's band.
    pub(super) const fn band_mask(self) -> u32 {
        0b111 << self.band
    }

    /// The eight rows that belong with this one.
    pub(super) const fn others_mask(self) -> u32 {
        (0x1FF ^ 1 << self.position) << if self.transposed { 9 } else { 0 }
    }

    /// The digit in `column`, or 0 for a blank.
    pub(super) fn digit(self, board: &Board, column: u8) -> u8 {
        let (major, minor) =
            if self.transposed { (column, self.position) } else { (self.position, column) };
        board.as_digits().get(usize::from(major) * 9 + usize::from(minor)).copied().unwrap_or(0)
    }

    /// Whether the two rows can change places without changing the board.
    pub(super) fn is_twin(self, other: Self, board: &Board) -> bool {
        self.band == other.band
            && (0..9).all(|column| self.digit(board, column) == other.digit(board, column))
    }
}
