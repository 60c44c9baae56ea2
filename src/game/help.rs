//! Asking for hints, and acting on them.

use super::{moves::MoveError, square::Layer, state::Game};
use crate::{
    board::{Board, PencilMarks},
    logic::{Deductions, Hint, Hints, Notes, Player},
    vocabulary::{Candidates, Cell, Digit},
};

impl<const HISTORY: usize> Game<HISTORY> {
    /// What to tell the player now, or `None` if the game is won.
    ///
    /// Mistakes come first: a wrong digit, then an answer rubbed out of the automatic notes. Jotted
    /// notes are never blamed or reasoned from, but a step whose removals they already show is taken
    /// as known. Each hint builds on the last once the player has acted on it, or once it is
    /// [applied](Self::apply), and so they always lead to the end.
    #[must_use]
    pub fn hint(&self) -> Option<Hint> {
        self.hints().next()
    }

    /// [`hint`](Self::hint) and those that would follow it. [`Hints`] can also keep to some
    /// techniques, use the whole scale, and search a little at a time.
    #[expect(
        clippy::inline_always,
        reason = "techniques that the caller replaces must not be linked"
    )]
    #[inline(always)]
    pub fn hints(&self) -> Hints {
        Hints::new(self.player())
    }

    #[inline(never)] // Keeps its boards off the stack while the hints are used.
    fn player(&self) -> Player {
        let allowed = |cell| self.allowed_by_hints(cell);
        let (solution, board) = (&self.solution(), &self.board());
        Player::new((&Board::EMPTY, solution), board, &allowed, self.notes_for_hints())
    }

    /// Every step that the position allows once any mistakes are put right, easiest first. Those
    /// that the player's notes already show are left out, and built on.
    ///
    /// [`at`](Deductions::at) keeps to the cell that the player has chosen. To act on a step,
    /// [`apply`](Self::apply) it as a [`Hint::Deduction`].
    #[expect(
        clippy::inline_always,
        reason = "techniques that the caller replaces must not be linked"
    )]
    #[inline(always)]
    pub fn deductions(&self) -> Deductions {
        let allowed = |cell| self.allowed_by_hints(cell);
        Deductions::for_game(&self.solution(), &self.board(), &allowed, self.notes_for_hints())
    }

    /// A cell that is left bare only has no notes, even if its answer was rubbed out earlier.
    fn allowed_by_hints(&self, cell: Cell) -> Candidates {
        let (square, allowed) = (self.position.square(cell), self.position.allowed(cell));
        let lacks_answer = square.answer().is_some_and(|answer| !allowed.has(answer));
        if lacks_answer && self.notes(cell).is_empty() {
            !square.get(Layer::RuledOut)
        } else {
            allowed
        }
    }

    /// The notes as they would be with no digit in any peer, since a wrong one may be hiding some.
    #[inline(never)] // Keeps a copy off the stack while the hints are used.
    fn notes_for_hints(&self) -> Notes {
        let mut notes = Notes::NONE;
        for &cell in &Cell::ALL {
            let square = self.position.square(cell);
            let (mut digits, rubbed_out) =
                (square.get(Layer::Jotted), square.get(Layer::RubbedOut));
            if self.position.is_automatic(square) {
                digits |= !rubbed_out;
            }
            notes.insert(cell, digits, !(rubbed_out - square.get(Layer::RuledOut)).is_empty());
        }
        notes
    }

    /// The candidates that hints reason from, with any mistakes still in them.
    ///
    /// These are what the digits on the board leave, less what hints have ruled out and what the
    /// player has rubbed out of the automatic notes.
    #[must_use]
    pub fn candidates(&self) -> PencilMarks {
        let mut marks = PencilMarks::EMPTY;
        for &cell in &Cell::ALL {
            let open = || self.position.left_by_peers(cell) & self.position.allowed(cell);
            marks.set(cell, self.get(cell).map_or_else(open, Candidates::of));
        }
        marks
    }

    /// Does what `hint` says, as one action.
    ///
    /// Candidates that it removes leave the notes. The game remembers them even if the player keeps
    /// no notes, and no later hint removes them again.
    ///
    /// # Errors
    ///
    /// If the hint is not true of this game, or would change a given.
    pub fn apply(&mut self, hint: &Hint) -> Result<(), MoveError> {
        match *hint {
            Hint::WrongDigit { cell, digit } => {
                fits(cell, self.get(cell) == Some(digit) && !self.is_answer(cell, digit))?;
                self.erase(cell)
            }
            Hint::MissingMark { cell, digit } => {
                fits(cell, self.is_answer(cell, digit))?;
                self.add_note(cell, digit)
            }
            Hint::Deduction(ref step) => self.conclude(step.placement(), step.removals()),
            Hint::Reveal { cell, digit } => self.enter_answer(cell, digit),
        }
    }

    fn conclude(
        &mut self,
        placement: Option<(Cell, Digit)>,
        removals: impl Iterator<Item = (Cell, Candidates)>,
    ) -> Result<(), MoveError> {
        if let Some((cell, digit)) = placement {
            return self.enter_answer(cell, digit);
        }
        let mut lost = PencilMarks::EMPTY;
        for (cell, digits) in removals {
            fits(cell, !digits.digits().any(|digit| self.is_answer(cell, digit)))?;
            if !self.is_given(cell) {
                lost.set(cell, digits);
            }
        }
        let has_automatic_notes = self.position.has_automatic_notes;
        self.replace_all(has_automatic_notes, &|cell, square| {
            let digits = lost.get(cell);
            let square = square.with(Layer::RuledOut, digits).without_jotted(digits);
            if has_automatic_notes { square.with(Layer::RubbedOut, digits) } else { square }
        });
        Ok(())
    }

    fn enter_answer(&mut self, cell: Cell, digit: Digit) -> Result<(), MoveError> {
        fits(cell, self.is_answer(cell, digit))?;
        self.enter(cell, digit)
    }

    fn is_answer(&self, cell: Cell, digit: Digit) -> bool {
        self.position.square(cell).answer() == Some(digit)
    }
}

const fn fits(cell: Cell, is_true: bool) -> Result<(), MoveError> {
    if is_true { Ok(()) } else { Err(MoveError::UnfitHint(cell)) }
}
