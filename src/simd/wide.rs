//! Several registers used as one.

use super::{Lanes, lanes::operators, unrolled};

/// `N` registers, with the lanes of them all.
#[derive(Clone, Copy)]
pub(super) struct Wide<R, const N: usize>(pub(super) [R; N]);

/// `$first` with each register replaced by `$element`, in which `$index` is its position.
macro_rules! each_register {
    ($first:expr, |$index:ident| $element:expr) => {{
        let mut registers = $first;
        unrolled!(for $index in 0..N {
            registers[$index] = $element;
        });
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
