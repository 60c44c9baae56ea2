//! Vector registers behind safe traits, and the choice of instruction set.
//!
//! All of the crate's `unsafe` is below this module, and it rests on one invariant: a register
//! type's value exists only after its instruction set has been detected. Every operation takes
//! such a value, so every operation is safe.
//!
//! Code over these traits runs at full speed only when it is inlined into [`InstructionSet::run`],
//! where the instructions are enabled. So it is `#[inline(always)]` throughout, and it avoids
//! closures, which carry no such promise.
//!
//! An unoptimised build has no instruction sets. There each inlined temporary would get a stack
//! slot of its own, megabytes in all, and the portable code is several times as fast.
#![allow(dead_code, reason = "each target uses a part, and a microcontroller none")]
#![allow(clippy::inline_always, reason = "see above")]

mod lanes;
mod narrow;
mod triads;
mod unroll;
mod wide;
#[cfg(all(target_arch = "x86_64", target_feature = "sse2", not(unoptimized)))]
mod x86;

pub(crate) use lanes::{Lanes, Register};
pub(crate) use triads::{BoardArray, BoardLanes, Direction, Triads};
pub(crate) use unroll::{eight, nine, three};
pub(crate) use wide::{Wide, skew, unskew};

/// Work that is written once for every instruction set.
pub(crate) trait Kernel {
    type Output;

    /// Does the work. `zero` is the proof that `V`'s instructions exist.
    fn run<V: BoardLanes>(self, zero: V) -> Self::Output;
}

/// Declares each instruction set's module and variant, so that its condition is stated once.
macro_rules! instruction_sets {
    ($(#[cfg($target:meta)] $module:ident::$name:ident,)+) => {
        instruction_sets!(@declare $(all($target, not(unoptimized)) => $module::$name,)+);
    };
    (@declare $($condition:meta => $module:ident::$name:ident,)+) => {
        $(#[cfg($condition)] mod $module;)+

        /// A vector instruction set that this processor has. On some targets there are none.
        #[derive(Clone, Copy, PartialEq, Eq, Hash)]
        pub(crate) enum InstructionSet {
            $(#[cfg($condition)] $name($module::$name),)+
        }

        impl InstructionSet {
            /// Whether this build has any at all.
            pub(crate) const ANY_IS_BUILT: bool = cfg!(any($($condition),+));

            /// Those that this processor has, fastest first.
            #[inline]
            pub(crate) fn available() -> impl Iterator<Item = Self> + Clone {
                [$(#[cfg($condition)] $module::$name::detect().map(Self::$name),)+ None]
                    .into_iter()
                    .flatten()
            }

            /// The first of [`available`](Self::available), without detecting the others.
            #[inline]
            pub(crate) fn fastest() -> Option<Self> {
                $(#[cfg($condition)] if let Some(proof) = $module::$name::detect() {
                    return Some(Self::$name(proof));
                })+
                None
            }

            pub(crate) const fn name(self) -> &'static str {
                match self {
                    $(#[cfg($condition)] Self::$name(_) => stringify!($module),)+
                }
            }

            /// Runs `kernel`, compiled for this instruction set.
            #[inline]
            #[allow(unused_variables, clippy::needless_pass_by_value, reason = "with no variants")]
            pub(crate) fn run<K: Kernel>(self, kernel: K) -> K::Output {
                match self {
                    $(#[cfg($condition)] Self::$name(proof) => proof.run(kernel),)+
                }
            }
        }
    };
}

// Kernel and firmware targets for x86-64 and AArch64 have no vector registers, and vector code
// does not compile for them: hence the baseline features.
instruction_sets! {
    #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
    avx512::Avx512,
    #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
    avx2::Avx2,
    #[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
    neon::Neon,
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    simd128::Simd128,
}
