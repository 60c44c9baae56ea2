//! Forcing chains: Nishio, multiple, dynamic and nested. They compare whole branches.

use arrayvec::ArrayVec;

use super::{
    branch::{Ends, Span},
    constraint::{ConstraintGrid, ConstraintKind},
    finding::{ChainFinding, rate},
    growth::Growth,
    inner_patterns,
    keeper::Keeper,
    keyed::Keyed,
    meter::{Interrupt, Meter},
    short_list::ShortList,
    sieve,
    statement::{Candidate, PerCandidate, PerStatement, StatementId},
    store::{BranchStore, StoreFull, Usage},
};
use crate::{
    logic::{
        chain_family::{ChainFamily, Rules},
        pattern::ChainKind,
    },
    vocabulary::Digit,
};

/// Applies a family inside a stalled branch. Each level of nesting is a type of its own, so no
/// function calls itself.
pub(super) trait Nest {
    fn apply(
        &mut self,
        family: ChainFamily,
        growth: &mut Growth<'_, '_>,
        meter: &mut Meter,
    ) -> Result<(), Interrupt>;
}

/// How many branches of a comparison have reached a statement, and its sizes there.
#[derive(Clone, Copy)]
struct Tally {
    branches: u16,
    size: u16,
}

/// What one level of nesting keeps beside its store.
pub(super) struct Level {
    /// The branch of each candidate's on, if it is in the store. A cell and three houses use it.
    spans: PerCandidate<Span>,
    /// All zero between comparisons.
    tallies: PerStatement<Tally>,
    pub(super) progress: Progress,
}

impl Level {
    pub(super) const EMPTY: Self = Self {
        spans: Keyed([Span::NONE; _]),
        tallies: Keyed([Tally { branches: 0, size: 0 }; _]),
        progress: Progress::NONE,
    };
}

/// How far a level has got. After a pause, each level makes the same call again, and skips what this
/// says is done.
#[derive(Clone, Copy)]
pub(super) struct Progress {
    pub(super) usage: Usage,
    /// The number of the task in hand, counting from 1, or 0 before a search has started.
    task: u16,
    /// Whether the store has been full in this search, and in this task.
    has_filled: bool,
    has_filled_in_task: bool,
    /// If a branch is waiting for an inner family: which, counting from 1, and how many of its facts
    /// it has followed.
    stage: usize,
    followed: u16,
    /// Once an inner search is over, the number of the finding that is being used, counting from 1.
    pub(super) finding: u16,
}

impl Progress {
    pub(super) const NONE: Self = Self {
        usage: Usage::NONE,
        task: 0,
        has_filled: false,
        has_filled_in_task: false,
        stage: 0,
        followed: 0,
        finding: 0,
    };

    /// Counts one more of the `tasks`, and returns whether it is still to do.
    fn is_due(&mut self, tasks: &mut u16) -> bool {
        *tasks += 1;
        self.task = self.task.max(*tasks);
        self.task == *tasks
    }
}

/// The assumptions that a finding starts from, of which one must be true.
type Cases = ShortList<StatementId>;
type Spans = ShortList<Span>;

/// Sukaku Explainer breaks ties by the kind of constraint that the cases come from, then takes ons
/// before offs, then the conclusion that the first branch reaches first. These shifts pack the three
/// into a finding's `sequence`.
const OFF_SHIFT: u32 = 10;
const CONSTRAINT_SHIFT: u32 = 11;

impl ChainFinding {
    /// The constraint whose candidates are the cases, for a cell's or a house's finding.
    pub(super) fn case_constraint(&self) -> Option<ConstraintKind> {
        let kind = ConstraintKind::ALL.get(usize::from(self.sequence >> CONSTRAINT_SHIFT)).copied();
        kind.filter(|_| matches!(self.kind, ChainKind::Cell | ChainKind::House))
    }
}

