//! The part of a game that moves change.

use super::square::{Layer, Square};
use crate::{
    board::Board,
    vocabulary::{Candidates, Cell},
};

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Position {
    pub(super) squares: [Square; 81],
    /// Automatic notes are worked out when they are asked for, so that erasing a wrong digit brings
    /// back those that it hid.
    pub(super) has_automatic_notes: bool,
}

impl Position {
    pub(super) const EMPTY: Self =
        Self { squares: [Square::BLANK; 81], has_automatic_notes: false };

    pub(super) const fn square(&self, cell: Cell) -> Square {
        self.squares[cell.index()]
    }

    pub(super) const fn square_mut(&mut self, cell: Cell) -> &mut Square {
        &mut self.squares[cell.index()]
    }

    /// The digits of the squares that pass `test`.
    pub(super) fn board_of(&self, test: impl Fn(Square) -> bool) -> Board {
        let mut board = Board::EMPTY;
        for (&cell, &square) in Cell::ALL.iter().zip(&self.squares) {
            if let Some(digit) = square.digit().filter(|_| test(square)) {
                board.set(cell, digit);
            }
        }
        board
    }

    /// The digits that no peer of `cell` holds.
    pub(super) fn left_by_peers(&self, cell: Cell) -> Candidates {
        !cell.peers().iter().filter_map(|peer| self.square(peer).digit()).collect::<Candidates>()
    }

    /// The automatic notes of `cell`, were none of them rubbed out.
    pub(super) fn automatic_notes(&self, cell: Cell) -> Candidates {
        if self.has_automatic_notes { self.left_by_peers(cell) } else { Candidates::empty() }
    }

    /// The notes that the player sees.
    pub(super) fn notes(&self, cell: Cell) -> Candidates {
        let square = self.square(cell);
        if square.digit().is_some() {
            return Candidates::empty();
        }
        square.get(Layer::Jotted) | (self.automatic_notes(cell) - square.get(Layer::RubbedOut))
    }

    /// The digits that neither the player nor a hint has excluded from `cell`.
    pub(super) fn allowed(&self, cell: Cell) -> Candidates {
        let square = self.square(cell);
        !(square.get(Layer::RubbedOut) | square.get(Layer::RuledOut))
    }
}
