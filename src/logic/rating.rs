//! The scale of difficulty.

use core::{fmt, str::FromStr};

use crate::vocabulary::{ParseNameError, pad};

/// A difficulty on the scale of Sudoku Explainer, in tenths.
///
/// ```
/// use sudokit::{Rating, Technique};
///
/// assert_eq!(Technique::XyWing.rating(), Rating::from_tenths(42));
/// assert_eq!(Technique::XyWing.rating().to_string(), "4.2");
/// assert_eq!("4.2".parse(), Ok(Rating::from_tenths(42)));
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
        pad(f, format_args!("{}.{}", self.0 / 10, self.0 % 10))
    }
}

/// Reads what `Display` writes, or a whole number.
impl FromStr for Rating {
    type Err = ParseNameError;

    fn from_str(text: &str) -> Result<Self, ParseNameError> {
        let (units, tenth) = match text.as_bytes() {
            [units @ .., b'.', tenth] => (units, tenth),
            units => (units, &b'0'),
        };
        let tenths = units.iter().chain([tenth]).try_fold(0_u8, |number, &numeral| {
            number.checked_mul(10)?.checked_add(char::from(numeral).to_digit(10)? as u8)
        });
        let rating = tenths.filter(|_| !units.is_empty()).map(Self);
        rating.ok_or(ParseNameError::new("a rating from 0.0 to 25.5, in tenths"))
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
