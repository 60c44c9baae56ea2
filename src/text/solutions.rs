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
            let record = self.ahead.take().or_else(&mut read)?;
            let board = record.as_ref().ok().map(|&(board, _)| board);
            let previous = core::mem::replace(&mut self.previous, board);
            // Only a solved board waits for the next, so a stream's puzzles come as soon as they can.
            let Some(solved) = board.filter(Board::is_solved) else { return Some(record) };
            if !previous.is_some_and(|puzzle| fills(&solved, &puzzle)) {
                self.ahead = read();
                if !matches!(&self.ahead, Some(Ok((puzzle, _))) if fills(&solved, puzzle)) {
                    return Some(record);
                }
            }
        }
    }
}

/// Whether `puzzle` has blanks, and agrees with `full` elsewhere.
fn fills(full: &Board, puzzle: &Board) -> bool {
    let mut pairs = puzzle.as_digits().iter().zip(full.as_digits());
    puzzle != full && pairs.all(|(&clue, &digit)| clue == 0 || clue == digit)
}
