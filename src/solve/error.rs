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
    /// There is one solution, but an `Explainer` cannot reach it: no technique of the scale applies,
    /// or nested chains need more memory than it has.
    TooHardToRate,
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
            Self::TooHardToRate => f.write_str("one solution, but too hard to rate"),
        }
    }
}

impl Error for SolveError {}
