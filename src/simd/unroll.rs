//! Loops that are sure to be unrolled and inlined, which a closure is not.
//!
//! An array of registers stays out of memory only if every index into it is a constant.

/// `[f(0), f(1), f(2)]`.
macro_rules! three {
    (|$index:ident| $element:expr) => {
        [
            {
                let $index: usize = 0;
                $element
            },
            {
                let $index: usize = 1;
                $element
            },
            {
                let $index: usize = 2;
                $element
            },
        ]
    };
}
pub(crate) use three;

/// Three rows of three columns.
macro_rules! nine {
    (|$row:ident, $column:ident| $element:expr) => {
        $crate::simd::three!(|$row| $crate::simd::three!(|$column| $element))
    };
}
pub(crate) use nine;

/// `[f(0), f(1), ..., f(7)]`.
macro_rules! eight {
    (|$index:ident| $element:expr) => {
        $crate::simd::eight!(|$index| $element; 0 1 2 3 4 5 6 7)
    };
    (|$index:ident| $element:expr; $($value:literal)+) => {
        [$({
            let $index: usize = $value;
            $element
        }),+]
    };
}
pub(crate) use eight;
