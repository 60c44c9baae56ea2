//! Stage 2: from symbols to words, delimiters and brackets.

pub mod class;
pub mod comment;
pub mod tokens;
pub mod word;
