//! From a family of chains to a step, and from a step back to its links.

use super::{
    constraint::ConstraintGrid,
    finding::ChainFinding,
    keeper::{BestFindings, Keeper},
    nesting::ChainMemory,
    proof::{Groups, Proof},
    statement::StatementId,
    store::StoreFull,
};
use crate::logic::{
    chain_family::ChainFamily,
    collector::Collector,
    deduction::{Chain, Deduction, LongChain},
    grid::CandidateGrid,
    group::Path,
    link::Link,
    obstacle::Obstacle,
    path::links_along,
    pattern::{ChainKind, Pattern, Shape},
    rank::{Preference, Ranking},
};

/// The contents of an `Explainer`.
pub(in crate::logic) struct ChainFinder {
    memory: ChainMemory,
    /// The findings of the family that is being listed, if `has_listed`.
    listed: BestFindings,
    has_listed: bool,
    path: Groups,
}

impl ChainFinder {
    pub(in crate::logic) const EMPTY: Self = Self {
        memory: ChainMemory::EMPTY,
        listed: BestFindings::NONE,
        has_listed: false,
        path: Groups::new_const(),
    };

    /// Reports the best chain of `family` that `collector` wants.
    pub(in crate::logic) fn find(
        &mut self,
        family: ChainFamily,
        collector: &mut Collector<'_>,
    ) -> Result<(), Obstacle> {
        let grid = &constraints(collector.grid);
        match self.best(family, grid, collector)? {
            Some(finding) => Ok(self.report(family, grid, finding, collector)?),
            None => Ok(()),
        }
    }

    fn best(
        &mut self,
        family: ChainFamily,
        grid: &ConstraintGrid,
        collector: &Collector<'_>,
    ) -> Result<Option<ChainFinding>, StoreFull> {
        // Most callers want only the first, and knowing that lets the search cut its branches short.
        if collector.bookmark.is_none() {
            self.has_listed = false;
            let mut keeper = Keeper::best(*collector.cells, *collector.techniques);
            self.memory.search_for(family).find(family, grid, &mut keeper)?;
            return Ok(keeper.into_best());
        }
        if !self.has_listed {
            let keeper = &mut Keeper::each(&mut self.listed, grid, *collector.techniques);
            self.memory.search_for(family).find(family, grid, keeper)?;
            self.has_listed = true;
        }
        let is_wanted = |effect: &StatementId| {
            let (cell, digit) = effect.candidate().parts();
            collector.wanted(digit).contains(cell)
        };
        let effects = self.listed.effects(grid).filter(is_wanted);
        Ok(effects.filter_map(|effect| self.listed.get(effect)).min().copied())
    }

    fn report(
        &mut self,
        family: ChainFamily,
        grid: &ConstraintGrid,
        finding: ChainFinding,
        collector: &mut Collector<'_>,
    ) -> Result<(), StoreFull> {
        let ranking = Ranking::new(finding.technique, finding.rating.tenths(), Preference::BEST);
        if !collector.is_for_reader && finding.kind != ChainKind::Cycle {
            _ = collector.report(ranking, &finding.plain_conclusion(), &Pattern::NONE, &[]);
            return Ok(());
        }
        let proof = prove(&mut self.memory, family, grid, finding)?;
        let conclusion = &proof.conclusion(grid);
        proof.trace(&mut self.path);
        if let path @ [first, .., last] = self.path.as_slice()
            && path.len() <= Path::CAPACITY
        {
            let (shape, key_cells) = (Shape::Chain(finding.kind), first.cells() | last.cells());
            let pattern = Pattern { shape, key_cells, ..Pattern::along(path) };
            _ = collector.report(ranking, conclusion, &pattern, path);
            return Ok(());
        }
        let (ons, candidates) = proof.candidates();
        _ = collector.report(ranking, conclusion, &proof.pattern(&candidates), &[]);
        let ChainFinding { size, precedence, sequence, .. } = finding;
        let (start, proved) =
            (finding.start.on().to_statement(), finding.conclusion.to_statement());
        let chain = LongChain { ons, family, start, proved, size, precedence, sequence };
        (collector.found.chain, collector.found.candidates) = (Chain::Long(chain), candidates);
        Ok(())
    }

    /// The links of `step`, which was found in `grid`.
    pub(in crate::logic) fn links<'a>(
        &'a mut self,
        grid: &CandidateGrid,
        step: &Deduction,
    ) -> impl Iterator<Item = Link> + Clone + use<'a> {
        self.path.clear();
        let mut branching = None;
        match (step.chain_kind(), &step.chain) {
            (Some(kind), Chain::Long(chain)) => {
                let finding = ChainFinding {
                    rating: step.rating,
                    size: chain.size,
                    precedence: chain.precedence,
                    start: StatementId::from(chain.start).candidate(),
                    sequence: chain.sequence,
                    conclusion: chain.proved.into(),
                    kind,
                    technique: step.technique,
                };
                if let Ok(proof) =
                    prove(&mut self.memory, chain.family, &constraints(grid), finding)
                {
                    proof.trace(&mut self.path);
                    branching = self.path.is_empty().then(|| proof.links());
                }
            }
            (Some(_), _) => _ = self.path.try_extend_from_slice(step.groups()),
            (None, _) => {}
        }
        links_along(&self.path, step.conclusion).chain(branching.into_iter().flatten())
    }
}

fn constraints(grid: &CandidateGrid) -> ConstraintGrid {
    ConstraintGrid::new(|cell| grid.candidates(cell))
}

fn prove<'a>(
    memory: &'a mut ChainMemory,
    family: ChainFamily,
    grid: &ConstraintGrid,
    finding: ChainFinding,
) -> Result<Proof<'a>, StoreFull> {
    let mut search = memory.search_for(family);
    let ends = search.explain(family, grid, &finding)?;
    Ok(Proof { finding, branches: search.store.into_branches(), ends })
}

impl From<StoreFull> for Obstacle {
    fn from(StoreFull: StoreFull) -> Self {
        Self::OutOfMemory
    }
}
