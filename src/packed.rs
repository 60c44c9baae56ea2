//! The packed form of a board. It is a stored format: a new layout needs a new version number,
//! and the old one must stay readable.

use core::{error::Error, fmt};

use crate::{
    board::Board,
    vocabulary::{Cell, Digit},
};

/// Neither 0 nor 15, so that erased memory is refused whichever way it reads.
const VERSION: u8 = 1;

/// Why bytes are not a packed board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum UnpackError {
    /// There are not exactly [`Board::PACKED_LEN`] bytes.
    #[non_exhaustive]
    Length {
        /// The number of bytes given.
        found: usize,
    },
    /// Every byte is `0xFF` or every byte is `0x00`, as in memory that was never written.
    Erased,
    /// The last four bits name a layout that this release does not know.
    #[non_exhaustive]
    Version {
        /// The version given.
        found: u8,
    },
    /// A cell's four bits are above 9.
    #[non_exhaustive]
    Value {
        /// The first cell at fault.
        cell: Cell,
        /// Its value.
        found: u8,
    },
}

impl fmt::Display for UnpackError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Length { found } => write!(f, "{found} bytes, {} needed", Board::PACKED_LEN),
            Self::Erased => f.write_str("no board: the memory is erased"),
            Self::Version { found } => write!(f, "unknown format version {found} in the last byte"),
            Self::Value { cell, found } => write!(f, "value {found} at {cell} is not 1-9 or blank"),
        }
    }
}

impl Error for UnpackError {}

impl Board {
    /// The number of bytes in a packed board.
    pub const PACKED_LEN: usize = 41;

    /// Packs any board, even a clashing one, for flash or EEPROM.
    ///
    /// Each cell takes four bits, 0 for a blank, in row-major order and high half of a byte first.
    /// The last four bits are the format version, 1. So the bytes in hexadecimal read as the
    /// 81-character line followed by `1`. Every later release will read this layout.
    ///
    /// There is no checksum: a flipped bit can give another board.
    ///
    /// ```
    /// use sudokit::Board;
    ///
    /// let board = Board::parse(
    ///     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79",
    /// )?;
    /// let bytes = board.to_packed();
    /// assert_eq!((bytes[0], bytes[1], bytes[2], bytes[40]), (0x53, 0x00, 0x70, 0x91));
    /// assert_eq!(Board::from_packed(&bytes), Ok(board));
    /// # Ok::<(), sudokit::ParseError>(())
    /// ```
    #[must_use]
    pub const fn to_packed(&self) -> [u8; Self::PACKED_LEN] {
        let mut bytes = [0; Self::PACKED_LEN];
        bytes[Self::PACKED_LEN - 1] = VERSION;
        let mut index = 0;
        while index < 81 {
            bytes[index / 2] |= self.as_digits()[index] << shift_of(index);
            index += 1;
        }
        bytes
    }

    /// Reads what [`to_packed`](Self::to_packed) wrote.
    ///
    /// # Errors
    ///
    /// If the bytes are no board, as erased memory is not.
    pub const fn from_packed(bytes: &[u8]) -> Result<Self, UnpackError> {
        if bytes.len() != Self::PACKED_LEN {
            return Err(UnpackError::Length { found: bytes.len() });
        }
        let version = bytes[Self::PACKED_LEN - 1] & 0xF;
        if version != VERSION {
            return Err(if is_erased(bytes) {
                UnpackError::Erased
            } else {
                UnpackError::Version { found: version }
            });
        }
        let mut board = Self::EMPTY;
        let mut index = 0;
        while let Some(cell) = Cell::from_index(index) {
            let value = (bytes[index / 2] >> shift_of(index)) & 0xF;
            match Digit::new(value) {
                Some(digit) => board.set(cell, digit),
                None if value == 0 => {}
                None => return Err(UnpackError::Value { cell, found: value }),
            }
            index += 1;
        }
        Ok(board)
    }
}

/// Where the cell at `index` starts within its byte.
const fn shift_of(index: usize) -> u32 {
    if index.is_multiple_of(2) { 4 } else { 0 }
}

/// Whether `bytes` read as flash or EEPROM does when nothing has been written to it.
pub(crate) const fn is_erased(bytes: &[u8]) -> bool {
    !bytes.is_empty() && (is_all(bytes, 0xFF) || is_all(bytes, 0x00))
}

const fn is_all(mut bytes: &[u8], value: u8) -> bool {
    while let [first, rest @ ..] = bytes
        && *first == value
    {
        bytes = rest;
    }
    bytes.is_empty()
}
