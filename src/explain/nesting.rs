//! Searching any chain family, and using its findings inside the branch of another.

use arrayvec::ArrayVec;

use super::{
    branch::{BranchMemory, BranchStore, ChainTag, Ends, FactSet, StoreFull},
    constraint::{ALL_MEMBERS, ConstraintGrid},
    family::{ChainFamily, Rules},
    finding::{BestRemovers, ChainFinding, ChainKind, Collector},
    forcing::{Forcing, ForcingTables, Nest},
    growth::Growth,
    keyed::Key,
    linear,
    sort::sort_by_key,
    statement::{Candidate, StatementId},
};

/// All the memory that chains need. Families nest at most three deep.
pub(super) struct ChainMemory {
    branches: BranchMemory,
    tables: [ForcingTables; 3],
    inner_removers: [BestRemovers; 2],
}

impl ChainMemory {
    #[expect(clippy::large_stack_arrays, reason = "a constant, copied straight to its place")]
    pub(super) const EMPTY: Self = Self {
        branches: BranchMemory::EMPTY,
        tables: [ForcingTables::EMPTY; _],
        inner_removers: [BestRemovers::NONE; _],
    };

    /// Shares the memory among the levels that `family` has.
    pub(super) fn search_for(&mut self, family: &ChainFamily) -> OuterSearch<'_> {
        // The eighths that the outer level takes, and those that the middle takes of the rest.
        let (outer, middle) = match family.inner.last() {
            None => (8, 8),
            Some(inner) if inner.rules == Rules::Linear => (7, 8),
            Some(inner) if inner.inner.is_empty() => (4, 8),
            Some(_) => (3, 5),
        };
        let (outer, rest) = self.branches.store().split(outer);
        let (middle, innermost) = rest.split(middle);
        let [outer_tables, middle_tables, innermost_tables] = &mut self.tables;
        let [middle_removers, innermost_removers] = &mut self.inner_removers;

        let search = ChainSearch { store: innermost, tables: innermost_tables, inner: Innermost };
        let inner = InnerSearch { search, removers: innermost_removers };
        let search = ChainSearch { store: middle, tables: middle_tables, inner };
        let inner = InnerSearch { search, removers: middle_removers };
        ChainSearch { store: outer, tables: outer_tables, inner }
    }
}

pub(super) type OuterSearch<'a> = ChainSearch<'a, InnerSearch<'a, InnerSearch<'a, Innermost>>>;

/// One level of nesting, with those inside it.
pub(super) struct ChainSearch<'a, Inner> {
    pub(super) store: BranchStore<'a>,
    tables: &'a mut ForcingTables,
    inner: Inner,
}

impl<'a, Inner: Nest> ChainSearch<'a, Inner> {
    /// Offers every finding of `family` that `collector` could keep.
    pub(super) fn find(
        &mut self,
        family: &ChainFamily,
        grid: &ConstraintGrid,
        collector: &mut Collector<'_>,
    ) -> Result<(), StoreFull> {
        if family.rules == Rules::Linear {
            linear::find(grid, collector);
            return Ok(());
        }
        self.forcing(family, grid).find(collector)
    }

    /// Puts the branches of `finding` in the store, with the reasons of every fact.
    pub(super) fn explain(
        &mut self,
        family: &ChainFamily,
        grid: &ConstraintGrid,
        finding: &ChainFinding,
    ) -> Result<Ends, StoreFull> {
        self.store.keep_reasons();
        self.forcing(family, grid).forget_branches();
        self.prove(family, grid, finding)
    }

    /// Puts the branches of `finding` in the store, straight after the search that found it.
    fn prove(
        &mut self,
        family: &ChainFamily,
        grid: &ConstraintGrid,
        finding: &ChainFinding,
    ) -> Result<Ends, StoreFull> {
        match family.rules {
            Rules::Linear => linear::prove(grid, finding, &mut self.store),
            _ => self.forcing(family, grid).prove(finding),
        }
    }

    fn forcing<'b>(
        &'b mut self,
        family: &'b ChainFamily,
        grid: &'b ConstraintGrid,
    ) -> Forcing<'b, 'a, Inner> {
        Forcing {
            family,
            grid,
            store: &mut self.store,
            tables: self.tables,
            inner: &mut self.inner,
        }
    }
}

/// The level below the last, which no family of the table reaches.
pub(super) struct Innermost;

impl Nest for Innermost {
    fn apply(&mut self, _: &ChainFamily, _: &mut Growth<'_, '_>) -> Result<(), StoreFull> {
        Err(StoreFull)
    }
}

/// A level whose findings become offs in a branch of the level outside it.
pub(super) struct InnerSearch<'a, Inner> {
    search: ChainSearch<'a, Inner>,
    removers: &'a mut BestRemovers,
}

impl<Inner: Nest> Nest for InnerSearch<'_, Inner> {
    #[inline(never)]
    fn apply(
        &mut self,
        family: &ChainFamily,
        growth: &mut Growth<'_, '_>,
    ) -> Result<(), StoreFull> {
        let grid = &growth.grid().clone();
        self.search.find(family, grid, &mut Collector::each(self.removers, grid))?;

        let removers = &*self.removers;
        let mut removed = ArrayVec::<Candidate, { Candidate::COUNT }>::new();
        for candidate in grid.candidates().filter(|&candidate| removers.get(candidate).is_some()) {
            removed.try_push(candidate).map_err(|_| StoreFull)?;
        }
        sort_by_key(&mut removed, |candidate| removers.get(candidate));
        for &candidate in &removed {
            let Some(finding) = removers.get(candidate) else { continue };
            if growth.is_known(candidate) {
                continue;
            }
            let ends = self.search.prove(family, grid, finding)?;
            let (reasons, tag) = summarise(&self.search.store, &ends, finding, growth);
            let mut removals =
                removed.iter().copied().filter(|&it| removers.get(it) == Some(finding));
            growth.add_finding(finding.technique, Some(tag), &reasons, &mut removals)?;
        }
        Ok(())
    }
}

/// The erasures of `growth` that an inner finding rests on, and the tag of its chain.
fn summarise(
    store: &BranchStore<'_>,
    ends: &Ends,
    finding: &ChainFinding,
    growth: &Growth<'_, '_>,
) -> (FactSet, ChainTag) {
    let mut reasons = FactSet::EMPTY;
    if let Some(kind) = finding.case_constraint() {
        growth.add_erasures(finding.start.constraint(kind), ALL_MEMBERS, &mut reasons);
    }
    let mut hash = 0;
    for &(span, end) in ends.iter() {
        let branch = store.branch(span);
        // A sum, since the same chain is reached in different orders in different positions.
        hash = scramble(hash ^ hash_of(branch.fact(end).statement));
        for fact in branch.support(end).positions().map(|position| branch.fact(position)) {
            hash = hash.wrapping_add(hash_of(fact.statement));
            // A cycle is read both ways round, which makes each of its links a last candidate.
            if (fact.statement.is_on() || finding.kind == ChainKind::Cycle)
                && let Some(constraint) = branch.linking_constraint(fact)
            {
                growth.add_erasures(constraint, ALL_MEMBERS, &mut reasons);
            }
        }
    }
    (reasons, ChainTag::new(scramble(hash), finding.size))
}

fn hash_of(statement: StatementId) -> u64 {
    scramble(statement.number() as u64 + 1)
}

/// Spreads every bit of `word` over all the others.
const fn scramble(word: u64) -> u64 {
    const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
    let word = (word ^ word >> 32).wrapping_mul(GOLDEN_RATIO);
    (word ^ word >> 29).wrapping_mul(GOLDEN_RATIO)
}
