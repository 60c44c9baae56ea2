//! From a family of chains to a step, and from a step back to its links.

use super::{
    constraint::ConstraintGrid,
    finding::ChainFinding,
    keeper::{BestFindings, Keeper},
    meter::{Interrupt, Meter},
    nesting::{ChainMemory, OuterSearch},
    proof::{Groups, Proof},
    statement::StatementId,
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
    technique::Techniques,
};

/// The contents of an `Explainer`.
///
/// A unit of fuel buys a `SLICE` of work, which is about 3 ms on a desktop. Branches may take
/// `PERCENT` of their memory. Only tests change either.
pub(in crate::logic) struct ChainFinder<const SLICE: u64 = 100_000, const PERCENT: usize = 100> {
    memory: ChainMemory,
    /// The best finding so far. Once the search `is_over`, only its proof remains to be done.
    best: Option<ChainFinding>,
    is_over: bool,
    /// The findings of the family that is being listed, if `has_listed`.
    listed: BestFindings,
    has_listed: bool,
    path: Groups,
}

impl<const SLICE: u64, const PERCENT: usize> ChainFinder<SLICE, PERCENT> {
    pub(in crate::logic) const EMPTY: Self = Self {
        memory: ChainMemory::EMPTY,
        best: Some(ChainFinding::NONE), // Unlike `None`, this is all zeros.
        is_over: false,
        listed: BestFindings::NONE,
        has_listed: false,
        path: Groups::new_const(),
    };

    /// Reports the best chain of `family` that `collector` wants, unless the fuel runs out first.
    pub(in crate::logic) fn find(
        &mut self,
        family: ChainFamily,
        collector: &mut Collector<'_>,
    ) -> Result<(), Obstacle> {
        // The first slice is part 0, and every later one is part 1.
        let mut part = usize::from(collector.parts.first);
        if part == 0 {
            self.memory.restart();
            self.is_over = false;
        }
        let grid = &constraints(collector.grid);
        while collector.enters(part).is_continue() {
            let meter = &mut Meter(SLICE);
            let searched = self.search(family, grid, collector, meter);
            match searched.and_then(|()| self.report(family, grid, collector, meter)) {
                Ok(()) => break,
                Err(Interrupt::Paused) => part = 1,
                Err(Interrupt::StoreFull) => return Err(Obstacle::OutOfMemory),
            }
        }
        Ok(())
    }

    fn search(
        &mut self,
        family: ChainFamily,
        grid: &ConstraintGrid,
        collector: &Collector<'_>,
        meter: &mut Meter,
    ) -> Result<(), Interrupt> {
        if self.is_over {
            return Ok(());
        }
        let mut search = self.memory.search_for(family, PERCENT);
        // Most callers want only the best finding, and a search for that can cut its branches short.
        if collector.bookmark.is_none() {
            self.has_listed = false;
            let easier = Techniques::RATED.through_last(|it| it == family.technique());
            search.is_cleared = collector.is_cleared && collector.techniques.contains(easier);
            let keeper = &mut Keeper::best(&mut self.best, *collector.cells, collector.techniques);
            search.find(family, grid, keeper, meter)?;
        } else {
            if !self.has_listed {
                let keeper = &mut Keeper::each(&mut self.listed, collector.techniques);
                search.find(family, grid, keeper, meter)?;
                self.has_listed = true;
            }
            let is_wanted = |effect: &StatementId| {
                let (cell, digit) = effect.candidate().parts();
                collector.wanted(digit).contains(cell)
            };
            let effects = self.listed.effects(grid).filter(is_wanted);
            self.best = effects.filter_map(|effect| self.listed.get(effect)).min().copied();
        }
        self.memory.restart();
        self.is_over = true;
        Ok(())
    }

    fn report(
        &mut self,
        family: ChainFamily,
        grid: &ConstraintGrid,
        collector: &mut Collector<'_>,
        meter: &mut Meter,
    ) -> Result<(), Interrupt> {
        let Some(finding) = self.best else { return Ok(()) };
        let ranking = Ranking::new(finding.technique, finding.rating.tenths(), Preference::BEST);
        if !collector.is_for_reader && finding.kind != ChainKind::Cycle {
            _ = collector.report(ranking, &finding.plain_conclusion(), &Pattern::NONE, &[]);
            return Ok(());
        }
        let proof = prove(self.memory.search_for(family, PERCENT), family, grid, finding, meter)?;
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
    ) -> impl Iterator<Item = Link> + Clone + use<'a, SLICE, PERCENT> {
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
                self.memory.restart();
                let search = self.memory.search_for(chain.family, PERCENT);
                let meter = &mut Meter(u64::MAX);
                if let Ok(proof) = prove(search, chain.family, &constraints(grid), finding, meter) {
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
    mut search: OuterSearch<'a>,
    family: ChainFamily,
    grid: &ConstraintGrid,
    finding: ChainFinding,
    meter: &mut Meter,
) -> Result<Proof<'a>, Interrupt> {
    let ends = search.explain(family, grid, &finding, meter)?;
    Ok(Proof { finding, branches: search.store.into_branches(), ends })
}
