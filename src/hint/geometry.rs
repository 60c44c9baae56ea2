//! The orders of houses, and the sets of cells that techniques share.

use super::masks::{Mask, select};
use crate::vocabulary::{CellSet, House};

pub(super) const ROWS: &[House; 9] = &nine_from(House::Row1);
pub(super) const COLUMNS: &[House; 9] = &nine_from(House::Column1);
pub(super) const BOXES: &[House; 9] = &nine_from(House::Box1);
/// The rows, then the columns.
pub(super) const LINES: &[House] = House::ALL.split_at(18).0;
/// Boxes come first, because people find a pattern there most easily.
pub(super) const HOUSES: &[House] = const { [*BOXES, *ROWS, *COLUMNS] }.as_flattened();

/// The places of a line in each of its boxes, or of a box in each of its rows.
pub(super) const THIRDS: [Mask; 3] = [0o007, 0o070, 0o700];
/// The places of a box in each of its columns.
pub(super) const BOX_COLUMNS: [Mask; 3] = [0o111, 0o222, 0o444];

const fn nine_from(first: House) -> [House; 9] {
    House::ALL.as_chunks().0[first.kind() as usize]
}

/// The cells of `house` that `places` chooses.
pub(super) fn cells_at(house: House, places: Mask) -> CellSet {
    select(house.cell_list(), places).collect()
}

/// The cells that are peers of all of `cells`.
pub(super) fn seeing_all(cells: CellSet) -> CellSet {
    cells.iter().fold(CellSet::ALL, |seeing, cell| seeing & cell.peers())
}