/// The search of one family in one position.
pub(super) struct Forcing<'a, 'store, Inner> {
    pub(super) family: ChainFamily,
    pub(super) grid: &'a ConstraintGrid,
    pub(super) store: &'a mut BranchStore<'store>,
    pub(super) level: &'a mut Level,
    pub(super) inner: &'a mut Inner,
    pub(super) meter: &'a mut Meter,
}

impl<Inner: Nest> Forcing<'_, '_, Inner> {
    /// Empties the store and returns true, unless a search is under way.
    pub(super) fn start(&mut self) -> bool {
        let is_new = self.level.progress.task == 0;
        if is_new {
            self.level.progress.task = 1;
            self.forget_branches();
        }
        is_new
    }

    /// Offers every finding that `keeper` could keep.
    pub(super) fn find(&mut self, keeper: &mut Keeper<'_>) -> Result<(), Interrupt> {
        let (grid, rules) = (self.grid, self.family.rules());
        // The constraints whose candidates are worth comparing.
        let cases = match rules {
            Rules::Nishio => &ConstraintGrid::EMPTY,
            Rules::Multiple => &sieve::promising_cases(grid),
            _ => grid,
        };
        if rules == Rules::Multiple && cases.0 == ConstraintGrid::EMPTY.0 {
            return Ok(());
        }
        let fewest = if rules == Rules::Multiple { 3 } else { 2 };
        let in_cell = |start: Candidate| grid[start.constraint(ConstraintKind::Cell)].count_ones();
        let tasks = &mut 0;
        // One digit's houses share their branches, so this order regrows few if the store fills.
        for digit in Digit::ALL {
            if self.level.progress.is_due(tasks) && self.level.progress.has_filled {
                self.forget_branches();
            }
            for start in grid.candidates_of(digit).filter(|&start| in_cell(start) >= fewest) {
                if rules != Rules::Multiple && self.level.progress.is_due(tasks) {
                    let has_doubles = rules != Rules::Nishio && in_cell(start) > 2;
                    self.try_on_and_off(start, has_doubles, keeper)?;
                }
                for kind in ConstraintKind::HOUSES {
                    if cases.is_first_of_several(start, kind) && self.level.progress.is_due(tasks) {
                        self.try_cases(start, kind, keeper)?;
                    }
                }
            }
        }
        for start in ConstraintKind::Cell.constraints().filter_map(|it| cases.members(it).next()) {
            if in_cell(start) >= fewest && self.level.progress.is_due(tasks) {
                self.try_cases(start, ConstraintKind::Cell, keeper)?;
            }
        }
        Ok(())
    }

    /// Puts the branches of `finding` in the store. Those that `find` left there are used again.
    pub(super) fn prove(&mut self, finding: &ChainFinding) -> Result<Ends, Interrupt> {
        let cases = match (finding.case_constraint(), finding.kind) {
            (Some(kind), _) => self.cases(finding.start, kind),
            (None, ChainKind::Double) => {
                ShortList::from_iter([finding.start.on(), finding.start.off()])
            }
            (None, _) => ShortList::from_iter([finding.conclusion.opposite()]),
        };
        // The branches stay in the store for larger findings, so they must not be cut short.
        let spans = self.branches(&cases, u16::MAX)?;
        Ok(self.ends(&spans, finding))
    }

    fn forget_branches(&mut self) {
        self.store.clear();
        self.grid.candidates().for_each(|candidate| self.level.spans[candidate] = Span::NONE);
    }

    fn cases(&self, start: Candidate, kind: ConstraintKind) -> Cases {
        self.grid.members(start.constraint(kind)).map(Candidate::on).collect()
    }

    fn size_limit(&self, keeper: &Keeper<'_>) -> u16 {
        keeper.largest_size(self.family.technique())
    }

    /// A finding that is yet to be given its conclusion and size.
    fn draft(&self, kind: ChainKind, start: Candidate, sequence: u16) -> ChainFinding {
        let technique = self.family.technique();
        let (rating, precedence, conclusion) = (technique.rating(), kind as u8, start.on());
        ChainFinding { rating, size: 0, precedence, start, sequence, conclusion, kind, technique }
    }

