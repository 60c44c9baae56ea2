//! Making puzzles.
//!
//! What a seed gives must never change. It may depend on the random numbers, on whether a board has
//! no solution, one or several, and on the steps that a fixed set of techniques takes. It must not depend
//! on which of several solutions is found first, as that differs between backends, nor on fuel.

// Each group imports only from those above it.
mod clues;
mod error;
mod goal;
mod places;
mod plaid;

mod order;

mod check;
mod pace;

mod draft;

mod change;
mod resistance;
mod scaffold;

mod guide;

mod job;

mod grading;

mod trial;

mod climb;

mod attempt;

mod plan;

mod generator;

#[cfg(not(target_pointer_width = "16"))]
mod whole_scale;

pub use error::{OrderError, RatingRangeError};
pub use generator::{Generator, GeneratorStep};
