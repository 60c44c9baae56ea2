//! Symmetric patterns of clues.

use core::{fmt, iter, str::FromStr};

use super::{
    cell::Cell,
    names::{ParseNameError, spells},
};

/// A movement that takes the pattern of a puzzle's clues onto itself. The digits do not follow it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum Symmetry {
    /// Clues go anywhere.
    #[default]
    None,
    /// A turn of 180 degrees, as in most newspapers.
    HalfTurn,
    /// A turn of 90 degrees.
    QuarterTurn,
    /// Reflection from left to right, in column 5.
    Mirror,
    /// Reflection in the diagonal from r1c1 to r9c9.
    Diagonal,
}

impl Symmetry {
    /// Every symmetry. Later versions may add more at the end.
    pub const ALL: &[Self] =
        &[Self::None, Self::HalfTurn, Self::QuarterTurn, Self::Mirror, Self::Diagonal];

    /// Where the movement takes `cell`.
    pub(crate) fn image(self, cell: Cell) -> Cell {
        let (row, column) = (cell.row(), cell.column());
        let (row, column) = match self {
            Self::None => return cell,
            Self::HalfTurn => (8 - row, 8 - column),
            Self::QuarterTurn => (column, 8 - row),
            Self::Mirror => (row, 8 - column),
            Self::Diagonal => (column, row),
        };
        Cell::new(row, column).unwrap_or(cell)
    }

    /// `cell` and the others that must be clues if it is one.
    pub(crate) fn orbit(self, cell: Cell) -> impl Iterator<Item = Cell> {
        iter::successors(Some(cell), move |&last| {
            Some(self.image(last)).filter(|&next| next != cell)
        })
    }

    const fn name(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::HalfTurn => "half turn",
            Self::QuarterTurn => "quarter turn",
            Self::Mirror => "mirror",
            Self::Diagonal => "diagonal",
        }
    }
}

impl fmt::Display for Symmetry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Reads what `Display` or serde writes, in any letter case.
impl FromStr for Symmetry {
    type Err = ParseNameError;

    fn from_str(text: &str) -> Result<Self, ParseNameError> {
        let named = Self::ALL.iter().copied().find(|symmetry| spells(text, symmetry.name()));
        named.ok_or(ParseNameError::new("none, half turn, quarter turn, mirror or diagonal"))
    }
}
