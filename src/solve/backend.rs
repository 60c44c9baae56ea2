//! Choosing the code that runs a search.

use core::{fmt, iter};

use super::{SolveError, Start, portable, vector};
use crate::{
    board::{Board, PencilMarks},
    simd::InstructionSet,
};

/// A solver for one instruction set, which this processor is known to have.
///
/// The methods of [`Board`] and [`PencilMarks`] use the fastest. Name one to compare them.
///
/// ```
/// use sudokit::{Backend, Board};
///
/// for backend in Backend::available() {
///     assert!(backend.solve(&Board::EMPTY)?.is_solved(), "{}", backend.name());
/// }
/// # Ok::<(), sudokit::SolveError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Backend {
    /// `None` for the portable solver.
    pub(super) vectors: Option<InstructionSet>,
}

impl Backend {
    /// The backends that this processor can run, fastest first. The last is always `portable`.
    pub fn available() -> impl Iterator<Item = Self> + Clone {
        InstructionSet::available()
            .map(Some)
            .chain(iter::once(None))
            .map(|vectors| Self { vectors })
    }

    /// The first of [`available`](Self::available).
    #[inline]
    #[must_use]
    pub fn fastest() -> Self {
        Self { vectors: InstructionSet::fastest() }
    }

    /// `avx512`, `avx2`, `neon`, `simd128` or `portable`.
    #[must_use]
    pub const fn name(self) -> &'static str {
        match self.vectors {
            Some(vectors) => vectors.name(),
            None => "portable",
        }
    }

    /// [`Board::solve`] on this backend.
    ///
    /// # Errors
    ///
    /// As for [`Board::solve`].
    #[inline]
    pub fn solve(self, board: &Board) -> Result<Board, SolveError> {
        self.only_solution_among(1, Start::Board(board))
    }

    /// [`Board::solve_unique`] on this backend.
    ///
    /// # Errors
    ///
    /// As for [`Board::solve_unique`].
    #[inline]
    pub fn solve_unique(self, board: &Board) -> Result<Board, SolveError> {
        self.only_solution_among(2, Start::Board(board))
    }

    /// [`Board::count_solutions`] on this backend.
    #[inline]
    #[must_use]
    pub fn count_solutions(self, board: &Board, limit: u64) -> u64 {
        self.count(Start::Board(board), limit)
    }

    /// [`PencilMarks::solve`] on this backend.
    ///
    /// # Errors
    ///
    /// As for [`PencilMarks::solve`].
    #[inline]
    pub fn solve_marks(self, marks: &PencilMarks) -> Result<Board, SolveError> {
        self.only_solution_among(1, Start::Marks(marks))
    }

    /// [`PencilMarks::solve_unique`] on this backend.
    ///
    /// # Errors
    ///
    /// As for [`PencilMarks::solve_unique`].
    #[inline]
    pub fn solve_marks_unique(self, marks: &PencilMarks) -> Result<Board, SolveError> {
        self.only_solution_among(2, Start::Marks(marks))
    }

    /// [`PencilMarks::count_solutions`] on this backend.
    #[inline]
    #[must_use]
    pub fn count_marks_solutions(self, marks: &PencilMarks, limit: u64) -> u64 {
        self.count(Start::Marks(marks), limit)
    }

    /// Looks for `limit` solutions, and succeeds if it finds exactly one.
    #[inline]
    fn only_solution_among(self, limit: u64, start: Start<'_>) -> Result<Board, SolveError> {
        let mut solution = Board::EMPTY;
        match self.search(start, limit, Some(&mut solution)) {
            0 => Err(SolveError::no_solution(start)),
            1 => Ok(solution),
            _ => Err(SolveError::Ambiguous),
        }
    }

    #[inline]
    fn count(self, start: Start<'_>, limit: u64) -> u64 {
        if limit == 0 { 0 } else { self.search(start, limit, None) }
    }

    #[inline]
    pub(super) fn search(self, start: Start<'_>, limit: u64, first: Option<&mut Board>) -> u64 {
        match self.vectors {
            Some(vectors) => vector::search(vectors, start, limit, first),
            None => portable::search(start, limit, first),
        }
    }
}

impl fmt::Debug for Backend {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Backend").field(&self.name()).finish()
    }
}
