//! The chains of the rating scale, which need the memory of an `Explainer`.
//!
//! Chains see a position as 324 constraints. The `linear` search finds single paths. The `forcing`
//! search grows a `branch` from each assumption and compares the branches, and `nesting` runs one
//! search inside a branch of another. The `finder` runs a search in slices, which a `meter`
//! measures, and turns the best finding into a step.

// Each group imports only from those above it.
mod keyed;
mod short_list;
mod sort;

mod statement;

mod constraint;
mod fact_set;

mod branch;
mod finding;
mod graph;

mod keeper;
mod paths;
mod sieve;
mod store;

mod growth;
mod level;
mod meter;

mod inner_patterns;

mod forcing;
mod linear;

mod nesting;

mod proof;

mod finder;

#[cfg(test)]
mod tests;

pub(super) use finder::ChainFinder;
