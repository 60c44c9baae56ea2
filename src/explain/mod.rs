//! The whole rating scale, chains included.
