//! The transform value, and how transforms combine.

use core::mem;

use super::permutation::Permutation;

/// A change that keeps a puzzle essentially the same: any mix of relabelling the digits,
/// reordering bands, stacks and the lines within them, and transposing.
///
/// A band is a row of three boxes, and a stack is a column of three. A transformed board has the
/// same validity and the same number of solutions, and the same techniques solve it. Boards,
/// pencil marks, cells, digits, houses and their sets each have a `transformed` method.
///
/// ```
/// use sudokit::{Board, Transform};
///
/// let puzzle = Board::parse(
///     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79",
/// )?;
/// let transform = Transform::from_seed(2026);
/// let fresh = puzzle.transformed(&transform);
///
/// assert_eq!(fresh.solve()?, puzzle.solve()?.transformed(&transform));
/// assert_eq!(fresh.transformed(&transform.inverse()), puzzle);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[must_use]
pub struct Transform {
    /// Whether rows and columns trade roles, which happens before they are reordered.
    pub(super) transposes: bool,
    pub(super) rows: Permutation,
    pub(super) columns: Permutation,
    pub(super) digits: Permutation,
}

impl Transform {
    /// Changes nothing. This is the default.
    pub const IDENTITY: Self = Self {
        transposes: false,
        rows: Permutation::IDENTITY,
        columns: Permutation::IDENTITY,
        digits: Permutation::IDENTITY,
    };

    /// Swaps rows with columns: the mirror image in the diagonal from r1c1 to r9c9.
    pub const TRANSPOSE: Self = Self::IDENTITY.then_transpose_if(true);

    /// The transform that does this one and then `next`.
    ///
    /// ```
    /// use sudokit::{Cell, Transform};
    ///
    /// let mirror = Transform::reorder_columns([8, 7, 6, 5, 4, 3, 2, 1, 0])?;
    /// let quarter_turn = Transform::TRANSPOSE.then(&mirror);
    /// assert_eq!(Cell::R1C2.transformed(&quarter_turn), Cell::R2C9);
    /// # Ok::<(), sudokit::TransformError>(())
    /// ```
    pub fn then(&self, next: &Self) -> Self {
        let first = self.then_transpose_if(next.transposes);
        Self {
            transposes: first.transposes,
            rows: first.rows.then(&next.rows),
            columns: first.columns.then(&next.columns),
            digits: first.digits.then(&next.digits),
        }
    }

    /// The transform that undoes this one.
    pub fn inverse(&self) -> Self {
        Self {
            transposes: false,
            rows: self.rows.inverse(),
            columns: self.columns.inverse(),
            digits: self.digits.inverse(),
        }
        .then_transpose_if(self.transposes)
    }

    pub(super) const fn then_transpose_if(mut self, transposes: bool) -> Self {
        if transposes {
            self.transposes = !self.transposes;
            mem::swap(&mut self.rows, &mut self.columns);
        }
        self
    }

    /// The row and the column to which the cell in `row` and `column` moves.
    #[inline]
    pub(super) const fn destination(&self, row: usize, column: usize) -> (usize, usize) {
        let (row, column) = if self.transposes { (column, row) } else { (row, column) };
        (self.rows.image(row), self.columns.image(column))
    }
}

impl Default for Transform {
    fn default() -> Self {
        Self::IDENTITY
    }
}
