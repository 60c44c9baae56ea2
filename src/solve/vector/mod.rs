//! The solver for vector instruction sets, written once over [`crate::simd`].
//!
//! | Module | Job |
//! |---|---|
//! | [`rules`] | What follows from the candidates of a box and its neighbours |
//! | [`board`], [`narrowing`], [`one_register`] | One board in registers, and passes of the rules over it |
//! | [`guess`], [`search`] | Guessing and backtracking on one board |
//! | [`interleaved`], [`lane`], [`batch`] | Many boards, with a board in each lane |
//! | [`handover`] | Leaving what stalls the search to the portable solver |
#![allow(clippy::inline_always, reason = "the instructions are enabled only where it is inlined")]

mod batch;
mod board;
mod guess;
mod handover;
mod interleaved;
mod lane;
mod narrowing;
mod one_register;
mod rules;
mod search;

pub(super) use batch::Batch;
pub(super) use handover::{count, patience};
pub(super) use search::Untried;
