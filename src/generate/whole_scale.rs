//! Generating with an `Explainer`.

use core::ops::RangeInclusive;

use super::{
    error::RatingRangeError, generator::Generator, guide::GUIDE, job::Searches, order::Level,
    plan::Loan,
};
use crate::logic::{Explainer, Rater, Rating, Repertoire};

impl Loan for &mut Explainer {
    const SEARCHES: Option<&'static Searches> = Some(&Searches {
        scale: Some(Repertoire::RATED),
        hints: Some(Repertoire::ALL),
        guide: Some(GUIDE),
    });
}

impl Generator {
    /// Lends the memory for the hardest chains. After this, `ratings` and
    /// [`requiring`](Self::requiring) take the whole scale, and every member of
    /// [`techniques`](Self::techniques) counts. Any other order gives the puzzles that it gives without.
    ///
    /// ```
    /// use sudokit::{Explainer, Generator, Rating};
    ///
    /// let wanted = Rating::from_tenths(70)..=Rating::from_tenths(75);
    /// let mut explainer = Explainer::boxed();
    /// let puzzle = Generator::new(7).with(&mut explainer).ratings(wanted.clone())?.next().unwrap();
    /// assert!(wanted.contains(&explainer.rate(&puzzle.board())?.hardest()));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub const fn with(self, explainer: &mut Explainer) -> Generator<&mut Explainer> {
        let mut generator = self.restarted_with(explainer);
        generator.order.has_explainer = true;
        generator
    }
}

impl Generator<&mut Explainer> {
    /// Makes only puzzles that the `Explainer` [rates](Explainer::rate) within `ratings`, in place of
    /// any earlier difficulty or ratings.
    ///
    /// The time rises steeply with the start of the range, from milliseconds at 7.0 to seconds at
    /// 10.0. The end may be as high as you like.
    ///
    /// # Errors
    ///
    /// If the range is empty.
    pub const fn ratings(
        mut self,
        ratings: RangeInclusive<Rating>,
    ) -> Result<Self, RatingRangeError> {
        let (start, end) = (*ratings.start(), *ratings.end());
        if let Err(error) = RatingRangeError::check(start, end, Rater::NO_CEILING) {
            return Err(error);
        }
        self.order.level = Some(Level::Ratings(start, end));
        self.plan.add_grading(&self.order);
        if self.order.has_ratings_above_grades() {
            self.plan.add_climbing();
        }
        self.restart();
        Ok(self)
    }
}
