//! Steps from any pencil marks, with no check for mistakes.

use core::{fmt, iter::FusedIterator};

use super::{
    deduction::Deduction,
    grid::CandidateGrid,
    repertoire::{Bookmark, Repertoire},
    technique::Techniques,
};
use crate::{
    board::PencilMarks,
    vocabulary::{Cell, CellSet},
};

impl PencilMarks {
    /// The easiest next step, or `None` if every cell is filled or no known technique applies.
    ///
    /// The step is sound if the marks have exactly one solution. If they may have several, leave
    /// out [`Techniques::ASSUMING_ONE_SOLUTION`] through [`hint_with`](Self::hint_with). If a
    /// player wrote them, [`Board::hints_for_marks`](crate::Board::hints_for_marks) looks for
    /// mistakes first. Whatever the marks, applying the step removes a candidate, so a loop like
    /// this ends:
    ///
    /// ```
    /// use sudokit::{Board, PencilMarks};
    ///
    /// let puzzle = Board::parse(
    ///     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79",
    /// )?;
    /// let mut marks = PencilMarks::from(&puzzle);
    /// while let Some(deduction) = marks.hint() {
    ///     println!("{deduction}");
    ///     marks.apply(&deduction);
    /// }
    /// assert!(marks.to_board().is_solved());
    /// # Ok::<(), sudokit::ParseError>(())
    /// ```
    #[must_use]
    pub fn hint(&self) -> Option<Deduction> {
        self.hint_with(Techniques::all())
    }

    /// The easiest next step that uses one of `techniques`.
    ///
    /// A program that only ever passes a constant set of [singles](Techniques::SINGLES) links no
    /// other technique.
    ///
    /// ```
    /// use sudokit::{Board, PencilMarks, Techniques};
    ///
    /// let puzzle = Board::parse(
    ///     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79",
    /// )?;
    /// let deduction = PencilMarks::from(&puzzle).hint_with(Techniques::NAKED_SINGLE).unwrap();
    /// assert_eq!(deduction.to_string(), "r5c5 is 5: it is the only digit left for that cell");
    /// # Ok::<(), sudokit::ParseError>(())
    /// ```
    #[must_use]
    #[expect(clippy::inline_always, reason = "a constant set of singles must link only singles")]
    #[inline(always)]
    pub fn hint_with(&self, techniques: Techniques) -> Option<Deduction> {
        self.easiest(&Repertoire::of(techniques), CellSet::ALL)
    }

    /// The easiest step that fills `cell` or takes a candidate from it.
    ///
    /// ```
    /// use sudokit::{Board, Cell, PencilMarks};
    ///
    /// let puzzle = Board::parse(
    ///     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79",
    /// )?;
    /// let deduction = PencilMarks::from(&puzzle).hint_at(Cell::R3C7).unwrap();
    /// assert_eq!(deduction.to_string(), "r3c7 is 5: it is the only place for 5 in box 3");
    /// # Ok::<(), sudokit::ParseError>(())
    /// ```
    #[must_use]
    pub fn hint_at(&self, cell: Cell) -> Option<Deduction> {
        self.easiest(&Repertoire::STANDARD, cell.into())
    }

    fn easiest(&self, repertoire: &Repertoire, changing: CellSet) -> Option<Deduction> {
        let mut grid = CandidateGrid::FULL;
        grid.open_marks(self);
        repertoire.easiest_changing(&grid, changing).map(Deduction::new)
    }

    /// Every step that these marks allow, easiest first. The first is the [`hint`](Self::hint).
    ///
    /// "Easiest" follows the order of [`Technique`](super::Technique), in which a few ratings are
    /// out of turn. Steps with the same effect but different reasons are all listed.
    ///
    /// ```
    /// use sudokit::{Board, PencilMarks, Technique};
    ///
    /// let puzzle = Board::parse(
    ///     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79",
    /// )?;
    /// let marks = PencilMarks::from(&puzzle);
    /// assert_eq!(marks.deductions().next(), marks.hint());
    /// let naked = marks.deductions().filter(|it| it.technique() == Technique::NakedSingle);
    /// assert_eq!(naked.count(), 4);
    /// # Ok::<(), sudokit::ParseError>(())
    /// ```
    pub fn deductions(&self) -> Deductions {
        Deductions { grid: self.into(), bookmark: Bookmark::START }
    }

    /// Makes the placement or the removals of `deduction`.
    pub fn apply(&mut self, deduction: &Deduction) {
        deduction.conclusion().apply_to(self);
    }
}

/// Every step that a position allows, easiest first. Made by [`PencilMarks::deductions`].
#[derive(Clone)]
#[must_use = "iterators are lazy"]
pub struct Deductions {
    grid: CandidateGrid,
    bookmark: Bookmark,
}

impl Iterator for Deductions {
    type Item = Deduction;

    fn next(&mut self) -> Option<Deduction> {
        Repertoire::STANDARD.next_after(&self.grid, &mut self.bookmark).map(Deduction::new)
    }
}

impl FusedIterator for Deductions {}

impl fmt::Debug for Deductions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Deductions").finish_non_exhaustive()
    }
}
