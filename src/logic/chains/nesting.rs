//! Searching any chain family, and using its findings inside the branch of another.

use arrayvec::ArrayVec;

use super::{
    branch::{ChainTag, Ends},
    constraint::{ALL_MEMBERS, ConstraintGrid, ConstraintKind, Membership},
    fact_set::FactSet,
    finding::{ChainFinding, cycle_removals},
    forcing::{Forcing, ForcingTables, Nest},
    growth::Growth,
    keeper::{BestFindings, Keeper},
    keyed::Key,
    linear,
    sort::sort_by_key,
    statement::{Candidate, StatementId},
    store::{BranchMemory, BranchStore, Share, StoreFull},
};
use crate::logic::{
    Techniques,
    chain_family::{ChainFamily, Rules},
    pattern::ChainKind,
};

/// All the memory that chains need. Families nest at most three deep.
pub(super) struct ChainMemory {
    branches: BranchMemory,
    tables: [ForcingTables; 3],
    inner_findings: [BestFindings; 2],
}

impl ChainMemory {
    #[expect(clippy::large_stack_arrays, reason = "a constant, copied straight to its place")]
    pub(super) const EMPTY: Self = Self {
        branches: BranchMemory::EMPTY,
        tables: [ForcingTables::EMPTY; _],
        inner_findings: [BestFindings::NONE; _],
    };

    /// Shares the memory among the levels that `family` has.
    pub(super) fn search_for(&mut self, family: ChainFamily) -> OuterSearch<'_> {
        let share = |facts, inferences, words| Share { facts, inferences, words };
        // What the outer level takes, and what the middle takes of the rest. Branches with inner
        // findings are short of words, and those without are short of facts.
        let all = share(100, 100, 100);
        let (outer, middle) = match family.inner().last() {
            None => (all, all),
            Some(inner) if inner.rules() == Rules::Linear => (share(90, 90, 90), all),
            Some(inner) if inner.inner().is_empty() => (share(35, 65, 75), all),
            Some(_) => (share(30, 50, 55), share(50, 70, 75)),
        };
        let (outer, rest) = self.branches.store().split(outer);
        let (middle, innermost) = rest.split(middle);
        let [outer_tables, middle_tables, innermost_tables] = &mut self.tables;
        let [middle_findings, innermost_findings] = &mut self.inner_findings;

        let search = ChainSearch { store: innermost, tables: innermost_tables, inner: Innermost };
        let inner = InnerSearch { search, findings: innermost_findings };
        let search = ChainSearch { store: middle, tables: middle_tables, inner };
        let inner = InnerSearch { search, findings: middle_findings };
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
    /// Offers every finding of `family` that `keeper` could keep.
    pub(super) fn find(
        &mut self,
        family: ChainFamily,
        grid: &ConstraintGrid,
        keeper: &mut Keeper<'_>,
    ) -> Result<(), StoreFull> {
        if family.rules() == Rules::Linear {
            linear::find(grid, keeper);
            return Ok(());
        }
        self.forcing(family, grid).find(keeper)
    }

    /// Puts the branches of `finding` in the store, with the reasons of every fact.
    pub(super) fn explain(
        &mut self,
        family: ChainFamily,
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
        family: ChainFamily,
        grid: &ConstraintGrid,
        finding: &ChainFinding,
    ) -> Result<Ends, StoreFull> {
        match family.rules() {
            Rules::Linear => linear::prove(grid, finding, &mut self.store),
            _ => self.forcing(family, grid).prove(finding),
        }
    }

    fn forcing<'b>(
        &'b mut self,
        family: ChainFamily,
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
    fn apply(&mut self, _: ChainFamily, _: &mut Growth<'_, '_>) -> Result<(), StoreFull> {
        Err(StoreFull)
    }
}

/// A level whose findings become offs in a branch of the level outside it.
pub(super) struct InnerSearch<'a, Inner> {
    search: ChainSearch<'a, Inner>,
    findings: &'a mut BestFindings,
}

