//! A search with either strategy, small enough for a microcontroller.

use super::{
    quick::Quick,
    search::{BandSearch, Progress},
    thorough::Thorough,
};
use crate::{
    board::{Board, PencilMarks},
    solve::start::{Forbidden, Start},
};

/// As many snapshots as fit, at 120 bytes each.
pub(super) const QUICK_SNAPSHOTS: usize = 2;
/// One fewer, to make room for what this strategy learns.
pub(super) const THOROUGH_SNAPSHOTS: usize = 1;

type BoardSearch = BandSearch<Quick, QUICK_SNAPSHOTS>;
type MarksSearch = BandSearch<Thorough, THOROUGH_SNAPSHOTS>;

/// A search of a board or of marks, which does the same on every processor.
#[derive(Clone)]
pub(in crate::solve) struct CompactSearch(Either);

#[derive(Clone)]
enum Either {
    Board(BoardSearch),
    /// The search comes with a pointer to its `advance`. A direct call would link the thorough
    /// strategy into firmware that never loads marks.
    Marks(MarksSearch, fn(&mut MarksSearch) -> Progress),
}

impl CompactSearch {
    /// All zeros, so that it takes no flash.
    pub(in crate::solve) const EXHAUSTED: Self = Self(Either::Board(BoardSearch::EXHAUSTED));

    #[inline]
    pub(in crate::solve) fn load_board(&mut self, board: &Board, forbidden: Option<Forbidden>) {
        *self = Self::EXHAUSTED;
        if let Either::Board(search) = &mut self.0 {
            search.load(Start::Board(board, forbidden));
        }
    }

    #[inline]
    pub(in crate::solve) fn load_marks(&mut self, marks: &PencilMarks) {
        self.0 = Either::Marks(MarksSearch::EXHAUSTED, MarksSearch::advance);
        if let Either::Marks(search, _) = &mut self.0 {
            search.load(Start::Marks(marks));
        }
    }

    /// Does one bounded piece of work.
    #[inline]
    pub(in crate::solve) fn advance(&mut self) -> Progress {
        match &mut self.0 {
            Either::Board(search) => search.advance(),
            Either::Marks(search, advance) => advance(search),
        }
    }

    /// Writes the solution that [`advance`](Self::advance) has just found.
    #[inline]
    pub(in crate::solve) fn write_solution(&self, board: &mut Board) {
        let grid = match &self.0 {
            Either::Board(search) => search.grid(),
            Either::Marks(search, _) => search.grid(),
        };
        grid.write_solution(board);
    }
}
