//! Tells puzzles from the solutions that files keep beside them.

use core::{
    fmt,
    iter::{FusedIterator, Peekable},
};

use crate::board::Board;

/// The boards of a text without their solutions, from [`ParseAll::puzzles`](crate::ParseAll::puzzles).
///
/// A full board that solves neither of its neighbours is kept, and so is every error.
#[must_use = "iterators are lazy"]
pub struct Puzzles<I: Iterator> {
    records: Peekable<I>,
    /// The last record that was kept, if it was a board.
    last: Option<Board>,
}

impl<I: Iterator> Puzzles<I> {
    pub(super) fn new(records: I) -> Self {
        Self { records: records.peekable(), last: None }
    }
}

impl<I: Iterator<Item = Result<Board, E>>, E> Iterator for Puzzles<I> {
    type Item = Result<Board, E>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let record = self.records.next()?;
            // Only a full board waits for the next, so a stream's puzzles come as soon as they can.
            if let Ok(board) = &record
                && !board.as_digits().contains(&0)
                && (self.last.is_some_and(|last| solves(board.as_digits(), last.as_digits()))
                    || matches!(self.records.peek(), Some(Ok(next)) if solves(board.as_digits(), next.as_digits())))
            {
                continue;
            }
            self.last = record.as_ref().ok().copied();
            return Some(record);
        }
    }
}

impl<I: FusedIterator<Item = Result<Board, E>>, E> FusedIterator for Puzzles<I> {}

impl<I: Iterator> fmt::Debug for Puzzles<I> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Puzzles").finish_non_exhaustive()
    }
}

/// Whether `puzzle` has blanks, and `solution` fills them all without a clash.
#[inline(never)] // Keeps its board off the stack while text is read.
pub(super) fn solves(solution: &[u8; 81], puzzle: &[u8; 81]) -> bool {
    let mut has_blank = false;
    let fits = solution.iter().zip(puzzle).all(|(&digit, &clue)| {
        has_blank |= clue == 0;
        digit != 0 && (clue == 0 || clue == digit)
    });
    fits && has_blank && Board::from_checked_digits(*solution).is_valid()
}
