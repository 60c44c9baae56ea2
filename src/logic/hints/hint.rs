//! What to tell a player.

use core::fmt;

use crate::{
    logic::{candidate_set::CandidateSet, deduction::Deduction, technique::Technique},
    vocabulary::{Candidates, Cell, CellSet, Digit, HouseKind},
};

/// What to tell a player. `Display` gives one English sentence.
///
/// A hint can be given in stages, each of which gives more away:
///
/// ```
/// use sudokit::{Board, House, Technique};
///
/// let board = Board::parse(
///     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79",
/// )?;
/// let hint = board.hints(&board)?.next().unwrap();
/// assert_eq!(hint.place_to_look(), House::Box2.cells());
/// assert_eq!(hint.technique(), Some(Technique::HiddenSingleInBox));
/// assert_eq!(hint.to_string(), "r1c6 is 8: it is the only place for 8 in box 2");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
#[allow(clippy::large_enum_variant, reason = "there is no heap")]
pub enum Hint {
    /// The player has a digit that is not the solution's, whether or not it clashes.
    WrongDigit {
        /// Where it is.
        cell: Cell,
        /// The player's digit.
        digit: Digit,
    },
    /// The player has rubbed out the mark that was the answer.
    MissingMark {
        /// Where it belongs.
        cell: Cell,
        /// The solution's digit.
        digit: Digit,
    },
    /// The easiest next step.
    Deduction(Deduction),
    /// No technique applies, so this digit is read from the solution.
    Reveal {
        /// The first of the open cells with the fewest candidates.
        cell: Cell,
        /// The solution's digit.
        digit: Digit,
    },
}

impl Hint {
    /// The cells to highlight for a player who wants only a nudge.
    ///
    /// For a deduction, they are its cells and the rest of its [base](crate::Pattern::base) houses.
    /// For a mistake or a reveal, they are the box of the cell.
    #[must_use]
    pub fn place_to_look(&self) -> CellSet {
        match self {
            Self::Deduction(deduction) => deduction.cells() | deduction.pattern().base.cells(),
            Self::WrongDigit { cell, .. }
            | Self::MissingMark { cell, .. }
            | Self::Reveal { cell, .. } => cell.house(HouseKind::Box).cells(),
        }
    }

    /// The technique, if the hint is a deduction.
    #[must_use]
    pub const fn technique(&self) -> Option<Technique> {
        match self {
            Self::Deduction(deduction) => Some(deduction.technique()),
            _ => None,
        }
    }

    /// The cell that the hint fills and its digit, if it fills one.
    #[must_use]
    pub const fn placement(&self) -> Option<(Cell, Digit)> {
        match self {
            Self::WrongDigit { .. } | Self::MissingMark { .. } => None,
            Self::Deduction(deduction) => deduction.placement(),
            &Self::Reveal { cell, digit } => Some((cell, digit)),
        }
    }

    /// The [removals](Deduction::removals) of a deduction. Any other hint has none.
    pub fn removals(&self) -> impl Iterator<Item = (Cell, Candidates)> + Clone + use<> {
        match self {
            Self::Deduction(deduction) => deduction.conclusion.removals().by_cell(),
            _ => CandidateSet::EMPTY.by_cell(),
        }
    }
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::WrongDigit { cell, digit } => {
                write!(f, "{cell} is not {digit}: that digit is a mistake")
            }
            Self::MissingMark { cell, digit } => {
                write!(f, "{cell} can still be {digit}: rubbing out that mark was a mistake")
            }
            Self::Deduction(deduction) => deduction.fmt(f),
            Self::Reveal { cell, digit } => {
                write!(f, "{cell} is {digit}: no technique applies, so this is from the solution")
            }
        }
    }
}
