//! A game in progress: digits, notes, undo, hints and saving.

// Each file imports only from those above it.
mod square;

mod position;

mod change;
mod history;

mod state;

mod moves;
mod saved;

mod help;

pub use moves::MoveError;
pub use saved::LoadError;
pub use state::Game;
