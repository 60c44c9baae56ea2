//! Rating with an `Explainer`.

use core::task::{Poll, ready};

use super::{grader::Grader, rater::Rater, ratings::Ratings};
use crate::{
    board::{Board, PencilMarks},
    logic::{
        explainer::Explainer,
        obstacle::Obstacle,
        rating::Rating,
        repertoire::Repertoire,
        search::{Tools, at_once},
        technique::Techniques,
    },
    solve::{Puzzle, SolveError},
};

impl Explainer {
    /// Rates a board on the whole scale.
    ///
    /// Most take milliseconds, and the hardest known take seconds. To set a ceiling, show progress or
    /// give up, [lend](Grader::with) this to a `Grader`.
    ///
    /// # Errors
    ///
    /// As for [`Board::solve_unique`], if the board has no solution or several, and
    /// [`SolveError::TooHardToRate`] if no technique applies or nested chains fill the memory.
    pub fn rate(&mut self, board: &Board) -> Result<Ratings, SolveError> {
        Grader::new(&Puzzle::new(*board)?).with(self).finish().or(Err(SolveError::TooHardToRate))
    }

    /// Rates pencil marks. A cell with one candidate that no peer has counts as a clue.
    ///
    /// # Errors
    ///
    /// As for [`rate`](Self::rate).
    pub fn rate_marks(&mut self, marks: &PencilMarks) -> Result<Ratings, SolveError> {
        Grader::for_marks(marks)?.with(self).finish().or(Err(SolveError::TooHardToRate))
    }
}

impl Grader {
    /// Rates on the whole scale, in the memory of `explainer`.
    ///
    /// ```
    /// use sudokit::{Board, Explainer, Grader, Obstacle, Puzzle, Rating};
    ///
    /// let puzzle = Puzzle::new(Board::parse(
    ///     "...4....8...81..2...8.52....35.6.......9...36..25.1...4.....6......8.2....32..91.",
    /// )?)?;
    /// let mut explainer = Explainer::boxed();
    /// let mut grader = Grader::new(&puzzle).with(&mut explainer);
    ///
    /// // Is it above 8.0?
    /// grader.set_ceiling(Some(Rating::from_tenths(80)));
    /// assert_eq!(grader.finish(), Err(Obstacle::AboveCeiling));
    ///
    /// // It is. Go on from there, for as long as the user will wait.
    /// grader.set_ceiling(None);
    /// while grader.step(100).is_pending() {
    ///     println!("at least {}, {} cells to go", grader.ratings().hardest(), grader.open_cells().len());
    /// }
    /// assert_eq!(grader.finish()?.hardest().to_string(), "8.3");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub const fn with(mut self, explainer: &mut Explainer) -> Grader<&mut Explainer> {
        self.rater.search.restart();
        Grader { rater: self.rater, ceiling: self.ceiling, memory: explainer }
    }
}

impl Grader<&mut Explainer> {
    /// Makes the grader stop before any step that rates above `ceiling`. No time goes on a family of
    /// chains that starts above it. At first there is no ceiling.
    pub fn set_ceiling(&mut self, ceiling: Option<Rating>) {
        let ceiling = ceiling.unwrap_or(Rater::NO_CEILING);
        if ceiling != self.ceiling {
            self.ceiling = ceiling;
            self.rater.search.restart();
        }
    }

    /// Works towards the ratings, and pauses when `fuel` runs out.
    ///
    /// A unit of fuel is at most about 80 ms on a desktop, and usually far less.
    ///
    /// # Errors
    ///
    /// Why the grader cannot go on. It stays where it was.
    pub fn step(&mut self, fuel: u32) -> Poll<Result<Ratings, Obstacle>> {
        let techniques = Techniques::RATED.through_last(|it| it.rating() <= self.ceiling);
        let tools = &mut Tools::new(Repertoire::RATED, &mut self.memory).limited_to(techniques);
        let has_harder_step = ready!(self.rater.run(tools, self.ceiling, fuel));
        Poll::Ready(match self.rater.search.obstacle {
            _ if self.rater.grid().is_full() => Ok(self.ratings()),
            Some(obstacle) => Err(obstacle),
            None if has_harder_step || techniques != Techniques::RATED => {
                Err(Obstacle::AboveCeiling)
            }
            None => Err(Obstacle::BeyondScale),
        })
    }

    /// Does the rest of the work at once.
    ///
    /// # Errors
    ///
    /// As for [`step`](Self::step).
    pub fn finish(&mut self) -> Result<Ratings, Obstacle> {
        at_once(|fuel| self.step(fuel))
    }
}
