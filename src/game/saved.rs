//! The packed form of a game. It is a stored format: a new layout needs a new version number, and
//! the old one must stay readable.

use core::{error::Error, fmt};

use crc::{CRC_32_ISO_HDLC, Crc, NoTable};

use super::{
    history::History,
    position::Position,
    square::{Layer, Square},
    state::Game,
};
use crate::{
    packed::is_erased,
    solve::{Puzzle, SolveError},
    vocabulary::{Cell, Digit},
};

/// The first byte.
const VERSION: u8 = 1;

/// The version, and whether notes are automatic.
const HEADER_LEN: usize = 2;

/// The bytes that the checksum covers.
const BODY_LEN: usize = HEADER_LEN + 81 * size_of::<Square>();

/// A table would take 1 KiB of flash, to speed up something that is rarely done.
const CRC_32: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);

/// Why bytes are not a saved game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum LoadError {
    /// Every byte is `0xFF` or every byte is `0x00`, as in memory that was never written.
    Erased,
    /// There are fewer than [`Game::PACKED_LEN`] bytes.
    #[non_exhaustive]
    Truncated {
        /// The number of bytes given.
        found: usize,
    },
    /// There are more than [`Game::PACKED_LEN`] bytes.
    #[non_exhaustive]
    TooLong {
        /// The number of bytes given.
        found: usize,
    },
    /// The first byte names a layout that this release does not know.
    #[non_exhaustive]
    Version {
        /// The version given.
        found: u8,
    },
    /// The bytes do not match their checksum: they are damaged, or were only partly written.
    Checksum,
    /// The checksum is right, but no game would have written the field that starts at this byte.
    #[non_exhaustive]
    Value {
        /// The byte's index.
        offset: usize,
    },
    /// The givens do not have exactly one solution.
    Puzzle(SolveError),
}

impl fmt::Display for LoadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let needed = Game::PACKED_LEN;
        match self {
            Self::Erased => f.write_str("no game: the memory is erased"),
            Self::Truncated { found } => write!(f, "cut short: {found} bytes, {needed} needed"),
            Self::TooLong { found } => write!(f, "too long: {found} bytes, {needed} needed"),
            Self::Version { found } => {
                write!(f, "unknown format version {found} in the first byte")
            }
            Self::Checksum => f.write_str("damaged: the checksum does not match"),
            Self::Value { offset } => write!(f, "an impossible value at byte {offset}"),
            Self::Puzzle(error) => write!(f, "the givens are no puzzle: {error}"),
        }
    }
}

impl Error for LoadError {}

impl<const HISTORY: usize> Game<HISTORY> {
    /// Packs everything but the history, for flash, EEPROM or a file.
    ///
    /// | Bytes | Content |
    /// |---|---|
    /// | 0 | The format version, 1 |
    /// | 1 | 1 if notes are automatic, else 0 |
    /// | 2 to 325 | A little-endian `u32` for each cell, in row-major order |
    /// | 326 to 329 | The CRC-32 of the bytes before, as zlib computes it, little-endian |
    ///
    /// | Bits of a cell | Content, with the lowest bit of a set for digit 1 |
    /// |---|---|
    /// | 0 to 8 | Jotted notes |
    /// | 9 to 17 | Automatic notes that are rubbed out |
    /// | 18 to 26 | Digits that hints have ruled out |
    /// | 27 to 30 | The digit, or 0 |
    /// | 31 | Set for a given |
    ///
    /// Every later release will read this layout.
    ///
    /// ```
    /// use sudokit::{Game, Generator, LoadError};
    ///
    /// let game = Game::new(Generator::new(1).next().unwrap());
    /// let mut bytes = game.to_packed();
    /// assert_eq!(Game::from_packed(&bytes), Ok(game));
    /// bytes[100] ^= 1;
    /// assert_eq!(Game::from_packed(&bytes), Err(LoadError::Checksum));
    /// ```
    #[must_use]
    pub fn to_packed(&self) -> [u8; Game::PACKED_LEN] {
        let mut bytes = [0; Game::PACKED_LEN];
        let [body @ .., _, _, _, _] = &mut bytes;
        let [version, automatic, squares @ ..] = body;
        (*version, *automatic) = (VERSION, self.position.has_automatic_notes.into());
        for (word, square) in squares.as_chunks_mut().0.iter_mut().zip(&self.position.squares) {
            *word = square.0.to_le_bytes();
        }
        let checksum = CRC_32.checksum(body);
        bytes[BODY_LEN..].copy_from_slice(&checksum.to_le_bytes());
        bytes
    }
}

impl Game {
    /// The number of bytes in a packed game, whatever the length of its history.
    pub const PACKED_LEN: usize = BODY_LEN + size_of::<u32>();

    /// Reads what [`to_packed`](Self::to_packed) wrote, and solves the puzzle to check it. The
    /// history starts empty.
    ///
    /// # Errors
    ///
    /// If the bytes are erased, cut short, damaged or no game.
    pub fn from_packed(bytes: &[u8]) -> Result<Self, LoadError> {
        let [_version, automatic, squares @ ..] = checked_body(bytes)?;
        if *automatic > 1 {
            return Err(LoadError::Value { offset: 1 });
        }
        let mut position = Position { has_automatic_notes: *automatic == 1, ..Position::EMPTY };
        for (square, &word) in position.squares.iter_mut().zip(squares.as_chunks().0) {
            *square = Square(u32::from_le_bytes(word));
        }
        let puzzle = Puzzle::new(position.board_of(Square::is_given)).map_err(LoadError::Puzzle)?;
        let solution = puzzle.solution();
        match solution.iter().find(|&(cell, answer)| !is_reachable(&position, cell, answer)) {
            Some((cell, _)) => {
                Err(LoadError::Value { offset: HEADER_LEN + cell.index() * size_of::<Square>() })
            }
            None => Ok(Self { position, solution, history: History::new() }),
        }
    }
}

/// The bytes before the checksum, if their length, checksum and version are right.
fn checked_body(bytes: &[u8]) -> Result<&[u8; BODY_LEN], LoadError> {
    if is_erased(bytes) {
        return Err(LoadError::Erased);
    }
    let found = bytes.len();
    let body = match bytes.split_first_chunk::<BODY_LEN>() {
        // Before the version, so that damage to that byte is called damage.
        Some((body, &[a, b, c, d])) if CRC_32.checksum(body).to_le_bytes() != [a, b, c, d] => {
            return Err(LoadError::Checksum);
        }
        Some((body, [_, _, _, _])) => Ok(body),
        _ if found < Game::PACKED_LEN => Err(LoadError::Truncated { found }),
        _ => Err(LoadError::TooLong { found }),
    };
    // Before the length, which another version need not share.
    match bytes.first() {
        Some(&found) if found != VERSION => Err(LoadError::Version { found }),
        _ => body,
    }
}

/// Whether play can lead to the square at `cell`. Hints rely on that.
fn is_reachable(position: &Position, cell: Cell, answer: Option<Digit>) -> bool {
    let square = position.square(cell);
    if square.is_given() {
        return square.digit().map(Square::given) == Some(square);
    }
    let has_digit_or_blank = square.with_digit(square.digit()) == square;
    has_digit_or_blank
        && (position.has_automatic_notes || square.get(Layer::RubbedOut).is_empty())
        && answer.is_some_and(|answer| !square.get(Layer::RuledOut).has(answer))
}
