//! Sets of cells within one band of three rows.
//!
//! A set is a `u32` with ten bits to a row: nine cells, then a spare bit that catches carries, so
//! that one addition tests all three rows. A cell's *position* is the number of its bit.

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

/// `number / 3` and `number % 3`, for a number below 32. A Cortex-M0 cannot divide.
#[inline]
pub(super) const fn thirds(number: u32) -> (u32, u32) {
    let quotient = (number * 11) >> 5;
    (quotient, number - 3 * quotient)
}

/// The cells of the band's row with this `index`.
#[inline]
pub(super) const fn row(index: u32) -> u32 {
    FIRST_ROW << (index * ROW_STRIDE)
}

/// The cells of the band's box with this `index`.
#[inline]
pub(super) const fn whole_box(index: u32) -> u32 {
    whole_columns(0b111) << (index * 3)
}

/// The column of the cell at `position`.
#[inline]
pub(super) const fn column_of(position: u32) -> u32 {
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

/// The `cells` that are one of exactly two in their row. Every row must hold one.
#[inline]
pub(super) const fn two_in_row(cells: u32) -> u32 {
    let all_but_first = cells & (cells - FIRST_COLUMN);
    let all_but_two = all_but_first & ((all_but_first | SPARE_BITS) - FIRST_COLUMN);
    cells & whole_rows(all_but_first) & !whole_rows(all_but_two)
}

/// The columns that hold exactly two of the cells of three bands, as cells of the first row.
#[inline]
pub(super) const fn columns_with_two([top, middle, bottom]: [u32; 3]) -> u32 {
    // The two bits of the sum of three bits, in every position at once.
    const fn add(a: u32, b: u32, c: u32) -> (u32, u32) {
        (a ^ b ^ c, a & b | (a | b) & c)
    }
    const fn add_rows(cells: u32) -> (u32, u32) {
        add(cells, cells >> ROW_STRIDE, cells >> (2 * ROW_STRIDE))
    }
    let (ones, twos) = add(top, middle, bottom);
    let ((odd, carried), (odd_twos, fours)) = (add_rows(ones), add_rows(twos));
    (carried ^ odd_twos) & !(odd | fours) & FIRST_ROW
}

/// Gathers what three bands have in `column` into one word: each band's three cells keep their
/// rows, and move to the column that has the band's index.
#[inline]
pub(super) const fn fold_column([top, middle, bottom]: [u32; 3], column: u32) -> u32 {
    top >> column & FIRST_COLUMN
        | (middle >> column & FIRST_COLUMN) << 1
        | (bottom >> column & FIRST_COLUMN) << 2
}

/// Every cell of each triad that holds one of `cells`.
#[inline]
pub(super) const fn whole_triads(cells: u32) -> u32 {
    ((cells | cells >> 1 | cells >> 2) & whole_columns(BOX_STARTS)) * 0b111
}

/// The cells of the band that share a row or a box with the cell at `position`, itself included.
#[inline]
pub(super) const fn row_and_box(position: u32) -> u32 {
    let column = column_of(position);
    FIRST_ROW << (position - column) | whole_box(thirds(column).0)
}

/// How many cells of two bands lie in the column of the cell at `position`.
#[inline]
pub(super) const fn count_in_column([upper, lower]: [u32; 2], position: u32) -> u32 {
    let column = column_of(position);
    let by_row = (upper >> column & FIRST_COLUMN) + (lower >> column & FIRST_COLUMN);
    // The product sums the three rows in the third.
    by_row.wrapping_mul(FIRST_COLUMN) >> (2 * ROW_STRIDE) & 0b111
}
