//! One step of reasoning, as callers see it.

use core::fmt;

use super::{
    Grid, Rating, Technique,
    finding::{Conclusion, Finding},
    searches,
    sentence::{all_of, any_of},
};
use crate::vocabulary::{Candidates, Cell, CellSet, Digit, House};

/// The most cells that one step can take candidates from: five on each line of a jellyfish.
const MOST_REMOVALS: usize = 20;

/// One step of reasoning: a pattern, and the digit that it places or the candidates that it
/// removes.
///
/// `Display` gives one English sentence, whose wording may change between versions. The methods
/// give the parts, to draw the step or to word it in another language.
///
/// ```
/// use sudokit::{Board, Cell, Digit, House, PencilMarks, Technique};
///
/// let puzzle = Board::parse(
///     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79",
/// )?;
/// let deduction = PencilMarks::from(&puzzle).hint().unwrap();
/// assert_eq!(deduction.to_string(), "r1c6 is 8: it is the only place for 8 in box 2");
/// assert_eq!(deduction.technique(), Technique::HiddenSingleInBox);
/// assert_eq!(deduction.placement(), Some((Cell::R1C6, Digit::Eight)));
/// assert!(deduction.houses().eq([House::Box2]));
/// # Ok::<(), sudokit::ParseError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Deduction {
    finding: Finding,
    /// What each cell of the finding's removal loses, in row-major order.
    losses: [Candidates; MOST_REMOVALS],
}

impl Deduction {
    /// Notes which of the candidates in `grid` the finding removes.
    pub(super) fn new(finding: &Finding, grid: &Grid) -> Self {
        let (cells, digits) = finding.removal();
        let mut losses = [Candidates::empty(); MOST_REMOVALS];
        for (loss, cell) in losses.iter_mut().zip(cells) {
            *loss = grid.candidates(cell) & digits;
        }
        Self { finding: *finding, losses }
    }

    /// The technique.
    #[must_use]
    pub const fn technique(&self) -> Technique {
        self.finding.technique
    }

    /// How hard this step is: at least the technique's [rating](Technique::rating).
    #[must_use]
    pub const fn rating(&self) -> Rating {
        self.finding.rating
    }

    /// The cells of the pattern.
    #[must_use]
    pub const fn cells(&self) -> CellSet {
        self.finding.cells.union(self.finding.key_cells)
    }

    /// The houses of the pattern: those that the reasoning starts from, then those that it passes
    /// through or acts on. A naked single has none, nor has a wing.
    pub fn houses(&self) -> impl Iterator<Item = House> + Clone + use<> {
        self.finding.base.iter().chain(self.finding.cover.iter())
    }

    /// The digits of the pattern.
    #[must_use]
    pub const fn digits(&self) -> Candidates {
        self.finding.digits.union(self.finding.key_digits)
    }

    /// The cell that the step fills and its digit, or `None` if the step removes candidates.
    #[must_use]
    pub const fn placement(&self) -> Option<(Cell, Digit)> {
        match self.finding.conclusion {
            Conclusion::Place(cell, digit) => Some((cell, digit)),
            Conclusion::Remove(..) => None,
        }
    }

    /// Each cell that loses candidates, with those that it loses, in row-major order. A step that
    /// fills a cell has none.
    pub fn removals(&self) -> impl Iterator<Item = (Cell, Candidates)> + Clone + use<> {
        self.finding.removal().0.iter().zip(self.losses)
    }
}

impl fmt::Display for Deduction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.finding.conclusion {
            Conclusion::Place(cell, digit) => write!(f, "{cell} is {digit}: ")?,
            Conclusion::Remove(cells, _) => {
                let lost: Candidates = self.losses.iter().copied().collect();
                write!(f, "{} cannot be {}: ", all_of(cells), any_of(lost.digits()))?;
            }
        }
        searches::explain(&self.finding, f)
    }
}

impl fmt::Debug for Deduction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Deduction({:?}, {}, {self})", self.technique(), self.rating())
    }
}

#[cfg(feature = "defmt")]
impl defmt::Format for Deduction {
    fn format(&self, f: defmt::Formatter<'_>) {
        defmt::write!(f, "{} of {} in {}", self.technique(), self.digits(), self.cells());
        if let Some((cell, digit)) = self.placement() {
            defmt::write!(f, ", {} is {}", cell, digit);
        }
        for (cell, digits) in self.removals() {
            defmt::write!(f, ", {} loses {}", cell, digits);
        }
    }
}
