//! The ratings that a generator is asked for.

use core::{error::Error, fmt, ops::RangeInclusive};

use crate::{
    grade::Difficulty,
    hint::{Rating, Technique, Techniques},
};

/// The last technique that the generator rates with. Those after it all rate higher, and more may
/// join them, so leaving them out keeps the puzzles of a seed the same for ever.
const LAST_TECHNIQUE: Technique = Technique::Jellyfish;

/// Why [`Generator::ratings`](crate::Generator::ratings) refused a range.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum RatingRangeError {
    /// The range starts above its end.
    Empty {
        /// The start of the range.
        start: Rating,
        /// The end of the range.
        end: Rating,
    },
    /// The range ends above [`Generator::MAX_RATING`](crate::Generator::MAX_RATING).
    TooHigh {
        /// The end of the range.
        end: Rating,
    },
}

impl fmt::Display for RatingRangeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty { start, end } => {
                write!(f, "the range of ratings {start} to {end} is empty")
            }
            Self::TooHigh { end } => {
                write!(f, "cannot generate by rating up to {end}: the highest is {MAX_RATING}")
            }
        }
    }
}

impl Error for RatingRangeError {}

pub(super) const MAX_RATING: Rating = LAST_TECHNIQUE.rating();

/// Which puzzles to keep.
#[derive(Clone, Copy, Debug)]
pub(super) struct Goal {
    /// The hardest step of a puzzle that is not too hard.
    pub(super) ceiling: Rating,
    /// What the hardest step must reach, or `None` if the puzzles wanted are those that are too
    /// hard.
    pub(super) floor: Option<Rating>,
    /// The techniques to rate with.
    pub(super) techniques: Techniques,
    /// Whether there may be no such puzzles.
    pub(super) may_be_barren: bool,
}

impl Goal {
    pub(super) fn of_difficulty(difficulty: Difficulty) -> Self {
        let (floor, ceiling) = match difficulty {
            Difficulty::Diabolical => (None, Difficulty::Hard.bounds().1),
            _ => (Some(difficulty.bounds().0), difficulty.bounds().1),
        };
        Self { ceiling, floor, techniques: techniques_for(ceiling), may_be_barren: false }
    }

    pub(super) fn of_ratings(ratings: RangeInclusive<Rating>) -> Result<Self, RatingRangeError> {
        let (start, end) = ratings.into_inner();
        if start > end {
            Err(RatingRangeError::Empty { start, end })
        } else if end > MAX_RATING {
            Err(RatingRangeError::TooHigh { end })
        } else {
            // Only a solved board rates below the easiest technique.
            let floor = Some(start.max(Technique::LastCell.rating()));
            let techniques = techniques_for(end);
            Ok(Self { ceiling: end, floor, techniques, may_be_barren: true })
        }
    }
}

/// The last technique within `ceiling`, and every one that is tried before it.
///
/// Some of those may rate above the ceiling. Leaving them out would change the path, and with it
/// the rating.
fn techniques_for(ceiling: Rating) -> Techniques {
    let fixed = Techniques::all().members().rev().skip_while(|&it| it != LAST_TECHNIQUE);
    fixed.skip_while(|technique| technique.rating() > ceiling).collect()
}
