//! One step of reasoning.

use core::fmt;

use super::{
    candidate_set::CandidateSet,
    chain_family::ChainFamily,
    conclusion::Conclusion,
    grid::CandidateGrid,
    group::{Group, Path},
    pattern::{ChainKind, Pattern, Shape},
    rating::Rating,
    statement::Statement,
    technique::Technique,
};
use crate::{
    board::PencilMarks,
    vocabulary::{Candidates, Cell, CellSet, Digit, House},
};

/// One step of reasoning: a pattern or a chain, and the digit that it places or the candidates that
/// it removes.
///
/// `Display` gives one English sentence, whose wording may change between versions. The methods
/// give the parts, to draw the step or to word it in another language.
///
/// ```
/// use sudokit::{Board, Cell, Digit, House, PencilMarks, Technique};
///
/// let board = Board::parse(
///     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79",
/// )?;
/// let deduction = PencilMarks::from(&board).hint().unwrap();
/// assert_eq!(deduction.to_string(), "r1c6 is 8: it is the only place for 8 in box 2");
/// assert_eq!(deduction.technique(), Technique::HiddenSingleInBox);
/// assert_eq!(deduction.placement(), Some((Cell::R1C6, Digit::Eight)));
/// assert!(deduction.houses().eq([House::Box2]));
/// # Ok::<(), sudokit::ParseError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Deduction {
    pub(super) technique: Technique,
    pub(super) rating: Rating,
    pub(super) conclusion: Conclusion,
    pub(super) pattern: Pattern,
    pub(super) chain: Chain,
    /// What the pattern's cells had, or all that a long chain speaks of.
    pub(super) candidates: CandidateSet,
    /// Why the conclusion holds, with the gaps that [`sentence`](super::sentence) fills.
    pub(super) sentence: &'static str,
}

/// Chooses the sentence for a step. It is only text, so a program that never prints pays little.
pub(super) type Sentence = fn(&Deduction) -> &'static str;

/// What a step keeps of its links.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Chain {
    None,
    Short(Path),
    #[cfg_attr(target_pointer_width = "16", expect(dead_code, reason = "it takes an `Explainer`"))]
    Long(LongChain),
}

/// A chain that branches, or is too long to keep: enough to draw it, and to find its links again.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct LongChain {
    /// Those of its candidates that it turns on.
    pub(super) ons: CandidateSet,
    pub(super) family: ChainFamily,
    // The rest is the chain search's own record of the finding.
    pub(super) start: Statement,
    pub(super) proved: Statement,
    pub(super) size: u16,
    pub(super) precedence: u8,
    pub(super) sequence: u16,
}

impl Deduction {
    /// Room for a search to write in. A step is large, so returning one from every function would
    /// cost time and, on a small chip, stack.
    ///
    /// A constant would be kept in flash, zeros and all.
    #[inline]
    pub(super) const fn blank() -> Self {
        Self {
            technique: Technique::LastCell,
            rating: Rating::from_tenths(0),
            conclusion: Conclusion::Place(Cell::R1C1, Digit::One),
            pattern: Pattern::NONE,
            chain: Chain::None,
            candidates: CandidateSet::EMPTY,
            sentence: "",
        }
    }

    pub(super) fn set_path(&mut self, groups: &[Group]) {
        self.chain = const { Chain::Short(Path::EMPTY) };
        if let Chain::Short(path) = &mut self.chain {
            path.fill(groups);
        }
    }

    /// Adds what a reader needs to what a search has found in `grid`.
    #[inline(never)] // Its sets need not be on the stack during the search.
    pub(super) fn complete(&mut self, grid: &CandidateGrid, sentence: Sentence) {
        if !matches!(self.chain, Chain::Long(_)) {
            self.candidates = grid.among(self.cells(), Candidates::all());
        }
        self.sentence = sentence(self);
    }

    /// The groups of its path, if it has one.
    pub(super) fn groups(&self) -> &[Group] {
        if let Chain::Short(path) = &self.chain { path.groups() } else { &[] }
    }

    /// The technique.
    #[must_use]
    pub const fn technique(&self) -> Technique {
        self.technique
    }

    /// How hard this step is: at least the technique's [rating](Technique::rating), and more for a
    /// long chain.
    #[must_use]
    pub const fn rating(&self) -> Rating {
        self.rating
    }

    /// The pattern, with the part that each of its cells and houses plays. That of a chain has the
    /// cells and digits of its links.
    #[must_use]
    pub const fn pattern(&self) -> &Pattern {
        &self.pattern
    }

    /// The shape of the argument, if the step is a chain.
    #[must_use]
    pub const fn chain_kind(&self) -> Option<ChainKind> {
        if let Shape::Chain(kind) = self.pattern.shape { Some(kind) } else { None }
    }

    /// The cells of the pattern.
    #[must_use]
    pub const fn cells(&self) -> CellSet {
        self.pattern.cells()
    }

    /// The houses of the pattern: its [base](Pattern::base), then its [cover](Pattern::cover). A
    /// naked single has none, nor has a wing.
    pub fn houses(&self) -> impl Iterator<Item = House> + Clone + use<> {
        self.pattern.base().chain(self.pattern.cover())
    }

    /// The digits of the pattern.
    #[must_use]
    pub const fn digits(&self) -> Candidates {
        self.pattern.digits()
    }

    /// The cell that the step fills and its digit, or `None` if the step removes candidates.
    #[must_use]
    pub const fn placement(&self) -> Option<(Cell, Digit)> {
        self.conclusion.placement()
    }

    /// Each cell that loses candidates, with those that it loses, in row-major order. A step that
    /// fills a cell has none.
    pub fn removals(&self) -> impl Iterator<Item = (Cell, Candidates)> + Clone + use<> {
        self.conclusion.removals().by_cell()
    }
}

impl PencilMarks {
    /// Makes the placement or the removals of `deduction`.
    pub fn apply(&mut self, deduction: &Deduction) {
        if let Some((cell, digit)) = deduction.placement() {
            self.place(cell, digit);
        }
        deduction.removals().for_each(|(cell, digits)| self.set(cell, self.get(cell) - digits));
    }
}

impl fmt::Debug for Deduction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Deduction({:?}, {}, {self})", self.technique, self.rating)
    }
}

#[cfg(feature = "defmt")]
impl defmt::Format for Deduction {
    fn format(&self, f: defmt::Formatter<'_>) {
        defmt::write!(f, "{} of {} in {}", self.technique, self.digits(), self.cells());
        if let Some((cell, digit)) = self.placement() {
            defmt::write!(f, ", {} is {}", cell, digit);
        }
        for (cell, digits) in self.removals() {
            defmt::write!(f, ", {} loses {}", cell, digits);
        }
    }
}