    /// Looks for what all candidates of one of the constraints of `start` share.
    fn try_cases(
        &mut self,
        start: Candidate,
        kind: ConstraintKind,
        keeper: &mut Keeper<'_>,
    ) -> Result<(), Interrupt> {
        let spans = self.branches(&self.cases(start, kind), self.size_limit(keeper))?;
        let shape = if kind == ConstraintKind::Cell { ChainKind::Cell } else { ChainKind::House };
        let draft = self.draft(shape, start, (kind as u16) << CONSTRAINT_SHIFT);
        Ok(self.compare(&spans, draft, keeper)?)
    }

    /// Looks for a contradiction from each side of `start`, and for what both sides share.
    fn try_on_and_off(
        &mut self,
        start: Candidate,
        has_doubles: bool,
        keeper: &mut Keeper<'_>,
    ) -> Result<(), Interrupt> {
        let has_partner = |kind| self.grid.only_rival(start, kind).is_some();
        let tries_off = self.family.rules() == Rules::Nested
            || ConstraintKind::ALL.into_iter().any(has_partner);
        let cases: &[_] = if tries_off { &[start.on(), start.off()] } else { &[start.on()] };
        let spans = self.branches(cases, self.size_limit(keeper))?;
        for (sequence, (case, &span)) in (0..).zip(cases.iter().zip(spans.iter())) {
            if span.is_contradicted {
                let mut finding = self.draft(ChainKind::Contradiction, start, sequence);
                finding.conclusion = case.opposite();
                let branch = self.store.branch(span);
                let ends = self.ends(&[span], &finding);
                finding.size = ends.iter().map(|&(_, end)| branch.size(branch.fact(end))).sum();
                self.offer(&[span], finding, keeper)?;
            }
        }
        if tries_off {
            if has_doubles {
                self.compare(&spans, self.draft(ChainKind::Double, start, 0), keeper)?;
            }
            self.store.discard_newest();
        }
        Ok(())
    }

    /// Offers each statement that all of the branches reach.
    fn compare(
        &mut self,
        spans: &[Span],
        draft: ChainFinding,
        keeper: &mut Keeper<'_>,
    ) -> Result<(), StoreFull> {
        let Some((&first, others)) = spans.split_first() else { return Ok(()) };
        let (tallies, limit) = (&mut self.level.tallies, keeper.largest_size(draft.technique));
        let (facts, branch) = (self.store.reached(first), self.store.branch(first));
        for fact in facts {
            tallies[fact.statement] = Tally { branches: 1, size: 0 };
        }
        let is_any_shared = (1..).zip(others).all(|(branches, &span)| {
            let mut is_any_left = false;
            for &fact in self.store.reached(span) {
                let tally = &mut tallies[fact.statement];
                if tally.branches == branches {
                    *tally = Tally { branches: branches + 1, size: tally.size + branch.size(fact) };
                    is_any_left |= tally.size < limit;
                }
            }
            is_any_left
        });
        let (mut outcome, mut offers) = (Ok(()), 0);
        for (position, &fact) in (0..).zip(facts) {
            let tally = &mut self.level.tallies[fact.statement];
            let (branches, size) = (core::mem::take(&mut tally.branches), tally.size);
            if is_any_shared && usize::from(branches) == spans.len() && size < limit {
                let sequence =
                    draft.sequence | u16::from(!fact.statement.is_on()) << OFF_SHIFT | position;
                let (size, conclusion) = (size + branch.size(fact), fact.statement);
                let finding = ChainFinding { size, sequence, conclusion, ..draft };
                outcome = outcome.and(self.offer(spans, finding, keeper));
                offers += 1;
            }
        }
        // Each offer may have inner chains to add up.
        self.meter.charge(first.len + 8 * offers);
        outcome
    }

