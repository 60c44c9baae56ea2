//! Reading and writing boards as text.

mod error;
mod line;
mod marks;
mod parse;
#[cfg_attr(not(test), allow(dead_code, reason = "for `Game::parse`"))]
mod position;
mod puzzles;
mod read;
#[cfg(feature = "std")]
mod stream;
mod write;

pub use error::{ParseError, ParseErrorKind};
pub use parse::{ParseAll, ParseResultExt};
#[allow(unused_imports, reason = "for `Game::parse`")]
pub(crate) use position::Position;
#[cfg(feature = "std")]
pub use stream::{ReadAll, ReadError};
