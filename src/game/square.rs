//! Everything that a game knows about one cell.

use crate::vocabulary::{Candidates, Digit};

/// One of the three sets of digits that a [`Square`] holds. Its value is the set's first bit.
#[derive(Clone, Copy)]
pub(super) enum Layer {
    /// Notes that the player has written.
    Jotted = 0,
    /// Automatic notes that are not to be shown.
    RubbedOut = 9,
    /// Digits that an applied hint has excluded. The answer is never among them.
    RuledOut = 18,
}

const DIGIT_SHIFT: u32 = 27;
const DIGIT_MASK: u32 = 0xF << DIGIT_SHIFT;
const GIVEN: u32 = 1 << 31;

/// A cell's digit, whether that is a given, and its [`Layer`]s.
///
/// Saved games hold these bits as they are, so they must keep their meaning.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Square(pub(super) u32);

impl Square {
    pub(super) const BLANK: Self = Self(0);

    pub(super) const fn given(digit: Digit) -> Self {
        Self(GIVEN).with_digit(Some(digit))
    }

    pub(super) const fn is_given(self) -> bool {
        self.0 & GIVEN != 0
    }

    pub(super) const fn digit(self) -> Option<Digit> {
        Digit::new(((self.0 & DIGIT_MASK) >> DIGIT_SHIFT) as u8)
    }

    pub(super) const fn with_digit(self, digit: Option<Digit>) -> Self {
        let value = match digit {
            Some(digit) => digit.get() as u32,
            None => 0,
        };
        Self(self.0 & !DIGIT_MASK | value << DIGIT_SHIFT)
    }

    pub(super) const fn get(self, layer: Layer) -> Candidates {
        Candidates::from_bits_truncate((self.0 >> layer as u32) as u16)
    }

    pub(super) const fn with(self, layer: Layer, digits: Candidates) -> Self {
        Self(self.0 | Self::bits_of(layer, digits))
    }

    pub(super) const fn without(self, layer: Layer, digits: Candidates) -> Self {
        Self(self.0 & !Self::bits_of(layer, digits))
    }

    pub(super) const fn toggled(self, layer: Layer, digits: Candidates) -> Self {
        Self(self.0 ^ Self::bits_of(layer, digits))
    }

    const fn bits_of(layer: Layer, digits: Candidates) -> u32 {
        (digits.truncated().bits() as u32) << layer as u32
    }
}
