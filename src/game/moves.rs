//! Entering digits, and what every move shares: its errors, and undo.

use core::{error::Error, fmt};

use super::{
    change::Change,
    position::word_indices,
    square::{Layer, Square},
    state::Game,
};
use crate::vocabulary::{Candidates, Cell, Digit};

/// Why a move was refused. The game is as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum MoveError {
    /// The cell is a given.
    Given(Cell),
    /// The cell holds a digit, so it takes no notes.
    Filled(Cell),
    /// What a hint says of the cell is not true, so it was made for another game or position.
    UnfitHint(Cell),
}

impl fmt::Display for MoveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Given(cell) => write!(f, "{cell} is a given"),
            Self::Filled(cell) => write!(f, "{cell} holds a digit, so it takes no notes"),
            Self::UnfitHint(cell) => write!(f, "the hint does not fit this game at {cell}"),
        }
    }
}

impl Error for MoveError {}

/// Each call is one action for [`undo`](Self::undo), unless it changes nothing.
impl<const HISTORY: usize> Game<HISTORY> {
    /// Writes `digit` in `cell`, even if it is wrong, and clears it from the notes of the peers,
    /// corner notes included.
    ///
    /// # Errors
    ///
    /// If `cell` is a given.
    pub fn enter(&mut self, cell: Cell, digit: Digit) -> Result<(), MoveError> {
        self.players_square(cell)?;
        let (peers, note) = (cell.peers(), Candidates::of(digit));
        self.replace_all(self.position.has_automatic_notes, &|other, square| {
            if other == cell {
                square.with_digit(Some(digit))
            } else if peers.contains(other) {
                square.without(Layer::JottedPins, note).without(Layer::CornerPins, note)
            } else {
                square
            }
        });
        Ok(())
    }

    /// Takes the digit out of `cell`.
    ///
    /// The cell's notes show again, and so do those that the digit had cleared from its peers. The
    /// same happens when another digit is entered over it.
    ///
    /// # Errors
    ///
    /// If `cell` is a given.
    pub fn erase(&mut self, cell: Cell) -> Result<(), MoveError> {
        let square = self.players_square(cell)?;
        self.replace(cell, square.with_digit(None));
        Ok(())
    }

    /// Goes back to the givens, with no notes and no hints taken. This too can be undone.
    pub fn restart(&mut self) {
        self.replace_all(false, &|_, square| square.unplayed());
    }

    /// Makes one action of all that `moves` does, and returns its result. Groups may nest.
    ///
    /// A move that is refused leaves the others standing. An action longer than the whole history
    /// empties it.
    ///
    /// ```
    /// use sudokit::{Digit, Game, Generator};
    ///
    /// let mut game = Game::new(Generator::new(1).next().unwrap());
    /// let before = game.clone();
    /// let mut selected = (!game.board().filled()).iter().take(3);
    /// game.group(|game| selected.try_for_each(|cell| game.add_note(cell, Digit::Five)))?;
    /// assert!(game.undo());
    /// assert_eq!(game, before);
    /// # Ok::<(), sudokit::MoveError>(())
    /// ```
    pub fn group<T>(&mut self, moves: impl FnOnce(&mut Self) -> T) -> T {
        let start = self.history.mark();
        let result = moves(self);
        self.history.join_since(start);
        result
    }

    /// Takes back the latest action. Returns `false` if the history has none.
    pub fn undo(&mut self) -> bool {
        self.history.undo(&mut self.position)
    }

    /// Repeats the action that was undone last. Returns `false` if there is none, as after any new
    /// action.
    pub fn redo(&mut self) -> bool {
        self.history.redo(&mut self.position)
    }

    /// Whether [`undo`](Self::undo) would do anything.
    #[must_use]
    pub const fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    /// Whether [`redo`](Self::redo) would do anything.
    #[must_use]
    pub const fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    pub(super) fn players_square(&self, cell: Cell) -> Result<Square, MoveError> {
        let square = self.position.square(cell);
        if square.is_given() { Err(MoveError::Given(cell)) } else { Ok(square) }
    }

    /// Replaces one square, as an action.
    pub(super) fn replace(&mut self, cell: Cell, square: Square) {
        let (before, after) = (self.position.square(cell).words(), square.words());
        self.group(|game| {
            for (half, &index) in word_indices(cell).iter().enumerate() {
                let flipped_bits = before[half] ^ after[half];
                if flipped_bits != 0 {
                    game.history.make(Change::new(index, flipped_bits), &mut game.position);
                }
            }
        });
    }

    /// Switches automatic notes and replaces every square, all as one action.
    pub(super) fn replace_all(
        &mut self,
        has_automatic_notes: bool,
        replacement: &dyn Fn(Cell, Square) -> Square,
    ) {
        self.group(|game| {
            if has_automatic_notes != game.position.has_automatic_notes {
                game.history.make(Change::AUTOMATIC_NOTES, &mut game.position);
            }
            for &cell in &Cell::ALL {
                let square = game.position.square(cell);
                let replacement = replacement(cell, square);
                if replacement != square {
                    game.replace(cell, replacement);
                }
            }
        });
    }
}
