//! Boards and their vocabulary as values: stored, transformed and compared.

#[path = "../support/mod.rs"]
mod support;

mod board;
mod canonical;
mod idioms;
mod packed;
mod serde;
mod transform;
