//! The parts of a pattern, for drawing it or wording it.

use core::fmt;

use super::group::Group;
use crate::vocabulary::{Candidates, CellSet, House, HouseSet};

/// The cells, houses and digits that a step rests on, and the part that each plays.
///
/// A part that the technique does not have is empty. To draw any step with no code for each
/// technique, see [`Deduction::highlights`](super::Deduction::highlights).
///
/// | Technique | [Base](Self::base) | [Cover](Self::cover) | Other parts |
/// |---|---|---|---|
/// | Last cell, hidden single, subset | Its house | | |
/// | Pointing, claiming | The house that confines the digit | The house that loses it; if direct, also the one that is left one place | |
/// | Fish | The lines that confine the digit | The lines that lose it | |
/// | Finned fish | As for a fish | As for a fish | [`fins`](Self::fins) |
/// | Two or three strong links, empty rectangle | The houses of the links | The houses that join them | [`ends`](Self::ends) |
/// | W-wing | The house that joins its cells | | [`ends`](Self::ends), [`key_digits`](Self::key_digits) |
/// | Sue de Coq | Its line and its box | | |
/// | Wing, aligned exclusion | | | [`pivot`](Self::pivot), [`wings`](Self::wings), [`key_digits`](Self::key_digits) |
/// | Unique rectangle, loop or grave | The exits' house, in types 3 and 4 | | [`uniqueness_type`](Self::uniqueness_type), [`pair`](Self::pair), [`exits`](Self::exits), [`partners`](Self::partners), [`key_digits`](Self::key_digits) |
///
/// ```
/// use sudokit::{Candidates, Cell, PencilMarks, Techniques};
///
/// let mut marks = PencilMarks::ALL;
/// marks.set(Cell::R1C1, Candidates::ONE | Candidates::TWO);
/// marks.set(Cell::R1C5, Candidates::ONE | Candidates::THREE);
/// marks.set(Cell::R5C1, Candidates::TWO | Candidates::THREE);
///
/// let deduction = marks.hint_with(Techniques::XY_WING).unwrap();
/// let pattern = deduction.pattern();
/// assert!(pattern.pivot().iter().eq([Cell::R1C1]));
/// assert!(pattern.wings().iter().eq([Cell::R1C5, Cell::R5C1]));
/// assert_eq!(pattern.key_digits(), Candidates::THREE);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Pattern {
    pub(super) shape: Shape,
    /// Every cell but the partners.
    pub(super) cells: CellSet,
    /// Every digit, or for a rectangle or loop its pair.
    pub(super) digits: Candidates,
    pub(super) base: HouseSet,
    pub(super) cover: HouseSet,
    pub(super) key_cells: CellSet,
    pub(super) key_digits: Candidates,
}

/// What the key cells of a pattern are.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Shape {
    /// There are none.
    Plain,
    /// The fins.
    Finned,
    /// The ends.
    Links,
    /// One colour.
    Colours,
    /// Those where a line meets a box.
    SueDeCoq,
    /// There are none, and each strong link of the step's path is an almost locked set.
    Sets,
    /// The ends of a path, the cells whose cases a chain compares, or that of its contradiction.
    Chain(ChainKind),
    /// The pivot.
    Wing,
    /// The exits and their partners.
    Loop(UniquenessType),
    /// As for a loop, but there is no pair.
    Grave(UniquenessType),
}

/// How a unique rectangle, a unique loop or a bivalue universal grave gives its conclusion.
///
/// Each is a shape that would have two solutions but for its *exits*, the cells with *extra*
/// candidates. So one of the exits takes an extra.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum UniquenessType {
    /// Type 1: the only exit keeps only its extras.
    OneExit,
    /// Types 2 and 5: the extras are all one digit, so cells that see every exit lose it.
    OneExtraDigit,
    /// Type 3: the exits count as one cell of a naked subset.
    NakedSubset,
    /// Type 3: the exits count as one place in a hidden subset.
    HiddenSubset,
    /// Type 4: one of two exits takes a digit that is no extra, so the other takes an extra.
    LockedDigit,
    /// Type 6: the exits lie across from each other, and a digit of the pair has no other place in
    /// their rows or columns, so they lose it.
    Diagonal,
    /// A hidden rectangle: a digit of the pair has no other place in the lines of one corner, which
    /// loses the other digit.
    Hidden,
}

