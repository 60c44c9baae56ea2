//! Forcing chains: Nishio, multiple, dynamic and nested. They compare whole branches.

use arrayvec::ArrayVec;

use super::{
    branch::{Ends, Span},
    constraint::{ConstraintGrid, ConstraintKind, are_several},
    finding::{ChainFinding, rate},
    growth::Growth,
    inner_patterns,
    keeper::Keeper,
    keyed::Keyed,
    short_list::ShortList,
    statement::{Candidate, PerCandidate, PerStatement, StatementId},
    store::{BranchStore, StoreFull},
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
    fn apply(&mut self, family: ChainFamily, growth: &mut Growth<'_, '_>) -> Result<(), StoreFull>;
}

/// How many branches of a comparison have reached a statement, and its sizes there.
#[derive(Clone, Copy)]
struct Tally {
    branches: u16,
    size: u16,
}

/// The tables of one level of nesting.
pub(super) struct ForcingTables {
    /// The branch of each candidate's on, if it is in the store. A cell and three houses use it.
    spans: PerCandidate<Span>,
    /// All zero between comparisons.
    tallies: PerStatement<Tally>,
}

impl ForcingTables {
    pub(super) const EMPTY: Self =
        Self { spans: Keyed([Span::NONE; _]), tallies: Keyed([Tally { branches: 0, size: 0 }; _]) };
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
    pub(super) tables: &'a mut ForcingTables,
    pub(super) inner: &'a mut Inner,
}

impl<Inner: Nest> Forcing<'_, '_, Inner> {
    /// Offers every finding that `keeper` could keep.
    pub(super) fn find(&mut self, keeper: &mut Keeper<'_>) -> Result<(), StoreFull> {
        self.forget_branches();
        let (grid, rules) = (self.grid, self.family.rules());
        let fewest = if rules == Rules::Multiple { 3 } else { 2 };
        let in_cell = |start: Candidate| grid[start.constraint(ConstraintKind::Cell)].count_ones();
        // One digit's houses share their branches, so this order regrows few if the store fills.
        for digit in Digit::ALL {
            for start in grid.candidates_of(digit).filter(|&start| in_cell(start) >= fewest) {
                if rules != Rules::Multiple {
                    let has_doubles = rules != Rules::Nishio && in_cell(start) > 2;
                    self.try_on_and_off(start, has_doubles, keeper)?;
                }
                for kind in ConstraintKind::HOUSES {
                    self.try_cases(start, kind, keeper)?;
                }
            }
        }
        for start in grid.candidates().filter(|&start| in_cell(start) >= fewest) {
            self.try_cases(start, ConstraintKind::Cell, keeper)?;
        }
        Ok(())
    }

    /// Puts the branches of `finding` in the store. Those that `find` left there are used again,
    /// unless they have been [forgotten](Self::forget_branches).
    pub(super) fn prove(&mut self, finding: &ChainFinding) -> Result<Ends, StoreFull> {
        let cases = match (finding.case_constraint(), finding.kind) {
            (Some(kind), _) => self.cases(finding.start, kind),
            (None, ChainKind::Double) => {
                ShortList::from_iter([finding.start.on(), finding.start.off()])
            }
            (None, _) => ShortList::from_iter([finding.conclusion.opposite()]),
        };
        let spans = self.branches(&cases, finding.size)?;
        Ok(self.ends(&spans, finding))
    }

    pub(super) fn forget_branches(&mut self) {
        self.store.clear();
        self.grid.candidates().for_each(|candidate| self.tables.spans[candidate] = Span::NONE);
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

    /// Looks for what all candidates of one of the constraints of `start` share, if it is their first.
    fn try_cases(
        &mut self,
        start: Candidate,
        kind: ConstraintKind,
        keeper: &mut Keeper<'_>,
    ) -> Result<(), StoreFull> {
        let place = start.membership(kind);
        let members = self.grid[place.constraint];
        let is_first = members & (place.bit - 1) == 0;
        if self.family.rules() == Rules::Nishio || !is_first || !are_several(members) {
            return Ok(());
        }
        let spans = self.branches(&self.cases(start, kind), self.size_limit(keeper))?;
        let shape = if kind == ConstraintKind::Cell { ChainKind::Cell } else { ChainKind::House };
        self.compare(&spans, self.draft(shape, start, (kind as u16) << CONSTRAINT_SHIFT), keeper)
    }

    /// Looks for a contradiction from each side of `start`, and for what both sides share.
    fn try_on_and_off(
        &mut self,
        start: Candidate,
        has_doubles: bool,
        keeper: &mut Keeper<'_>,
    ) -> Result<(), StoreFull> {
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
        let (tallies, limit) = (&mut self.tables.tallies, keeper.largest_size(draft.technique));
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
        let mut outcome = Ok(());
        for (position, &fact) in (0..).zip(facts) {
            let tally = &mut self.tables.tallies[fact.statement];
            let (branches, size) = (core::mem::take(&mut tally.branches), tally.size);
            if is_any_shared && usize::from(branches) == spans.len() && size < limit {
                let sequence =
                    draft.sequence | u16::from(!fact.statement.is_on()) << OFF_SHIFT | position;
                let (size, conclusion) = (size + branch.size(fact), fact.statement);
                let finding = ChainFinding { size, sequence, conclusion, ..draft };
                outcome = outcome.and(self.offer(spans, finding, keeper));
            }
        }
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
    fn branches(&mut self, cases: &[StatementId], size_limit: u16) -> Result<Spans, StoreFull> {
        let mut may_forget = true;
        'again: loop {
            let mut spans = Spans::default();
            for &case in cases {
                let known = self.tables.spans[case.candidate()];
                let span = if case.is_on() && !known.is_none() {
                    Ok(known)
                } else {
                    self.grow(case, size_limit)
                };
                match span {
                    Ok(span) => spans.push(span),
                    Err(StoreFull) if core::mem::take(&mut may_forget) => {
                        self.forget_branches();
                        continue 'again;
                    }
                    Err(StoreFull) => return Err(StoreFull),
                }
            }
            return Ok(spans);
        }
    }

    #[inline(never)]
    fn grow(&mut self, assumption: StatementId, size_limit: u16) -> Result<Span, StoreFull> {
        let mut growth = Growth::new(self.store, self.family.rules(), self.grid);
        growth.assume(assumption)?;
        if self.family.rules() == Rules::Nested {
            // An inner finding can be small however late it comes, so there is no stopping early.
            loop {
                growth.advance(u16::MAX)?;
                inner_patterns::apply(&mut growth)?;
                for &family in self.family.inner() {
                    if growth.is_stalled() {
                        self.inner.apply(family, &mut growth)?;
                    }
                }
                if growth.is_stalled() || growth.span().is_contradicted {
                    break;
                }
            }
        } else {
            growth.advance(size_limit)?;
        }
        let span = growth.span();
        if assumption.is_on() {
            self.tables.spans[assumption.candidate()] = span;
        }
        Ok(span)
    }
}
