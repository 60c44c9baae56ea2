//! One step of reasoning, as callers see it.

use core::fmt;

use super::{
    conclusion::Conclusion,
    finding::Finding,
    pattern::Pattern,
    rating::Rating,
    sentence::{all_of, any_of},
    tables,
    technique::Technique,
};
use crate::vocabulary::{Candidates, Cell, CellSet, Digit, House};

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
pub struct Deduction(Finding);

impl Deduction {
    /// Only for a technique up to the hidden quad, since `Display` links no other sentences.
    pub(crate) const fn new(finding: Finding) -> Self {
        Self(finding)
    }

    pub(crate) const fn conclusion(&self) -> &Conclusion {
        &self.0.conclusion
    }

    /// The technique.
    #[must_use]
    pub const fn technique(&self) -> Technique {
        self.0.technique
    }

    /// How hard this step is: at least the technique's [rating](Technique::rating).
    #[must_use]
    pub const fn rating(&self) -> Rating {
        self.0.rating
    }

    /// The pattern, with the part that each of its cells and houses plays.
    #[must_use]
    pub const fn pattern(&self) -> &Pattern {
        &self.0.pattern
    }

    /// The cells of the pattern.
    #[must_use]
    pub const fn cells(&self) -> CellSet {
        self.pattern().cells()
    }

    /// The houses of the pattern: its [base](Pattern::base), then its [cover](Pattern::cover). A
    /// naked single has none, nor has a wing.
    pub fn houses(&self) -> impl Iterator<Item = House> + Clone + use<> {
        self.pattern().base().chain(self.pattern().cover())
    }

    /// The digits of the pattern.
    #[must_use]
    pub const fn digits(&self) -> Candidates {
        self.pattern().digits()
    }

    /// The cell that the step fills and its digit, or `None` if the step removes candidates.
    #[must_use]
    pub const fn placement(&self) -> Option<(Cell, Digit)> {
        self.conclusion().placement()
    }

    /// Each cell that loses candidates, with those that it loses, in row-major order. A step that
    /// fills a cell has none.
    pub fn removals(&self) -> impl Iterator<Item = (Cell, Candidates)> + Clone + use<> {
        self.conclusion().removals()
    }
}

impl fmt::Display for Deduction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.conclusion() {
            Conclusion::Place(cell, digit) => write!(f, "{cell} is {digit}: ")?,
            // These techniques rule out the same digits for every cell, so one clause will do.
            Conclusion::Remove(lost) => {
                write!(
                    f,
                    "{} cannot be {}: ",
                    all_of(lost.cells()),
                    any_of(lost.digits().digits())
                )?;
            }
        }
        tables::explain_standard(&self.0, f)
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
