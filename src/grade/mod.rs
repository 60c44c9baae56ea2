//! Ratings and difficulty.
