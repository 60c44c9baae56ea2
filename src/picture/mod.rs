//! Boards and steps as SVG.
//!
//! A drawing has no ids, classes or style sheet, so any number can share a page. It uses only whole
//! numbers, so it is the same on every processor.

// Each group imports only from those above it.
mod escape;
mod point;

mod contents;
mod mark;

mod colouring;

mod marking;

mod arrow;
mod crosshatch;
mod grid;

mod chain;
mod key;

mod drawing;

pub use drawing::Picture;
