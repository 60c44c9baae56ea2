//! Enums that can index an array.

/// Declares an enum with `ALL`, `from_index` and `index`. Only the first variant may be given a
/// value, and indices count from 0 whatever it is.
macro_rules! indexed_enum {
    (
        $(#[$attribute:meta])*
        pub enum $name:ident[$count:literal] { $($variant:ident $(= $value:literal)?)+ }
    ) => {
        $(#[$attribute])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[repr(u8)]
        pub enum $name {
            $(#[doc = concat!(stringify!($variant), ".")] $variant $(= $value)?,)+
        }

        impl $name {
            #[doc = concat!("All ", $count, ", in order.")]
            pub const ALL: [Self; $count] = [$(Self::$variant),+];

            /// The value at `index` in [`ALL`](Self::ALL), if there is one.
            #[inline]
            #[must_use]
            pub const fn from_index(index: usize) -> Option<Self> {
                if index < $count { Some(Self::ALL[index]) } else { None }
            }

            /// The position in [`ALL`](Self::ALL), counted from 0.
            #[inline]
            #[must_use]
            pub const fn index(self) -> usize {
                let index = self as usize - const { Self::ALL[0] as usize };
                // Always true. The optimiser forgets a value's range once it has moved it within a
                // wider word, and would then keep a panic in the bounds check that follows.
                if index < $count { index } else { 0 }
            }
        }
    };
}
pub(super) use indexed_enum;
