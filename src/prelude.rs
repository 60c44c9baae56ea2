//! What most programs import.
//!
//! ```
//! use sudokit::prelude::*;
//!
//! let text = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
//! assert!(Board::parse(text).is_valid());
//! assert!(!Board::parse("not a board").is_valid());
//! ```

pub use crate::{Board, Cell, Difficulty, Digit, Game, Generator, ParseResultExt, Puzzle};
