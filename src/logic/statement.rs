//! What chains argue about.

use core::fmt;

use crate::vocabulary::{Cell, Digit};

/// That a cell is a digit, or that it is not.
///
/// ```
/// use sudokit::{Cell, Digit, Statement};
///
/// let statement = Statement { cell: Cell::R4C7, digit: Digit::Two, is_on: false };
/// assert_eq!(statement.to_string(), "r4c7 is not 2");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Statement {
    /// The cell.
    pub cell: Cell,
    /// The digit.
    pub digit: Digit,
    /// Whether the cell is the digit.
    pub is_on: bool,
}

impl fmt::Display for Statement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} is {}{}", self.cell, if self.is_on { "" } else { "not " }, self.digit)
    }
}
