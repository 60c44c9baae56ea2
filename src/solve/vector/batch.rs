//! Searches of many boards at once: each has a lane of the [`InterleavedBoards`], and a stack.
//!
//! Moving one board into or out of its lane costs a third as much as moving them all. So the search
//! goes in rounds: it loads all the boards, guesses in the lanes that are stuck, makes passes until
//! many have halted again, and stores all the boards.

use core::mem;

use super::{
    chute_guess::ChuteGuesses,
    interleaved::{InterleavedBoards, LaneStates},
    luck::Luck,
    stacks::{MOST_LANES, Stacks},
};
use crate::{
    board::Board,
    simd::{BoardLanes, Kernel, Register},
    solve::{backend::Backend, batch::Report},
    vocabulary::Bits,
};

/// After this many dead ends in a row a search may have stalled, which a lane has no cure for.
const PATIENCE: u32 = 512;

/// Counts each board's solutions up to `limit`, which is at least 1.
pub(in crate::solve) struct Batch<'a> {
    pub(in crate::solve) boards: &'a [Board],
    pub(in crate::solve) limit: u64,
    pub(in crate::solve) report: &'a mut dyn FnMut(Report<'_>),
    /// Searches the boards that do not suit a lane.
    pub(in crate::solve) fallback: Backend,
}

impl Kernel for Batch<'_> {
    type Output = ();

    #[inline(always)]
    fn run<V: BoardLanes>(self, zero: V) {
        // So few would leave the lanes idle for most of the time.
        if self.boards.len() <= V::Register::WIDTH {
            return self.fallback.search_in_turn(self.boards, self.limit, self.report);
        }
        let mut searches = Searches {
            batch: self,
            boards: &mut InterleavedBoards::new(zero.register()),
            stacks: &mut Stacks::new(V::Register::WIDTH),
            progress: [Progress::default(); _],
            busy: 0,
            luck: Luck::default(),
        };
        searches.run();
    }
}

/// How far one board's search has come.
#[derive(Clone, Copy, Default)]
struct Progress {
    /// Which of the batch's boards this is.
    index: usize,
    found: u64,
    /// Since the last solution.
    dead_ends: u32,
}

/// The searches under way. A set of lanes is a `u32`, with lane 0 lowest.
struct Searches<'a, 'b, R: Register> {
    batch: Batch<'a>,
    boards: &'b mut InterleavedBoards<R>,
    stacks: &'b mut Stacks,
    progress: [Progress; MOST_LANES],
    busy: u32,
    luck: Luck,
}

impl<R: Register> Searches<'_, '_, R> {
    #[inline(always)]
    fn run(&mut self) {
        let all_lanes = u32::MAX >> (32 - R::WIDTH);
        let mut waiting = self.batch.boards.iter().enumerate();
        let mut states = LaneStates::default();
        loop {
            self.luck.retain(self.busy);
            for (lane, (index, board)) in Bits(all_lanes & !self.busy).zip(&mut waiting) {
                self.begin(lane, index, board);
            }
            // A pass costs the same however few lanes are busy.
            if self.busy.count_ones() <= all_lanes.count_ones() / 4 {
                return self.search_alone(self.busy);
            }
            let is_careful = !self.luck.is_good(self.busy);
            self.boards.load(self.stacks);
            self.guess(states, is_careful);
            states = self.narrow(is_careful);
            self.boards.store(self.stacks);
            self.backtrack(states);
        }
    }

    #[inline(always)]
    fn begin(&mut self, lane: usize, index: usize, board: &Board) {
        self.stacks.clear(lane);
        self.stacks.top_mut(lane).load(board);
        self.boards.replace(lane);
        self.progress[lane] = Progress { index, ..Progress::default() };
        self.busy |= 1 << lane;
    }

    /// Makes two passes, since one seldom repays a round. If `is_careful`, goes on until half of the
    /// busy lanes have halted.
    #[inline(always)]
    fn narrow(&mut self, is_careful: bool) -> LaneStates {
        let most_changing = if is_careful { self.busy.count_ones() / 2 } else { u32::MAX };
        let mut is_first = true;
        loop {
            let states =
                if is_careful { self.boards.pass::<true>() } else { self.boards.pass::<false>() };
            let states = states.of(self.busy);
            if !mem::take(&mut is_first) && states.changing.count_ones() <= most_changing {
                return states;
            }
        }
    }

    /// Splits the board of each lane that is stuck, or of each that is open unless `is_careful`.
    /// One half stays in the lane, and the other on its stack.
    #[inline(always)]
    fn guess(&mut self, LaneStates { stuck, changing, .. }: LaneStates, is_careful: bool) {
        let lanes = if is_careful { stuck } else { stuck | changing };
        if lanes == 0 {
            return;
        }
        let guesses = ChuteGuesses::new(self.boards, is_careful);
        let mut outgrown = 0;
        for lane in Bits(lanes) {
            if let Some((digit, triad)) = guesses.get(lane)
                && let Some(alternative) = self.stacks.push(lane)
            {
                for cell in triad.cells() {
                    alternative.0[cell] &= !digit;
                }
                self.boards.confine(lane, digit, triad);
            } else {
                // The board is too open or too deep for a lane, unless more passes will help.
                outgrown |= stuck & 1 << lane;
            }
        }
        self.luck.note_guesses(lanes);
        self.search_alone(outgrown);
    }

    /// Counts the solutions and dead ends, and goes on in those lanes with what their stacks hold.
    ///
    /// A loop for each kind of work leaves few branches to mispredict.
    #[inline(always)]
    fn backtrack(&mut self, LaneStates { dead_end, filled, .. }: LaneStates) {
        let solved = filled & self.boards.with_whole_lines();
        for lane in Bits(solved) {
            self.take_solution(lane);
        }
        self.luck.note_solutions(solved);

        let mut stalled = 0;
        for lane in Bits((dead_end | filled) & !solved) {
            let dead_ends = &mut self.progress[lane].dead_ends;
            *dead_ends += 1;
            self.luck.note_dead_end(lane, *dead_ends);
            stalled |= u32::from(*dead_ends == PATIENCE) << lane;
        }
        self.search_alone(stalled);

        for lane in Bits((dead_end | filled) & self.busy) {
            self.boards.replace(lane);
            if !self.stacks.pop(lane) {
                self.finish(lane, &Board::EMPTY);
            }
        }
    }

    #[inline(always)]
    fn take_solution(&mut self, lane: usize) {
        let progress = &mut self.progress[lane];
        (progress.found, progress.dead_ends) = (progress.found + 1, 0);
        if progress.found == self.batch.limit {
            let mut solution = Board::EMPTY;
            self.stacks.top(lane).write_digits(&mut solution);
            self.finish(lane, &solution);
        }
    }

    #[inline(always)]
    fn finish(&mut self, lane: usize, solution: &Board) {
        let Progress { index, found, .. } = self.progress[lane];
        (self.batch.report)(Report { index, puzzle: &self.batch.boards[index], found, solution });
        self.busy &= !(1 << lane);
    }

    /// Starts the boards of these `lanes` again in the single search.
    #[inline(always)]
    fn search_alone(&mut self, lanes: u32) {
        let Batch { boards, limit, ref mut report, fallback } = self.batch;
        for lane in Bits(lanes) {
            let index = self.progress[lane].index;
            fallback.search_alone(index, &boards[index], limit, report);
        }
        self.busy &= !lanes;
    }
}
