//! Taking the easiest step again and again, and keeping count.

use core::task::{Poll, ready};

use super::{grade::Grade, ratings::Ratings};
use crate::{
    board::Board,
    logic::{
        deduction::Deduction,
        grid::CandidateGrid,
        rating::Rating,
        search::{Search, Tools},
        technique::{Technique, Techniques},
    },
};

/// A position with one solution, and the steps that led to it.
#[derive(Clone)]
pub(crate) struct Rater {
    pub(super) search: Search,
    ratings: Ratings,
    has_placed: bool,
    counts: [u16; Technique::ALL.len()],
}

impl Rater {
    pub(crate) const NO_CEILING: Rating = Rating::from_tenths(u8::MAX);

    /// A full board, to be [loaded](Self::load) where it lies, with no copy on the stack.
    pub(crate) const IDLE: Self =
        Self { search: Search::idle(), ratings: Ratings::NONE, has_placed: false, counts: [0; _] };

    /// Starts an [idle](Self::IDLE) rater on `board`.
    pub(crate) fn load(&mut self, board: &Board) {
        self.search.restart().open_blanks(board);
    }

    /// Takes steps until there is none within `ceiling`. Returns whether there is one above it.
    #[inline(never)] // Keeps its step off the stack while a caller runs the solver.
    pub(crate) fn run(
        &mut self,
        tools: &mut Tools<'_>,
        ceiling: Rating,
        mut fuel: u32,
    ) -> Poll<bool> {
        let step = &mut Deduction::blank();
        while ready!(self.search.run(tools, &mut fuel, step)) {
            if step.rating > ceiling {
                return Poll::Ready(true);
            }
            self.search.restart().apply(&step.conclusion);
            self.ratings.count(step.rating, self.has_placed);
            self.has_placed |= step.placement().is_some();
            self.counts[step.technique as usize] += 1;
        }
        Poll::Ready(false)
    }

    pub(crate) const fn steps(&self, technique: Technique) -> usize {
        self.counts[technique as usize] as usize
    }

    pub(crate) const fn ratings(&self) -> Ratings {
        self.ratings
    }

    pub(crate) const fn grid(&self) -> &CandidateGrid {
        self.search.grid()
    }

    pub(super) fn grade(&self) -> Grade {
        let used = Techniques::GRADED.members().filter(|&technique| self.steps(technique) > 0);
        let rating = self.grid().is_full().then_some(self.ratings.hardest());
        Grade { rating, techniques: used.collect() }
    }
}
