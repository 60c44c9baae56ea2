//! Drawing a solved board at random.
//!
//! The solver cannot do this: which solution it finds first differs between backends.

use crate::{
    board::Board,
    equivalence::Transform,
    random::Random,
    vocabulary::{Candidates, Cell},
};

/// A fresh start beats a long retreat, and keeps the draw closer to uniform.
const MOST_MOVES: usize = 200;

/// A random solved board, or `None` if this try ran out of moves.
pub(super) fn draw(random: &mut Random) -> Option<Board> {
    let solution = fill(random)?;
    // Filling from the top makes the bands differ in kind. This gives each an equal chance
    // anywhere.
    let seed = [(); 8].map(|()| random.below(256) as u8);
    Some(solution.transformed(&Transform::from_seed(u64::from_le_bytes(seed))))
}

/// Gives each cell in turn a random digit that fits, and goes back a cell where none does.
fn fill(random: &mut Random) -> Option<Board> {
    let mut board = Board::EMPTY;
    let mut used = [Candidates::empty(); 27];
    let mut tried = [Candidates::empty(); 81];
    let mut index = 0;
    for _ in 0..MOST_MOVES {
        let Some(cell) = Cell::from_index(index) else { return Some(board) };
        let [row, column, home_box] = cell.houses();
        let old = board.get(cell).map_or(Candidates::empty(), Candidates::of);
        let seen = used[row.index()] | used[column.index()] | used[home_box.index()];
        let left = !(seen | tried[cell.index()]);
        let mut new = Candidates::empty();
        if let Some(digit) = left.digits().nth(random.below(left.count())) {
            board.set(cell, digit);
            new = digit.into();
            tried[cell.index()] |= new;
            index += 1;
        } else {
            board.clear(cell);
            tried[cell.index()] = Candidates::empty();
            index = index.checked_sub(1)?;
        }
        for house in &cell.houses() {
            used[house.index()] ^= old ^ new;
        }
    }
    None
}
