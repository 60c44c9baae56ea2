//! Forcing chains: Nishio, multiple, dynamic and nested. They compare whole branches.

mod branches;

use core::iter;

use super::{
    branch::{Ends, Span},
    constraint::{ConstraintGrid, ConstraintKind},
    finding::{ChainFinding, rate},
    growth::Growth,
    keeper::Keeper,
    keyed::Keyed,
    level::{LevelMemory, StatementFilter},
    meter::{Interrupt, Meter},
    short_list::ShortList,
    sieve,
    statement::{Candidate, PerStatement, StatementId},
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
    fn apply(
        &mut self,
        family: ChainFamily,
        growth: &mut Growth<'_, '_>,
        meter: &mut Meter,
    ) -> Result<(), Interrupt>;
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
    /// Whether it is known that no easier technique applies in `grid`.
    pub(super) is_cleared: bool,
    pub(super) store: &'a mut BranchStore<'store>,
    pub(super) level: &'a mut LevelMemory,
    pub(super) inner: &'a mut Inner,
    pub(super) meter: &'a mut Meter,
}

impl<Inner: Nest> Forcing<'_, '_, Inner> {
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
            self.make_room(tasks);
            for start in grid.candidates_of(digit).filter(|&start| in_cell(start) >= fewest) {
                for kind in ConstraintKind::HOUSES {
                    if cases.is_first_of_several(start, kind) && self.level.progress.is_due(tasks) {
                        self.try_cases(start, kind, keeper)?;
                    }
                }
                if rules != Rules::Multiple && self.level.progress.is_due(tasks) {
                    let has_doubles = rules != Rules::Nishio && in_cell(start) > 2;
                    self.try_on_and_off(start, has_doubles, keeper)?;
                }
            }
        }
        self.make_room(tasks);
        for start in ConstraintKind::Cell.constraints().filter_map(|it| cases.members(it).next()) {
            if in_cell(start) >= fewest
                && self.level.progress.is_due(tasks)
                && (self.level.common[start.cell()] != StatementFilter::EMPTY
                    || self.level.progress.is_mid_branch())
            {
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

    /// If the store is too small for all branches, empties it now rather than amid the next `tasks`.
    fn make_room(&mut self, tasks: &mut u16) {
        if self.level.progress.is_due(tasks) && self.level.progress.has_filled {
            self.forget_branches();
        }
    }

    /// Whether a nested branch is sure to reach all that one with fewer offs reaches.
    ///
    /// Inner multiple chains break this, since they pass over a house whose first cell has come down
    /// to two candidates. So does an inner finding that is ignored since it holds in `grid` itself.
    const fn is_monotonic(&self) -> bool {
        use ChainFamily::{WithDynamic, WithLinear, WithPatterns};
        self.is_cleared && matches!(self.family, WithPatterns | WithLinear | WithDynamic)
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
        let tries_off = self.is_off_promising(start);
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

    /// False if the off of `start` can lead neither to a contradiction, nor to what its on leads to.
    fn is_off_promising(&self, start: Candidate) -> bool {
        if self.family.rules() != Rules::Nested {
            let has_partner = |kind| self.grid.only_rival(start, kind).is_some();
            return ConstraintKind::ALL.into_iter().any(has_partner);
        }
        let on = self.level.spans[start];
        if !self.is_monotonic() || on.is_none() || self.level.progress.is_mid_branch() {
            return true;
        }
        // The on of a rival turns `start` off, so its branch has all that this off leads to.
        let rivals = ConstraintKind::ALL.into_iter().flat_map(|kind| self.grid.rivals(start, kind));
        let bounds = rivals.map(|rival| self.level.spans[rival]).filter(|span| span.is_complete());
        self.share_any(iter::once(on).chain(bounds), &mut Keyed([0; _]))
    }

    /// Whether any statement is in all of the branches. If so, the `counts` of those, and of no others,
    /// have gone from 0 to the number of branches.
    fn share_any(&self, spans: impl Iterator<Item = Span>, counts: &mut PerStatement<u8>) -> bool {
        (0..).zip(spans).all(|(earlier, span)| {
            self.store.reached(span).iter().fold(false, |is_any_shared, fact| {
                let is_shared = counts[fact.statement] == earlier;
                counts[fact.statement] += u8::from(is_shared);
                is_any_shared | is_shared
            })
        })
    }

    /// Offers each statement that all of the branches reach.
    #[inline(never)] // Keeps its tables off the stack while branches grow.
    fn compare(
        &mut self,
        spans: &[Span],
        draft: ChainFinding,
        keeper: &mut Keeper<'_>,
    ) -> Result<(), StoreFull> {
        let Some(&first) = spans.first() else { return Ok(()) };
        self.meter.charge(first.len);
        let counts = &mut Keyed([0; _]);
        if !self.share_any(spans.iter().copied(), counts) {
            return Ok(());
        }
        let (branch, mut sizes): (_, PerStatement<u16>) = (self.store.branch(first), Keyed([0; _]));
        for &fact in spans.iter().flat_map(|&span| self.store.reached(span)) {
            sizes[fact.statement] += branch.size(fact);
        }
        let limit = self.size_limit(keeper);
        for (position, fact) in (0..).zip(self.store.reached(first)) {
            let (conclusion, size) = (fact.statement, sizes[fact.statement]);
            if usize::from(counts[conclusion]) == spans.len() && size <= limit {
                let sequence =
                    draft.sequence | u16::from(!conclusion.is_on()) << OFF_SHIFT | position;
                self.offer(spans, ChainFinding { size, sequence, conclusion, ..draft }, keeper)?;
                // It may have had inner chains to add up.
                self.meter.charge(8);
            }
        }
        Ok(())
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
            let inner_size = self.store.inner_size(&self.ends(spans, &finding))?;
            finding.size = finding.size.saturating_add(inner_size);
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
}
