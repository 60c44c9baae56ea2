//! A position as text, for sharing it and for asking help.

use core::{error::Error, fmt, str::FromStr};

use super::{square::Layer, state::Game};
use crate::{
    solve::{Puzzle, SolveError},
    text::{self, ParseError},
    vocabulary::Cell,
};

/// Why text is not a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum ParseGameError {
    /// The text is not one position or board.
    Text(ParseError),
    /// The givens do not have exactly one solution.
    Puzzle(SolveError),
}

impl fmt::Display for ParseGameError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Text(error) => error.fmt(f),
            Self::Puzzle(error) => write!(f, "the givens are no puzzle: {error}"),
        }
    }
}

impl Error for ParseGameError {}

impl Game {
    /// Reads `HoDoKu`'s record of a position, as `Display` writes it, or any board that
    /// [`Board::parse`](crate::Board::parse) reads, whose digits are then all givens.
    ///
    /// Entries may be wrong. If the record lists candidates that are gone, the game has automatic
    /// notes with those rubbed out. The history starts empty.
    ///
    /// ```
    /// use sudokit::{Cell, Game};
    ///
    /// let text = ":0000:x:53+1.7....6..195....98....6.8...6...34..8.3..17...2...6.\
    ///             6....28....419..5....8..79:222::";
    /// let game = Game::parse(text)?;
    /// assert!(game.wrong_cells().iter().eq([Cell::R1C3]));
    /// assert_eq!(game.notes(Cell::R2C2).to_string(), "47");
    /// assert_eq!(game.to_string(), text);
    /// # Ok::<(), sudokit::ParseGameError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the text is not one position or board, or its givens have no solution or several.
    pub fn parse(text: impl AsRef<[u8]>) -> Result<Self, ParseGameError> {
        let read = text::Position::parse(text.as_ref()).map_err(ParseGameError::Text)?;
        Self::imported(&read, &Puzzle::new(read.givens).map_err(ParseGameError::Puzzle)?)
    }

    /// Never inlined, so that its copy of the game is not on the stack while the text is read.
    #[inline(never)]
    #[expect(clippy::unnecessary_wraps, reason = "wrapping it later would take another copy")]
    fn imported(read: &text::Position, puzzle: &Puzzle) -> Result<Self, ParseGameError> {
        let mut game = Self::blank();
        game.start(puzzle);
        let position = &mut game.position;
        for &cell in &Cell::ALL {
            let (square, gone) = (position.square(cell), read.removed.get(cell));
            if !square.is_given() {
                let square = square.with_digit(read.entries.get(cell)).with(Layer::RubbedOut, gone);
                position.set_square(cell, square);
                position.has_automatic_notes |= !gone.is_empty();
            }
        }
        Ok(game)
    }
}

/// The same as [`Game::parse`].
impl FromStr for Game {
    type Err = ParseGameError;

    fn from_str(text: &str) -> Result<Self, ParseGameError> {
        Self::parse(text)
    }
}

/// `HoDoKu`'s record of a position, which [`Game::parse`] reads.
///
/// It has the cells, with a plus before each entry, and then the digit, row and column of each
/// candidate that the board leaves but [`candidates`](Game::candidates) lacks. It has no place for
/// jotted or corner notes.
impl<const HISTORY: usize> fmt::Display for Game<HISTORY> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(":0000:x:")?;
        for &cell in &Cell::ALL {
            match self.get(cell) {
                Some(digit) if self.is_given(cell) => write!(f, "{digit}"),
                Some(digit) => write!(f, "+{digit}"),
                None => f.write_str("."),
            }?;
        }
        f.write_str(":")?;
        let mut separator = "";
        for &cell in Cell::ALL.iter().filter(|&&cell| self.get(cell).is_none()) {
            let gone = self.position.left_by_peers(cell) - self.position.allowed(cell);
            for digit in gone.digits() {
                write!(f, "{separator}{digit}{}{}", cell.row() + 1, cell.column() + 1)?;
                separator = " ";
            }
        }
        f.write_str("::")
    }
}
