//! Guessing and backtracking, in pieces of bounded size.

use super::{
    grid::{BandGrid, Snapshot},
    strategy::{Decision, Guess, Strategy},
};
use crate::solve::start::Start;

/// The most guesses that can stand at once.
///
/// Each guess solves an open cell. And it is made in a settled grid, where no row has exactly one
/// open cell, so a row takes eight guesses at most.
const MAX_DEPTH: usize = 9 * 8;

/// What a piece of work came to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::solve) enum Progress {
    Pending,
    Solved,
    Exhausted,
}

/// A depth-first search that keeps up to `SNAPSHOTS` earlier grids, besides the root.
///
/// A guess that has other alternatives saves the grid in a ring, for backtracking to restore. When
/// the search is deeper than the ring is long, the oldest snapshots are overwritten, and are rebuilt
/// if need be by replaying the guesses on the root. So `SNAPSHOTS` changes the speed, but not the
/// solutions or their order.
#[derive(Clone)]
#[repr(C)] // The small fields come first, within reach of a Cortex-M0's shortest loads.
pub(super) struct BandSearch<S: Strategy, const SNAPSHOTS: usize> {
    /// How many of `guesses` stand.
    depth: u8,
    /// The slot of the newest snapshot, modulo `SNAPSHOTS`.
    newest: u8,
    /// How many snapshots are intact.
    saved: u8,
    /// Whether `grid` is still to be worked on. If not, the search backtracks next.
    live: bool,
    strategy: S,
    grid: BandGrid,
    guesses: [S::Guess; MAX_DEPTH],
    /// The settled grid in which the first guess was made.
    root: Snapshot,
    snapshots: [Snapshot; SNAPSHOTS],
}

impl<S: Strategy, const SNAPSHOTS: usize> BandSearch<S, SNAPSHOTS> {
    /// All zeros, so that it takes no flash.
    pub(super) const EXHAUSTED: Self = {
        assert!(SNAPSHOTS.is_power_of_two() && SNAPSHOTS < 256, "`newest` must wrap with the ring");
        Self {
            depth: 0,
            newest: 0,
            saved: 0,
            live: false,
            strategy: S::NEW,
            grid: BandGrid::BLANK,
            guesses: [S::Guess::BLANK; MAX_DEPTH],
            root: Snapshot::BLANK,
            snapshots: [Snapshot::BLANK; SNAPSHOTS],
        }
    };

    /// Starts a search that is still [`EXHAUSTED`](Self::EXHAUSTED). It works in place, since a
    /// constructor would leave a second copy on the stack.
    #[inline]
    pub(super) fn load(&mut self, start: Start<'_>) {
        self.live = true;
        self.grid.load(start);
    }

    /// Does one piece of work: a pass of the rules, a new guess, or the next alternative of one.
    #[inline(never)] // Firmware keeps one copy for every caller.
    pub(super) fn advance(&mut self) -> Progress {
        let decision = if !self.live {
            let Some(guess) = self.backtrack() else { return Progress::Exhausted };
            Decision::Guess(guess)
        } else if self.grid.is_settled() {
            self.strategy.decide(&mut self.grid)
        } else {
            self.grid.narrow().map_or(Decision::DeadEnd, |()| Decision::Pending)
        };
        match decision {
            Decision::Pending => {}
            Decision::Guess(guess) => self.descend(guess),
            Decision::DeadEnd => {
                self.live = false;
                if let Some(&guess) = self.guesses.get(usize::from(self.depth).wrapping_sub(1)) {
                    self.strategy.blame(guess);
                }
            }
            Decision::Solved => {
                self.live = false;
                self.strategy.note_solution();
                return Progress::Solved;
            }
        }
        Progress::Pending
    }

    /// The solution, if [`advance`](Self::advance) has just found one.
    #[inline]
    pub(super) fn grid(&self) -> &BandGrid {
        &self.grid
    }

    /// Makes `guess`, and keeps the grid from before it if there are other alternatives.
    fn descend(&mut self, guess: S::Guess) {
        if self.depth == 0 {
            self.grid.save(&mut self.root);
        } else if guess.next().is_some() {
            self.newest = self.newest.wrapping_add(1);
            self.saved = (SNAPSHOTS as u8).min(self.saved + 1);
            self.grid.save(&mut self.snapshots[usize::from(self.newest) % SNAPSHOTS]);
        }
        debug_assert!(usize::from(self.depth) < MAX_DEPTH);
        if let Some(top) = self.guesses.get_mut(usize::from(self.depth)) {
            *top = guess;
            self.depth += 1;
        }
        guess.apply(&mut self.grid);
    }

    /// Returns to the grid before the latest guess that has another alternative, and gives that.
    fn backtrack(&mut self) -> Option<S::Guess> {
        let (standing, guess) = loop {
            self.depth = self.depth.checked_sub(1)?;
            let (top, below) = self.guesses.get(..=usize::from(self.depth))?.split_last()?;
            if let Some(next) = top.next() {
                break (below, next);
            }
        };
        if self.saved > 0 {
            self.grid.restore(&self.snapshots[usize::from(self.newest) % SNAPSHOTS]);
            self.newest = self.newest.wrapping_sub(1);
            self.saved -= 1;
        } else {
            self.grid.restore(&self.root);
            for guess in standing {
                guess.apply(&mut self.grid);
            }
        }
        self.live = true;
        Some(guess)
    }
}

#[cfg(test)]
mod tests {
    use std::vec::Vec;

    use super::*;
    use crate::{
        board::Board,
        solve::portable::{quick::Quick, thorough::Thorough},
    };

    fn first_solutions<S: Strategy, const SNAPSHOTS: usize>(board: &Board) -> Vec<Board> {
        let mut search = BandSearch::<S, SNAPSHOTS>::EXHAUSTED;
        search.load(Start::Board(board, None));
        let mut solutions = Vec::new();
        while solutions.len() < 500 {
            match search.advance() {
                Progress::Pending => {}
                Progress::Solved => {
                    let mut solution = Board::EMPTY;
                    search.grid().write_solution(&mut solution);
                    solutions.push(solution);
                }
                Progress::Exhausted => break,
            }
        }
        solutions
    }

    fn compare_rings<S: Strategy>(board: &Board) {
        let never_replayed = first_solutions::<S, 128>(board);
        assert!(never_replayed.len() > 100);
        assert_eq!(first_solutions::<S, 1>(board), never_replayed);
        assert_eq!(first_solutions::<S, 2>(board), never_replayed);
    }

    #[test]
    fn replaying_guesses_equals_restoring_a_snapshot() {
        let hard_with_a_clue_missing = Board::from_line(
            b"...........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..",
        );
        for board in [Board::EMPTY, hard_with_a_clue_missing.unwrap()] {
            compare_rings::<Quick>(&board);
            compare_rings::<Thorough>(&board);
        }
    }
}
