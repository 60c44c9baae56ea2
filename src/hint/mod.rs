//! Solving as people do: one named technique at a time.
//!
//! A technique is a search and a sentence in one of the [`families`], and a row in [`tables`].

#![allow(dead_code, unused_imports, reason = "the chains and the game are yet to use some of it")]

// Each group imports only from those above it.
mod geometry;
mod masks;
mod rating;
mod sentence;
mod technique;

mod conclusion;
mod finding;
mod grid;
mod inquiry;
mod pattern;

mod families;

mod family;
mod repertoire;
mod tables;

mod stepper;

mod advice;
mod deduction;
mod hints;
mod marks;
mod player;

pub use advice::Hint;
pub use deduction::Deduction;
pub use hints::Hints;
pub use marks::Deductions;
pub use pattern::{Pattern, UniquenessType};
pub use rating::Rating;
pub use technique::{Technique, Techniques};

pub(crate) use conclusion::{Conclusion, Removals};
pub(crate) use finding::Finding;
pub(crate) use grid::CandidateGrid;
pub(crate) use repertoire::{Bookmark, Repertoire};
pub(crate) use sentence::{all_of, any_of};
pub(crate) use stepper::Stepper;
pub(crate) use tables::explain_any;
