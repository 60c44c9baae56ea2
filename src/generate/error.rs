//! Why a generator cannot make what it was asked for.

use core::{error::Error, fmt};

use crate::{
    logic::{Rating, Technique},
    vocabulary::{Cell, House},
};

/// The highest that can be ordered without an `Explainer`.
pub(super) const MAX_RATING: Rating = Technique::Jellyfish.rating();

/// Collectors have searched for years without finding a harder puzzle.
pub(super) const HIGHEST_KNOWN_RATING: Rating = Rating::from_tenths(119);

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
    /// The range ends above [`Generator::MAX_RATING`](crate::Generator::MAX_RATING), and no
    /// `Explainer` has been lent yet.
    TooHigh {
        /// The end of the range.
        end: Rating,
    },
}

impl RatingRangeError {
    /// Accepts a range that is not empty, and ends at `highest` or below.
    #[inline]
    pub(super) const fn check(start: Rating, end: Rating, highest: Rating) -> Result<(), Self> {
        if start.tenths() > end.tenths() {
            Err(Self::Empty { start, end })
        } else if end.tenths() > highest.tenths() {
            Err(Self::TooHigh { end })
        } else {
            Ok(())
        }
    }
}

impl fmt::Display for RatingRangeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty { start, end } => {
                write!(f, "the range of ratings {start} to {end} is empty")
            }
            Self::TooHigh { end } => {
                write!(
                    f,
                    "cannot generate by rating up to {end}: the highest is {MAX_RATING} without an `Explainer`"
                )
            }
        }
    }
}

impl Error for RatingRangeError {}

/// Why no puzzle can meet a generator's options: see [`Generator::check`](crate::Generator::check).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum OrderError {
    /// The range of clues starts above its end.
    EmptyClueRange,
    /// The range of clues, or the pattern, stops short of 17.
    TooFewClues,
    /// The range of clues, or the pattern, leaves no blank.
    TooManyClues,
    /// The symmetry allows no number of clues in the range.
    CluesAgainstSymmetry,
    /// The size of the pattern is outside the range of clues.
    CluesAgainstPattern,
    /// The pattern has this cell, but not its image under the symmetry.
    PatternAgainstSymmetry(Cell),
    /// The pattern has no cell in these two rows of a band or columns of a stack, so they could
    /// swap.
    EmptyLines(House, House),
    /// No puzzle has a rating in the range.
    NoSuchRating,
    /// No [grade](crate::Board::grade) has the required technique as its hardest.
    NeverGraded(Technique),
    /// The required technique's rating is outside the difficulty or the range.
    RequiredAgainstRatings(Technique),
    /// The required technique is not among those allowed.
    RequiredButNotAllowed(Technique),
    /// No single is allowed, so nothing could fill the last blank.
    NoSingles,
    /// Every allowed technique is easier than the difficulty or the range.
    TechniquesTooEasy,
    /// The required technique is not [taught](crate::Techniques::TAUGHT), and no `Explainer` has been
    /// lent.
    NeedsExplainer(Technique),
    /// The range starts above 11.9, the rating of the hardest known puzzles.
    HarderThanKnown,
}

impl fmt::Display for OrderError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::EmptyClueRange => f.write_str("the range of clues is empty"),
            Self::TooFewClues => f.write_str("no puzzle has fewer than 17 clues"),
            Self::TooManyClues => f.write_str("no puzzle has more than 80 clues"),
            Self::CluesAgainstSymmetry => {
                f.write_str("the symmetry allows no number of clues in the range")
            }
            Self::CluesAgainstPattern => {
                f.write_str("the size of the pattern is outside the range of clues")
            }
            Self::PatternAgainstSymmetry(cell) => {
                write!(f, "the pattern has {cell}, but not its image under the symmetry")
            }
            Self::EmptyLines(first, second) => {
                write!(f, "the pattern leaves {first} and {second} empty, so they could swap")
            }
            Self::NoSuchRating => f.write_str("no puzzle has a rating in the range"),
            Self::NeverGraded(technique) => {
                write!(f, "no grade has \"{technique}\" as its hardest technique")
            }
            Self::RequiredAgainstRatings(technique) => {
                let rating = technique.rating();
                write!(f, "\"{technique}\" rates {rating}, outside the difficulty or the range")
            }
            Self::RequiredButNotAllowed(technique) => {
                write!(f, "\"{technique}\" is required but not allowed")
            }
            Self::NoSingles => f.write_str("no puzzle can be finished without a single"),
            Self::TechniquesTooEasy => {
                f.write_str("the allowed techniques are too easy for the difficulty or the range")
            }
            Self::NeedsExplainer(technique) => {
                write!(f, "requiring \"{technique}\" takes an `Explainer`")
            }
            Self::HarderThanKnown => {
                write!(f, "no known puzzle rates above {HIGHEST_KNOWN_RATING}")
            }
        }
    }
}

impl Error for OrderError {}
