//! The nine digits.

use core::{error::Error, fmt};

use super::{indexed::indexed_enum, visible::Visible};

indexed_enum! {
    /// A digit from 1 to 9.
    ///
    /// ```
    /// use sudokit::Digit;
    ///
    /// assert_eq!(Digit::new(7), Some(Digit::Seven));
    /// assert_eq!(Digit::new(0), None);
    /// assert_eq!(Digit::try_from('7'), Ok(Digit::Seven));
    /// assert_eq!((Digit::Seven.get(), Digit::Seven.index()), (7, 6));
    /// assert_eq!(Digit::Seven as u8, 7);
    /// ```
    pub enum Digit[9] { One = 1 Two Three Four Five Six Seven Eight Nine }
}

impl Digit {
    /// The digit `value`, or `None` outside 1 to 9.
    #[inline]
    #[must_use]
    pub const fn new(value: u8) -> Option<Self> {
        Self::from_index(value.wrapping_sub(1) as usize)
    }

    /// The value, from 1 to 9.
    #[inline]
    #[must_use]
    pub const fn get(self) -> u8 {
        self as u8
    }
}

impl From<Digit> for u8 {
    #[inline]
    fn from(digit: Digit) -> Self {
        digit.get()
    }
}

impl From<Digit> for char {
    #[inline]
    fn from(digit: Digit) -> Self {
        Self::from(b'0' + digit.get())
    }
}

impl TryFrom<u8> for Digit {
    type Error = InvalidDigitError;

    #[inline]
    fn try_from(number: u8) -> Result<Self, InvalidDigitError> {
        Self::new(number).ok_or(InvalidDigitError::number(number))
    }
}

impl TryFrom<char> for Digit {
    type Error = InvalidDigitError;

    #[inline]
    fn try_from(character: char) -> Result<Self, InvalidDigitError> {
        let digit = character.to_digit(10).and_then(|number| Self::new(number as u8));
        digit.ok_or(InvalidDigitError(Value::Character(character)))
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        char::from(*self).fmt(f)
    }
}

/// A number or a character that is not a digit from 1 to 9.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct InvalidDigitError(Value);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
enum Value {
    Number(u8),
    Character(char),
}

impl InvalidDigitError {
    pub(crate) const fn number(number: u8) -> Self {
        Self(Value::Number(number))
    }

    /// Writes what was found, such as "value 12".
    pub(crate) fn write_found(self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Value::Number(number) => write!(f, "value {number}"),
            Value::Character(character) => write!(f, "character '{}'", Visible(character)),
        }
    }
}

impl fmt::Display for InvalidDigitError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_found(f)?;
        f.write_str(" is not 1-9")
    }
}

impl Error for InvalidDigitError {}
