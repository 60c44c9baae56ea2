//! Sets of cells within one band of three rows, and what one digit can do there.
//!
//! A set is a `u32` with ten bits to a row: nine cells, then a spare bit that catches carries, so
//! that one addition tests all three rows.

/// The first cell of each row. Multiplying a set of columns by it repeats them in every row.
const FIRST_COLUMN: u32 = 1 | 1 << 10 | 1 << 20;
const SPARE_BITS: u32 = FIRST_COLUMN << 9;
const FIRST_ROW: u32 = 0x1FF;
/// The first column of each box, in one row.
const BOX_STARTS: u32 = 0b001_001_001;

/// Every cell of a band.
pub(super) const ALL: u32 = FIRST_ROW * FIRST_COLUMN;

/// Every cell of each row that holds one of `cells`.
#[inline]
pub(super) const fn whole_rows(cells: u32) -> u32 {
    let carries = (cells + ALL) & SPARE_BITS;
    carries - (carries >> 9)
}

/// Narrows each row of `places` that holds one of `chosen` to the first of them.
#[inline]
pub(super) const fn choose(places: u32, chosen: u32) -> u32 {
    places & !whole_rows(chosen) | chosen & !(chosen + ALL)
}

/// The `places` that are alone in their row. No row may be empty.
#[inline]
pub(super) const fn alone_in_row(places: u32) -> u32 {
    places & !whole_rows(places & (places - FIRST_COLUMN))
}

/// The columns that hold one of `cells`, as cells of the first row.
#[inline]
pub(super) const fn columns(cells: u32) -> u32 {
    (cells | cells >> 10 | cells >> 20) & FIRST_ROW
}

/// Every cell of `columns`.
#[inline]
pub(super) const fn whole_columns(columns: u32) -> u32 {
    columns * FIRST_COLUMN
}

/// The `columns` that are alone in their box. No box may be empty.
#[inline]
pub(super) const fn alone_in_box(columns: u32) -> u32 {
    let extra = columns & (columns - BOX_STARTS);
    let crowded = (extra >> 1 | extra >> 2) & BOX_STARTS;
    columns & !(crowded * 0b111)
}

/// The `places` that a digit can use, given that it goes once in each row and once in each box.
///
/// A triad is the three cells where a row meets a box. A digit takes three triads of a band, in one
/// of six arrangements; a place survives if it is part of an arrangement that is still possible.
#[inline]
pub(super) fn usable(places: u32) -> u32 {
    let triads = (places | places >> 1 | places >> 2) & whole_columns(BOX_STARTS);
    // Interleaves the three rows in the top nine bits. No two partial products overlap.
    let triads = triads.wrapping_mul(1 << 23 | 1 << 14 | 1 << 5) >> 23;
    places & CELLS_OF_ARRANGEMENTS[usize::from(POSSIBLE_ARRANGEMENTS[triads as usize] % 64)]
}

/// The box that each row uses.
const ARRANGEMENTS: [[usize; 3]; 6] =
    [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];

/// For each set of triads (bit `3 * box + row`), the set of arrangements that use no others.
static POSSIBLE_ARRANGEMENTS: [u8; 512] = {
    let mut table = [0; 512];
    let mut entry = 0;
    while entry < 512 * 6 {
        let (triads, arrangement) = (entry / 6, entry % 6);
        let [top, middle, bottom] = ARRANGEMENTS[arrangement];
        let needed = 1 << (3 * top) | 2 << (3 * middle) | 4 << (3 * bottom);
        if triads & needed == needed {
            table[triads] |= 1 << arrangement;
        }
        entry += 1;
    }
    table
};

/// For each set of arrangements, the cells of their triads.
static CELLS_OF_ARRANGEMENTS: [u32; 64] = {
    let mut table = [0; 64];
    let mut entry = 0;
    while entry < 64 * 6 {
        let (arrangements, arrangement) = (entry / 6, entry % 6);
        let [top, middle, bottom] = ARRANGEMENTS[arrangement];
        if arrangements >> arrangement & 1 == 1 {
            table[arrangements] |= 7 << (3 * top) | 7 << (10 + 3 * middle) | 7 << (20 + 3 * bottom);
        }
        entry += 1;
    }
    table
};
