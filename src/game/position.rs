//! The part of a game that moves change.
//!
//! Entering a digit takes no note out of its peers. What a cell shows is worked out when it is asked
//! for, so that erasing a wrong digit brings back the notes that it hid.

use super::square::{Layer, Square};
use crate::{
    board::Board,
    vocabulary::{Candidates, Cell, Digit},
};

/// The number of words in a position.
pub(super) const WORDS: usize = 2 * 81;

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Position {
    /// The low word of every [`Square`], then the high word of every one.
    pub(super) words: [u32; WORDS],
    pub(super) has_automatic_notes: bool,
}

/// Where the words of the square at `cell` are.
pub(super) const fn word_indices(cell: Cell) -> [usize; 2] {
    [cell.index(), 81 + cell.index()]
}

impl Position {
    pub(super) const EMPTY: Self = Self { words: [0; WORDS], has_automatic_notes: false };

    pub(super) const fn square(&self, cell: Cell) -> Square {
        let [low, high] = word_indices(cell);
        Square::from_words([self.words[low], self.words[high]])
    }

    pub(super) const fn set_square(&mut self, cell: Cell, square: Square) {
        let [low, high] = word_indices(cell);
        [self.words[low], self.words[high]] = square.words();
    }

    /// The board of the digit that `pick` finds in each square.
    pub(super) fn board_of(&self, pick: fn(Square) -> Option<Digit>) -> Board {
        let mut board = Board::EMPTY;
        for &cell in &Cell::ALL {
            if let Some(digit) = pick(self.square(cell)) {
                board.set(cell, digit);
            }
        }
        board
    }

    /// The digits that the peers of `cell` hold.
    pub(super) fn seen_from(&self, cell: Cell) -> Seen {
        let mut seen = Seen { all: Candidates::empty(), entered: Candidates::empty() };
        for square in cell.peers().iter().map(|peer| self.square(peer)) {
            let Some(digit) = square.digit() else { continue };
            seen.all |= digit.into();
            if !square.is_given() {
                seen.entered |= digit.into();
            }
        }
        seen
    }

    /// The digits that no peer of `cell` holds.
    pub(super) fn left_by_peers(&self, cell: Cell) -> Candidates {
        !self.seen_from(cell).all
    }

    pub(super) const fn is_automatic(&self, square: Square) -> bool {
        self.has_automatic_notes && !square.is_by_hand()
    }

    /// The centre notes that the player sees.
    pub(super) fn notes(&self, cell: Cell) -> Candidates {
        let square = self.square(cell);
        if square.digit().is_some() {
            return Candidates::empty();
        }
        let seen = self.seen_from(cell);
        let jotted = square.get(Layer::Jotted) - (seen.entered - square.get(Layer::JottedPins));
        if self.is_automatic(square) {
            jotted | !(seen.all | square.get(Layer::RubbedOut))
        } else {
            jotted
        }
    }

    /// The corner notes that the player sees.
    pub(super) fn corner_notes(&self, cell: Cell) -> Candidates {
        let square = self.square(cell);
        if square.digit().is_some() {
            return Candidates::empty();
        }
        square.get(Layer::Corner) - (self.seen_from(cell).entered - square.get(Layer::CornerPins))
    }

    /// The digits that neither a hint nor the rubbing out of an automatic note has excluded.
    pub(super) fn allowed(&self, cell: Cell) -> Candidates {
        let square = self.square(cell);
        let allowed = !square.get(Layer::RuledOut);
        if self.is_automatic(square) { allowed - square.get(Layer::RubbedOut) } else { allowed }
    }
}

/// The digits in a cell's peers.
#[derive(Clone, Copy)]
pub(super) struct Seen {
    /// These hide automatic notes.
    pub(super) all: Candidates,
    /// Those that the player put there. They hide the player's own notes too, unless pinned.
    pub(super) entered: Candidates,
}
