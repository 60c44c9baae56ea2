//! What most programs import.

pub use crate::Board;
