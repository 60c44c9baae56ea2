//! How hard a puzzle is.

mod difficulty;
mod grader;
mod summary;

pub use difficulty::Difficulty;
pub use grader::Grader;
pub use summary::Grade;
