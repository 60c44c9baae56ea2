//! Why there is no solution to give.

use core::{error::Error, fmt};

use crate::board::{Board, Clash};

/// Why a board has no solution, or no single one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum SolveError {
    /// Two digits clash. This is the [first clash](crate::Board::first_clash), on every backend.
    Invalid(Clash),
    /// No digits clash, yet the blanks cannot be filled.
    Unsolvable,
    /// There are several solutions where exactly one was asked for.
    Ambiguous,
}

impl SolveError {
    /// Why `board` has no solution.
    #[inline]
    pub(super) fn no_solution(board: &Board) -> Self {
        board.first_clash().map_or(Self::Unsolvable, Self::Invalid)
    }
}

impl From<Clash> for SolveError {
    fn from(clash: Clash) -> Self {
        Self::Invalid(clash)
    }
}

impl fmt::Display for SolveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Invalid(clash) => clash.fmt(f),
            Self::Unsolvable => f.write_str("no solution, though no digits clash"),
            Self::Ambiguous => f.write_str("more than one solution"),
        }
    }
}

impl Error for SolveError {}
