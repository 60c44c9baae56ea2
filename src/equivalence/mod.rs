//! Changes that keep a puzzle essentially the same, and the canonical form under them.

mod apply;
mod canonical;
mod parts;
mod transform;

pub use parts::TransformError;
pub use transform::Transform;
