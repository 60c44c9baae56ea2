//! Solving and counting many boards in one call.

use super::{backend::Backend, error::SolveError, vector::Batch};
use crate::board::Board;

/// The end of one board's search.
#[derive(Clone, Copy)]
pub(super) struct Report<'a> {
    pub(super) index: usize,
    pub(super) puzzle: &'a Board,
    pub(super) found: u64,
    /// Meaningless unless the limit was 1, and one was found.
    pub(super) solution: &'a Board,
}

impl Board {
    /// [`solve`](Self::solve) for each of `boards`, on the calling thread.
    ///
    /// `answer` is called once for each index, in no particular order. A bad or slow board changes no
    /// other's answer.
    ///
    /// With a vector unit, this is faster than a loop over many boards, and takes up to
    /// 112 KiB of stack. Without one, it is a loop.
    ///
    /// ```
    /// use sudokit::{Board, SolveError};
    ///
    /// let boards = [Board::EMPTY, Board::from_digits([1; 81])?];
    /// let mut results = [Err(SolveError::Unsolvable); 2];
    /// Board::solve_batch(&boards, |index, result| results[index] = result);
    /// assert!(matches!(results, [Ok(_), Err(SolveError::Invalid(_))]));
    /// # Ok::<(), sudokit::InvalidCellError>(())
    /// ```
    pub fn solve_batch(boards: &[Self], answer: impl FnMut(usize, Result<Self, SolveError>)) {
        Backend::fastest().solve_batch(boards, answer);
    }

    /// [`count_solutions`](Self::count_solutions) for each of `boards`, in the manner of
    /// [`solve_batch`](Self::solve_batch).
    ///
    /// ```
    /// use sudokit::Board;
    ///
    /// let mut unique = 0;
    /// Board::count_solutions_batch(&[Board::EMPTY, Board::EMPTY.solve()?], 2, |_, count| {
    ///     unique += usize::from(count == 1);
    /// });
    /// assert_eq!(unique, 1);
    /// # Ok::<(), sudokit::SolveError>(())
    /// ```
    pub fn count_solutions_batch(boards: &[Self], limit: u64, answer: impl FnMut(usize, u64)) {
        Backend::fastest().count_solutions_batch(boards, limit, answer);
    }
}

impl Backend {
    /// [`Board::solve_batch`] on this backend.
    pub fn solve_batch(
        self,
        boards: &[Board],
        mut answer: impl FnMut(usize, Result<Board, SolveError>),
    ) {
        self.search_each(boards, 1, &mut |Report { index, puzzle, found, solution }| match found {
            0 => answer(index, Err(SolveError::no_solution(puzzle))),
            _ => answer(index, Ok(*solution)),
        });
    }

    /// [`Board::count_solutions_batch`] on this backend.
    pub fn count_solutions_batch(
        self,
        boards: &[Board],
        limit: u64,
        mut answer: impl FnMut(usize, u64),
    ) {
        match limit {
            0 => (0..boards.len()).for_each(|index| answer(index, 0)),
            _ => self.search_each(boards, limit, &mut |report| answer(report.index, report.found)),
        }
    }

    /// `report` is `dyn`, so that the large vector code is not compiled again for each caller.
    fn search_each(self, boards: &[Board], limit: u64, report: &mut dyn FnMut(Report<'_>)) {
        if let Some(vectors) = self.vectors {
            return vectors.run(Batch { boards, limit, report, fallback: self });
        }
        for (index, puzzle) in boards.iter().enumerate() {
            self.search_alone(index, puzzle, limit, report);
        }
    }

    pub(super) fn search_alone(
        self,
        index: usize,
        puzzle: &Board,
        limit: u64,
        report: &mut dyn FnMut(Report<'_>),
    ) {
        let mut solution = Board::EMPTY;
        let found = match limit {
            1 => self.search_board(puzzle, None, 1, Some(&mut solution)),
            _ => self.count_solutions(puzzle, limit),
        };
        report(Report { index, puzzle, found, solution: &solution });
    }
}
