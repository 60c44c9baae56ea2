//! Rating a puzzle, by taking the easiest step until it is solved.

use core::fmt;

use super::{explainer::Explainer, explanation::Explanation, family::ChainFamily, scale::SCALE};
use crate::{
    board::{Board, PencilMarks},
    hint::{CandidateGrid, Rating, Repertoire, Stepper, Technique},
    solve::SolveError,
    vocabulary::{CellSet, pad},
};

/// The three ratings that collectors quote for a puzzle. All are 0.0 for a full board.
///
/// `Display` gives them in the customary form, ER/EP/ED, such as "8.3/1.2/1.2".
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Ratings {
    hardest: Rating,
    first_placement: Rating,
    first_step: Rating,
}

impl Ratings {
    /// The rating of the hardest step, known as ER. Up to 5.2, it is that of [`Board::grade`].
    #[must_use]
    pub const fn hardest(&self) -> Rating {
        self.hardest
    }

    /// The rating of the hardest step up to and including the first placement, known as EP.
    #[must_use]
    pub const fn first_placement(&self) -> Rating {
        self.first_placement
    }

    /// The rating of the first step, known as ED.
    #[must_use]
    pub const fn first_step(&self) -> Rating {
        self.first_step
    }

    /// Counts one more step.
    fn count(&mut self, step: Rating, is_after_placement: bool) {
        if *self == Self::default() {
            self.first_step = step;
        }
        self.hardest = self.hardest.max(step);
        if !is_after_placement {
            self.first_placement = self.hardest;
        }
    }
}

impl fmt::Display for Ratings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { hardest, first_placement, first_step } = self;
        pad(f, format_args!("{hardest}/{first_placement}/{first_step}"))
    }
}

impl Explainer {
    /// Rates a puzzle on the whole scale.
    ///
    /// Most puzzles take milliseconds, and the hardest known take seconds. To set a ceiling, show
    /// progress or give up, use [`walk`](Self::walk).
    ///
    /// # Errors
    ///
    /// As for [`Board::solve_unique`], if the board has no solution or several, and as for
    /// [`Walk::next_step`].
    pub fn rate(&mut self, puzzle: &Board) -> Result<Ratings, SolveError> {
        self.walk(puzzle)?.finish()?.ok_or(SolveError::TooHardToRate)
    }

    /// Rates a puzzle that is given as pencil marks. A cell with one candidate that no peer has
    /// counts as a clue.
    ///
    /// # Errors
    ///
    /// As for [`rate`](Self::rate).
    pub fn rate_marks(&mut self, marks: &PencilMarks) -> Result<Ratings, SolveError> {
        self.walk_marks(marks)?.finish()?.ok_or(SolveError::TooHardToRate)
    }

    /// Starts to solve and rate a puzzle one step at a time.
    ///
    /// # Errors
    ///
    /// As for [`Board::solve_unique`], if the board has no solution or several.
    pub fn walk(&mut self, puzzle: &Board) -> Result<Walk<'_>, SolveError> {
        puzzle.solve_unique()?;
        Ok(Walk::new(self, CandidateGrid::from(puzzle)))
    }

    /// [`walk`](Self::walk), for a puzzle that is given as pencil marks.
    ///
    /// # Errors
    ///
    /// As for [`PencilMarks::solve_unique`], if the marks have no solution or several.
    pub fn walk_marks(&mut self, marks: &PencilMarks) -> Result<Walk<'_>, SolveError> {
        marks.solve_unique()?;
        Ok(Walk::new(self, CandidateGrid::from(marks)))
    }
}

/// A puzzle on its way to its solution, by the easiest step each time. [`Explainer::walk`] makes one.
///
/// ```
/// use sudokit::{Board, Explainer, Rating};
///
/// let puzzle = Board::parse(
///     "...4....8...81..2...8.52....35.6.......9...36..25.1...4.....6......8.2....32..91.",
/// )?;
/// let mut explainer = Box::new(Explainer::new());
/// let mut walk = explainer.walk(&puzzle)?;
///
/// // Is it above 8.0?
/// walk.set_ceiling(Some(Rating::from_tenths(80)));
/// assert_eq!(walk.finish()?, None);
///
/// // It is. Go on from there, for as long as the user will wait.
/// walk.set_ceiling(None);
/// while walk.next_step()?.is_some() {
///     println!("at least {}, {} cells to go", walk.ratings().hardest(), walk.open_cells().len());
/// }
/// assert_eq!(walk.ratings().hardest().to_string(), "8.3");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Walk<'a> {
    explainer: &'a mut Explainer,
    /// The position, and the first stage of the scale as grades search it.
    stepper: Stepper,
    ceiling: Option<Rating>,
    ratings: Ratings,
    has_placed: bool,
}

impl<'a> Walk<'a> {
    fn new(explainer: &'a mut Explainer, grid: CandidateGrid) -> Self {
        let stepper = Stepper::new(grid, Repertoire::STANDARD);
        Self { explainer, stepper, ceiling: None, ratings: Ratings::default(), has_placed: false }
    }

    /// Makes the walk stop before any step that rates above `ceiling`. No time goes on a family of
    /// chains that starts above it. A new walk has no ceiling.
    pub const fn set_ceiling(&mut self, ceiling: Option<Rating>) {
        self.ceiling = ceiling;
    }

    /// Takes the easiest step and returns it, or `None` if the puzzle is solved or the step is above
    /// the [ceiling](Self::set_ceiling).
    ///
    /// # Errors
    ///
    /// [`SolveError::TooHardToRate`] if no technique applies, or if nested chains fill the explainer.
    /// The walk stays where it was.
    pub fn next_step(&mut self) -> Result<Option<Explanation<'_>>, SolveError> {
        let ceiling = self.ceiling;
        let allows = |rating| ceiling.is_none_or(|ceiling| rating <= ceiling);
        let step = match &self.stepper.search() {
            Some(finding) => Some(Explanation::of_pattern(finding)),
            None if self.stepper.grid().is_full() => return Ok(None),
            None => {
                let [_standard, harder @ ..] = &SCALE;
                let may_try = |family: &ChainFamily| allows(family.technique.rating());
                self.explainer.easiest(harder, self.stepper.grid(), None, &may_try)?
            }
        };
        match step {
            Some(step) if allows(step.rating()) => {
                self.ratings.count(step.rating(), self.has_placed);
                self.has_placed |= step.placement().is_some();
                self.stepper.apply(step.conclusion());
                Ok(Some(step))
            }
            None if allows(Technique::NestedDynamicChains.rating()) => {
                Err(SolveError::TooHardToRate)
            }
            _ => Ok(None),
        }
    }

    /// Takes all remaining steps. Returns the puzzle's ratings, or `None` if it stopped at the
    /// [ceiling](Self::set_ceiling).
    ///
    /// # Errors
    ///
    /// As for [`next_step`](Self::next_step).
    pub fn finish(&mut self) -> Result<Option<Ratings>, SolveError> {
        while self.next_step()?.is_some() {}
        Ok(self.stepper.grid().is_full().then_some(self.ratings))
    }

    /// The ratings of the steps so far. None of them can fall.
    #[must_use]
    pub const fn ratings(&self) -> Ratings {
        self.ratings
    }

    /// The cells that are still to fill.
    #[must_use]
    pub fn open_cells(&self) -> CellSet {
        self.stepper.grid().open_cells()
    }
}

impl fmt::Debug for Walk<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut walk = f.debug_struct("Walk");
        walk.field("ratings", &self.ratings).field("open_cells", &self.open_cells().len());
        walk.finish_non_exhaustive()
    }
}
