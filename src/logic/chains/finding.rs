//! What the chain searches find, and how it is rated.

use super::{
    constraint::{ConstraintGrid, ConstraintKind},
    statement::{Candidate, StatementId},
};
use crate::{
    logic::{ChainKind, Rating, Technique, conclusion::Conclusion},
    vocabulary::{CellSet, Digit},
};

/// A chain's conclusion, and enough to find its links again. The least finding is the best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct ChainFinding {
    pub(super) rating: Rating,
    /// The number of statements, those of inner chains included.
    pub(super) size: u16,
    /// Orders the kinds within a family.
    pub(super) precedence: u8,
    /// The candidate of the first assumption.
    pub(super) start: Candidate,
    /// Orders the findings of one kind from one start.
    pub(super) sequence: u16,
    /// What is proved. A cycle has its start here, and proves only its removals.
    pub(super) conclusion: StatementId,
    pub(super) kind: ChainKind,
    pub(super) technique: Technique,
}

impl ChainFinding {
    /// All zeros, so that an `Explainer` in a `static` takes no flash.
    pub(super) const NONE: Self = Self {
        rating: Rating::from_tenths(0),
        size: 0,
        precedence: 0,
        start: Candidate::FIRST,
        sequence: 0,
        conclusion: Candidate::FIRST.off(),
        kind: ChainKind::Cycle,
        technique: Technique::LastCell,
    };

    /// What it does to the candidates. This is not for cycles.
    pub(super) fn plain_conclusion(&self) -> Conclusion {
        match self.conclusion.candidate().parts() {
            (cell, digit) if self.conclusion.is_on() => Conclusion::Place(cell, digit),
            candidate => Conclusion::Remove([candidate].into_iter().collect()),
        }
    }

    /// The conclusion, in one form for each set of removals: placing one of a cell's two candidates is
    /// removing the other. This is not for cycles.
    #[inline]
    pub(super) fn effect(&self, grid: &ConstraintGrid) -> StatementId {
        match grid.only_rival(self.conclusion.candidate(), ConstraintKind::Cell) {
            Some(rival) if self.conclusion.is_on() => rival.off(),
            _ => self.conclusion,
        }
    }
}

/// The candidates outside the cells of a cycle that see both an on and an off of their digit in it.
pub(super) fn cycle_removals(
    grid: &ConstraintGrid,
    cycle: impl Iterator<Item = StatementId>,
) -> impl Iterator<Item = Candidate> {
    let (mut inside, mut seeing) = (CellSet::EMPTY, [[CellSet::EMPTY; 2]; 9]);
    for statement in cycle.map(StatementId::to_statement) {
        inside.insert(statement.cell);
        if let Some([an_off, an_on]) = seeing.get_mut(statement.digit.index()) {
            *if statement.is_on { an_on } else { an_off } |= statement.cell.peers();
        }
    }
    Digit::ALL
        .into_iter()
        .zip(seeing)
        .flat_map(move |(digit, [an_off, an_on])| {
            ((an_off & an_on) - inside).iter().map(move |cell| Candidate::new(cell, digit))
        })
        .filter(|&candidate| grid.has(candidate))
}

/// The rating of a chain of `size` statements: the technique's, and 0.1 for each of 4, 6, 8, 12,
/// 16, 24, … that the size less 2 exceeds.
pub(super) fn rate(technique: Technique, size: u16) -> Rating {
    let extra = match size.saturating_sub(3) {
        length @ 4.. => {
            let shift = 14 - length.leading_zeros();
            2 * shift + u32::from(length >> shift) - 3
        }
        _ => 0,
    };
    Rating::from_tenths(technique.rating().tenths().saturating_add(extra as u8))
}

/// The most statements that a chain of `technique` can have without rating above `rating`.
pub(super) fn largest_size_within(technique: Technique, rating: Rating) -> u16 {
    match rating.tenths().checked_sub(technique.rating().tenths()) {
        None => 0,
        Some(extra @ ..26) => 2 + ((4 + 2 * u16::from(extra % 2)) << (extra / 2)),
        Some(_) => u16::MAX,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn length_counts_the_thresholds_passed() {
        let thresholds = || (0..15).flat_map(|shift| [4 << shift, 6 << shift]);
        for size in 0..=u16::MAX {
            let passed = thresholds().filter(|&it| i32::from(size) - 2 > it).count();
            let rating = rate(Technique::Nishio, size);
            assert_eq!(usize::from(rating.tenths()), 75 + passed, "{size}");
            assert!(size <= largest_size_within(Technique::Nishio, rating));
            let lower = Rating::from_tenths(rating.tenths() - 1);
            assert!(
                size > 20_000 || size == 0 || size > largest_size_within(Technique::Nishio, lower)
            );
        }
    }
}
