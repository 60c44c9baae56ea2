//! Small random changes to a draft.

use super::{draft::Draft, plaid::Plaid};
use crate::{
    random::Random,
    vocabulary::{Candidates, Cell, CellSet},
};

/// A way to change a draft. The clues keep their symmetry and never clash, but may be left with no
/// solution or with several.
#[derive(Clone, Copy)]
pub(super) enum Change {
    /// Gives a clue another digit.
    RedrawOne,
    /// Gives two clues random digits.
    RedrawTwo,
    /// Swaps two digits in part of the solution, so that it is still a solved board. Where clues are
    /// many, every other change of a digit leaves no solution.
    SwapDigits,
    /// Adds an orbit of clues from the solution.
    Add,
    /// Takes out an orbit.
    Remove,
    /// Takes out an orbit, and adds another from the solution.
    Move,
    /// Takes out an orbit, and adds another with random digits.
    MoveAndRedraw,
    /// Takes out an orbit, and adds two with random digits.
    Split,
}

impl Change {
    /// Changes `draft`, or gives `None` and leaves it spoiled if the random choices do not fit.
    ///
    /// An [added](Self::Add) orbit has a cell among `stuck`, unless that is empty. Random digits
    /// keep to `plaid`.
    pub(super) fn apply(
        self,
        draft: &mut Draft,
        stuck: CellSet,
        plaid: &Plaid,
        random: &mut Random,
    ) -> Option<()> {
        let clues = draft.clues.board.filled();
        let cell = random.pick(clues.iter())?;
        match self {
            Self::RedrawOne => {
                let old = draft.clues.remove(cell)?;
                draft.draw_clue(cell, plaid.digits(cell) - old.into(), random)?;
            }
            Self::RedrawTwo => {
                let other = random.pick((clues - cell.into()).iter())?;
                let old = draft.clues.remove(cell)?;
                draft.clues.remove(other)?;
                draft.draw_clue(cell, plaid.digits(cell) - old.into(), random)?;
                draft.draw_clue(other, plaid.digits(other), random)?;
            }
            Self::SwapDigits => draft.swap_digits(cell, clues, random)?,
            Self::Add => {
                let blanks = if stuck.is_empty() { !clues } else { stuck };
                draft.give_orbit(random.pick(blanks.iter())?);
            }
            Self::Remove => draft.remove_orbit(cell),
            Self::Move => {
                draft.remove_orbit(cell);
                draft.give_orbit(random.pick((!clues).iter())?);
            }
            Self::MoveAndRedraw => {
                draft.remove_orbit(cell);
                draft.draw_orbit(!clues, plaid, random)?;
            }
            Self::Split => {
                draft.remove_orbit(cell);
                for _ in 0..2 {
                    draft.draw_orbit(!draft.clues.board.filled(), plaid, random)?;
                }
            }
        }
        Some(())
    }
}

impl Draft {
    fn remove_orbit(&mut self, cell: Cell) {
        self.symmetry.orbit(cell).for_each(|cell| _ = self.clues.remove(cell));
    }

    /// Gives random digits to the orbit of one of `blanks`.
    fn draw_orbit(&mut self, blanks: CellSet, plaid: &Plaid, random: &mut Random) -> Option<()> {
        let mut orbit = self.symmetry.orbit(random.pick((blanks & plaid.cells()).iter())?);
        orbit.try_for_each(|cell| self.draw_clue(cell, plaid.digits(cell), random))
    }

    /// Gives the blank `cell` one of `digits` that no clue rules out.
    fn draw_clue(&mut self, cell: Cell, digits: Candidates, random: &mut Random) -> Option<()> {
        let digit = random.pick((self.clues.candidates(cell) & digits).digits())?;
        self.clues.give(cell, digit);
        Some(())
    }

    /// Swaps the solution's digit in `start` with another, there and wherever that forces a swap.
    fn swap_digits(&mut self, start: Cell, clues: CellSet, random: &mut Random) -> Option<()> {
        let first = Candidates::of(self.solution.get(start)?);
        let pair = first | random.pick((!first).digits())?.into();
        let mut unswapped = self.cells_holding(pair) - start.into();
        let mut waiting = CellSet::of(start);
        let mut changed_clues = CellSet::EMPTY;
        while let Some(cell) = waiting.first() {
            let digit = (pair - self.solution.get(cell)?.into()).single()?;
            self.solution.set(cell, digit);
            changed_clues |= clues & cell.into();
            waiting = (waiting | (cell.peers() & unswapped)) - cell.into();
            unswapped -= waiting;
        }
        // Swapping the two everywhere would give the same puzzle with other labels.
        unswapped.first()?;
        changed_clues.iter().for_each(|cell| _ = self.clues.remove(cell));
        changed_clues
            .iter()
            .try_for_each(|cell| self.draw_clue(cell, self.solution.get(cell)?.into(), random))
    }
}
