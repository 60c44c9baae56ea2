//! What a player's own notes show that they know.

use crate::{
    logic::{candidate_set::CandidateSet, deduction::Deduction, grid::CandidateGrid},
    vocabulary::{Candidates, Cell, CellSet, Digit},
};

/// The notes that a player sees. They may be partial or wrong, so nothing is deduced from them: they
/// only tell which steps need not be shown.
#[derive(Clone)]
pub(crate) struct Notes {
    noted: CandidateSet,
    /// The cells in which the player has rubbed out a note.
    rubbed: CellSet,
}

impl Notes {
    pub(crate) const NONE: Self = Self { noted: CandidateSet::EMPTY, rubbed: CellSet::EMPTY };

    pub(crate) fn insert(&mut self, cell: Cell, noted: Candidates, has_rubbed_out: bool) {
        noted.digits().for_each(|digit| self.noted.insert(cell, digit));
        if has_rubbed_out {
            self.rubbed.insert(cell);
        }
    }

    /// Whether the notes already show the removals of `step`.
    ///
    /// A bare cell shows nothing. But the player cannot rub anything out there either, so it is
    /// enough that they have been at work in another of the step's cells.
    pub(super) fn show(&self, step: &Deduction, grid: &CandidateGrid) -> bool {
        let (mut changed, mut with_notes) = (CellSet::EMPTY, CellSet::EMPTY);
        for &digit in &Digit::ALL {
            let (removed, noted) = (step.conclusion.removals().of(digit), self.noted.of(digit));
            if !(removed & noted).is_empty() {
                return false;
            }
            changed |= removed;
            with_notes |= noted & grid.cells_with(digit);
        }
        !changed.is_empty()
            && ((changed - with_notes).is_empty() || !(changed & self.rubbed).is_empty())
    }

    /// Each step that the notes [show](Self::show) changes one of these cells.
    pub(super) fn cells_ahead_of(&self, grid: &CandidateGrid) -> CellSet {
        let (mut with_notes, mut with_gaps) = (CellSet::EMPTY, CellSet::EMPTY);
        for &digit in &Digit::ALL {
            with_notes |= grid.cells_with(digit) & self.noted.of(digit);
            with_gaps |= grid.cells_with(digit) - self.noted.of(digit);
        }
        with_gaps & (with_notes | self.rubbed)
    }
}
