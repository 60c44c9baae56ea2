//! Depth-first search of one board, from an explicit stack.

use arrayvec::ArrayVec;

use super::{
    branch::{Choice, TieBreak},
    grid::{Grid, Pass},
};
use crate::{
    board::Board,
    simd::{InstructionSet, Kernel, Triads},
    solve::start::Start,
};

/// Any fixed way to choose cells has sparse boards that stall it, by refuting the same corner again
/// under every irrelevant guess. After this many dead ends the search falls back on "last
/// conflict": it keeps guessing on a cell that failed until propagation finds that cell solved.
pub(super) const PATIENCE: u32 = 512;

/// Two grids are searched at once only while the stack is shallower than this.
const PAIRED_DEPTH: usize = 16;

/// Both halves of a split have at most the open cells of the whole, and the half that is searched
/// first has one fewer. So searching one grid never stacks more than 81 others, whichever cells
/// are chosen. A pair leaves at most `PAIRED_DEPTH + 1` beneath them.
const STACK_DEPTH: usize = PAIRED_DEPTH + 1 + 81;

/// Counts solutions up to `limit`, which is at least 1, and writes the first to `first`.
///
/// Not inlined, so that the large vector code is compiled once, and with this crate's profile.
#[inline(never)]
pub(in crate::solve) fn search(
    vectors: InstructionSet,
    start: Start<'_>,
    limit: u64,
    first: Option<&mut Board>,
) -> u64 {
    vectors.run(Request { start, limit, first })
}

struct Request<'a> {
    start: Start<'a>,
    limit: u64,
    first: Option<&'a mut Board>,
}

impl Kernel for Request<'_> {
    type Output = u64;

    #[inline(always)]
    fn run<V: Triads>(self, zero: V) -> u64 {
        let mut search = Search {
            untried: &mut ArrayVec::new(),
            limit: self.limit,
            first: self.first,
            found: 0,
            dead_ends: 0,
            last_choice: None,
            last_choice_failed: false,
        };
        search.run(Grid::new(zero, self.start));
        search.found
    }
}

struct Search<'a, V> {
    /// Borrowed, so that the other fields can stay in registers.
    untried: &'a mut ArrayVec<Grid<V>, STACK_DEPTH>,
    limit: u64,
    first: Option<&'a mut Board>,
    found: u64,
    dead_ends: u32,
    /// Recorded only once [`PATIENCE`] has run out.
    last_choice: Option<Choice<V>>,
    last_choice_failed: bool,
}

impl<V: Triads> Search<'_, V> {
    #[inline(always)]
    fn run(&mut self, mut grid: Grid<V>) {
        while let Some(next) = self.next_grid(grid.propagate()) {
            grid = next;
            if self.should_pair()
                && let Some(partner) = self.untried.pop()
            {
                let Some(survivor) = self.run_pair(grid, partner) else { return };
                grid = survivor;
            }
        }
    }

    /// Without a dead end the first guesses may be right, and work on their alternatives wasted.
    #[inline(always)]
    fn should_pair(&self) -> bool {
        V::SUITS_PAIRS
            && (1..PATIENCE).contains(&self.dead_ends)
            && self.untried.len() < PAIRED_DEPTH
    }

    /// Searches two grids in turn for as long as it pays, and returns the one to go on with.
    ///
    /// Each pass is begun before the other grid's result is looked at. The processor then has work
    /// in flight while it recovers from mispredicting that result.
    #[inline(always)]
    fn run_pair(&mut self, mut ready: Grid<V>, partner: Grid<V>) -> Option<Grid<V>> {
        let mut earlier = Pass::pending(partner);
        loop {
            let later = ready.pass();
            ready = earlier.grid;
            if earlier.is_last() {
                let Some(next) = self.next_grid(earlier) else {
                    return (self.found < self.limit).then_some(later.grid);
                };
                if !self.should_pair() {
                    self.untried.push(later.grid);
                    return Some(next);
                }
                ready = next;
            }
            earlier = later;
        }
    }

    /// Guesses or backtracks. `None` means that the stack is empty or the limit is reached.
    #[inline(always)]
    fn next_grid(&mut self, pass: Pass<V>) -> Option<Grid<V>> {
        let Pass { grid, dead_end, .. } = pass;
        if !dead_end && !grid.is_filled() {
            let (guess, alternative) = grid.split(self.choose(pass));
            self.untried.push(alternative);
            return Some(guess);
        }
        if !dead_end && grid.is_complete() {
            if let Some(board) = self.first.take() {
                grid.store(board);
            }
            self.found += 1;
            if self.found == self.limit {
                return None;
            }
            // A search that finds solutions has not stalled.
            (self.dead_ends, self.last_choice) = (self.dead_ends.min(1), None);
        } else {
            self.dead_ends = self.dead_ends.saturating_add(1);
            self.last_choice_failed = true;
        }
        self.untried.pop()
    }

    #[inline(always)]
    fn choose(&mut self, Pass { grid, required, .. }: Pass<V>) -> Choice<V> {
        if let Some(cell) = self.last_choice
            && self.last_choice_failed
            && grid.is_open(cell)
        {
            return cell;
        }
        // The first guess shapes the whole tree. If it holds, solutions may well be plentiful.
        let is_lucky = self.dead_ends == 0 && !self.untried.is_empty();
        let tie_break = if is_lucky { TieBreak::Quick } else { TieBreak::Thorough };
        let cell = grid.choose(required, tie_break);
        if self.dead_ends >= PATIENCE {
            (self.last_choice, self.last_choice_failed) = (Some(cell), false);
        }
        cell
    }
}
