//! Telling at once that no puzzle can meet an order.

use super::{
    error::{HIGHEST_KNOWN_RATING, OrderError},
    goal::Goal,
    order::{ClueRange, Order},
};
use crate::{
    logic::{Rating, Technique, Techniques},
    vocabulary::{CellSet, House, Symmetry},
};

/// The techniques that can be a grade's hardest. Wherever direct claiming would place a digit,
/// direct pointing or a single does so first.
const GRADED: Techniques = Techniques::GRADED.difference(Techniques::DIRECT_CLAIMING);

impl Order {
    pub(super) fn check(&self) -> Result<(), OrderError> {
        self.check_clues()?;
        self.pattern.map_or(Ok(()), |pattern| self.check_pattern(pattern))?;
        self.required.map_or(Ok(()), |required| self.check_required(required))?;
        if let Some(level) = self.level.filter(|_| self.has_ratings_above_grades()) {
            require(level.bounds().0 <= HIGHEST_KNOWN_RATING, OrderError::HarderThanKnown)?;
        } else {
            self.check_level()?;
        }
        self.check_allowed()
    }

    /// The part of [`check`](Self::check) that an order which needs no climb can fail.
    pub(super) fn check_without_climbing(&self) -> Result<(), OrderError> {
        self.check_level()?;
        self.check_allowed()
    }

    fn check_clues(&self) -> Result<(), OrderError> {
        let Some(asked) = self.clues else { return Ok(()) };
        require(asked.fewest <= asked.most, OrderError::EmptyClueRange)?;
        check_count(asked)?;
        // A quarter turn takes clues in fours, and the centre alone.
        let fits = |count: u8| self.symmetry != Symmetry::QuarterTurn || count % 4 <= 1;
        let ClueRange { fewest, most } = self.clue_range();
        require((fewest..=most).any(fits), OrderError::CluesAgainstSymmetry)
    }

    fn check_pattern(&self, pattern: CellSet) -> Result<(), OrderError> {
        let size = pattern.len() as u8;
        check_count(ClueRange { fewest: size, most: size })?;
        let ClueRange { fewest, most } = self.clue_range();
        require((fewest..=most).contains(&size), OrderError::CluesAgainstPattern)?;
        if let Some(cell) = pattern.iter().find(|&it| !pattern.contains(self.symmetry.image(it))) {
            return Err(OrderError::PatternAgainstSymmetry(cell));
        }
        let (bands_and_stacks, _) = House::ALL[..18].as_chunks::<3>();
        for lines in bands_and_stacks {
            let mut empty = lines.iter().filter(|line| (line.cells() & pattern).is_empty());
            if let (Some(&first), Some(&second)) = (empty.next(), empty.next()) {
                return Err(OrderError::EmptyLines(first, second));
            }
        }
        Ok(())
    }

    fn check_level(&self) -> Result<(), OrderError> {
        let Some(level) = self.level else { return Ok(()) };
        let (floor, ceiling) = level.bounds();
        let overlaps = |it: Technique| it.rating() <= ceiling && floor <= it.highest_rating();
        require(GRADED.members().any(overlaps), OrderError::NoSuchRating)
    }

    fn check_required(&self, required: Technique) -> Result<(), OrderError> {
        require(required != Technique::DirectClaiming, OrderError::NeverGraded(required))?;
        let is_known = self.has_explainer || Techniques::TAUGHT.has(required);
        require(is_known, OrderError::NeedsExplainer(required))?;
        let holds_it = |(floor, ceiling)| {
            if GRADED.has(required) {
                (floor..=ceiling).contains(&required.rating())
            } else {
                lowest_rating_with(required) <= ceiling
            }
        };
        let is_in_level = self.level.is_none_or(|level| holds_it(level.bounds()));
        require(is_in_level, OrderError::RequiredAgainstRatings(required))?;
        let is_allowed = self.allowed.is_none_or(|allowed| allowed.has(required));
        require(is_allowed, OrderError::RequiredButNotAllowed(required))
    }

    fn check_allowed(&self) -> Result<(), OrderError> {
        let Some(allowed) = self.counted() else { return Ok(()) };
        require(allowed.intersects(Techniques::SINGLES), OrderError::NoSingles)?;
        // The other techniques set no bound on a rating.
        let Some(level) = self.level.filter(|_| Techniques::GRADED.contains(allowed)) else {
            return Ok(());
        };
        // A grade may take a technique that is not allowed, if that is tried before one that is.
        let in_reach = Techniques::GRADED.through_last(|technique| allowed.has(technique));
        let is_hard_enough = |technique: Technique| technique.highest_rating() >= level.bounds().0;
        require(in_reach.members().any(is_hard_enough), OrderError::TechniquesTooEasy)
    }
}

/// Where `required` is needed, those tried before it do not help, so the rating is some other's.
fn lowest_rating_with(required: Technique) -> Rating {
    let earlier = Goal::Requiring(required).techniques().members().filter(|&it| it < required);
    let others = Techniques::RATED - earlier.collect();
    others.members().map(Technique::rating).fold(required.rating(), Rating::min)
}

fn check_count(asked: ClueRange) -> Result<(), OrderError> {
    require(asked.most >= ClueRange::POSSIBLE.fewest, OrderError::TooFewClues)?;
    require(asked.fewest <= ClueRange::POSSIBLE.most, OrderError::TooManyClues)
}

const fn require(condition: bool, otherwise: OrderError) -> Result<(), OrderError> {
    if condition { Ok(()) } else { Err(otherwise) }
}