    /// Offers a finding whose size so far leaves out its inner chains.
    fn offer(
        &self,
        spans: &[Span],
        mut finding: ChainFinding,
        keeper: &mut Keeper<'_>,
    ) -> Result<(), StoreFull> {
        finding.rating = rate(finding.technique, finding.size);
        let effect = finding.effect(self.grid);
        if !self.family.inner().is_empty() && keeper.wants(&finding, effect) {
            finding.size =
                finding.size.saturating_add(self.inner_size(&self.ends(spans, &finding))?);
            finding.rating = rate(finding.technique, finding.size);
        }
        keeper.offer(&finding, effect);
        Ok(())
    }

    fn ends(&self, spans: &[Span], finding: &ChainFinding) -> Ends {
        let end_at = |span, statement| (span, self.store.branch(span).position_of(statement));
        match spans {
            &[span] => {
                let last = self.store.branch(span).fact(span.last_position());
                let disputed = last.statement.candidate();
                ShortList::from_iter([end_at(span, disputed.on()), end_at(span, disputed.off())])
            }
            _ => spans.iter().map(|&span| end_at(span, finding.conclusion)).collect(),
        }
    }

    /// The sizes of the distinct inner chains that `ends` rest on, added up.
    #[inline(never)]
    fn inner_size(&self, ends: &Ends) -> Result<u16, StoreFull> {
        let (mut counted, mut size) = (ArrayVec::<u64, 512>::new(), 0_u16);
        for &(span, end) in ends.iter() {
            let branch = self.store.branch(span);
            for position in branch.support(end).positions() {
                if let Some(chain) = branch.inner_chain(branch.fact(position))
                    && !counted.contains(&chain.hash())
                {
                    counted.try_push(chain.hash()).map_err(|_| StoreFull)?;
                    size = size.saturating_add(chain.size());
                }
            }
        }
        Ok(size)
    }

    /// The branches of all `cases` at once, if need be at the cost of all others.
    fn branches(&mut self, cases: &[StatementId], size_limit: u16) -> Result<Spans, Interrupt> {
        self.meter.check()?;
        'again: loop {
            let mut spans = Spans::default();
            for &case in cases {
                let known = self.level.spans[case.candidate()];
                let span = if case.is_on() && !known.is_none() {
                    Ok(known)
                } else {
                    self.grow(case, size_limit)
                };
                let progress = &mut self.level.progress;
                if span.is_err_and(|it| it == Interrupt::StoreFull) && !progress.has_filled_in_task
                {
                    (progress.has_filled, progress.has_filled_in_task) = (true, true);
                    self.forget_branches();
                    continue 'again;
                }
                spans.push(span?);
            }
            self.level.progress.has_filled_in_task = false;
            return Ok(spans);
        }
    }

    #[inline(never)]
    fn grow(&mut self, assumption: StatementId, size_limit: u16) -> Result<Span, Interrupt> {
        let progress = &mut self.level.progress;
        let mut stage = core::mem::take(&mut progress.stage);
        let mut growth = Growth::new(self.store, self.family.rules(), self.grid);
        if stage == 0 {
            growth.assume(assumption)?;
        } else {
            growth.resume(progress.followed);
        }
        if self.family.rules() == Rules::Nested {
            // An inner finding can be small however late it comes, so there is no stopping early.
            while !growth.span().is_contradicted {
                if stage == 0 {
                    growth.advance(u16::MAX)?;
                    inner_patterns::apply(&mut growth)?;
                    self.meter.charge(Meter::SCAN);
                } else if let Some(&family) = self.family.inner().get(stage - 1) {
                    let outcome = self.inner.apply(family, &mut growth, self.meter);
                    if outcome == Err(Interrupt::Paused) {
                        (progress.stage, progress.followed) = (stage, growth.followed());
                    }
                    outcome?;
                } else {
                    break;
                }
                stage = if growth.is_stalled() { stage + 1 } else { 0 };
            }
        } else {
            growth.advance(size_limit)?;
        }
        let span = growth.span();
        self.meter.charge(span.len);
        if assumption.is_on() {
            self.level.spans[assumption.candidate()] = span;
        }
        Ok(span)
    }
}
