//! The sum of a puzzle's steps.

use core::{cmp::Ordering, fmt};

use super::difficulty::Difficulty;
use crate::{
    logic::{Rating, Techniques},
    vocabulary::pad,
};

/// How hard a puzzle is for someone who always takes the easiest step.
///
/// Grades sort easiest first, and unrated last. `Display` gives the difficulty and the rating, as in
/// "hard (4.2)" or "diabolical (unrated)". A [`Grader`](super::Grader) also tells how many steps of each technique the puzzle takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Grade {
    pub(super) rating: Option<Rating>,
    pub(super) techniques: Techniques,
}

impl Grade {
    /// The grade with these parts, or `None` if steps of `techniques` cannot give `rating`.
    #[cfg(feature = "serde")]
    pub(crate) fn from_parts(rating: Option<Rating>, techniques: Techniques) -> Option<Self> {
        use crate::logic::Technique;

        let least = techniques.members().map(Technique::rating).max().unwrap_or_default();
        let most = techniques.members().map(Technique::highest_rating).max().unwrap_or_default();
        let fits = rating.is_none_or(|rating| (least..=most).contains(&rating));
        (fits && Techniques::GRADED.contains(techniques)).then_some(Self { rating, techniques })
    }

    /// The rating of the hardest step, or 0.0 for a full board.
    ///
    /// It is `None` if the [graded](Techniques::GRADED) techniques do not finish the puzzle. An
    /// `Explainer` rates such a puzzle, at 5.4 or above.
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
}

impl Ord for Grade {
    fn cmp(&self, other: &Self) -> Ordering {
        let key = |grade: &Self| (grade.rating.is_none(), grade.rating, grade.techniques);
        key(self).cmp(&key(other))
    }
}

impl PartialOrd for Grade {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.rating {
            Some(rating) => pad(f, format_args!("{} ({rating})", self.difficulty())),
            None => pad(f, format_args!("{} (unrated)", self.difficulty())),
        }
    }
}
