//! Sets of digits.

use core::{
    fmt::{self, Write},
    iter::FusedIterator,
};

use arrayvec::ArrayString;

use super::{bits::Bits, digit::Digit};

bitflags::bitflags! {
    /// A set of digits in a `u16`, with bit 0 for digit 1.
    ///
    /// [`from_bits_retain`](Self::from_bits_retain) can set the seven upper bits. They are no
    /// digits: [`digits`](Self::digits), [`len`](Self::len) and everything in this crate that
    /// takes a set ignore them.
    ///
    /// ```
    /// use sudokit::{Candidates, Digit};
    ///
    /// let pair = Candidates::TWO | Candidates::NINE;
    /// assert!(pair.digits().eq([Digit::Two, Digit::Nine]));
    /// assert_eq!((!pair).len(), 7);
    /// assert_eq!(pair.to_string(), "29");
    /// assert_eq!((pair - Candidates::TWO).single(), Some(Digit::Nine));
    /// ```
    #[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
    #[repr(transparent)]
    pub struct Candidates: u16 {
        /// Digit 1.
        const ONE = 1 << 0;
        /// Digit 2.
        const TWO = 1 << 1;
        /// Digit 3.
        const THREE = 1 << 2;
        /// Digit 4.
        const FOUR = 1 << 3;
        /// Digit 5.
        const FIVE = 1 << 4;
        /// Digit 6.
        const SIX = 1 << 5;
        /// Digit 7.
        const SEVEN = 1 << 6;
        /// Digit 8.
        const EIGHT = 1 << 7;
        /// Digit 9.
        const NINE = 1 << 8;
    }
}

#[expect(clippy::len_without_is_empty, reason = "`bitflags` writes `is_empty`")]
impl Candidates {
    /// The set that holds `digit` alone.
    #[inline]
    #[must_use]
    pub const fn of(digit: Digit) -> Self {
        Self::from_bits_retain(1 << digit.index())
    }

    /// Whether the set holds `digit`.
    #[inline]
    #[must_use]
    pub const fn has(self, digit: Digit) -> bool {
        self.contains(Self::of(digit))
    }

    /// The number of digits.
    #[inline]
    #[must_use]
    pub const fn len(self) -> usize {
        self.truncated().bits().count_ones() as usize
    }

    /// The digit, if there is exactly one.
    #[inline]
    #[must_use]
    pub const fn single(self) -> Option<Digit> {
        let bits = self.truncated().bits();
        if bits & bits.wrapping_sub(1) == 0 { self.lowest() } else { None }
    }

    /// The digits, lowest first.
    #[inline]
    pub const fn digits(self) -> Digits {
        Digits(Bits(self.truncated().bits()))
    }

    #[inline]
    pub(crate) const fn lowest(self) -> Option<Digit> {
        Digit::from_index(self.bits().trailing_zeros() as usize)
    }

    /// The set without any stray upper bits.
    #[inline]
    pub(crate) const fn truncated(self) -> Self {
        Self::from_bits_truncate(self.bits())
    }
}

impl From<Digit> for Candidates {
    #[inline]
    fn from(digit: Digit) -> Self {
        Self::of(digit)
    }
}

impl FromIterator<Digit> for Candidates {
    fn from_iter<I: IntoIterator<Item = Digit>>(digits: I) -> Self {
        digits.into_iter().map(Self::of).collect()
    }
}

/// The digits in a row, such as `124`. The empty set gives no text.
impl fmt::Display for Candidates {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = ArrayString::<9>::new();
        self.digits().try_for_each(|digit| text.write_char(digit.into()))?;
        f.pad(&text)
    }
}

impl fmt::Debug for Candidates {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.digits().map(Digit::get)).finish()
    }
}

/// The digits of a [`Candidates`] set, lowest first.
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct Digits(Bits<u16>);

impl Iterator for Digits {
    type Item = Digit;

    #[inline]
    fn next(&mut self) -> Option<Digit> {
        Digit::from_index(self.0.next()?)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.0.size_hint()
    }
}

impl ExactSizeIterator for Digits {}
impl FusedIterator for Digits {}
