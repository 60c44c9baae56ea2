//! Which of a search's findings are kept.

use super::{
    constraint::ConstraintGrid,
    finding::{ChainFinding, largest_size_within, rate},
    keyed::Keyed,
    statement::{PerStatement, StatementId},
};
use crate::{
    logic::{Rating, Technique, Techniques},
    vocabulary::CellSet,
};

/// For each [effect](ChainFinding::effect), the best finding that has it. A cycle has one effect for
/// each of its removals.
pub(super) struct BestFindings(PerStatement<ChainFinding>);

impl BestFindings {
    #[expect(clippy::large_stack_arrays, reason = "a constant, copied straight to its place")]
    pub(super) const NONE: Self = Self(Keyed([ChainFinding::NONE; _]));

    #[inline]
    pub(super) fn get(&self, effect: StatementId) -> Option<&ChainFinding> {
        Some(&self.0[effect]).filter(|finding| finding.size > 0)
    }

    /// The effects that were found in `grid`.
    pub(super) fn effects(&self, grid: &ConstraintGrid) -> impl Iterator<Item = StatementId> {
        let statements = grid.candidates().flat_map(|candidate| [candidate.off(), candidate.on()]);
        statements.filter(|&effect| self.get(effect).is_some())
    }
}

/// Takes a search's findings, and keeps those that are wanted.
pub(super) struct Keeper<'a> {
    techniques: Techniques,
    kept: Kept<'a>,
}

enum Kept<'a> {
    Best { cells: CellSet, best: &'a mut Option<ChainFinding> },
    Each(&'a mut BestFindings),
}

impl<'a> Keeper<'a> {
    /// Keeps in `best` the best finding that changes any of `cells`.
    pub(super) const fn best(
        best: &'a mut Option<ChainFinding>,
        cells: CellSet,
        techniques: Techniques,
    ) -> Self {
        Self { techniques, kept: Kept::Best { cells, best } }
    }

    /// Keeps in `findings` the best for each effect.
    pub(super) const fn each(findings: &'a mut BestFindings, techniques: Techniques) -> Self {
        Self { techniques, kept: Kept::Each(findings) }
    }

    /// Drops what was kept before, for a search of `grid`.
    pub(super) fn clear(&mut self, grid: &ConstraintGrid) {
        match &mut self.kept {
            Kept::Best { best, .. } => **best = None,
            Kept::Each(findings) => grid.candidates().for_each(|candidate| {
                findings.0[candidate.off()].size = 0;
                findings.0[candidate.on()].size = 0;
            }),
        }
    }

    /// The most statements that a finding of `technique` can have and still be kept.
    pub(super) fn largest_size(&self, technique: Technique) -> u16 {
        let Kept::Best { best: Some(best), .. } = &self.kept else { return u16::MAX };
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
    #[inline]
    pub(super) fn wants(&self, finding: &ChainFinding, effect: StatementId) -> bool {
        let is_better = match &self.kept {
            Kept::Best { cells, best } => {
                best.is_none_or(|best| *finding < best) && cells.contains(effect.candidate().cell())
            }
            Kept::Each(findings) => findings.get(effect).is_none_or(|best| finding < best),
        };
        is_better && self.techniques.has(finding.technique)
    }

    #[inline]
    pub(super) fn offer(&mut self, finding: &ChainFinding, effect: StatementId) {
        if self.wants(finding, effect) {
            match &mut self.kept {
                Kept::Best { best, .. } => **best = Some(*finding),
                Kept::Each(findings) => findings.0[effect] = *finding,
            }
        }
    }
}
