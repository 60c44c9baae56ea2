//! Digits, cells, houses and sets of them.
//!
//! The first three are enums, so the compiler knows their ranges and drops bounds checks.

mod bits;
mod candidates;
mod cell;
mod cell_set;
mod digit;
mod house;
mod house_set;
mod indexed;
mod names;
mod symmetry;
mod visible;

pub use candidates::{Candidates, Digits};
pub use cell::Cell;
pub use cell_set::{CellSet, Cells};
pub use digit::{Digit, InvalidDigitError};
pub use house::{House, HouseKind};
pub use names::ParseNameError;
pub use symmetry::Symmetry;

pub(crate) use bits::Bits;
pub(crate) use house_set::HouseSet;
pub(crate) use names::{pad, spells};
pub(crate) use visible::Visible;
