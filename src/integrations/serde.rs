//! `Serialize` and `Deserialize`.
