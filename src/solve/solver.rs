//! The search that can pause.
