//! Changes that keep a puzzle essentially the same, and the canonical form under them.
