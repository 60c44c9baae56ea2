//! A puzzle in the making.

use super::clues::Clues;
use crate::{board::Board, equivalence::Symmetry, random::Random, solve::Puzzle, vocabulary::Cell};

/// A solved board, and those of its cells that are still clues.
#[derive(Clone)]
pub(super) struct Draft {
    pub(super) solution: Board,
    pub(super) symmetry: Symmetry,
    /// The order in which clues are taken out, and given back.
    pub(super) order: [Cell; 81],
    pub(super) clues: Clues,
}

impl Draft {
    pub(super) const BLANK: Self = Self {
        solution: Board::EMPTY,
        symmetry: Symmetry::None,
        order: Cell::ALL,
        clues: Clues::NONE,
    };

    /// Makes a clue of every cell of `solution`, in a [blank](Self::BLANK) draft.
    pub(super) fn start(&mut self, solution: &Board, symmetry: Symmetry, random: &mut Random) {
        (self.solution, self.symmetry) = (*solution, symmetry);
        self.clues.give_all(solution);
        random.shuffle(&mut self.order);
    }

    /// Makes clues of `cell` and its symmetric images.
    pub(super) fn give_orbit(&mut self, cell: Cell) {
        self.symmetry.orbit(cell).for_each(|cell| self.clues.give(cell, &self.solution));
    }

    pub(super) fn to_puzzle(&self) -> Puzzle {
        Puzzle::with_solution(self.clues.to_board(), self.solution)
    }
}
