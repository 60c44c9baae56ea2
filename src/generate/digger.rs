//! Taking out clues for as long as the solution stays unique.

use super::draft::Draft;
use crate::{
    solve::{Solver, Step},
    vocabulary::Cell,
};

/// How to find out whether a clue is needed. The answer is the same either way.
#[derive(Clone, Copy)]
pub(super) enum Pace {
    /// With the [`Solver`], one unit of its fuel at a time.
    Bounded,
    /// With the fastest backend, in one go.
    Fastest,
}

#[derive(Clone, Copy)]
enum Task {
    NextOrbit,
    /// Test the next clue of an orbit whose earlier clues can go.
    Challenge(Cell),
    /// Go on looking for a solution that differs in this cell.
    Search(Cell),
}

/// Tries each orbit of clues once, in the draft's order. An orbit goes if each clue can in turn.
#[derive(Clone)]
pub(super) struct Digger {
    /// Where the order has the lowest cell of the orbit on trial, or where to look for the next.
    position: usize,
    task: Task,
    solver: Solver,
}

impl Digger {
    pub(super) const START: Self =
        Self { position: 0, task: Task::NextOrbit, solver: Solver::idle() };

    /// Does one piece of work, or returns `false` if every orbit has been tried.
    pub(super) fn advance(&mut self, draft: &mut Draft, pace: Pace) -> bool {
        match self.task {
            Task::NextOrbit => match self.next_orbit(draft) {
                Some(cell) => self.challenge(draft, cell, pace),
                None => return false,
            },
            Task::Challenge(cell) => self.challenge(draft, cell, pace),
            Task::Search(cell) => self.search(draft, cell),
        }
        true
    }

    /// Only its lowest cell stands for an orbit, so that small orbits come no later than large.
    fn next_orbit(&mut self, draft: &Draft) -> Option<Cell> {
        loop {
            let &cell = draft.order.get(self.position)?;
            if draft.symmetry.orbit(cell).all(|other| other >= cell) {
                return Some(cell);
            }
            self.position += 1;
        }
    }

    fn challenge(&mut self, draft: &mut Draft, cell: Cell, pace: Pace) {
        let is_needed = match (draft.clues.challenge(cell), pace) {
            (None, _) => false,
            (Some(rivals), Pace::Fastest) => rivals.count_solutions(1) > 0,
            (Some(rivals), Pace::Bounded) => {
                self.solver.load_marks(rivals);
                self.task = Task::Search(cell);
                return;
            }
        };
        self.settle(draft, cell, is_needed);
    }

    #[inline(never)] // Keeps its board off the stack while the fastest backend runs.
    fn search(&mut self, draft: &mut Draft, cell: Cell) {
        match self.solver.step(1) {
            Step::Solved(_) => self.settle(draft, cell, true),
            Step::Exhausted => self.settle(draft, cell, false),
            Step::Pending => {}
        }
    }

    fn settle(&mut self, draft: &mut Draft, cell: Cell, is_needed: bool) {
        if is_needed {
            draft.give_orbit(cell);
        } else {
            draft.clues.blank(cell);
            let next = draft.symmetry.image(cell);
            if draft.order.get(self.position) != Some(&next) {
                self.task = Task::Challenge(next);
                return;
            }
        }
        self.position += 1;
        self.task = Task::NextOrbit;
    }
}
