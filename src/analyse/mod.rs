//! What a board's solutions say about its clues: where it is loose, and which clues would mend it.

mod clinching;
mod neighbours;
mod possible;
mod repairs;
mod tally;

use crate::{
    board::Board,
    vocabulary::{Cell, Digit},
};

const fn with_clue(board: &Board, cell: Cell, digit: Digit) -> Board {
    let mut board = *board;
    board.set(cell, digit);
    board
}
