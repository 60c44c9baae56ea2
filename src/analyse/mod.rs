//! What a board's solutions say about its clues: where it is loose, and which clues would mend it.

mod clinching;
mod neighbours;
mod possible;
mod repairs;
