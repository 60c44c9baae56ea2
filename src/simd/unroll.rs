//! Loops that are sure to be unrolled and inlined, at any optimisation level.
//!
//! An array of registers stays out of memory only if every index into it is a constant.

/// `[f(0), f(1), f(2)]`.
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

/// A `for` loop up to a constant of at most 8.
macro_rules! unrolled {
    (for $index:ident in 0..$count:tt $body:block) => {{
        const { assert!($count <= 8) };
        unrolled!(@each $index, $count, $body, 0 1 2 3 4 5 6 7);
    }};
    (@each $index:ident, $count:tt, $body:block, $($value:literal)+) => {
        $(#[allow(unconditional_panic, reason = "the indices out of range are never reached")]
        if const { $value < $count } {
            let $index: usize = $value;
            $body
        })+
    };
}
pub(crate) use unrolled;
