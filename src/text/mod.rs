//! Reading and writing boards as text.

mod error;
mod line;
mod marks;
mod parse;
mod puzzles;
mod read;
#[cfg(feature = "std")]
mod stream;
mod write;

pub use error::{ParseError, ParseErrorKind};
pub use parse::{ParseAll, ParseResultExt};
#[cfg(feature = "std")]
pub use stream::{ReadAll, ReadError};
