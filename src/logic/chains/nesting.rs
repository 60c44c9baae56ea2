//! Searching any chain family, and using its findings inside the branch of another.

use arrayvec::ArrayVec;

use super::{
    branch::{ChainTag, Ends},
    constraint::{ALL_MEMBERS, ConstraintGrid, ConstraintKind, Membership},
    fact_set::FactSet,
    finding::{ChainFinding, cycle_removals},
    forcing::{Forcing, Nest},
    growth::Growth,
    keeper::{BestFindings, Keeper},
    keyed::Numbered,
    level::{LevelMemory, Progress},
    linear,
    meter::{Interrupt, Meter},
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
    levels: [LevelMemory; 3],
    inner_findings: [BestFindings; 2],
}

impl ChainMemory {
    #[expect(clippy::large_stack_arrays, reason = "a constant, copied straight to its place")]
    pub(super) const EMPTY: Self = Self {
        branches: BranchMemory::EMPTY,
        levels: [LevelMemory::EMPTY; _],
        inner_findings: [BestFindings::NONE; _],
    };

    /// Gives up any search that has paused.
    pub(super) fn restart(&mut self) {
        self.levels.iter_mut().for_each(|level| level.progress = Progress::NONE);
    }

    /// Shares `percent` of the room for branches among the levels that `family` has.
    pub(super) fn search_for(&mut self, family: ChainFamily, percent: usize) -> OuterSearch<'_> {
        let share = |facts, inferences, words| Share { facts, inferences, words };
        // What the outer level takes, and what the middle takes of the rest. Branches with inner
        // findings are short of words, and those without are short of facts.
        let all = share(100, 100, 100);
        let (outer, middle) = match family.inner().last() {
            None => (all, all),
            Some(inner) if inner.rules() == Rules::Linear => (share(90, 90, 90), all),
            Some(inner) if inner.rules() == Rules::Multiple => (share(70, 75, 80), all),
            Some(inner) if inner.inner().is_empty() => (share(35, 65, 75), all),
            Some(_) => (share(30, 50, 55), share(50, 70, 75)),
        };
        let (room, _) = self.branches.store().split(share(percent, percent, percent));
        let (outer, rest) = room.split(outer);
        let (middle, innermost) = rest.split(middle);
        let [outer_level, middle_level, innermost_level] = &mut self.levels;
        let [middle_findings, innermost_findings] = &mut self.inner_findings;

        let search = ChainSearch::new(innermost, innermost_level, Innermost);
        let inner = InnerSearch { search, findings: innermost_findings };
        let search = ChainSearch::new(middle, middle_level, inner);
        let inner = InnerSearch { search, findings: middle_findings };
        ChainSearch::new(outer, outer_level, inner)
    }
}

pub(super) type OuterSearch<'a> = ChainSearch<'a, InnerSearch<'a, InnerSearch<'a, Innermost>>>;

/// One level of nesting, with those inside it.
pub(super) struct ChainSearch<'a, Inner> {
    pub(super) store: BranchStore<'a>,
    /// Whether it is known that no easier technique applies. That lets a search skip some work.
    pub(super) is_cleared: bool,
    level: &'a mut LevelMemory,
    inner: Inner,
}

impl<'a, Inner: Nest> ChainSearch<'a, Inner> {
    fn new(mut store: BranchStore<'a>, level: &'a mut LevelMemory, inner: Inner) -> Self {
        store.usage = level.progress.usage;
        Self { store, is_cleared: false, level, inner }
    }

    /// Offers every finding of `family` that `keeper` could keep.
    pub(super) fn find(
        &mut self,
        family: ChainFamily,
        grid: &ConstraintGrid,
        keeper: &mut Keeper<'_>,
        meter: &mut Meter,
    ) -> Result<(), Interrupt> {
        meter.check()?;
        if family.rules() == Rules::Linear {
            keeper.clear(grid);
            linear::find(grid, keeper, meter);
        } else {
            self.forcing(family, grid, meter, |forcing| {
                if forcing.start() {
                    keeper.clear(grid);
                }
                forcing.find(keeper)
            })?;
        }
        meter.charge(Meter::SCAN);
        Ok(())
    }

