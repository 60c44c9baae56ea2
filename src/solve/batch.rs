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
    /// With a limit above 4,096, a board with a thousand solutions or more takes up to 336 KiB of stack.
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
        #[cfg(not(target_pointer_width = "16"))]
        if super::count::suits(limit) {
            use super::{count, start::Start};

            // Only the first solutions are enumerated in a lane.
            return self.search_each(boards, count::HEAD_START, &mut |report| {
                let Report { index, puzzle, mut found, .. } = report;
                if found == count::HEAD_START {
                    found = count::many_solutions(self, Start::Board(puzzle, None), limit);
                }
                answer(index, found);
            });
        }
        match limit {
            0 => (0..boards.len()).for_each(|index| answer(index, 0)),
            _ => self.search_each(boards, limit, &mut |report| answer(report.index, report.found)),
        }
    }

    /// `report` is `dyn`, so that the large vector code is not compiled again for each caller.
    fn search_each(self, boards: &[Board], limit: u64, report: &mut dyn FnMut(Report<'_>)) {
        match self.vectors {
            Some(vectors) => vectors.run(Batch { boards, limit, report, fallback: self }),
            None => self.search_in_turn(boards, limit, report),
        }
    }

    pub(super) fn search_in_turn(
        self,
        boards: &[Board],
        limit: u64,
        report: &mut dyn FnMut(Report<'_>),
    ) {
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
        let found = self.search_board(puzzle, None, limit, (limit == 1).then_some(&mut solution));
        report(Report { index, puzzle, found, solution: &solution });
    }
}
