//! The searches and their sentences, a file for each family of techniques.

pub(super) mod fish;
pub(super) mod intersections;
pub(super) mod singles;
pub(super) mod strong_links;
pub(super) mod subsets;
pub(super) mod unique_loops;
pub(super) mod wings;
