//! Changes that keep a puzzle essentially the same, and the canonical form under them.

mod apply;
mod canonical;
mod parts;
mod symmetry;
mod transform;

pub use parts::TransformError;
pub use symmetry::Symmetry;
pub use transform::Transform;