impl<Inner: Nest> Nest for InnerSearch<'_, Inner> {
    #[inline(never)]
    fn apply(&mut self, family: ChainFamily, growth: &mut Growth<'_, '_>) -> Result<(), StoreFull> {
        let grid = &growth.grid().clone();
        self.search.find(
            family,
            grid,
            &mut Keeper::each(self.findings, grid, Techniques::all()),
        )?;

        let mut effects = ArrayVec::<StatementId, { StatementId::COUNT }>::new();
        self.findings.effects(grid).for_each(|effect| _ = effects.try_push(effect));
        sort_by_key(&mut effects, |effect| self.findings.get(effect));
        for &effect in &effects {
            if let Some(finding) = self.findings.get(effect)
                && !removals(grid, effect).all(|removal| growth.is_known(removal))
            {
                let ends = self.search.prove(family, grid, finding)?;
                let (reasons, tag) = summarise(&self.search.store, &ends, finding, growth);
                let path = self.search.store.branch(ends.first().ok_or(StoreFull)?.0).statements();
                let removals: &mut dyn Iterator<Item = Candidate> = match finding.kind {
                    ChainKind::Cycle => &mut cycle_removals(grid, path),
                    _ => &mut removals(grid, effect),
                };
                growth.add_finding(finding.technique, Some(tag), &reasons, removals)?;
            }
        }
        Ok(())
    }
}

/// The candidates that `effect` takes from its cell.
fn removals(grid: &ConstraintGrid, effect: StatementId) -> impl Iterator<Item = Candidate> {
    let Membership { constraint, bit } = effect.candidate().membership(ConstraintKind::Cell);
    constraint.members(if effect.is_on() { grid[constraint] & !bit } else { bit })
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
        for fact in branch.backwards(end) {
            hash = mix(hash ^ (fact.statement.number() as u64 + 1));
            // A cycle is read both ways round, which makes each of its links a last candidate.
            if (fact.statement.is_on() || finding.kind == ChainKind::Cycle)
                && let Some(constraint) = branch.linking_constraint(fact)
            {
                growth.add_erasures(constraint, ALL_MEMBERS, &mut reasons);
            }
        }
    }
    (reasons, ChainTag::new(hash, finding.size))
}

/// Spreads every bit of `word` over all the others.
const fn mix(word: u64) -> u64 {
    const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
    let word = (word ^ word >> 32).wrapping_mul(GOLDEN_RATIO);
    (word ^ word >> 29).wrapping_mul(GOLDEN_RATIO)
}

#[cfg(test)]
mod tests {
    use std::boxed::Box;

    use super::*;
    use crate::{board::Board, vocabulary::CellSet};

    fn position(line: &str) -> (ConstraintGrid, Board) {
        let board = Board::parse(line).unwrap();
        let used = board.used_digits();
        let open = |cell| board.get(cell).map_or(used.left_for(cell), |_| Default::default());
        (ConstraintGrid::new(open), board.solve_unique().unwrap())
    }

    #[test]
    fn a_small_store_gives_the_same_finding_or_none() {
        let (grid, _) = position(
            "34.8...59..1.........5..6....9.17..8.......2..5..6..1..2.1.3....8...9...7...8...4",
        );
        let mut memory = Box::new(ChainMemory::EMPTY);
        let mut best_with = |percent| {
            let family = ChainFamily::WithPatterns;
            let mut search = memory.search_for(family);
            let share = Share { facts: percent, inferences: percent, words: percent };
            search.store = search.store.split(share).0;
            let mut keeper = Keeper::best(CellSet::ALL, Techniques::all());
            search.find(family, &grid, &mut keeper).ok()?;
            Some(keeper.into_best().unwrap())
        };
        let best = best_with(100);
        assert!(best.is_some() && best_with(1).is_none() && best_with(16) == best);
        assert!((2..16).map(best_with).all(|found| found.is_none() || found == best));
    }

    /// No puzzle that is quick to rate needs these.
    #[test]
    fn the_deepest_families_are_sound() {
        let (grid, solution) = position(
            "1567..92.2789...5394352.7.1739.6.245485297136612.5.897894675312361..2579527..9...",
        );
        let (mut memory, mut findings) =
            (Box::new(ChainMemory::EMPTY), Box::new(BestFindings::NONE));
        for family in [
            ChainFamily::TwiceWithPatterns,
            ChainFamily::TwiceWithLinear,
            ChainFamily::TwiceWithMultiple,
        ] {
            let keeper = &mut Keeper::each(&mut findings, &grid, Techniques::all());
            assert!(memory.search_for(family).find(family, &grid, keeper).is_ok());
            assert!(findings.effects(&grid).count() > 20);
            for effect in findings.effects(&grid).map(StatementId::to_statement) {
                assert_eq!(solution.get(effect.cell) == Some(effect.digit), effect.is_on);
            }
        }
    }
}
