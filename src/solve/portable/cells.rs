//! Sets of cells within one band of three rows.
//!
//! A set is a `u32` with ten bits to a row: nine cells, then a spare bit that catches carries, so
//! that one addition tests all three rows. A cell's *position* is the number of its bit.

use core::{iter, num::NonZero};

use crate::{table::table, target::SMALL_PROCESSOR, vocabulary::Cell};

/// The distance between a cell and the one below it.
pub(super) const ROW_STRIDE: u32 = 10;

const FIRST_ROW: u32 = 0x1FF;
const FIRST_COLUMN: u32 = 1 | 1 << ROW_STRIDE | 1 << (2 * ROW_STRIDE);
const SPARE_BITS: u32 = FIRST_COLUMN << 9;

/// The first column of each box, as cells of the first row.
pub(super) const BOX_STARTS: u32 = 0b001_001_001;

/// Every cell of a band.
pub(super) const ALL: u32 = whole_columns(FIRST_ROW);

/// The band of `cell`, and its position there.
#[inline]
pub(super) const fn locate(cell: Cell) -> (usize, u32) {
    let band = (cell.row() >= 3) as usize + (cell.row() >= 6) as usize;
    (band, (cell.row() - 3 * band) as u32 * ROW_STRIDE + cell.column() as u32)
}

/// The position of the first of `cells`.
#[inline]
pub(super) fn first(cells: u32) -> Option<u32> {
    NonZero::new(cells).map(NonZero::<u32>::trailing_zeros)
}

/// The positions of `cells`, in order.
#[inline]
pub(super) fn positions(mut cells: u32) -> impl Iterator<Item = u32> {
    iter::from_fn(move || first(cells).inspect(|_| cells &= cells - 1))
}

/// The column of the cell at `position`.
#[inline]
const fn column_of(position: u32) -> u32 {
    // Equal to `position % 10` below 32, and a Cortex-M0 cannot divide.
    position - ((position * 13) >> 7) * ROW_STRIDE
}

/// Every cell of each row that holds one of `cells`.
#[inline]
const fn whole_rows(cells: u32) -> u32 {
    let carries = (cells + ALL) & SPARE_BITS;
    carries - (carries >> 9)
}

/// The columns that hold one of `cells`, as cells of the first row.
#[inline]
pub(super) const fn columns(cells: u32) -> u32 {
    (cells | cells >> ROW_STRIDE | cells >> (2 * ROW_STRIDE)) & FIRST_ROW
}

/// Every cell of `columns`, which are given as cells of the first row.
#[inline]
pub(super) const fn whole_columns(columns: u32) -> u32 {
    columns * FIRST_COLUMN
}

/// `cells`, with each row that holds one of `chosen` replaced by the first of those.
#[inline]
pub(super) const fn choose(cells: u32, chosen: u32) -> u32 {
    cells & !whole_rows(chosen) | chosen & !(chosen + ALL)
}

/// The `cells` that are alone in their row. Every row must hold one.
#[inline]
pub(super) const fn alone_in_row(cells: u32) -> u32 {
    cells & !whole_rows(cells & (cells - FIRST_COLUMN))
}

/// Every cell of each column that holds all that its box has of `cells`. Every box must hold one.
#[inline]
pub(super) fn sole_columns(cells: u32) -> u32 {
    const fn alone_in_box(columns: u32) -> u32 {
        let all_but_first = columns & columns.wrapping_sub(BOX_STARTS);
        let crowded_boxes = (all_but_first >> 1 | all_but_first >> 2) & BOX_STARTS;
        whole_columns(columns & !(crowded_boxes * 0b111))
    }
    static ALONE_IN_BOX: [u32; 512] = table!(|columns| alone_in_box(columns as u32));

    let columns = columns(cells);
    if SMALL_PROCESSOR { alone_in_box(columns) } else { ALONE_IN_BOX[columns as usize] }
}

/// How many of `cells` share a row or a box with the cell at `position`.
#[inline]
pub(super) const fn count_in_row_or_box(cells: u32, position: u32) -> u32 {
    let column = column_of(position);
    // Equal to `column / 3 * 3` below 9.
    let box_start = ((column * 11) >> 5) * 3;
    (cells & (FIRST_ROW << (position - column) | whole_columns(0b111) << box_start)).count_ones()
}

/// How many cells of two bands lie in the column of the cell at `position`.
#[inline]
pub(super) const fn count_in_column([upper, lower]: [u32; 2], position: u32) -> u32 {
    let column = column_of(position);
    let by_row = (upper >> column & FIRST_COLUMN) + (lower >> column & FIRST_COLUMN);
    // The product sums the three rows in the third.
    by_row.wrapping_mul(FIRST_COLUMN) >> (2 * ROW_STRIDE) & 0b111
}
