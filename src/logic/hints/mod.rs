//! Steps for a reader: the path from a player's position, or every step in one position.
#![allow(private_bounds, reason = "only an `Explainer` can be lent")]
#![allow(
    clippy::inline_always,
    reason = "a repertoire that `techniques` replaces must not be linked"
)]

mod hint;

mod notes;
mod player;

mod deductions;
mod iterator;

pub use deductions::Deductions;
pub use hint::Hint;
pub use iterator::Hints;
pub(crate) use notes::Notes;
pub(crate) use player::Player;
