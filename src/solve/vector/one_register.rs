//! The pass for an instruction set that holds all 27 triads in one register.
//!
//! There, time goes on waiting for permutes rather than on arithmetic. So this reaches what
//! [`rules`] do by more arithmetic in fewer steps, and finds hidden triples as well.

use super::{
    board::VectorBoard,
    narrowing::Narrowing,
    rules::{self, ALL_DIGITS},
};
use crate::simd::{
    BoardLanes,
    Direction::{self, Across, Down},
    three,
};

/// Narrows the rows, and then the columns of the result.
#[inline(always)]
pub(super) fn pass<V: BoardLanes>(board: VectorBoard<V>) -> Narrowing<V> {
    let rows = Lines::narrow(board.0, Across);
    let before = V::transpose(rows.cells);
    let columns = Lines::narrow(before, Down);
    let board = VectorBoard(V::transpose_back(columns.cells));
    let is_dead_end = VectorBoard(columns.cells).has_empty_cell() | lacks_a_place(&rows, &columns);
    let is_stuck = V::union(three!(|k| before[k] ^ columns.cells[k])).is_zero();
    Narrowing { is_dead_end, is_over: is_dead_end | is_stuck, ..Narrowing::new(board) }
}

/// Narrows the rows and the columns side by side until that is over. It takes more passes than
/// [`pass`] but less time, unless there is a second board to keep the processor busy.
#[inline(always)]
pub(super) fn run<V: BoardLanes>(mut board: VectorBoard<V>) -> Narrowing<V> {
    let mut transposed = V::transpose(board.0);
    let mut required = [transposed[0].splat(0); 2];
    loop {
        let (rows, columns) = (Lines::narrow(board.0, Across), Lines::narrow(transposed, Down));
        board.0 = three!(|k| rows.cells[k] & V::transpose_back(columns.cells)[k]);
        transposed = three!(|k| V::transpose(rows.cells)[k] & columns.cells[k]);

        // This is ready long before the cells, so a mispredicted exit costs less.
        let newly_required = (required[0] ^ rows.required) | (required[1] ^ columns.required);
        required = [rows.required, columns.required];
        let has_empty_cell = board.has_empty_cell();
        if has_empty_cell | newly_required.is_zero() | board.is_filled() {
            // Asking this only at the end is quicker. Never asking stalls on sparse boards.
            let is_dead_end = has_empty_cell | lacks_a_place(&rows, &columns);
            return Narrowing { is_dead_end, is_over: true, ..Narrowing::new(board) };
        }
    }
}

/// The triads of one direction, after each has looked at its four peers: two on its line and two in
/// its box.
struct Lines<V> {
    cells: [V; 3],
    /// The digits that the triad must hold.
    required: V,
    /// The digits that have a place in both its line and its box.
    placeable: V,
}

impl<V: BoardLanes> Lines<V> {
    /// A solved cell's digit stays in the other cells of its triad. The other direction removes it.
    #[inline(always)]
    fn narrow(cells: [V; 3], line: Direction) -> Self {
        let possible = V::union(cells);
        let spare = possible.rest_of_line(line) & possible.other_rows();
        let required = V::union(three!(|k| cells[k].if_single())) | possible.without(spare);
        let taken = required.rest_of_line(line) | required.other_rows();
        let banned = taken | rules::crowded_out(required);
        let hidden = required.without(V::repeated(cells));
        let cells = three!(|k| cells[k].prefer(hidden).without(banned));
        Self { cells, required, placeable: possible | spare }
    }
}

/// Whether some house has no place for some digit.
#[inline(always)]
fn lacks_a_place<V: BoardLanes>(rows: &Lines<V>, columns: &Lines<V>) -> bool {
    !((rows.placeable & columns.placeable) ^ rows.placeable.splat(ALL_DIGITS)).is_zero()
}
