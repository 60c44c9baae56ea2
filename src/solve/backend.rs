//! Choosing the code that runs a search.

use core::{fmt, iter};

use super::{
    error::SolveError,
    portable,
    start::{Forbidden, Start},
    vector,
};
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
    ///
    /// If sudokit is compiled at `opt-level = 0`, that is the only one: unoptimised vector code is
    /// slower, and needs far more stack.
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
        self.only_solution_of_board(board, 1)
    }

    /// [`Board::solve_unique`] on this backend.
    ///
    /// # Errors
    ///
    /// As for [`Board::solve_unique`].
    #[inline]
    pub fn solve_unique(self, board: &Board) -> Result<Board, SolveError> {
        self.only_solution_of_board(board, 2)
    }

    /// [`Board::count_solutions`] on this backend.
    #[inline]
    #[must_use]
    pub fn count_solutions(self, board: &Board, limit: u64) -> u64 {
        #[cfg(not(target_pointer_width = "16"))]
        if super::count::suits(limit) {
            return super::count::solutions(self, Start::Board(board, None), limit);
        }
        if limit == 0 { 0 } else { self.search_board(board, None, limit, None) }
    }

    /// [`PencilMarks::solve`] on this backend.
    ///
    /// # Errors
    ///
    /// As for [`PencilMarks::solve`].
    #[inline]
    pub fn solve_marks(self, marks: &PencilMarks) -> Result<Board, SolveError> {
        self.only_solution_of_marks(marks, 1)
    }

    /// [`PencilMarks::solve_unique`] on this backend.
    ///
    /// # Errors
    ///
    /// As for [`PencilMarks::solve_unique`].
    #[inline]
    pub fn solve_marks_unique(self, marks: &PencilMarks) -> Result<Board, SolveError> {
        self.only_solution_of_marks(marks, 2)
    }

    /// [`PencilMarks::count_solutions`] on this backend.
    #[inline]
    #[must_use]
    pub fn count_marks_solutions(self, marks: &PencilMarks, limit: u64) -> u64 {
        #[cfg(not(target_pointer_width = "16"))]
        if super::count::suits(limit) {
            return super::count::solutions(self, Start::Marks(marks), limit);
        }
        if limit == 0 { 0 } else { self.search_marks(marks, limit, None) }
    }

    /// Looks for `limit` solutions, and succeeds if it finds exactly one.
    #[inline]
    fn only_solution_of_board(self, board: &Board, limit: u64) -> Result<Board, SolveError> {
        let mut solution = Board::EMPTY;
        match self.search_board(board, None, limit, Some(&mut solution)) {
            0 => Err(SolveError::no_solution(board)),
            1 => Ok(solution),
            _ => Err(SolveError::Ambiguous),
        }
    }

    #[inline]
    fn only_solution_of_marks(self, marks: &PencilMarks, limit: u64) -> Result<Board, SolveError> {
        let mut solution = Board::EMPTY;
        match self.search_marks(marks, limit, Some(&mut solution)) {
            0 => Err(SolveError::no_solution(&marks.singles())),
            1 => Ok(solution),
            _ => Err(SolveError::Ambiguous),
        }
    }

    /// Counts solutions up to `limit`, which is at least 1, and writes the first to `first`.
    #[inline]
    pub(super) fn search_board(
        self,
        board: &Board,
        forbidden: Option<Forbidden>,
        limit: u64,
        first: Option<&mut Board>,
    ) -> u64 {
        match self.vectors {
            Some(vectors) => vector::count(vectors, Start::Board(board, forbidden), limit, first),
            None => portable::search(Start::Board(board, forbidden), limit, first),
        }
    }

    #[inline]
    fn search_marks(self, marks: &PencilMarks, limit: u64, first: Option<&mut Board>) -> u64 {
        match self.vectors {
            Some(vectors) => vector::count(vectors, Start::Marks(marks), limit, first),
            None => portable::search(Start::Marks(marks), limit, first),
        }
    }
}

impl fmt::Debug for Backend {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Backend").field(&self.name()).finish()
    }
}
