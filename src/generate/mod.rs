//! Making puzzles.
//!
//! What a seed gives must never change. It may depend on the random numbers, on how many solutions
//! a board has and on ratings under a fixed set of techniques, and on nothing else.

mod attempt;
mod clues;
mod draft;
mod generator;
mod goal;
mod rater;

pub use generator::{Generator, GeneratorStep};
pub use goal::RatingRangeError;
