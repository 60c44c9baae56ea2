//! What the chain searches find, and which findings are kept.

use super::{
    constraint::{ConstraintGrid, ConstraintKind},
    keyed::Keyed,
    statement::{Candidate, PerCandidate, StatementId},
};
use crate::{
    hint::{Rating, Technique},
    vocabulary::CellSet,
};

/// The shape of a chain's argument.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum ChainKind {
    /// A candidate's being on leads round a loop to itself. Either the loop's ons are all true or
    /// its offs are, so a candidate that sees one of each goes.
    Cycle,
    /// An assumption leads along one path to its own opposite.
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
    pub(super) turn: u16,
    /// What is proved. A cycle has its start here, and proves only its removals.
    pub(super) conclusion: StatementId,
    pub(super) kind: ChainKind,
    pub(super) technique: Technique,
}

impl ChainFinding {
    /// All zeros, so that an `Explainer` in a `static` takes no flash.
    const NONE: Self = Self {
        rating: Rating::from_tenths(0),
        size: 0,
        precedence: 0,
        start: Candidate::FIRST,
        turn: 0,
        conclusion: Candidate::FIRST.off(),
        kind: ChainKind::Cycle,
        technique: Technique::LastCell,
    };

    /// The candidates that go, unless this is a cycle. A placement takes the rest of its cell.
    pub(super) fn removals(
        &self,
        grid: &ConstraintGrid,
    ) -> impl Iterator<Item = Candidate> + use<> {
        let candidate = self.conclusion.candidate();
        let place = candidate.membership(ConstraintKind::Cell);
        let others = grid[place.constraint] & !place.bit;
        place.constraint.members(if self.conclusion.is_on() { others } else { place.bit })
    }
}

/// The rating of a chain of `size` statements: the technique's, and 0.1 for each of 4, 6, 8, 12,
/// 16, 24, … that the size less 2 exceeds.
pub(super) fn rate(technique: Technique, size: u16) -> Rating {
    let extra = match size.saturating_sub(3) {
        length @ 4.. => {
            let shift = 14 - length.leading_zeros();
            2 * shift - 3 + u32::from(length >> shift)
        }
        _ => 0,
    };
    Rating::from_tenths(technique.rating().tenths().saturating_add(extra as u8))
}

/// The most statements that a chain of `technique` can have without rating above `rating`.
fn largest_size_within(technique: Technique, rating: Rating) -> u16 {
    match rating.tenths().checked_sub(technique.rating().tenths()) {
        None => 0,
        Some(extra @ ..26) => 2 + ((4 + 2 * u16::from(extra % 2)) << (extra / 2)),
        Some(_) => u16::MAX,
    }
}

/// For each candidate, the best finding that removes it.
pub(super) struct BestRemovers(PerCandidate<ChainFinding>);

impl BestRemovers {
    pub(super) const NONE: Self = Self(Keyed([ChainFinding::NONE; _]));

    pub(super) fn get(&self, candidate: Candidate) -> Option<&ChainFinding> {
        Some(&self.0[candidate]).filter(|finding| finding.size > 0)
    }
}

/// Takes a search's findings, and keeps those that are wanted.
pub(super) enum Collector<'a> {
    /// The best finding that changes any of `cells`.
    Best { cells: CellSet, best: Option<ChainFinding> },
    /// The best finding for each candidate.
    Each(&'a mut BestRemovers),
}

impl<'a> Collector<'a> {
    pub(super) fn each(removers: &'a mut BestRemovers, grid: &ConstraintGrid) -> Self {
        grid.candidates().for_each(|candidate| removers.0[candidate].size = 0);
        Self::Each(removers)
    }

    /// The most statements that a finding of `technique` can have and still be kept.
    pub(super) fn largest_size(&self, technique: Technique) -> u16 {
        let Self::Best { best: Some(best), .. } = self else { return u16::MAX };
        if rate(technique, best.size) == best.rating {
            best.size
        } else if technique.rating() < best.technique.rating() {
            // A longer chain can win only by rating lower.
            let lower = Rating::from_tenths(best.rating.tenths().saturating_sub(1));
            largest_size_within(technique, lower)
        } else {
            largest_size_within(technique, best.rating)
        }
    }

    /// Whether [`offer`](Self::offer) would keep `finding`.
    pub(super) fn wants(
        &self,
        finding: &ChainFinding,
        mut removals: impl Iterator<Item = Candidate>,
    ) -> bool {
        match self {
            Self::Best { cells, best } => {
                best.is_none_or(|best| *finding < best)
                    && removals.any(|removal| cells.contains(removal.cell()))
            }
            Self::Each(removers) => {
                removals.any(|removal| removers.get(removal).is_none_or(|best| finding < best))
            }
        }
    }

    pub(super) fn offer(
        &mut self,
        finding: &ChainFinding,
        removals: impl Iterator<Item = Candidate>,
    ) {
        for removal in removals {
            if self.wants(finding, [removal].into_iter()) {
                match self {
                    Self::Best { best, .. } => *best = Some(*finding),
                    Self::Each(removers) => removers.0[removal] = *finding,
                }
            }
        }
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
