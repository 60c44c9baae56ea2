//! Several registers used as one.

use super::{
    lanes::{Lanes, operators},
    triads::Triads,
    unroll::three,
};

/// `N` registers, three or four, with the lanes of them all.
#[derive(Clone, Copy)]
pub(crate) struct Wide<R, const N: usize>(pub(crate) [R; N]);

/// `$first` with each register replaced by `$element`, in which `$index` is its position.
macro_rules! each_register {
    ($first:expr, |$index:ident| $element:expr) => {{
        const { assert!(N == 3 || N == 4) };
        let mut registers = $first;
        three!(|$index| registers[$index] = $element);
        let $index = 3;
        if let Some(register) = registers.get_mut($index) {
            *register = $element;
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

/// Implements methods of [`Lanes`] by calling them on each register.
macro_rules! forward {
    ($($method:ident($($other:ident)?)),+) => {$(
        #[inline(always)]
        fn $method(self $(, $other: Self)?) -> Self {
            Self(each_register!(self.0, |i| self.0[i].$method($($other.0[i])?)))
        }
    )+};
}

impl<R: Lanes, const N: usize> Lanes for Wide<R, N> {
    #[inline(always)]
    fn splat(self, value: u16) -> Self {
        Self([self.0[0].splat(value); N])
    }

    forward! {
        without(other), saturating_sub(other), min(other), equals(other), count(), unless(sets),
        when(sets), if_single(), prefer(preferred), when_three_in(sets)
    }

    #[inline(always)]
    fn union([a, b, c]: [Self; 3]) -> Self {
        Self(each_register!(a.0, |i| R::union([a.0[i], b.0[i], c.0[i]])))
    }

    #[inline(always)]
    fn repeated([a, b, c]: [Self; 3]) -> Self {
        Self(each_register!(a.0, |i| R::repeated([a.0[i], b.0[i], c.0[i]])))
    }
}

/// With a register for each row, rotating rows costs nothing.
impl<R: Lanes> Triads for Wide<R, 3> {
    #[inline(always)]
    fn rotate_rows(self, steps: usize) -> Self {
        Self(three!(|row| self.0[(row + steps) % 3]))
    }

    #[inline(always)]
    fn whole_box(self) -> Self {
        Self([R::union(self.0); 3])
    }

    #[inline(always)]
    fn in_several_rows(self) -> Self {
        Self([R::repeated(self.0); 3])
    }
}

/// A box's cells by row and column, as the three vectors of [`Triads`].
#[inline(always)]
pub(crate) fn skew<R: Lanes>(cells: [[R; 3]; 3]) -> [Wide<R, 3>; 3] {
    three!(|k| Wide(three!(|row| cells[row][(row + k) % 3])))
}

/// Undoes [`skew`].
#[inline(always)]
pub(crate) fn unskew<R: Lanes>(cells: [Wide<R, 3>; 3]) -> [[R; 3]; 3] {
    three!(|row| three!(|column| cells[(column + 3 - row) % 3].0[row]))
}
