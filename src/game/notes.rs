//! Writing and rubbing out notes.

use super::{
    moves::MoveError,
    square::{Layer, Square},
    state::Game,
};
use crate::vocabulary::{Candidates, Cell, Digit};

/// Each call is one action for [`undo`](Self::undo), unless it changes nothing.
impl<const HISTORY: usize> Game<HISTORY> {
    /// Notes `digit` in `cell`, even if a peer holds it.
    ///
    /// # Errors
    ///
    /// If `cell` holds a digit.
    pub fn add_note(&mut self, cell: Cell, digit: Digit) -> Result<(), MoveError> {
        self.show_notes(cell, self.notes(cell) | digit.into())
    }

    /// Rubs `digit` out of the notes of `cell`.
    ///
    /// Hints take an automatic note that is rubbed out for a conclusion: they build on it or, if it
    /// was the answer, point out the mistake. A cell that loses its last note only has no notes.
    ///
    /// # Errors
    ///
    /// If `cell` holds a digit.
    pub fn remove_note(&mut self, cell: Cell, digit: Digit) -> Result<(), MoveError> {
        self.show_notes(cell, self.notes(cell) - digit.into())
    }

    /// Removes the note if `cell` shows it, and adds it otherwise.
    ///
    /// # Errors
    ///
    /// If `cell` holds a digit.
    pub fn toggle_note(&mut self, cell: Cell, digit: Digit) -> Result<(), MoveError> {
        self.show_notes(cell, self.notes(cell) ^ digit.into())
    }

    /// Adds and removes notes until `cell` shows just `notes`. Its corner notes stay.
    ///
    /// The empty set clears the cell. That is no conclusion for hints to blame, and the cell has no
    /// automatic notes until they are [filled](Self::fill_notes) again.
    ///
    /// ```
    /// use sudokit::{Candidates, Cell, Game, Generator};
    ///
    /// let mut game = Game::new(Generator::new(1).next().unwrap());
    /// let cell = (!game.board().filled()).iter().next().unwrap();
    /// game.set_notes(cell, Candidates::TWO | Candidates::NINE)?;
    /// assert_eq!(game.notes(cell).to_string(), "29");
    /// # Ok::<(), sudokit::MoveError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If `cell` holds a digit.
    pub fn set_notes(&mut self, cell: Cell, notes: Candidates) -> Result<(), MoveError> {
        if !notes.truncated().is_empty() {
            return self.show_notes(cell, notes.truncated());
        }
        let square = self.open_square(cell)?;
        self.replace(cell, square.without_notes(self.position.has_automatic_notes));
        Ok(())
    }

    /// Removes the corner note if `cell` shows it, and adds it otherwise, even if a peer holds
    /// `digit`.
    ///
    /// # Errors
    ///
    /// If `cell` holds a digit.
    pub fn toggle_corner_note(&mut self, cell: Cell, digit: Digit) -> Result<(), MoveError> {
        let (square, note) = (self.open_square(cell)?, Candidates::of(digit));
        let square = if self.corner_notes(cell).has(digit) {
            square.without(Layer::Corner, note).without(Layer::CornerPins, note)
        } else {
            let pin = note & self.position.seen_from(cell).entered;
            square.with(Layer::Corner, note).with(Layer::CornerPins, pin)
        };
        self.replace(cell, square);
        Ok(())
    }

    /// Replaces the notes of every open cell with the digits that its peers leave it. Corner notes
    /// stay.
    ///
    /// These notes are automatic: from now on they follow the board as digits come and go.
    pub fn fill_notes(&mut self) {
        self.replace_all(true, &|_, square| square.without_notes(false));
    }

    /// Removes every note, whether jotted, automatic or in a corner.
    pub fn clear_notes(&mut self) {
        let all = Candidates::all();
        self.replace_all(false, &|_, square| {
            square.without_notes(false).without(Layer::Corner, all).without(Layer::CornerPins, all)
        });
    }

    fn open_square(&self, cell: Cell) -> Result<Square, MoveError> {
        let square = self.players_square(cell)?;
        if square.digit().is_some() { Err(MoveError::Filled(cell)) } else { Ok(square) }
    }

    /// Makes `cell` show `notes`, and leaves those that a peer hides as they are.
    fn show_notes(&mut self, cell: Cell, notes: Candidates) -> Result<(), MoveError> {
        let square = self.open_square(cell)?;
        let (shown, seen) = (self.notes(cell), self.position.seen_from(cell));
        let (added, removed) = (notes - shown, shown - notes);
        let (jotted, rubbed_out) = if self.position.is_automatic(square) {
            if notes.is_empty() && !shown.is_empty() {
                self.replace(cell, square.without_notes(true));
                return Ok(());
            }
            (added & seen.all, removed - seen.all)
        } else {
            (added, removed)
        };
        let square = square
            .without(Layer::RubbedOut, added)
            .with(Layer::Jotted, jotted)
            .with(Layer::JottedPins, added & seen.entered)
            .without_jotted(removed)
            .with(Layer::RubbedOut, rubbed_out);
        self.replace(cell, square);
        Ok(())
    }
}
