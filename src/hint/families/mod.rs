//! The searches and their sentences, a file for each family of techniques.

mod uniqueness;

pub(super) mod aligned;
pub(super) mod fish;
pub(super) mod graves;
pub(super) mod intersections;
pub(super) mod large_wings;
pub(super) mod singles;
pub(super) mod strong_links;
pub(super) mod subsets;
pub(super) mod three_links;
pub(super) mod unique_loops;
pub(super) mod wings;
