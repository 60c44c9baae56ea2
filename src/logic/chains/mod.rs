//! The chains of the rating scale, which need the memory of an `Explainer`.
//!
//! Chains see a position as 324 constraints. The `linear` search finds single paths. The `forcing`
//! search grows a `branch` from each assumption and compares the branches, and `nesting` runs one
//! search inside a branch of another. The `finder` runs a search in slices, which a `meter`
//! measures, and turns the best finding into a step.
//!
//! | Word | Meaning |
//! |---|---|
//! | On, off | The statement that a candidate is, or is not, its cell's digit |
//! | Rival | Another candidate of the same cell, or of the same digit in a house |
//! | Partner | The only rival in one constraint, which is on whenever the candidate is off |
//! | Fact | A statement that a branch has reached |
//! | Support | A fact and all that it rests on. Their number is its *size*, which sets the rating |
//! | Reversal | A path from a statement to its opposite |
//! | Stall | The point at which single links add nothing more to a branch |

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
