//! Counting solutions without visiting each one.
//!
//! A *plan* for a stack says which digits are in each column of each of its boxes. Given a plan for
//! every stack, the columns are all complete, so the bands can be filled independently and their
//! counts multiply. The total is the sum of those products.
//!
//! | Module | Job |
//! |---|---|
//! | [`split`] | Three sets of digits in a word |
//! | [`mod@column`], [`stack`] | Listing the plans |
//! | [`band`] | Filling a band, for two stacks' plans and all of the third's at once |
//! | [`last_stack`] | The sum over the third stack's plans |
//! | [`race`] | Enumerating instead, where that is quicker |
#![allow(clippy::large_stack_arrays, reason = "there is no heap, and the docs give the size")]

mod band;
mod column;
mod last_stack;
mod race;
mod split;
mod stack;

use core::ops::ControlFlow;

use arrayvec::ArrayVec;

use self::{
    band::{Band, Scratch},
    last_stack::LastStack,
    race::Race,
    split::SplitList,
    stack::{ColumnSplits, Plan},
};
use super::{backend::Backend, portable, solutions::Solutions, start::Start};
use crate::target::SMALL_PROCESSOR;

/// Up to this limit, a count would seldom repay setting it up.
const SMALL_LIMIT: u64 = 4096;

/// The solutions that are enumerated first, which takes about as long as setting up a count.
pub(super) const HEAD_START: u64 = 1000;

/// The plans of the second stack are taken this many at a time.
const SECONDS: usize = 512;

/// The work of coming to a plan, whether it fits or not.
const WORK_PER_PLAN: usize = 64;

/// Whether to use [`solutions`] for this `limit`, and not just enumerate.
#[inline]
pub(super) const fn suits(limit: u64) -> bool {
    !SMALL_PROCESSOR && limit > SMALL_LIMIT
}

/// Counts the solutions of `start` up to `limit`.
pub(super) fn solutions(backend: Backend, start: Start<'_>, limit: u64) -> u64 {
    if backend.vectors.is_none() {
        // This search cannot be resumed, but is quicker than the one in `Solutions`.
        let found = portable::search(start, HEAD_START, None);
        if found < HEAD_START {
            return found;
        }
    }
    run_race(backend, start, limit, HEAD_START)
}

/// As [`solutions`], where at least [`HEAD_START`] have been found already.
pub(super) fn many_solutions(backend: Backend, start: Start<'_>, limit: u64) -> u64 {
    run_race(backend, start, limit, 1)
}

#[inline(never)] // Only a high limit pays for this frame.
fn run_race(backend: Backend, start: Start<'_>, limit: u64, head_start: u64) -> u64 {
    let mut solutions = Solutions::idle(backend);
    solutions.load(start);
    let mut race = Race::new(&mut solutions, limit);
    let answer = race.enumerate(head_start).break_value();
    answer.or_else(|| count_by_plans(start, &mut race).break_value()).unwrap_or(race.counted())
}

#[inline(never)] // And only many solutions pay for this one, which is far larger.
fn count_by_plans(start: Start<'_>, race: &mut Race<'_>) -> ControlFlow<u64> {
    let Some(candidates) = portable::narrowed(start) else { return ControlFlow::Break(0) };
    let stacks = &stack::arrange(&candidates);
    let mut bands = const { [Band::EMPTY; 3] };
    bands.iter_mut().enumerate().for_each(|(index, band)| band.load(stacks, index));
    let [first, second, third] = &mut const { [ColumnSplits::EMPTY; 3] };
    let (firsts, seconds) = (first.plans(&stacks[0]), second.plans(&stacks[1]));
    let mut thirds = third.plans(&stacks[2]);
    let last_stack = &mut const { LastStack::EMPTY };
    let some_seconds = &mut const { ArrayVec::<Plan, SECONDS>::new_const() };
    let scratch = &mut const { [SplitList::EMPTY; 2] };

    loop {
        last_stack.clear();
        take(&mut thirds, LastStack::CAPACITY, race, |plan| last_stack.push(plan))?;
        if last_stack.is_empty() {
            return ControlFlow::Continue(());
        }
        let mut seconds = seconds.clone();
        loop {
            some_seconds.clear();
            take(&mut seconds, SECONDS, race, |plan| _ = some_seconds.try_push(plan))?;
            if some_seconds.is_empty() {
                break;
            }
            for first in firsts.clone() {
                race.spend(WORK_PER_PLAN)?;
                let Some(first) = first else { continue };
                for (band, columns) in bands.iter_mut().zip(first) {
                    band.fill_first(columns, scratch);
                }
                for second in &*some_seconds {
                    count_completions(&mut bands, second, last_stack, scratch, race)?;
                }
            }
        }
    }
}

/// Counts the solutions that go on from the first boxes of `bands`, by the plan `second` and any in
/// `last_stack`.
fn count_completions(
    bands: &mut [Band; 3],
    second: &Plan,
    last_stack: &LastStack,
    scratch: &mut Scratch,
    race: &mut Race<'_>,
) -> ControlFlow<u64> {
    for (band, &columns) in bands.iter_mut().zip(second) {
        race.spend(32 + band.fill_second(columns, scratch))?;
        if band.is_blocked() {
            return ControlFlow::Continue(());
        }
    }
    for band in &mut *bands {
        band.fill_third(race)?;
    }
    let (solutions, work) = last_stack.completions(bands);
    race.add(solutions)?;
    race.spend(work)
}

/// Gives `keep` the next `most` of `plans`, or all that are left.
fn take(
    plans: &mut impl Iterator<Item = Option<Plan>>,
    mut most: usize,
    race: &mut Race<'_>,
    mut keep: impl FnMut(Plan),
) -> ControlFlow<u64> {
    while most > 0
        && let Some(plan) = plans.next()
    {
        race.spend(WORK_PER_PLAN)?;
        if let Some(plan) = plan {
            keep(plan);
            most -= 1;
        }
    }
    ControlFlow::Continue(())
}
