//! Arithmetic on many `u16`s at once.

use core::ops::{Add, BitAnd, BitOr, BitXor, Mul};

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

    /// `self` where `other` is zero, and zero elsewhere.
    fn unless(self, other: Self) -> Self;

    /// `self` where `sets` has a digit, and zero elsewhere.
    #[inline(always)]
    fn when(self, sets: Self) -> Self {
        self ^ self.unless(sets)
    }

    /// The number of digits in each set.
    fn count(self) -> Self;

    /// Each set less its lowest digit: empty unless it had two or more.
    #[inline(always)]
    fn without_lowest(self) -> Self {
        self & (self + self.splat(u16::MAX))
    }

    #[inline(always)]
    fn union([a, b, c]: [Self; 3]) -> Self {
        a | b | c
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
}

/// One hardware register.
pub(crate) trait Register: Lanes {
    /// The number of lanes: at most 32.
    const WIDTH: usize;

    /// The lanes in memory: `[u16; WIDTH]`.
    type Array: Copy + AsRef<[u16]> + AsMut<[u16]>;

    fn load(self, lanes: &Self::Array) -> Self;

    fn to_array(self) -> Self::Array;

    /// A bit for each lane that is zero, lane 0 lowest.
    fn zero_lanes(self) -> u32;
}

/// `[f(0), f(1), f(2)]`. Unlike `array::from_fn`, it is sure to be inlined.
macro_rules! three {
    (|$index:ident| $element:expr) => {
        [
            {
                let $index = 0;
                $element
            },
            {
                let $index = 1;
                $element
            },
            {
                let $index = 2;
                $element
            },
        ]
    };
}
pub(crate) use three;

/// Implements the operators that [`Lanes`] needs, given a body for each.
#[allow(unused_macros, reason = "on a target without vectors")]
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
#[allow(unused_imports, reason = "on a target without vectors")]
pub(super) use operators;

/// Several registers used as one.
#[derive(Clone, Copy)]
pub(super) struct Wide<R, const N: usize>(pub(super) [R; N]);

/// `$first` with each register replaced by `$element`, in which `$index` is its position.
macro_rules! each_register {
    ($first:expr, |$index:ident| $element:expr) => {{
        let mut registers = $first;
        let mut $index = 0;
        while $index < registers.len() {
            registers[$index] = $element;
            $index += 1;
        }
        registers
    }};
}

operators!(impl[R: Lanes, const N: usize] for Wide<R, N>, |a, b| {
    BitAnd::bitand => each_register!(a, |i| a[i] & b[i]),
    BitOr::bitor => each_register!(a, |i| a[i] | b[i]),
    BitXor::bitxor => each_register!(a, |i| a[i] ^ b[i]),
    Add::add => each_register!(a, |i| a[i] + b[i]),
    Mul::mul => each_register!(a, |i| a[i] * b[i]),
});

impl<R: Lanes, const N: usize> Lanes for Wide<R, N> {
    #[inline(always)]
    fn splat(self, value: u16) -> Self {
        Self([self.0[0].splat(value); N])
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(each_register!(self.0, |i| self.0[i].without(other.0[i])))
    }

    #[inline(always)]
    fn saturating_sub(self, other: Self) -> Self {
        Self(each_register!(self.0, |i| self.0[i].saturating_sub(other.0[i])))
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        Self(each_register!(self.0, |i| self.0[i].min(other.0[i])))
    }

    #[inline(always)]
    fn unless(self, other: Self) -> Self {
        Self(each_register!(self.0, |i| self.0[i].unless(other.0[i])))
    }

    #[inline(always)]
    fn when(self, sets: Self) -> Self {
        Self(each_register!(self.0, |i| self.0[i].when(sets.0[i])))
    }

    #[inline(always)]
    fn count(self) -> Self {
        Self(each_register!(self.0, |i| self.0[i].count()))
    }
}
