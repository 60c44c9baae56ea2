//! The geometry that techniques share.

use super::masks::{Mask, select};
use crate::vocabulary::{CellSet, House};

pub(super) const ROWS: &[House; 9] = &nine_from(House::Row1);
pub(super) const COLUMNS: &[House; 9] = &nine_from(House::Column1);
pub(super) const BOXES: &[House; 9] = &nine_from(House::Box1);
/// The rows, then the columns.
pub(super) const LINES: &[House] = House::ALL.split_at(18).0;
/// Boxes come first, because people find a pattern there most easily.
pub(super) const HOUSES: &[House] = const { [*BOXES, *ROWS, *COLUMNS] }.as_flattened();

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
