//! The memory for chains, and the choice of one step.

use core::fmt;

use super::{
    collector::{BestFindings, Collector},
    constraint::ConstraintGrid,
    explanation::Explanation,
    family::{ChainFamily, Rules},
    finding::ChainFinding,
    nesting::ChainMemory,
    scale::{SCALE, Stage},
    store::StoreFull,
};
use crate::{
    board::PencilMarks,
    hint::CandidateGrid,
    solve::SolveError,
    vocabulary::{Cell, CellSet},
};

/// Rates and explains puzzles on the whole scale of Sudoku Explainer, chains included.
///
/// This is the memory that chains need: just under 256 KiB, with nothing kept from one call to the
/// next. A call also takes up to 48 KiB of stack in an optimised build. Only a program that names
/// this type links the chains. It does not exist on 16-bit targets.
///
/// ```
/// use sudokit::{Board, Explainer};
///
/// let puzzle = Board::parse(
///     "...4....8...81..2...8.52....35.6.......9...36..25.1...4.....6......8.2....32..91.",
/// )?;
/// let mut explainer = Box::new(Explainer::new());
/// let ratings = explainer.rate(&puzzle)?;
/// assert_eq!(ratings.hardest().to_string(), "8.3");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// `Box::new` may build the value on the stack first. Where that is too small, or there is no heap,
/// put it in a `static`. It starts as all zeros, so it takes no flash.
///
/// ```
/// use std::sync::Mutex; // In firmware, `critical_section::Mutex` or `static_cell::ConstStaticCell`.
///
/// use sudokit::{Explainer, PencilMarks};
///
/// static EXPLAINER: Mutex<Explainer> = Mutex::new(Explainer::new());
///
/// fn advice(marks: &PencilMarks) -> Option<String> {
///     EXPLAINER.lock().unwrap().hint(marks).map(|step| step.to_string())
/// }
/// ```
pub struct Explainer {
    pub(super) chains: ChainMemory,
    /// The findings of the family that [`AllHints`](crate::AllHints) is listing.
    pub(super) listed: BestFindings,
}

const _: () = assert!(size_of::<Explainer>() <= 256 << 10);

impl Explainer {
    /// An explainer, ready for any number of puzzles.
    #[must_use]
    pub const fn new() -> Self {
        // As a constant, it is written once, in place, even in an unoptimised build.
        const { Self { chains: ChainMemory::EMPTY, listed: BestFindings::NONE } }
    }

    /// The easiest next step on the whole scale.
    ///
    /// It is `None` if every cell is filled, or if the position is
    /// [too hard](SolveError::TooHardToRate). As ever in marks, a cell with one candidate that no
    /// peer has counts as filled, and gets no step.
    ///
    /// The step is sound if the marks have exactly one solution. If a player wrote them,
    /// [`Board::hints_for_marks`](crate::Board::hints_for_marks) looks for mistakes first. Marks with
    /// no solution or several get no nested chains, whose search could take hours to find nothing.
    ///
    /// ```
    /// use sudokit::{Board, Explainer, PencilMarks};
    ///
    /// let puzzle = Board::parse(
    ///     "...4....8...81..2...8.52....35.6.......9...36..25.1...4.....6......8.2....32..91.",
    /// )?;
    /// let mut explainer = Box::new(Explainer::new());
    /// let mut marks = PencilMarks::from(&puzzle);
    /// while let Some(step) = explainer.hint(&marks) {
    ///     println!("{} {step}", step.rating());
    ///     step.apply_to(&mut marks);
    /// }
    /// assert!(marks.to_board().is_solved());
    /// # Ok::<(), sudokit::ParseError>(())
    /// ```
    pub fn hint(&mut self, marks: &PencilMarks) -> Option<Explanation<'_>> {
        self.easiest(&SCALE, &marks.into(), None, &|family| is_worth_trying(family, marks)).ok()?
    }

    /// The easiest step that fills `cell` or takes a candidate from it, or `None` if it is filled.
    ///
    /// In all else it is like [`hint`](Self::hint).
    pub fn hint_at(&mut self, marks: &PencilMarks, cell: Cell) -> Option<Explanation<'_>> {
        let grid = CandidateGrid::from(marks);
        if !grid.is_open(cell) {
            return None;
        }
        self.easiest(&SCALE, &grid, Some(cell), &|family| is_worth_trying(family, marks)).ok()?
    }

    /// The step that `stages` give, anywhere or at `cell`. The search ends at the first family of
    /// chains that it `may_try` no longer.
    pub(super) fn easiest(
        &mut self,
        stages: &[Stage],
        grid: &CandidateGrid,
        cell: Option<Cell>,
        may_try: &dyn Fn(&ChainFamily) -> bool,
    ) -> Result<Option<Explanation<'_>>, StoreFull> {
        let mut constraints = None;
        for stage in stages {
            match stage {
                Stage::Patterns(repertoire) => {
                    let finding = match cell {
                        Some(cell) => repertoire.easiest_changing(grid, cell.into()),
                        None => repertoire.easiest(grid),
                    };
                    if let Some(finding) = &finding {
                        return Ok(Some(Explanation::of_pattern(finding)));
                    }
                }
                Stage::Chains(family) if !may_try(family) => break,
                Stage::Chains(family) => {
                    let constraints = constraints
                        .get_or_insert_with(|| ConstraintGrid::new(|cell| grid.candidates(cell)));
                    let cells = cell.map_or(CellSet::ALL, CellSet::of);
                    let mut collector = Collector::Best { cells, best: None };
                    self.chains.search_for(family).find(family, constraints, &mut collector)?;
                    if let Collector::Best { best: Some(finding), .. } = collector {
                        return self.explain(family, constraints, finding).map(Some);
                    }
                }
            }
        }
        Ok(None)
    }

    pub(super) fn explain(
        &mut self,
        family: &ChainFamily,
        grid: &ConstraintGrid,
        finding: ChainFinding,
    ) -> Result<Explanation<'_>, StoreFull> {
        let mut search = self.chains.search_for(family);
        let ends = search.explain(family, grid, &finding)?;
        Ok(Explanation::of_chain(grid, finding, search.store.into_branches(), ends))
    }
}

/// Nested chains are only for marks with exactly one solution.
pub(super) fn is_worth_trying(family: &ChainFamily, marks: &PencilMarks) -> bool {
    family.rules != Rules::Nested || marks.solve_unique().is_ok()
}

impl From<StoreFull> for SolveError {
    fn from(StoreFull: StoreFull) -> Self {
        Self::TooHardToRate
    }
}

impl Default for Explainer {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Explainer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Explainer").finish_non_exhaustive()
    }
}
