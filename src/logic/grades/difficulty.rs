//! The four bands of ratings.

use core::{fmt, str::FromStr};

use crate::{
    logic::Rating,
    vocabulary::{ParseNameError, spells},
};

/// A band of [`Rating`]s, as the Sudoku Exchange puzzle bank draws them.
///
/// `Display` gives the name in lower case.
///
/// ```
/// use sudokit::{Difficulty, Rating};
///
/// assert_eq!(Difficulty::from(Rating::from_tenths(23)), Difficulty::Medium);
/// assert!(Difficulty::Medium < Difficulty::Hard);
/// assert_eq!("Hard".parse(), Ok(Difficulty::Hard));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
pub enum Difficulty {
    /// Below 1.5: looking at one box at a time is enough.
    Easy,
    /// From 1.5 to 2.4: can be solved without pencil marks.
    Medium,
    /// From 2.5 to 4.9: subsets, fish, wings and the like.
    Hard,
    /// From 5.0, and beyond the known techniques.
    Diabolical,
}

impl Difficulty {
    /// All four, easiest first.
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Diabolical];

    /// The lowest and the highest rating of the band.
    pub(crate) const fn bounds(self) -> (Rating, Rating) {
        let (lowest, highest) = match self {
            Self::Easy => (0, 14),
            Self::Medium => (15, 24),
            Self::Hard => (25, 49),
            Self::Diabolical => (50, u8::MAX),
        };
        (Rating::from_tenths(lowest), Rating::from_tenths(highest))
    }

    const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Diabolical => "diabolical",
        }
    }
}

impl From<Rating> for Difficulty {
    fn from(rating: Rating) -> Self {
        Self::ALL.into_iter().find(|band| rating <= band.bounds().1).unwrap_or(Self::Diabolical)
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Reads what `Display` writes, in any letter case.
impl FromStr for Difficulty {
    type Err = ParseNameError;

    fn from_str(text: &str) -> Result<Self, ParseNameError> {
        let named = Self::ALL.into_iter().find(|band| spells(text, band.name()));
        named.ok_or(ParseNameError::new("easy, medium, hard or diabolical"))
    }
}
