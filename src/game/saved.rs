//! The packed form of a game. It is a stored format: a new layout needs a new version number, and
//! the old one must stay readable.

use core::{error::Error, fmt};

use crc::{CRC_32_ISO_HDLC, Crc, NoTable};

use super::{
    position::{WORDS, word_indices},
    square::{Layer, Square},
    state::Game,
};
use crate::{
    board::Board,
    packed::is_erased,
    solve::{Puzzle, SolveError},
    vocabulary::Cell,
};

/// The first byte.
const VERSION: u8 = 2;

/// The version, whether notes are automatic, and the save's number.
const HEADER_LEN: usize = 4;

/// The bytes that the checksum covers.
const BODY_LEN: usize = HEADER_LEN + WORDS * size_of::<u32>();

/// Version 1 has no number, and only the low word of each square.
const HEADER_LEN_1: usize = 2;
const BODY_LEN_1: usize = HEADER_LEN_1 + 81 * size_of::<u32>();

/// A table would take 1 KiB of flash, to speed up something that is rarely done.
pub(super) static CRC_32: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);

/// Why bytes are not a saved game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum LoadError {
    /// Every byte is `0xFF` or every byte is `0x00`, as in memory that was never written.
    Erased,
    /// There are fewer bytes than the save's version has.
    #[non_exhaustive]
    Truncated {
        /// The number of bytes given.
        found: usize,
        /// The number of bytes in a save of that version.
        needed: usize,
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
        match self {
            Self::Erased => f.write_str("no game: the memory is erased"),
            Self::Truncated { found, needed } => {
                write!(f, "cut short: {found} bytes, {needed} needed")
            }
            Self::TooLong { found } => {
                write!(f, "too long: {found} bytes, {} needed", Game::PACKED_LEN)
            }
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
    /// | 0 | The format version, 2 |
    /// | 1 | 1 if notes are automatic, else 0 |
    /// | 2 to 3 | The number that [`to_packed_for`](Self::to_packed_for) gives the save, or 0 |
    /// | 4 to 327 | A `u32` for each cell, in row-major order |
    /// | 328 to 651 | A second `u32` for each cell |
    /// | 652 to 655 | The CRC-32 of the bytes before, as zlib computes it |
    ///
    /// Numbers are little-endian, and the lowest bit of a set is for digit 1. A note that a peer's
    /// entry hides is stored with those that show.
    ///
    /// | Bits | In a cell's first `u32` | In its second |
    /// |---|---|---|
    /// | 0 to 8 | Jotted notes | Jotted notes that no entry hides |
    /// | 9 to 17 | Notes that are rubbed out | Corner notes |
    /// | 18 to 26 | Digits that hints have ruled out | Corner notes that no entry hides |
    /// | 27 to 30 | The digit, or 0 | 1 if its automatic notes were cleared, else 0 |
    /// | 31 | Set for a given | 0 |
    ///
    /// Version 1 has 330 bytes. It lacks the number and each cell's second `u32`, and no entry hides
    /// its notes. Every later release will read both layouts.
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
        self.to_numbered(0)
    }

    pub(super) fn to_numbered(&self, number: u16) -> [u8; Game::PACKED_LEN] {
        let mut bytes = [0; Game::PACKED_LEN];
        let [body @ .., _, _, _, _] = &mut bytes;
        let [version, automatic, low, high, words @ ..] = body;
        (*version, *automatic) = (VERSION, self.position.has_automatic_notes.into());
        [*low, *high] = number.to_le_bytes();
        let words = words.as_chunks_mut().0;
        for &cell in &Cell::ALL {
            // A save does not give the solution away.
            let square = self.position.square(cell).with_answer(None);
            let ([low, high], [low_word, high_word]) = (word_indices(cell), square.words());
            (words[low], words[high]) = (low_word.to_le_bytes(), high_word.to_le_bytes());
        }
        let checksum = CRC_32.checksum(body);
        bytes[BODY_LEN..].copy_from_slice(&checksum.to_le_bytes());
        bytes
    }

    /// Replaces this game with a packed one, as [`from_packed`](Game::from_packed) reads it.
    ///
    /// It works in place, so it takes the same stack for any length of history.
    ///
    /// ```
    /// use sudokit::{Game, Generator};
    ///
    /// let saved = Game::new(Generator::new(1).next().unwrap());
    /// let mut game = Game::<10>::idle();
    /// game.load(&saved.to_packed())?;
    /// assert_eq!(game.puzzle(), saved.puzzle());
    /// # Ok::<(), sudokit::LoadError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`from_packed`](Game::from_packed). The game is then as it was.
    pub fn load(&mut self, bytes: &[u8]) -> Result<(), LoadError> {
        self.load_save(&Save::open(bytes)?)
    }

    pub(super) fn load_save(&mut self, save: &Save<'_>) -> Result<(), LoadError> {
        self.restore(save, &save.checked_solution()?);
        Ok(())
    }

    fn restore(&mut self, save: &Save<'_>, solution: &Board) {
        self.history.clear();
        let position = &mut self.position;
        position.has_automatic_notes = save.automatic == 1;
        for &cell in &Cell::ALL {
            position.set_square(cell, save.square(cell).with_answer(solution.get(cell)));
        }
        if save.is_version_1() {
            for &cell in &Cell::ALL {
                let square = position.square(cell);
                let pins = square.get(Layer::Jotted) & position.seen_from(cell).entered;
                position.set_square(cell, square.with(Layer::JottedPins, pins));
            }
        }
    }
}

