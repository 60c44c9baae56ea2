//! Grading by taking the easiest step again and again.

use core::{fmt, task::Poll};

use super::{grade::Grade, rater::Rater, ratings::Ratings};
use crate::{
    board::{Board, PencilMarks},
    logic::{
        rating::Rating,
        repertoire::Repertoire,
        search::{Tools, at_once},
        technique::Technique,
    },
    solve::{Puzzle, SolveError},
    vocabulary::CellSet,
};

/// Grades a puzzle a little at a time, and counts the steps of each technique.
///
/// `M` is the memory that has been [lent](Self::with): an `Explainer`, or nothing.
///
/// ```
/// use sudokit::{Board, Grader, Puzzle, Technique};
///
/// let puzzle = Puzzle::new(Board::parse(
///     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79",
/// )?)?;
/// let mut grader = Grader::new(&puzzle);
/// while grader.step(1).is_pending() {
///     // Other work goes here.
/// }
/// assert_eq!(grader.finish().to_string(), "easy (1.2)");
/// assert_eq!(grader.steps(Technique::LastCell) + grader.steps(Technique::HiddenSingleInBox), 51);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Grader<M = ()> {
    pub(super) rater: Rater,
    pub(super) ceiling: Rating,
    pub(super) memory: M,
}

impl Grader {
    const IDLE: Self = Self { rater: Rater::IDLE, ceiling: Rater::NO_CEILING, memory: () };

    /// Starts on `puzzle`.
    #[must_use]
    pub fn new(puzzle: &Puzzle) -> Self {
        let mut grader = Self::IDLE;
        grader.rater.load(&puzzle.board());
        grader
    }

    /// Starts on pencil marks. A cell with one candidate that no peer has counts as a clue.
    ///
    /// # Errors
    ///
    /// As for [`PencilMarks::solve_unique`], if the marks have no solution or several.
    pub fn for_marks(marks: &PencilMarks) -> Result<Self, SolveError> {
        marks.solve_unique()?;
        let mut grader = Self::IDLE;
        grader.rater.search.restart().open_marks(marks);
        Ok(grader)
    }

    /// Works towards the grade, and pauses when `fuel` runs out.
    ///
    /// A unit of fuel is at most 300,000 instructions on a Cortex-M0, and usually far fewer. Once
    /// the grade is ready, every further call with any fuel gives it again.
    pub fn step(&mut self, fuel: u32) -> Poll<Grade> {
        let tools = &mut Tools::new(Repertoire::GRADED, &mut self.memory);
        self.rater.run(tools, self.ceiling, fuel).map(|_| self.rater.grade())
    }

    /// Does the rest of the work at once.
    pub fn finish(&mut self) -> Grade {
        at_once(|fuel| self.step(fuel))
    }
}

impl<M> Grader<M> {
    /// The number of steps taken so far with `technique`.
    ///
    /// Of two puzzles with one rating, that with more of its hardest steps is more work.
    #[must_use]
    pub const fn steps(&self, technique: Technique) -> usize {
        self.rater.steps(technique)
    }

    /// The ratings of the steps so far. None of them can fall.
    #[must_use]
    pub const fn ratings(&self) -> Ratings {
        self.rater.ratings()
    }

    /// The cells that are still to fill.
    #[must_use]
    pub fn open_cells(&self) -> CellSet {
        self.rater.grid().open_cells()
    }
}

impl<M> fmt::Debug for Grader<M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Grader").field("ratings", &self.ratings()).finish_non_exhaustive()
    }
}

#[inline(never)] // Keeps the grader off the stack while the solver runs.
fn grade_of(board: &Board) -> Grade {
    let mut grader = Grader::IDLE;
    grader.rater.load(board);
    grader.finish()
}

impl Puzzle {
    /// As [`Board::grade`], but with no need to solve.
    #[must_use]
    pub fn grade(&self) -> Grade {
        grade_of(&self.board())
    }
}

impl Board {
    /// Rates the puzzle by solving it as a person would.
    ///
    /// ```
    /// use sudokit::{Board, Difficulty};
    ///
    /// let board = Board::parse(
    ///     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79",
    /// )?;
    /// let grade = board.grade()?;
    /// assert_eq!(grade.rating().unwrap().to_string(), "1.2");
    /// assert_eq!(grade.difficulty(), Difficulty::Easy);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`solve_unique`](Self::solve_unique), if the board has no solution or several.
    pub fn grade(&self) -> Result<Grade, SolveError> {
        self.solve_unique()?;
        Ok(grade_of(self))
    }
}
