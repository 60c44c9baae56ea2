//! Solving and counting: on every backend, in steps, and on boards that stall searches.

#[path = "../support/mod.rs"]
mod support;

mod agreement;
mod analyse;
mod counting;
mod pitfalls;
mod properties;
mod solver;
mod stalls;
