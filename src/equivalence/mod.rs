//! Changes that keep a puzzle essentially the same, and the canonical form under them.

mod apply;
mod canonical;
mod parts;
mod permutation;
mod seeded;
mod transform;

pub use parts::TransformError;
pub use transform::Transform;
