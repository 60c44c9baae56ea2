//! Leaves out the solutions that files keep beside their puzzles.

use super::reader::Record;
use crate::board::Board;

/// Filters records, which hold a board or an error `E`.
#[derive(Clone)]
pub struct WithoutSolutions<E> {
    previous: Option<Board>,
    ahead: Option<Record<E>>,
}

impl<E> WithoutSolutions<E> {
    pub const START: Self = Self { previous: None, ahead: None };

    /// The next record from `read`, unless it solves the one before or after it.
    #[inline]
    pub fn next(&mut self, mut read: impl FnMut() -> Option<Record<E>>) -> Option<Record<E>> {
        loop {
            let record = if self.ahead.is_some() { self.ahead.take() } else { read() };
            let Some(Ok((board, _))) = &record else {
                self.previous = None;
                return record;
            };
            // Only a solved board waits for the next, so a stream's puzzles come as soon as they can.
            let is_solution = board.is_solved()
                && (self.previous.as_ref().is_some_and(|puzzle| fills(board, puzzle)) || {
                    self.ahead = read();
                    matches!(&self.ahead, Some(Ok((puzzle, _))) if fills(board, puzzle))
                });
            self.previous = Some(*board);
            if !is_solution {
                return record;
            }
        }
    }
}

/// Whether `puzzle` is `full` with some blanks.
fn fills(full: &Board, puzzle: &Board) -> bool {
    let mut pairs = puzzle.as_digits().iter().zip(full.as_digits());
    puzzle != full && pairs.all(|(&clue, &digit)| clue == 0 || clue == digit)
}
