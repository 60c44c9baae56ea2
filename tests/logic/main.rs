//! Techniques, hints, grades and ratings.

#[path = "../support/mod.rs"]
mod support;

mod chains;
mod example;
mod grades;
mod hints;
mod patterns;
mod pictures;