impl Game {
    /// The number of bytes in a packed game, whatever the length of its history. It is a multiple of
    /// 16, so that flash can be written in whole words.
    pub const PACKED_LEN: usize = BODY_LEN + size_of::<u32>();

    /// Reads what [`to_packed`](Self::to_packed) wrote, and solves the puzzle to check it. The
    /// history starts empty.
    ///
    /// A save of version 1 is shorter. Anything may follow it, up to [`PACKED_LEN`](Self::PACKED_LEN)
    /// bytes in all.
    ///
    /// # Errors
    ///
    /// If the bytes are erased, cut short, damaged or no game.
    pub fn from_packed(bytes: &[u8]) -> Result<Self, LoadError> {
        let save = Save::open(bytes)?;
        Self::restored(&save, &save.checked_solution()?)
    }

    /// Never inlined, so that its copy of the game is not on the stack while the solver runs.
    #[inline(never)]
    #[expect(clippy::unnecessary_wraps, reason = "wrapping it later would take another copy")]
    fn restored(save: &Save<'_>, solution: &Board) -> Result<Self, LoadError> {
        let mut game = Self::blank();
        game.restore(save, solution);
        Ok(game)
    }
}

/// A packed game whose length, checksum and version are right.
pub(super) struct Save<'a> {
    automatic: u8,
    /// One more than that of the save before, wrapping round.
    pub(super) number: u16,
    words: &'a [[u8; 4]],
}

impl<'a> Save<'a> {
    pub(super) fn open(bytes: &'a [u8]) -> Result<Self, LoadError> {
        if is_erased(bytes) {
            return Err(LoadError::Erased);
        }
        let (found, version) = (bytes.len(), bytes.first().copied().unwrap_or(VERSION));
        let body_len = if version == 1 { BODY_LEN_1 } else { BODY_LEN };
        let (body, rest) = bytes.split_at_checked(body_len).unwrap_or_default();
        let checksum = rest.first_chunk().filter(|_| found <= Game::PACKED_LEN);
        // Before the version, so that damage to that byte is called damage.
        if checksum.is_some_and(|&stored| u32::from_le_bytes(stored) != CRC_32.checksum(body)) {
            return Err(LoadError::Checksum);
        }
        let (automatic, number, words) = match (checksum, body) {
            (Some(_), [1, automatic, words @ ..]) => (*automatic, 0, words),
            (Some(_), [VERSION, automatic, low, high, words @ ..]) => {
                (*automatic, u16::from_le_bytes([*low, *high]), words)
            }
            // Before the length, which another version need not share.
            _ if !matches!(version, 1 | VERSION) => {
                return Err(LoadError::Version { found: version });
            }
            _ if found > Game::PACKED_LEN => return Err(LoadError::TooLong { found }),
            _ => return Err(LoadError::Truncated { found, needed: body_len + size_of::<u32>() }),
        };
        Ok(Self { automatic, number, words: words.as_chunks().0 })
    }

    const fn is_version_1(&self) -> bool {
        self.words.len() < WORDS
    }

    fn square(&self, cell: Cell) -> Square {
        let word = |index: usize| self.words.get(index).map_or(0, |&word| u32::from_le_bytes(word));
        let [low, high] = word_indices(cell);
        Square::from_words([word(low), word(high)])
    }

    /// The solution, if a game could have written every field.
    fn checked_solution(&self) -> Result<Board, LoadError> {
        if self.automatic > 1 {
            return Err(LoadError::Value { offset: 1 });
        }
        let mut givens = Board::EMPTY;
        for &cell in &Cell::ALL {
            let square = self.square(cell);
            if let Some(digit) = square.digit().filter(|_| square.is_given()) {
                givens.set(cell, digit);
            }
        }
        let solution = Puzzle::new(givens).map_err(LoadError::Puzzle)?.solution();
        for &cell in &Cell::ALL {
            let square = self.square(cell);
            if square != square.with_answer(None)
                || !square.with_answer(solution.get(cell)).is_reachable()
            {
                let header_len = if self.is_version_1() { HEADER_LEN_1 } else { HEADER_LEN };
                return Err(LoadError::Value { offset: header_len + 4 * cell.index() });
            }
        }
        Ok(solution)
    }
}
