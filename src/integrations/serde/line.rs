//! A [`Board`] as a string only, for `#[serde(with = "sudokit::serde_line")]`.
//!
//! `Board` itself also reads arrays, so it asks the format what comes next. `serde-json-core`
//! cannot answer that, and `csv` takes a line with no dots for a number. This module never asks.
//! It writes what `Board` writes, so the attribute can be added to a field that is already stored.
//!
//! ```
//! use sudokit::Board;
//!
//! #[derive(serde::Serialize, serde::Deserialize)]
//! struct Record {
//!     #[serde(with = "sudokit::serde_line")]
//!     solution: Board,
//! }
//!
//! let json = serde_json::to_string(&Record { solution: Board::EMPTY.solve()? })?;
//! assert!(serde_json::from_str::<Record>(&json)?.solution.is_solved());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use serde::{Deserializer, Serializer};

use super::text_or_bytes;
use crate::board::Board;

/// Writes the 81-character line or, to a binary format, the [packed form](Board::to_packed).
///
/// # Errors
///
/// If the format fails.
pub fn serialize<S: Serializer>(board: &Board, serializer: S) -> Result<S::Ok, S::Error> {
    text_or_bytes::serialize(serializer, board, &board.to_packed())
}

/// Reads any string that [`Board::parse`] does or, from a binary format, the packed form.
///
/// # Errors
///
/// If the value is no board, or the format fails.
pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Board, D::Error> {
    text_or_bytes::deserialize::<D, Board, { Board::PACKED_LEN }>(deserializer)
}
