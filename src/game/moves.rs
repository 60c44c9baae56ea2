//! What a player can do.

use core::{error::Error, fmt};

use super::{
    change::{Change, Edit},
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
    /// Writes `digit` in `cell`, even if it is wrong, and clears it from the notes of the peers.
    ///
    /// # Errors
    ///
    /// If `cell` is a given.
    pub fn enter(&mut self, cell: Cell, digit: Digit) -> Result<(), MoveError> {
        self.players_square(cell)?;
        if let Some(entry) = Change::entry(&self.position, cell, digit) {
            self.make(entry);
        }
        Ok(())
    }

    /// Takes the digit out of `cell`.
    ///
    /// The cell's notes show again, and so do the automatic notes that the digit had cleared from
    /// its peers. Only [`undo`](Self::undo) brings back jotted ones.
    ///
    /// # Errors
    ///
    /// If `cell` is a given.
    pub fn erase(&mut self, cell: Cell) -> Result<(), MoveError> {
        let square = self.players_square(cell)?;
        self.replace(cell, square.with_digit(None));
        Ok(())
    }

    /// Notes `digit` in `cell`, even if a peer holds it.
    ///
    /// # Errors
    ///
    /// If `cell` holds a digit.
    pub fn add_note(&mut self, cell: Cell, digit: Digit) -> Result<(), MoveError> {
        let (square, note) = (self.open_square(cell)?, Candidates::of(digit));
        let jotted = note - self.position.automatic_notes(cell);
        self.replace(cell, square.without(Layer::RubbedOut, note).with(Layer::Jotted, jotted));
        Ok(())
    }

    /// Rubs `digit` out of the notes of `cell`.
    ///
    /// Hints take an automatic note that is rubbed out for a conclusion: they build on it or, if it
    /// was the answer, point out the mistake.
    ///
    /// # Errors
    ///
    /// If `cell` holds a digit.
    pub fn remove_note(&mut self, cell: Cell, digit: Digit) -> Result<(), MoveError> {
        let (square, note) = (self.open_square(cell)?, Candidates::of(digit));
        let automatic = note & self.position.automatic_notes(cell);
        self.replace(cell, square.without(Layer::Jotted, note).with(Layer::RubbedOut, automatic));
        Ok(())
    }

    /// Removes the note if `cell` shows it, and adds it otherwise.
    ///
    /// # Errors
    ///
    /// If `cell` holds a digit.
    pub fn toggle_note(&mut self, cell: Cell, digit: Digit) -> Result<(), MoveError> {
        if self.notes(cell).has(digit) {
            self.remove_note(cell, digit)
        } else {
            self.add_note(cell, digit)
        }
    }

    /// Replaces the notes of every open cell with the digits that its peers leave it.
    ///
    /// These notes are automatic: from now on they follow the board as digits come and go.
    pub fn fill_notes(&mut self) {
        let all = Candidates::all();
        self.replace_all(true, |_, square| {
            square.without(Layer::Jotted, all).without(Layer::RubbedOut, all)
        });
    }

    /// Goes back to the givens, with no notes and no hints taken. This too can be undone.
    pub fn restart(&mut self) {
        self.replace_all(false, |_, square| if square.is_given() { square } else { Square::BLANK });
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

    fn players_square(&self, cell: Cell) -> Result<Square, MoveError> {
        let square = self.position.square(cell);
        if square.is_given() { Err(MoveError::Given(cell)) } else { Ok(square) }
    }

    fn open_square(&self, cell: Cell) -> Result<Square, MoveError> {
        let square = self.players_square(cell)?;
        if square.digit().is_some() { Err(MoveError::Filled(cell)) } else { Ok(square) }
    }

    fn make(&mut self, change: Change) {
        self.history.make(change, &mut self.position);
    }

    /// Replaces one square, as an action.
    fn replace(&mut self, cell: Cell, square: Square) {
        if let Some(edit) = Edit::between(cell, self.position.square(cell), square) {
            self.make(Change::Edit(edit));
        }
    }

    /// Switches automatic notes and replaces every square, all as one action.
    pub(super) fn replace_all(
        &mut self,
        has_automatic_notes: bool,
        replacement: impl Fn(Cell, Square) -> Square,
    ) {
        let mut has_begun = has_automatic_notes != self.position.has_automatic_notes;
        if has_begun {
            self.make(Change::AutomaticNotes);
        }
        for &cell in &Cell::ALL {
            let square = self.position.square(cell);
            if let Some(edit) = Edit::between(cell, square, replacement(cell, square)) {
                self.make(if has_begun { Change::FurtherEdit(edit) } else { Change::Edit(edit) });
                has_begun = true;
            }
        }
    }
}
