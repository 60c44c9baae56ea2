//! How hard a puzzle is.

mod difficulty;

pub use difficulty::Difficulty;

use crate::{
    board::Board,
    hint::{Grid, Rating, Techniques},
    solve::SolveError,
};

/// How hard a puzzle is for someone who always takes the easiest step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Grade {
    rating: Option<Rating>,
    techniques: Techniques,
}

impl Grade {
    /// The grade with these parts, or `None` if steps of `techniques` cannot give `rating`.
    #[cfg(feature = "serde")]
    pub(crate) fn from_parts(rating: Option<Rating>, techniques: Techniques) -> Option<Self> {
        use crate::hint::Technique;

        let hardest_form = |technique| match technique {
            Technique::UniqueRectangle => Rating::from_tenths(48),
            Technique::UniqueLoop => Rating::from_tenths(53),
            _ => Technique::rating(technique),
        };
        let least = techniques.members().map(Technique::rating).max().unwrap_or_default();
        let most = techniques.members().map(hardest_form).max().unwrap_or_default();
        let fits = rating.is_none_or(|rating| (least..=most).contains(&rating));
        (fits && Techniques::STANDARD.contains(techniques)).then_some(Self { rating, techniques })
    }

    /// The rating of the hardest step, or 0.0 for a full board.
    ///
    /// It is `None` if the known techniques do not finish the puzzle. Later versions may know more,
    /// and rate such a puzzle 5.4 or above.
    #[must_use]
    pub const fn rating(&self) -> Option<Rating> {
        self.rating
    }

    /// The band of the rating. A puzzle with no rating is [`Diabolical`](Difficulty::Diabolical).
    #[must_use]
    pub fn difficulty(&self) -> Difficulty {
        self.rating.map_or(Difficulty::Diabolical, Difficulty::from)
    }

    /// The techniques of the steps taken, up to the solution or to where none applies.
    #[must_use]
    pub const fn techniques(&self) -> Techniques {
        self.techniques
    }

    #[inline(never)] // Keeps the grid off the stack while the solver runs.
    fn of(puzzle: &Board) -> Self {
        let mut grid = Grid::OPEN;
        grid.fill_all(puzzle);
        let (mut hardest, mut techniques) = (Rating::default(), Techniques::empty());
        while let Some(finding) = grid.find(Techniques::all()) {
            hardest = hardest.max(finding.rating);
            techniques |= finding.technique.into();
            grid.apply(&finding);
        }
        Self { rating: grid.is_full().then_some(hardest), techniques }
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
        Ok(Grade::of(self))
    }
}
