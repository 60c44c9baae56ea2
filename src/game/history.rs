//! The latest actions, for undo and redo.

use arrayvec::ArrayVec;

use super::{change::Change, position::Position};

/// Whole actions, oldest first, in at most `CAPACITY` changes.
#[derive(Clone)]
pub(super) struct History<const CAPACITY: usize> {
    pub(super) changes: ArrayVec<Change, CAPACITY>,
    /// How many of the changes are in force. The rest have been undone.
    pub(super) done: u16,
    /// How many changes have been dropped from the front, wrapping round.
    forgotten: u32,
}

/// A point in a history, which stays put when older changes are forgotten.
#[derive(Clone, Copy)]
pub(super) struct Mark(u32);

impl<const CAPACITY: usize> History<CAPACITY> {
    pub(super) const fn new() -> Self {
        const { assert!(CAPACITY <= u16::MAX as usize, "a history holds at most 65,535 changes") };
        Self { changes: ArrayVec::new_const(), done: 0, forgotten: 0 }
    }

    pub(super) fn clear(&mut self) {
        self.forgotten = self.mark().0;
        self.changes.clear();
        self.done = 0;
    }

    pub(super) const fn can_undo(&self) -> bool {
        self.done > 0
    }

    pub(super) const fn can_redo(&self) -> bool {
        self.done() < self.changes.len()
    }

    /// Makes `change` and remembers it as an action, in place of anything that was undone.
    pub(super) fn make(&mut self, change: Change, position: &mut Position) {
        change.toggle(position);
        self.changes.truncate(self.done());
        if self.changes.is_full() {
            self.forget_oldest_action();
        }
        // Only a history of no capacity is still full.
        _ = self.changes.try_push(change);
        self.done = self.changes.len() as u16;
    }

    pub(super) const fn mark(&self) -> Mark {
        Mark(self.forgotten.wrapping_add(self.done as u32))
    }

    /// Makes one action of all that were made after `mark`.
    pub(super) fn join_since(&mut self, mark: Mark) {
        let done = self.done();
        match usize::try_from(mark.0.wrapping_sub(self.forgotten).cast_signed()) {
            Ok(start) => {
                if let Some([_, later @ ..]) = self.changes.get_mut(start..done) {
                    later.iter_mut().for_each(Change::join_previous);
                }
            }
            // An action too long for the history has lost its own start, and cannot be undone.
            Err(_) => self.clear(),
        }
    }

    /// Takes back the latest action, if there is one.
    pub(super) fn undo(&mut self, position: &mut Position) -> bool {
        for change in self.changes.get(..self.done()).unwrap_or_default().iter().rev() {
            change.toggle(position);
            self.done -= 1;
            if change.starts_action() {
                return true;
            }
        }
        false
    }

    /// Repeats the action that was undone last, if there is one.
    pub(super) fn redo(&mut self, position: &mut Position) -> bool {
        let undone = self.changes.get(self.done()..).unwrap_or_default();
        let len = first_action_len(undone);
        undone.iter().take(len).for_each(|change| change.toggle(position));
        self.done += len as u16;
        len > 0
    }

    pub(super) const fn done(&self) -> usize {
        self.done as usize
    }

    fn forget_oldest_action(&mut self) {
        let len = first_action_len(&self.changes);
        self.forgotten = self.forgotten.wrapping_add(len as u32);
        // `drain` would link a panic for a range that it cannot prove right.
        let mut dropped = 0..len;
        self.changes.retain(|_| dropped.next().is_none());
    }
}

fn first_action_len(changes: &[Change]) -> usize {
    let next_action = changes.iter().skip(1).position(|change| change.starts_action());
    next_action.map_or(changes.len(), |further_changes| further_changes + 1)
}
