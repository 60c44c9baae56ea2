//! Growing the branches that a search asks for, and keeping them while there is room.

use core::mem;

use super::{Forcing, Nest, Spans};
use crate::logic::{
    chain_family::Rules,
    chains::{
        branch::Span,
        growth::Growth,
        inner_patterns,
        level::{BranchProgress, StatementFilter},
        meter::{Interrupt, Meter},
        statement::StatementId,
    },
};

impl<Inner: Nest> Forcing<'_, '_, Inner> {
    /// Empties the store and returns true, unless a search is under way.
    pub(in crate::logic::chains) fn start(&mut self) -> bool {
        let is_new = self.level.progress.task == 0;
        if is_new {
            self.level.progress.task = 1;
            self.level.common.0.fill(StatementFilter::FULL);
            self.level.spans.0.fill(Span::NONE);
            self.store.clear();
        }
        is_new
    }

    /// Empties the store in the course of a search.
    pub(super) fn forget_branches(&mut self) {
        for candidate in self.grid.candidates() {
            let span = mem::replace(&mut self.level.spans[candidate], Span::NONE);
            if !span.is_none() {
                self.level.common[candidate.cell()].retain(self.store.reached(span));
            }
        }
        self.store.clear();
    }

    /// The branches of all `cases` at once, if need be at the cost of all others. They may lack facts
    /// whose size is `size_limit` or more.
    pub(super) fn branches(
        &mut self,
        cases: &[StatementId],
        size_limit: u16,
    ) -> Result<Spans, Interrupt> {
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
        let span = if self.family.rules() == Rules::Nested {
            let span = self.grow_nested(assumption, size_limit)?;
            self.store.cut_newest(span, self.store.useful_len(size_limit))
        } else {
            let mut growth = Growth::new(self.store, self.family.rules(), self.grid);
            growth.assume(assumption)?;
            growth.advance(size_limit)?;
            growth.span()
        };
        self.meter.charge(span.len);
        if assumption.is_on() {
            self.level.spans[assumption.candidate()] = span;
        }
        Ok(span)
    }

    /// Grows a branch in which patterns, and then the inner families, are tried whenever it stalls.
    fn grow_nested(&mut self, assumption: StatementId, size_limit: u16) -> Result<Span, Interrupt> {
        let is_monotonic = self.is_monotonic();
        let BranchProgress { mut stage, followed, mut len_at_stall } =
            mem::replace(&mut self.level.progress.branch, BranchProgress::NONE);
        let mut growth = Growth::new(self.store, Rules::Nested, self.grid);
        if stage == 0 {
            growth.assume(assumption)?;
        } else {
            growth.resume(followed);
        }
        while !growth.span().is_contradicted {
            if stage == 0 {
                growth.advance(u16::MAX)?;
                inner_patterns::apply(&mut growth)?;
                self.meter.charge(Meter::SCAN);
                if is_monotonic && growth.is_stalled() {
                    // Every fact to come would rest on one that was reached since the last stall.
                    if len_at_stall > 0 && growth.useful_len(size_limit) <= len_at_stall {
                        break;
                    }
                    len_at_stall = growth.span().len;
                }
            } else if let Some(&family) = self.family.inner().get(stage - 1) {
                let outcome = self.inner.apply(family, &mut growth, self.meter);
                if outcome == Err(Interrupt::Paused) {
                    let followed = growth.followed();
                    self.level.progress.branch = BranchProgress { stage, followed, len_at_stall };
                }
                outcome?;
            } else {
                break;
            }
            stage = if growth.is_stalled() { stage + 1 } else { 0 };
        }
        Ok(growth.span())
    }
}
