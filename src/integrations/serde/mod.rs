//! `Serialize` and `Deserialize`. What these write is a stored format, and must stay readable.
//!
//! The other enums derive theirs where they are defined.

// Each group imports only from those above it.
mod sets;
mod text_or_bytes;

mod boards;
mod game;
mod technique;
mod transform;
mod values;
