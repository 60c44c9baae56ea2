//! How hard a puzzle is.

// Each group imports only from those above it.
mod difficulty;
mod ratings;

mod grade;

mod rater;

mod grader;

#[cfg(not(target_pointer_width = "16"))]
mod whole_scale;

pub use difficulty::Difficulty;
pub use grade::Grade;
pub use grader::Grader;
pub use ratings::Ratings;

pub(crate) use rater::Rater;
