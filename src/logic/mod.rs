//! Solving as people do: one named technique at a time.
//!
//! The [`table`] lists the techniques, whose searches are in [`patterns`] and `chains`. One
//! [`search`] walks it, and [`hints`] and [`grades`] are built on that.

// Each group imports only from those above it.
mod table;

mod rating;
mod technique;

mod candidate_set;
mod chain_family;
mod geometry;
mod masks;

mod conclusion;
mod grid;
mod group;
mod pattern;
mod rank;
mod statement;

mod deduction;

mod highlight;
mod link;
mod sentence;

mod path;

mod collector;

// A 16-bit target cannot address an `Explainer`.
#[cfg(not(target_pointer_width = "16"))]
mod chains;
mod patterns;

mod obstacle;
mod repertoire;

mod search;

#[cfg(not(target_pointer_width = "16"))]
mod explainer;

mod grades;
mod hints;

pub use deduction::Deduction;
#[cfg(not(target_pointer_width = "16"))]
pub use explainer::Explainer;
pub use grades::{Difficulty, Grade, Grader, Ratings};
pub use highlight::{Highlight, Role};
pub use hints::{Deductions, Hint, Hints};
pub(crate) use hints::{Notes, Player};
pub use link::{Cause, Link};
pub use obstacle::Obstacle;
pub use path::Node;
pub use pattern::{ChainKind, Pattern, UniquenessType};
pub use rating::Rating;
pub use statement::Statement;
pub use technique::{Technique, Techniques};

pub(crate) use grades::Rater;
pub(crate) use repertoire::Repertoire;
pub(crate) use search::{Memory, Tools};
