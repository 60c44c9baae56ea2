//! The digits that each cell has in some solutions.

use crate::{
    board::Board,
    vocabulary::{Candidates, Cell},
};

/// Which digits each cell has had in the solutions added so far, and which more than once.
pub(super) struct Tally {
    seen: [Candidates; 81],
    repeated: [Candidates; 81],
}

impl Tally {
    pub(super) const EMPTY: Self =
        Self { seen: [Candidates::empty(); 81], repeated: [Candidates::empty(); 81] };

    #[inline]
    pub(super) fn add(&mut self, solution: &Board) {
        let sets = self.seen.iter_mut().zip(&mut self.repeated);
        for ((seen, repeated), &digit) in sets.zip(solution.as_digits()) {
            let digit = Candidates::from_bits_retain(1 << (digit % 16) >> 1);
            *repeated |= *seen & digit;
            *seen |= digit;
        }
    }

    /// Adds what `other` found repeated. The two may have met the same solution, so a digit that
    /// each saw once does not count as repeated.
    pub(super) fn add_repeated(&mut self, other: &Self) {
        for (repeated, &more) in self.repeated.iter_mut().zip(&other.repeated) {
            *repeated |= more;
        }
    }

    pub(super) const fn seen(&self, cell: Cell) -> Candidates {
        self.seen[cell.index()]
    }

    pub(super) const fn repeated(&self, cell: Cell) -> Candidates {
        self.repeated[cell.index()]
    }
}
