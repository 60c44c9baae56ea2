//! Grading by taking the easiest step again and again.

use core::{fmt, task::Poll};

use super::summary::Grade;
use crate::{
    board::Board,
    hint::{CandidateGrid, Finding, Rating, Repertoire, Stepper, Technique, Techniques},
    solve::{Puzzle, SolveError},
};

const NO_CEILING: Rating = Rating::from_tenths(u8::MAX);

/// Grades a puzzle a little at a time, and counts the steps of each technique.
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
pub struct Grader {
    stepper: Stepper,
    hardest: Rating,
    /// The steps taken with each technique.
    counts: [u16; Technique::HiddenQuad as usize + 1],
}

impl Grader {
    const IDLE: Self =
        Self { stepper: Stepper::IDLE, hardest: Rating::from_tenths(0), counts: [0; _] };

    /// Starts on `puzzle`.
    #[must_use]
    pub fn new(puzzle: &Puzzle) -> Self {
        Self::with(&puzzle.board(), Repertoire::STANDARD)
    }

    /// Starts on `board`, which has a solution.
    #[inline]
    pub(crate) fn with(board: &Board, repertoire: Repertoire) -> Self {
        let mut grader = Self::IDLE;
        grader.load(board, repertoire);
        grader
    }

    /// Starts an [idle](Self::IDLE) grader where it lies, with no copy on the stack.
    #[inline]
    fn load(&mut self, board: &Board, repertoire: Repertoire) {
        self.stepper.load(board);
        self.stepper.set_repertoire(repertoire);
    }

    /// Works towards the grade, and pauses when `fuel` runs out.
    ///
    /// A unit of fuel is at most 300,000 instructions on a Cortex-M0, and usually far fewer. Once
    /// the grade is ready, every further call with any fuel gives it again.
    pub fn step(&mut self, fuel: u32) -> Poll<Grade> {
        let is_pending = (0..fuel).all(|_| self.advance(NO_CEILING));
        if is_pending { Poll::Pending } else { Poll::Ready(self.grade()) }
    }

    /// Does the rest of the work at once.
    pub fn finish(&mut self) -> Grade {
        self.run(NO_CEILING);
        self.grade()
    }

    /// The number of steps taken so far with `technique`.
    ///
    /// Of two puzzles with one rating, that with more of its hardest steps is more work.
    #[must_use]
    pub fn steps(&self, technique: Technique) -> usize {
        self.counts.get(technique as usize).map_or(0, |&count| count.into())
    }

    /// Does one bounded piece of work. Returns `false` if the path has no further step within
    /// `ceiling`.
    #[inline(never)] // Keeps its finding off the stack while a caller runs the solver.
    pub(crate) fn advance(&mut self, ceiling: Rating) -> bool {
        let mut found = None;
        self.stepper.advance(&mut found).is_pending() || self.take(found.as_ref(), ceiling)
    }

    /// Goes as far as [`advance`](Self::advance) would, but faster.
    #[inline(never)] // Likewise.
    pub(crate) fn run(&mut self, ceiling: Rating) {
        loop {
            let mut found = None;
            self.stepper.search_into(&mut found);
            if !self.take(found.as_ref(), ceiling) {
                break;
            }
        }
    }

    /// Takes the step, if there is one within `ceiling`.
    fn take(&mut self, found: Option<&Finding>, ceiling: Rating) -> bool {
        let Some(finding) = found.filter(|it| it.rating <= ceiling) else { return false };
        self.stepper.apply(&finding.conclusion);
        self.hardest = self.hardest.max(finding.rating);
        if let Some(count) = self.counts.get_mut(finding.technique as usize) {
            *count += 1;
        }
        true
    }

    /// The rating of the hardest step so far.
    pub(crate) const fn hardest(&self) -> Rating {
        self.hardest
    }

    /// The techniques of the steps so far.
    pub(crate) fn techniques(&self) -> Techniques {
        Technique::ALL.iter().copied().filter(|&technique| self.steps(technique) > 0).collect()
    }

    pub(crate) const fn grid(&self) -> &CandidateGrid {
        self.stepper.grid()
    }

    fn grade(&self) -> Grade {
        Grade {
            rating: self.grid().is_full().then_some(self.hardest),
            techniques: self.techniques(),
        }
    }
}

impl fmt::Debug for Grader {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Grader").field("hardest", &self.hardest).finish_non_exhaustive()
    }
}

#[inline(never)] // Keeps the grader off the stack while the solver runs.
fn grade_of(board: &Board) -> Grade {
    let mut grader = Grader::IDLE;
    grader.load(board, Repertoire::STANDARD);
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
    /// let puzzle = Board::parse(
    ///     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79",
    /// )?;
    /// let grade = puzzle.grade()?;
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
