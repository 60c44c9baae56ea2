//! Arithmetic on many `u16`s at once.

use core::ops::{Add, BitAnd, BitOr, BitXor, Mul};

/// As the source of a shuffled byte, clears it.
pub(super) const ZERO: u8 = 0x80;

/// The low byte of the set that holds only the digit looked up, or nothing for 0.
pub(super) const SET_OF_DIGIT: [u8; 16] = [0, 1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0];

/// `u16` lanes, each worked on alone. Most hold sets of digits, with bit 0 for digit 1.
///
/// Arithmetic wraps.
pub(crate) trait Lanes:
    Copy
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Add<Output = Self>
    + Mul<Output = Self>
{
    /// `value` in every lane. `self` only proves that the instructions exist.
    fn splat(self, value: u16) -> Self;

    /// `self & !other`.
    fn without(self, other: Self) -> Self;

    fn saturating_sub(self, other: Self) -> Self;

    fn min(self, other: Self) -> Self;

    /// All ones where the two are equal, and zero elsewhere.
    fn equals(self, other: Self) -> Self;

    /// The number of digits in each set.
    fn count(self) -> Self;

    /// `self` where `sets` is empty, and zero elsewhere.
    #[inline(always)]
    fn unless(self, sets: Self) -> Self {
        self & sets.equals(self.splat(0))
    }

    /// `self` where `sets` has a digit, and zero elsewhere.
    #[inline(always)]
    fn when(self, sets: Self) -> Self {
        self.without(sets.equals(self.splat(0)))
    }

    /// Each set less its lowest digit: empty unless it had two or more.
    #[inline(always)]
    fn without_lowest(self) -> Self {
        self & (self + self.splat(u16::MAX))
    }

    /// The sets that have one digit. The others become empty.
    #[inline(always)]
    fn if_single(self) -> Self {
        self.unless(self.without_lowest())
    }

    /// The digits shared with `preferred` where there are any, and the whole set elsewhere.
    #[inline(always)]
    fn prefer(self, preferred: Self) -> Self {
        self.without((preferred ^ self.splat(u16::MAX)).when(self & preferred))
    }

    /// `self` where `sets` has three digits or more, and zero elsewhere.
    #[inline(always)]
    fn when_three_in(self, sets: Self) -> Self {
        self.when(sets.without_lowest().without_lowest())
    }

    #[inline(always)]
    fn union([a, b, c]: [Self; 3]) -> Self {
        a | b | c
    }

    /// The digits that are in at least two of the sets.
    #[inline(always)]
    fn repeated([a, b, c]: [Self; 3]) -> Self {
        (a & b) | ((a | b) & c)
    }
}

/// One hardware register.
pub(crate) trait Register: Lanes {
    /// The number of lanes: at most 32.
    const WIDTH: usize;

    /// The lanes in memory: `[u16; WIDTH]`.
    type Array: Copy + AsRef<[u16]> + AsMut<[u16]>;

    /// `self` only proves that the instructions exist.
    fn load(self, lanes: &Self::Array) -> Self;

    fn to_array(self) -> Self::Array;

    /// A bit for each lane that is zero, lane 0 lowest.
    fn zero_lanes(self) -> u32;

    /// In each block of eight lanes, takes lanes from the two in turn: from their lower halves for
    /// the first result, and from their upper halves for the second.
    fn interleave(self, other: Self) -> [Self; 2];
}

/// Implements the operators that [`Lanes`] needs, given a body for each.
macro_rules! operators {
    (impl$([$($generics:tt)+])? for $type:ty, |$a:ident, $b:ident| {}) => {};
    (impl$([$($generics:tt)+])? for $type:ty, |$a:ident, $b:ident| {
        $operator:ident::$method:ident => $body:expr, $($rest:tt)*
    }) => {
        impl$(<$($generics)+>)? core::ops::$operator for $type {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                let (Self($a), Self($b)) = (self, other);
                Self($body)
            }
        }
        $crate::simd::lanes::operators!(impl$([$($generics)+])? for $type, |$a, $b| { $($rest)* });
    };
}
pub(super) use operators;
