//! Reading and writing boards as text.

mod error;
mod line;
mod marks;
mod parse;
mod read;
#[cfg(feature = "std")]
mod stream;
mod write;

pub use error::{ParseError, ParseErrorKind};
pub use parse::{ParseAll, ParseResultExt};
#[allow(unused_imports, reason = "only the `serde` feature calls it")]
pub(crate) use read::cell_value;
#[cfg(feature = "std")]
pub use stream::{ReadAll, ReadError};
