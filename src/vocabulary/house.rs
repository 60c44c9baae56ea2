//! Rows, columns and boxes, and the cells that they hold.

use core::{fmt, str::FromStr};

use super::{
    cell::Cell,
    cell_set::CellSet,
    indexed::indexed_enum,
    names::{ParseNameError, pad, spells},
};
use crate::target::SMALL_PROCESSOR;

/// Whether a [`House`] is a row, a column or a box.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
pub enum HouseKind {
    /// Nine cells side by side.
    Row,
    /// Nine cells one above another.
    Column,
    /// A 3x3 box.
    Box,
}

impl HouseKind {
    const fn name(self) -> &'static str {
        match self {
            Self::Row => "row",
            Self::Column => "column",
            Self::Box => "box",
        }
    }
}

indexed_enum! {
    /// A row, column or box: nine cells in which no digit may repeat.
    ///
    /// Boxes are numbered in reading order.
    ///
    /// ```
    /// use sudokit::{Cell, House, HouseKind};
    ///
    /// assert_eq!(Cell::R4C7.house(HouseKind::Box), House::Box6);
    /// assert!(House::Box6.cells().contains(Cell::R6C9));
    /// assert_eq!(House::Box6.to_string(), "box 6");
    /// ```
    #[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
    #[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
    pub enum House[27] {
        Row1 Row2 Row3 Row4 Row5 Row6 Row7 Row8 Row9
        Column1 Column2 Column3 Column4 Column5 Column6 Column7 Column8 Column9
        Box1 Box2 Box3 Box4 Box5 Box6 Box7 Box8 Box9
    }
}

impl House {
    /// The house of that kind at `position`, or `None` if `position` is above 8.
    #[inline]
    #[must_use]
    pub const fn new(kind: HouseKind, position: usize) -> Option<Self> {
        if position < 9 { Self::from_index(kind as usize * 9 + position) } else { None }
    }

    /// Whether this is a row, a column or a box.
    #[inline]
    #[must_use]
    pub const fn kind(self) -> HouseKind {
        match self.index() {
            0..9 => HouseKind::Row,
            9..18 => HouseKind::Column,
            _ => HouseKind::Box,
        }
    }

    /// The position among the nine houses of its kind, counted from 0.
    #[inline]
    #[must_use]
    pub const fn position(self) -> usize {
        self.index() - self.kind() as usize * 9
    }

    /// The nine cells.
    #[inline]
    #[must_use]
    pub const fn cells(self) -> CellSet {
        const CELLS: &[CellSet; 27] = &{
            let mut sets = [CellSet::EMPTY; 27];
            let mut index = 0;
            while index < 81 * 3 {
                let cell = Cell::ALL[index / 3];
                let house = cell.houses()[index % 3].index();
                sets[house] = sets[house].union(CellSet::of(cell));
                index += 1;
            }
            sets
        };
        CELLS[self.index()]
    }

    /// The nine cells in row-major order.
    #[inline]
    pub(crate) const fn cell_list(self) -> &'static [Cell; 9] {
        const CELLS: &[[Cell; 9]; 27] = &{
            let mut cells = [[Cell::R1C1; 9]; 27];
            let mut index = 0;
            while index < 81 {
                let (cell, row, column) = (Cell::ALL[index], index / 9, index % 9);
                let [in_row, in_column, in_box] = cell.houses();
                cells[in_row.index()][column] = cell;
                cells[in_column.index()][row] = cell;
                cells[in_box.index()][row % 3 * 3 + column % 3] = cell;
                index += 1;
            }
            cells
        };
        &CELLS[self.index()]
    }
}

impl Cell {
    /// The row, column or box that holds this cell.
    #[inline]
    #[must_use]
    pub const fn house(self, kind: HouseKind) -> House {
        let [row, column, in_box] = self.houses();
        match kind {
            HouseKind::Row => row,
            HouseKind::Column => column,
            HouseKind::Box => in_box,
        }
    }

    /// The row, the column and the box that hold this cell, in that order.
    #[inline]
    #[must_use]
    pub const fn houses(self) -> [House; 3] {
        const HOUSES: &[[House; 3]; 81] = &{
            let mut houses = [[House::Row1; 3]; 81];
            let mut index = 0;
            while index < 81 {
                let (row, column) = (index / 9, index % 9);
                let box_index = row / 3 * 3 + column / 3;
                houses[index] =
                    [House::ALL[row], House::ALL[9 + column], House::ALL[18 + box_index]];
                index += 1;
            }
            houses
        };
        HOUSES[self.index()]
    }

    /// The 20 other cells that share a house with this one.
    #[inline]
    #[must_use]
    pub const fn peers(self) -> CellSet {
        if SMALL_PROCESSOR { self.gather_peers() } else { self.look_up_peers() }
    }

    /// [`peers`](Self::peers), for a search that is worth a table of 972 bytes even on a small chip.
    #[inline]
    pub(crate) const fn look_up_peers(self) -> CellSet {
        const PEERS: &[CellSet; 81] = &{
            let mut peers = [CellSet::EMPTY; 81];
            let mut index = 0;
            while index < 81 {
                peers[index] = Cell::ALL[index].gather_peers();
                index += 1;
            }
            peers
        };
        PEERS[self.index()]
    }

    const fn gather_peers(self) -> CellSet {
        let [row, column, home_box] = self.houses();
        row.cells().union(column.cells()).union(home_box.cells()).difference(CellSet::of(self))
    }
}

impl fmt::Display for HouseKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Reads what `Display` writes, in any letter case.
impl FromStr for HouseKind {
    type Err = ParseNameError;

    fn from_str(text: &str) -> Result<Self, ParseNameError> {
        let mut kinds = [Self::Row, Self::Column, Self::Box].into_iter();
        kinds
            .find(|kind| spells(text, kind.name()))
            .ok_or(ParseNameError::new("row, column or box"))
    }
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, format_args!("{} {}", self.kind(), self.position() + 1))
    }
}

/// Reads what `Display` or serde writes, in any letter case.
impl FromStr for House {
    type Err = ParseNameError;

    fn from_str(text: &str) -> Result<Self, ParseNameError> {
        let house =
            text.split_at_checked(text.len().wrapping_sub(1)).and_then(|(kind, numeral)| {
                let position = numeral.bytes().next()?.wrapping_sub(b'1');
                Self::new(kind.parse().ok()?, position.into())
            });
        house.ok_or(ParseNameError::new("a row, column or box from 1 to 9, such as \"box 2\""))
    }
}
