//! What one level of nesting remembers of its search.

use super::{
    branch::{Fact, Span},
    keyed::{Keyed, Numbered},
    statement::PerCandidate,
    store::Usage,
};
use crate::vocabulary::Cell;

/// What one level of nesting keeps beside its store.
pub(super) struct LevelMemory {
    /// The branch of each candidate's on, if it is in the store. A cell and three houses use it.
    pub(super) spans: PerCandidate<Span>,
    /// For each cell, what its branches had in common, of those that have left the store. If that is
    /// nothing, they need not be grown again.
    pub(super) common: Keyed<StatementFilter, 81>,
    pub(super) progress: Progress,
}

impl LevelMemory {
    pub(super) const EMPTY: Self = Self {
        spans: Keyed([Span::NONE; _]),
        common: Keyed([StatementFilter::EMPTY; _]),
        progress: Progress::NONE,
    };
}

impl Numbered<81> for Cell {
    fn number(self) -> usize {
        self.index()
    }
}

/// A set of statements that may have extra members, since several statements share each bit.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct StatementFilter([u64; 9]);

impl StatementFilter {
    pub(super) const EMPTY: Self = Self([0; _]);
    pub(super) const FULL: Self = Self([u64::MAX; _]);

    /// Most facts are offs, which have even numbers, so an odd count spreads them best.
    const BITS: usize = 9 * 64 - 1;

    /// Keeps only the statements of `facts`.
    pub(super) fn retain(&mut self, facts: &[Fact]) {
        let mut kept = Self::EMPTY;
        for bit in facts.iter().map(|fact| fact.statement.number() % Self::BITS) {
            kept.0[bit / 64] |= self.0[bit / 64] & 1 << (bit % 64);
        }
        *self = kept;
    }
}

/// How far a level has got. After a pause, each level makes the same call again, and skips what this
/// says is done.
#[derive(Clone, Copy)]
pub(super) struct Progress {
    pub(super) usage: Usage,
    /// The number of the task in hand, counting from 1, or 0 before a search has started.
    pub(super) task: u16,
    /// Whether the store has been full in this search, and in this task.
    pub(super) has_filled: bool,
    pub(super) has_filled_in_task: bool,
    pub(super) branch: BranchProgress,
    /// Once an inner search is over, the number of the finding that is being used, counting from 1.
    pub(super) finding: u16,
}

impl Progress {
    pub(super) const NONE: Self = Self {
        usage: Usage::NONE,
        task: 0,
        has_filled: false,
        has_filled_in_task: false,
        branch: BranchProgress::NONE,
        finding: 0,
    };

    /// Counts one more of the `tasks`, and returns whether it is still to do.
    pub(super) fn is_due(&mut self, tasks: &mut u16) -> bool {
        *tasks += 1;
        self.task = self.task.max(*tasks);
        self.task == *tasks
    }

    /// Whether a branch has paused. Its task must then go on as it began.
    pub(super) const fn is_mid_branch(&self) -> bool {
        self.branch.stage > 0
    }
}

/// How far a nested branch has got.
#[derive(Clone, Copy)]
pub(super) struct BranchProgress {
    /// The inner family that is to be tried, counting from 1, or 0 for singles and patterns.
    pub(super) stage: usize,
    /// How many facts it has followed.
    pub(super) followed: u16,
    /// How many facts it had when it last stalled, or 0 if it has not.
    pub(super) len_at_stall: u16,
}

impl BranchProgress {
    pub(super) const NONE: Self = Self { stage: 0, followed: 0, len_at_stall: 0 };
}
