//! Reading and writing boards as text.
//!
//! The reader, from the bottom up:
//!
//! - `chars` says what each character means, and `cursor` moves over such characters.
//! - `grammar` has the notations. Each matches a whole record or says how far it got.
//! - `unread` and `shape` decide whether what no grammar took is a title or an error.
//! - `reader` walks the text and tries the grammars, and `solutions` leaves out what solves a puzzle.
//! - `parse`, `stream` and `position` are the ways in. `marks` reads pencil marks, and stands apart.

mod chars;
mod cursor;
mod error;
mod grammar;
mod line;
mod marks;
mod parse;
mod position;
mod reader;
mod shape;
mod solutions;
#[cfg(feature = "std")]
mod stream;
mod unread;
mod write;

pub use error::{ParseError, ParseErrorKind};
pub use parse::{ParseAll, ParseResultExt};
pub(crate) use position::Position;
#[cfg(feature = "std")]
pub use stream::{ReadAll, ReadError};
