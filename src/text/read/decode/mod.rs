//! Stage 1: from bytes to lines, and from a line to its symbols.

pub mod encoding;
pub mod lines;
pub mod symbols;
