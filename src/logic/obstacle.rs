//! Why a search fell short.

use core::{error::Error, fmt};

/// Why a search passed over a technique that it was asked to use, or why a rating did not finish.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Obstacle {
    /// The techniques include chains that take an `Explainer`, and none was lent.
    NeedsExplainer,
    /// The marks have no solution or several, so the techniques that
    /// [assume one](super::Techniques::ASSUMING_ONE_SOLUTION) were left out, and nested chains too.
    NeedsOneSolution,
    /// Nested chains were not listed, since there are easier steps and the search could take hours.
    /// To get them, choose only those techniques.
    EasierStepExists,
    /// Nested chains need more memory than an `Explainer` has.
    OutOfMemory,
    /// The next step rates above the ceiling.
    AboveCeiling,
    /// No technique of the scale applies.
    BeyondScale,
}

impl fmt::Display for Obstacle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::NeedsExplainer => "the chains that were asked for need an `Explainer`",
            Self::NeedsOneSolution => "some techniques need exactly one solution",
            Self::EasierStepExists => "nested chains are listed only where nothing easier applies",
            Self::OutOfMemory => "nested chains need more memory than an `Explainer` has",
            Self::AboveCeiling => "the next step rates above the ceiling",
            Self::BeyondScale => "no technique of the scale applies",
        })
    }
}

impl Error for Obstacle {}
