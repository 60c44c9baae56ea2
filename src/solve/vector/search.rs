//! Depth-first search of one board, from an explicit stack.

use arrayvec::ArrayVec;

use super::{
    board::{StoredBoard, VectorBoard},
    narrowing::Narrowing,
};
use crate::{
    board::{Board, PencilMarks},
    simd::{BoardLanes, InstructionSet, Kernel},
    solve::start::Start,
    vocabulary::{Candidates, Cell},
};

/// Two boards are searched in turn only while the stack is shallower than this.
const PAIRED_DEPTH: usize = 16;

/// Both halves of a split have at most the open cells of the whole, and the half that is searched
/// first has one fewer. So searching one board never stacks more than 81 others. A pair leaves at
/// most `PAIRED_DEPTH + 1` beneath them.
const STACK_DEPTH: usize = if InstructionSet::ANY_IS_BUILT { PAIRED_DEPTH + 1 + 81 } else { 0 };

/// The parts of a board that are still to be searched. No two share a solution.
#[derive(Clone)]
pub(in crate::solve) struct Untried {
    vectors: InstructionSet,
    stack: ArrayVec<StoredBoard, STACK_DEPTH>,
}

impl Untried {
    #[inline]
    pub(in crate::solve) const fn new(vectors: InstructionSet) -> Self {
        Self { vectors, stack: ArrayVec::new_const() }
    }

    /// Searches `start`, which needs an empty stack, or else goes on with the stack. Counts
    /// solutions up to `limit`, which is at least 1, and writes the first to `first`.
    ///
    /// If the count falls short and some parts are left, the search has stalled: it has met
    /// `patience` dead ends in a row.
    #[inline]
    pub(in crate::solve) fn search(
        &mut self,
        start: Option<&Start<'_>>,
        limit: u64,
        patience: u32,
        first: Option<&mut Board>,
    ) -> u64 {
        self.vectors.run(FindSolutions { start, untried: &mut self.stack, limit, patience, first })
    }

    /// Leaves the whole of `start` to be searched, which needs an empty stack.
    pub(in crate::solve) fn push(&mut self, start: Start<'_>) {
        self.stack.push(self.vectors.run(Store(start)));
    }

    /// Takes the part that would be searched next.
    pub(in crate::solve) fn pop(&mut self) -> Option<PencilMarks> {
        Some(self.vectors.run(ToMarks(&self.stack.pop()?)))
    }
}

struct Store<'a>(Start<'a>);

impl Kernel for Store<'_> {
    type Output = StoredBoard;

    #[inline(always)]
    fn run<V: BoardLanes>(self, zero: V) -> StoredBoard {
        VectorBoard::new(zero, self.0).store()
    }
}

struct ToMarks<'a>(&'a StoredBoard);

impl Kernel for ToMarks<'_> {
    type Output = PencilMarks;

    fn run<V: BoardLanes>(self, _: V) -> PencilMarks {
        let mut marks = PencilMarks::ALL;
        for (cell, set) in Cell::ALL.into_iter().zip(V::row_major(&self.0.0)) {
            marks.set(cell, Candidates::from_bits_retain(set));
        }
        marks
    }
}

struct FindSolutions<'a> {
    start: Option<&'a Start<'a>>,
    untried: &'a mut ArrayVec<StoredBoard, STACK_DEPTH>,
    limit: u64,
    patience: u32,
    first: Option<&'a mut Board>,
}

impl Kernel for FindSolutions<'_> {
    type Output = u64;

    #[inline(always)]
    fn run<V: BoardLanes>(self, zero: V) -> u64 {
        let Self { start, untried, limit, patience, first } = self;
        let mut backtracker =
            Backtracker { zero, untried, limit, patience, first, found: 0, dead_ends: 0 };
        let mut next = match start {
            Some(&start) => Some(VectorBoard::new(zero, start)),
            None => backtracker.pop(),
        };
        while let Some(board) = next {
            let narrowed = if V::SUITS_BLIND_PASSES && backtracker.is_lucky() {
                Narrowing::two_passes(board)
            } else {
                Narrowing::run(board)
            };
            next = backtracker.next_board(narrowed);
            if backtracker.should_pair()
                && let Some(board) = next
                && let Some(partner) = backtracker.pop()
            {
                next = backtracker.search_pair(board, partner);
            }
        }
        backtracker.found
    }
}

struct Backtracker<'a, V> {
    zero: V,
    untried: &'a mut ArrayVec<StoredBoard, STACK_DEPTH>,
    limit: u64,
    patience: u32,
    first: Option<&'a mut Board>,
    found: u64,
    /// Since the last solution.
    dead_ends: u32,
}

impl<V: BoardLanes> Backtracker<'_, V> {
    /// Guesses or backtracks. `None` means that the stack is empty or that it is time to stop.
    #[inline(always)]
    fn next_board(&mut self, narrowed: Narrowing<V>) -> Option<VectorBoard<V>> {
        let Narrowing { board, is_dead_end, .. } = narrowed;
        let is_filled = narrowed.is_filled();
        if !is_dead_end && !is_filled && (V::IS_ONE_REGISTER || !board.has_empty_cell()) {
            let cell = if self.is_lucky() { board.choose_quickly() } else { board.choose() };
            let (guess, alternative) = board.split(cell);
            self.untried.push(alternative.store());
            return Some(guess);
        }
        if !is_dead_end && is_filled && board.is_solution() {
            if let Some(first) = self.first.take() {
                board.write_digits(first);
            }
            (self.found, self.dead_ends) = (self.found + 1, 0);
        } else {
            self.dead_ends += 1;
        }
        self.pop()
    }

    /// Several guesses in a row have met no dead end, as on a board with many solutions. Care over
    /// the next is then likely to be wasted.
    #[inline(always)]
    fn is_lucky(&self) -> bool {
        self.dead_ends == 0 && self.found == 0 && self.untried.len() >= 3
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<VectorBoard<V>> {
        if self.found == self.limit || self.dead_ends == self.patience {
            return None;
        }
        let board = VectorBoard::load(self.zero, self.untried.last()?);
        self.untried.pop();
        Some(board)
    }

    /// With few dead ends the first guesses may be right, and work on their alternatives wasted.
    #[inline(always)]
    fn should_pair(&self) -> bool {
        let enough_dead_ends = if V::IS_ONE_REGISTER { 1 } else { 3 };
        V::SUITS_PAIRS
            && (self.dead_ends >= enough_dead_ends || self.found > 1)
            && self.untried.len() < PAIRED_DEPTH
    }

    /// Searches two boards in turn for as long as it pays, and returns the one to go on with.
    ///
    /// Each pass is begun before the other board's result is looked at. The processor then has work
    /// in flight while it recovers from mispredicting that result.
    #[inline(always)]
    fn search_pair(
        &mut self,
        board: VectorBoard<V>,
        partner: VectorBoard<V>,
    ) -> Option<VectorBoard<V>> {
        let (mut ready, mut earlier) = (Narrowing::new(board), Narrowing::new(partner));
        loop {
            let later = ready.pass();
            ready = earlier;
            if earlier.is_over {
                let next = self.next_board(earlier);
                let Some(next) = next.filter(|_| self.should_pair()) else {
                    self.untried.push(later.board.store());
                    return if next.is_some() { next } else { self.pop() };
                };
                ready = Narrowing::new(next);
            }
            earlier = later;
        }
    }
}
