//! The whole rating scale, chains included.
//!
//! Chains see a position as 324 constraints. The `linear` search finds single paths. The `forcing`
//! search grows a `branch` from each assumption and compares the branches, and `nesting` runs one
//! search inside a branch of another. The `scale` puts these in order with the patterns of `hint`.

// Each group imports only from those above it.
mod keyed;
mod short_list;
mod sort;

mod statement;

mod constraint;
mod fact_set;

mod branch;
mod family;
mod finding;
mod graph;

mod collector;
mod paths;
mod sieve;
mod store;

mod growth;

mod inner_patterns;

mod forcing;
mod linear;

mod link;
mod nesting;
mod scale;

mod explanation;

mod explainer;

mod all_hints;
mod walk;

pub use all_hints::AllHints;
pub use explainer::Explainer;
pub use explanation::Explanation;
pub use finding::ChainKind;
pub use link::{Cause, Link};
pub use statement::Statement;
pub use walk::{Ratings, Walk};
