//! The ways in which one digit can fill a band.
//!
//! A triad is the three cells where a row meets a box. A digit goes once in each row and once in
//! each box, so it takes three of a band's nine triads, in one of six arrangements.

use super::cells;
use crate::{table::table, target::SMALL_PROCESSOR};

/// The box that each row uses.
const ARRANGEMENTS: [[u32; 3]; 6] =
    [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];

/// The `places` of a digit that are part of a possible arrangement: none, or some in every row and
/// every box. This finds the band's hidden singles and locked candidates at once.
#[inline]
pub(super) fn usable(places: u32) -> u32 {
    // The first two take 768 bytes, and the third does the work of both in 2 KiB.
    static POSSIBLE: [u8; 512] = table!(|triads| possible(triads));
    static CELLS: [u32; 64] = table!(|arrangements| cells_of(arrangements as u8));
    static POSSIBLE_CELLS: [u32; 512] = table!(|triads| cells_of(possible(triads)));

    let triads = triads_of(places);
    if SMALL_PROCESSOR {
        places & CELLS[usize::from(POSSIBLE[triads] % 64)]
    } else {
        places & POSSIBLE_CELLS[triads]
    }
}

/// The triads that hold one of `cells`, as bit `3 * box + row`.
#[inline]
const fn triads_of(cells: u32) -> usize {
    let starts = (cells | cells >> 1 | cells >> 2) & cells::whole_columns(cells::BOX_STARTS);
    // The product interleaves the rows in its top nine bits, and no two of its terms overlap.
    (starts.wrapping_mul(1 << 23 | 1 << 14 | 1 << 5) >> 23) as usize
}

/// The set of arrangements that use only `triads`.
const fn possible(triads: usize) -> u8 {
    let (mut arrangements, mut index) = (0, 0);
    while index < ARRANGEMENTS.len() {
        if triads_of(cells_of(1 << index)) & !triads == 0 {
            arrangements |= 1 << index;
        }
        index += 1;
    }
    arrangements
}

/// Every cell of the triads that a set of arrangements uses.
const fn cells_of(arrangements: u8) -> u32 {
    let (mut cells, mut index) = (0, 0);
    while index < ARRANGEMENTS.len() {
        if arrangements >> index & 1 == 1 {
            let [top, middle, bottom] = ARRANGEMENTS[index];
            cells |= triad(0, top) | triad(1, middle) | triad(2, bottom);
        }
        index += 1;
    }
    cells
}

const fn triad(row: u32, box_index: u32) -> u32 {
    0b111 << (row * cells::ROW_STRIDE + box_index * 3)
}
