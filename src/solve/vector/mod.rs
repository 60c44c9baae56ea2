//! The solver for vector instruction sets, written once over [`crate::simd`].
#![allow(clippy::inline_always, reason = "the instructions are enabled only where it is inlined")]

mod batch;
mod branch;
mod grid;
mod lane;
mod rules;
mod search;
mod sheaf;

pub(super) use batch::Batch;
pub(super) use search::search;
