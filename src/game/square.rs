//! Everything that a game knows about one cell.

use crate::vocabulary::{Candidates, Digit};

/// One of the sets of digits that a [`Square`] holds. Its value is the set's first bit.
#[derive(Clone, Copy)]
pub(super) enum Layer {
    /// Centre notes that the player has written.
    Jotted = 0,
    /// Centre notes that the player has removed.
    RubbedOut = 9,
    /// Digits that an applied hint has excluded. The answer is never among them.
    RuledOut = 18,
    /// Centre notes that show although a peer's entry holds the digit, as they were written later.
    JottedPins = 32,
    /// Corner notes.
    Corner = 41,
    /// The same for corner notes as [`JottedPins`](Self::JottedPins).
    CornerPins = 50,
}

const DIGIT_SHIFT: u32 = 27;
const DIGIT: u64 = 0xF << DIGIT_SHIFT;
const GIVEN: u64 = 1 << 31;
const BY_HAND: u64 = 1 << 59;
const ANSWER_SHIFT: u32 = 60;
const ANSWER: u64 = 0xF << ANSWER_SHIFT;

/// A cell's digit, whether that is a given, its answer and its [`Layer`]s.
///
/// Saved games hold these bits as they are, so they must keep their meaning.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Square(u64);

impl Square {
    pub(super) const BLANK: Self = Self(0);

    pub(super) const fn given(digit: Digit) -> Self {
        Self(GIVEN).with_digit(Some(digit))
    }

    pub(super) const fn from_words([low, high]: [u32; 2]) -> Self {
        Self(low as u64 | (high as u64) << 32)
    }

    pub(super) const fn words(self) -> [u32; 2] {
        [self.0 as u32, (self.0 >> 32) as u32]
    }

    pub(super) const fn is_given(self) -> bool {
        self.0 & GIVEN != 0
    }

    pub(super) const fn digit(self) -> Option<Digit> {
        Digit::new(((self.0 & DIGIT) >> DIGIT_SHIFT) as u8)
    }

    pub(super) const fn with_digit(self, digit: Option<Digit>) -> Self {
        Self(self.0 & !DIGIT | value_of(digit) << DIGIT_SHIFT)
    }

    /// The solution's digit.
    pub(super) const fn answer(self) -> Option<Digit> {
        Digit::new((self.0 >> ANSWER_SHIFT) as u8)
    }

    pub(super) const fn with_answer(self, answer: Option<Digit>) -> Self {
        Self(self.0 & !ANSWER | value_of(answer) << ANSWER_SHIFT)
    }

    /// Whether the player has cleared the cell's automatic notes, and so keeps its notes by hand.
    pub(super) const fn is_by_hand(self) -> bool {
        self.0 & BY_HAND != 0
    }

    pub(super) const fn without_jotted(self, digits: Candidates) -> Self {
        self.without(Layer::Jotted, digits).without(Layer::JottedPins, digits)
    }

    /// The square with no centre notes, hidden or shown, and no memory of any.
    pub(super) const fn without_notes(self, is_by_hand: bool) -> Self {
        let all = Candidates::all();
        let bare = self.without_jotted(all).without(Layer::RubbedOut, all);
        Self(if is_by_hand { bare.0 | BY_HAND } else { bare.0 & !BY_HAND })
    }

    /// The square as it was before the first move.
    pub(super) const fn unplayed(self) -> Self {
        if self.is_given() { self } else { Self(self.0 & ANSWER) }
    }

    /// Whether play can lead to this square. Hints rely on that.
    pub(super) fn is_reachable(self) -> bool {
        let Some(answer) = self.answer() else { return false };
        if self.is_given() {
            return self == Self::given(answer).with_answer(Some(answer));
        }
        self == self.with_digit(self.digit()) && !self.get(Layer::RuledOut).has(answer)
    }

    pub(super) const fn get(self, layer: Layer) -> Candidates {
        Candidates::from_bits_truncate((self.0 >> layer as u32) as u16)
    }

    pub(super) const fn with(self, layer: Layer, digits: Candidates) -> Self {
        Self(self.0 | bits_of(layer, digits))
    }

    pub(super) const fn without(self, layer: Layer, digits: Candidates) -> Self {
        Self(self.0 & !bits_of(layer, digits))
    }
}

const fn bits_of(layer: Layer, digits: Candidates) -> u64 {
    (digits.truncated().bits() as u64) << layer as u32
}

const fn value_of(digit: Option<Digit>) -> u64 {
    match digit {
        Some(digit) => digit.get() as u64,
        None => 0,
    }
}
