//! A game in progress: digits, notes, undo, hints and saving.

// Each file imports only from those above it.
mod square;

mod position;

mod change;
mod history;

mod state;

mod moves;
mod notes;

mod saved;
#[cfg(feature = "serde")]
mod saved_history;
mod slots;

mod help;
mod text;

pub use moves::MoveError;
pub use saved::LoadError;
#[cfg(feature = "serde")]
pub(crate) use saved_history::{CHANGE_LEN, FIXED_LEN};
pub use state::Game;
pub use text::ParseGameError;
