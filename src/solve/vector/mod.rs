//! The solver for vector instruction sets, written once over [`crate::simd`].
//!
//! | Module | Job |
//! |---|---|
//! | [`rules`] | What follows from the candidates of a box and its neighbours |
//! | [`board`], [`narrowing`], [`one_register`] | One board in registers, and passes of the rules over it |
//! | [`guess`], [`search`] | Guessing and backtracking on one board |
//! | [`interleaved`], [`stacks`], [`batch`] | Many boards, with a board in each lane |
//! | [`chute_guess`], [`triad`], [`luck`] | Guessing in all of those lanes at once |
//! | [`handover`] | Leaving what stalls the search to the portable solver |
#![allow(clippy::inline_always, reason = "the instructions are enabled only where it is inlined")]
#![cfg_attr(unoptimized, allow(dead_code, reason = "there is no vector backend to run it"))]

mod batch;
mod board;
mod chute_guess;
mod guess;
mod handover;
mod interleaved;
mod luck;
mod narrowing;
mod one_register;
mod rules;
mod search;
mod stacks;
mod triad;

pub(super) use batch::Batch;
pub(super) use handover::{count, patience};
pub(super) use search::Untried;
