use core::fmt;

super::indexed_enum! {
    /// A digit from 1 to 9.
    ///
    /// ```
    /// use sudokit::Digit;
    ///
    /// assert_eq!(Digit::new(7), Some(Digit::Seven));
    /// assert_eq!(Digit::new(0), None);
    /// assert_eq!((Digit::Seven.get(), Digit::Seven.index()), (7, 6));
    /// ```
    pub enum Digit[9] { One Two Three Four Five Six Seven Eight Nine }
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
        self as u8 + 1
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

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        char::from(*self).fmt(f)
    }
}
