//! Implementations of other crates' traits, each behind its feature.

#[cfg(feature = "serde")]
mod serde;
