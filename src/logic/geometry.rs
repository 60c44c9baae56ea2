//! The orders of houses, and the sets of cells that techniques share.

use super::masks::{Mask, select};
use crate::vocabulary::{CellSet, House, HouseKind};

pub(super) const ROWS: &[House; 9] = &nine_from(House::Row1);
pub(super) const COLUMNS: &[House; 9] = &nine_from(House::Column1);
pub(super) const BOXES: &[House; 9] = &nine_from(House::Box1);
/// The rows, then the columns.
pub(super) const LINES: &[House] = House::ALL.split_at(18).0;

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

/// The places in `house` of the cells that make up these [bands](CellSet::bands).
#[inline]
pub(super) fn places_among(house: House, bands: [u32; 3]) -> Mask {
    let (band, position) = house.cell_list()[0].band_and_position();
    let from_corner = bands.get(band).map_or(0, |cells| cells >> position);
    // The cells of a column, or the thirds of a box, lie nine bits apart in a band.
    let places = match house.kind() {
        HouseKind::Row => from_corner,
        HouseKind::Column => {
            let [top, middle, bottom] = bands.map(|cells| cells >> position & 0o001_001_001);
            let spread = top | middle << 3 | bottom << 6;
            spread | spread >> 8 | spread >> 16
        }
        HouseKind::Box => {
            let spread = from_corner & 0o007_007_007;
            spread | spread >> 6 | spread >> 12
        }
    };
    (places & 0o777) as Mask
}

/// Whether these `places` of a house lie in one *triad*: the three cells where a line meets a box.
#[inline]
pub(super) fn is_in_triad(kind: HouseKind, places: Mask) -> bool {
    let is_within = |parts: [Mask; 3]| parts.iter().any(|part| places & !part == 0);
    is_within(THIRDS) || kind == HouseKind::Box && is_within(BOX_COLUMNS)
}

/// The cells that are peers of all of `cells`.
pub(super) fn seeing_all(cells: CellSet) -> CellSet {
    cells.iter().fold(CellSet::ALL, |seeing, cell| seeing & cell.peers())
}
