//! The scale of difficulty.

use core::fmt;

/// A difficulty on the scale of Sudoku Explainer, in tenths.
///
/// ```
/// use sudokit::{Rating, Technique};
///
/// assert_eq!(Technique::XyWing.rating(), Rating::from_tenths(42));
/// assert_eq!(Technique::XyWing.rating().to_string(), "4.2");
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rating(u8);

impl Rating {
    /// The rating `tenths / 10`.
    #[inline]
    #[must_use]
    pub const fn from_tenths(tenths: u8) -> Self {
        Self(tenths)
    }

    /// Ten times the rating.
    #[inline]
    #[must_use]
    pub const fn tenths(self) -> u8 {
        self.0
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.0 / 10, self.0 % 10)
    }
}

impl fmt::Debug for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Rating({self})")
    }
}

#[cfg(feature = "defmt")]
impl defmt::Format for Rating {
    fn format(&self, f: defmt::Formatter<'_>) {
        defmt::write!(f, "{=u8}.{=u8}", self.0 / 10, self.0 % 10);
    }
}