/// The shape of a chain's argument.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum ChainKind {
    /// A candidate's being on leads round a loop to itself. Either the loop's ons are all true or
    /// its offs are, so a candidate that sees one of each goes.
    Cycle,
    /// One path leads from a candidate's being off to another's being on, so one of the two is true.
    /// What both rule out goes, and if they are the same, it is placed.
    Reversal,
    /// A candidate leads to the same statement whether it is on or off.
    Double,
    /// Every candidate of a cell leads to the same statement.
    Cell,
    /// Every place of a digit in a house leads to the same statement.
    House,
    /// An assumption leads to a statement and to its opposite.
    Contradiction,
}

impl Pattern {
    pub(super) const NONE: Self = Self::new(CellSet::EMPTY, Candidates::empty());

    /// A pattern with no houses and no key cells.
    pub(super) const fn new(cells: CellSet, digits: Candidates) -> Self {
        Self {
            shape: Shape::Plain,
            cells,
            digits,
            base: HouseSet::EMPTY,
            cover: HouseSet::EMPTY,
            key_cells: CellSet::EMPTY,
            key_digits: Candidates::empty(),
        }
    }

    /// The cells and digits of a path.
    pub(super) fn along(path: &[Group]) -> Self {
        let cells = path.iter().fold(CellSet::EMPTY, |cells, group| cells | group.cells());
        Self::new(cells, path.iter().map(|group| group.digit).collect())
    }

    /// All of its cells.
    #[must_use]
    pub const fn cells(&self) -> CellSet {
        self.cells.union(self.key_cells)
    }

    /// All of its digits.
    #[must_use]
    pub const fn digits(&self) -> Candidates {
        self.digits.union(self.key_digits)
    }

    /// The houses that the reasoning starts from.
    pub fn base(&self) -> impl Iterator<Item = House> + Clone + use<> {
        self.base.iter()
    }

    /// The houses that the reasoning passes through or acts on.
    pub fn cover(&self) -> impl Iterator<Item = House> + Clone + use<> {
        self.cover.iter()
    }

    /// The outer ends of strong links or of a short chain, one of which is true.
    #[must_use]
    pub const fn ends(&self) -> CellSet {
        match self.shape {
            Shape::Links | Shape::Chain(ChainKind::Reversal) => self.key_cells,
            _ => CellSet::EMPTY,
        }
    }

    /// The places that keep a finned fish from being a plain one.
    #[must_use]
    pub fn fins(&self) -> CellSet {
        if self.shape == Shape::Finned { self.key_cells } else { CellSet::EMPTY }
    }

    /// The cell whose choice of digit drives a wing, or the cells of an aligned exclusion. In a
    /// WXYZ- or VWXYZ-wing it is the cell with two candidates that stands apart from the set.
    #[must_use]
    pub fn pivot(&self) -> CellSet {
        if self.shape == Shape::Wing { self.key_cells } else { CellSet::EMPTY }
    }

    /// The other cells of a wing, or the cells that rule out combinations in an aligned exclusion.
    #[must_use]
    pub fn wings(&self) -> CellSet {
        if self.shape == Shape::Wing { self.cells - self.key_cells } else { CellSet::EMPTY }
    }

    /// The digits that the conclusion turns on.
    ///
    /// For a wing, those that one of its cells must hold. For a rectangle, loop or grave, the extra
    /// digit of type 2, the subset's digits in type 3, and the locked digit of the rest.
    #[must_use]
    pub const fn key_digits(&self) -> Candidates {
        self.key_digits
    }

    /// The type of a unique rectangle, a unique loop or a bivalue universal grave.
    #[must_use]
    pub const fn uniqueness_type(&self) -> Option<UniquenessType> {
        match self.shape {
            Shape::Loop(kind) | Shape::Grave(kind) => Some(kind),
            _ => None,
        }
    }

    /// The two digits that could swap in a unique rectangle or loop.
    #[must_use]
    pub const fn pair(&self) -> Candidates {
        if let Shape::Loop(_) = self.shape { self.digits } else { Candidates::empty() }
    }

    /// The cells of a rectangle, loop or grave that have extra candidates.
    #[must_use]
    pub fn exits(&self) -> CellSet {
        self.uniqueness_type().map_or(CellSet::EMPTY, |_| self.key_cells & self.cells)
    }

    /// The cells that make a subset with the exits, in type 3.
    #[must_use]
    pub fn partners(&self) -> CellSet {
        self.key_cells - self.cells
    }
}

impl fmt::Debug for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut parts = f.debug_struct("Pattern");
        parts.field("cells", &self.cells()).field("digits", &self.digits()).finish_non_exhaustive()
    }
}

#[cfg(feature = "defmt")]
impl defmt::Format for Pattern {
    fn format(&self, f: defmt::Formatter<'_>) {
        defmt::write!(f, "{} in {}", self.digits(), self.cells());
    }
}