    /// Puts the branches of `finding` in the store, with the reasons of every fact.
    pub(super) fn explain(
        &mut self,
        family: ChainFamily,
        grid: &ConstraintGrid,
        finding: &ChainFinding,
        meter: &mut Meter,
    ) -> Result<Ends, Interrupt> {
        self.store.keep_reasons();
        self.forcing(family, grid, meter, |forcing| _ = forcing.start());
        self.prove(family, grid, finding, meter)
    }

    /// Puts the branches of `finding` in the store, straight after the search that found it.
    fn prove(
        &mut self,
        family: ChainFamily,
        grid: &ConstraintGrid,
        finding: &ChainFinding,
        meter: &mut Meter,
    ) -> Result<Ends, Interrupt> {
        meter.check()?;
        let ends = match family.rules() {
            Rules::Linear => linear::prove(grid, finding, &mut self.store)?,
            _ => self.forcing(family, grid, meter, |forcing| forcing.prove(finding))?,
        };
        meter.charge(Meter::SCAN);
        Ok(ends)
    }

    /// Does some work on forcing chains, and notes how much of the store that leaves in use.
    fn forcing<T>(
        &mut self,
        family: ChainFamily,
        grid: &ConstraintGrid,
        meter: &mut Meter,
        work: impl FnOnce(&mut Forcing<'_, 'a, Inner>) -> T,
    ) -> T {
        let Self { ref mut store, is_cleared, ref mut level, ref mut inner } = *self;
        let outcome = work(&mut Forcing { family, grid, is_cleared, store, level, inner, meter });
        level.progress.usage = store.usage;
        outcome
    }
}

/// The level below the last, which no family of the table reaches.
pub(super) struct Innermost;

impl Nest for Innermost {
    fn apply(
        &mut self,
        _: ChainFamily,
        _: &mut Growth<'_, '_>,
        _: &mut Meter,
    ) -> Result<(), Interrupt> {
        Err(Interrupt::StoreFull)
    }
}

/// A level whose findings become offs in a branch of the level outside it.
pub(super) struct InnerSearch<'a, Inner> {
    search: ChainSearch<'a, Inner>,
    findings: &'a mut BestFindings,
}

impl<Inner: Nest> Nest for InnerSearch<'_, Inner> {
    #[inline(never)]
    fn apply(
        &mut self,
        family: ChainFamily,
        growth: &mut Growth<'_, '_>,
        meter: &mut Meter,
    ) -> Result<(), Interrupt> {
        let outcome = self.add_findings(family, growth, meter);
        if outcome != Err(Interrupt::Paused) {
            self.search.level.progress = Progress::NONE;
        }
        outcome
    }
}

impl<Inner: Nest> InnerSearch<'_, Inner> {
    fn add_findings(
        &mut self,
        family: ChainFamily,
        growth: &mut Growth<'_, '_>,
        meter: &mut Meter,
    ) -> Result<(), Interrupt> {
        let (grid, in_use) = (&growth.grid().clone(), self.search.level.progress.finding);
        if in_use == 0 {
            let keeper = &mut Keeper::each(self.findings, Techniques::all());
            self.search.find(family, grid, keeper, meter)?;
        }

        let mut effects = ArrayVec::<StatementId, { StatementId::COUNT }>::new();
        self.findings.effects(grid).for_each(|effect| _ = effects.try_push(effect));
        sort_by_key(&mut effects, |effect| self.findings.get(effect));
        for (number, &effect) in (1..).zip(&effects).skip_while(|&(number, _)| number < in_use) {
            if let Some(finding) = self.findings.get(effect)
                && !removals(grid, effect).all(|removal| growth.is_known(removal))
            {
                self.search.level.progress.finding = number;
                let ends = self.search.prove(family, grid, finding, meter)?;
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
        branch.visit_backwards(end, |fact| {
            hash = mix(hash ^ (fact.statement.number() as u64 + 1));
            // A cycle is read both ways round, which makes each of its links a last candidate.
            if (fact.statement.is_on() || finding.kind == ChainKind::Cycle)
                && let Some(constraint) = branch.linking_constraint(fact)
            {
                growth.add_erasures(constraint, ALL_MEMBERS, &mut reasons);
            }
        });
    }
    (reasons, ChainTag::new(hash, finding.size))
}

/// Spreads every bit of `word` over all the others.
const fn mix(word: u64) -> u64 {
    const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
    let word = (word ^ word >> 32).wrapping_mul(GOLDEN_RATIO);
    (word ^ word >> 29).wrapping_mul(GOLDEN_RATIO)
}
