//! Counting the transforms that leave a board as it is.
//!
//! As many do that as turn it into its canonical form. The search for the form meets all of those,
//! but for the ones that differ only in ways that cannot show on the board.

use super::{Least, least};
use crate::{board::Board, vocabulary::Candidates};

impl Board {
    /// The number of [`Transform`](crate::Transform)s that leave this board as it is, the identity
    /// among them.
    ///
    /// Nearly every puzzle has just 1, and a solved board has at most 648. Swapping two blank rows
    /// of a band counts, as does swapping two digits that are both absent. This takes about as long
    /// as [`canonical`](Self::canonical), for any board.
    ///
    /// ```
    /// use sudokit::Board;
    ///
    /// let most_symmetric = Board::parse(
    ///     "123456789456789123789123456231564897564897231897231564312645978645978312978312645",
    /// )?;
    /// assert_eq!(most_symmetric.count_automorphisms(), 648);
    /// assert_eq!(Board::EMPTY.count_automorphisms(), 1_218_998_108_160);
    /// # Ok::<(), sudokit::ParseError>(())
    /// ```
    #[must_use]
    pub fn count_automorphisms(&self) -> u64 {
        let Least { transform, ways } = least(self);
        let form = self.transformed(&transform);
        u64::from(ways * unseen_reorderings(&form)) * u64::from(unseen_relabellings(&form))
    }
}

/// The ways to exchange equal rows of a band, equal columns of a stack, and equal stacks, of which
/// the search tries only one. It does try equal bands in every order.
///
/// In a canonical `form`, stacks that could be made equal by reordering their columns are equal.
fn unseen_reorderings(form: &Board) -> u32 {
    let rows = form.as_digits().as_chunks::<9>().0;
    let mut columns = [[0; 9]; 9];
    for (index, column) in columns.iter_mut().enumerate() {
        column.iter_mut().zip(rows).for_each(|(digit, row)| *digit = row[index]);
    }
    let stacks = columns.as_chunks::<3>().0;
    orders_of_equals(rows) * orders_of_equals(&columns) * orders_of_equals(stacks)
}

/// The ways to reorder `items`, within each three, that change nothing.
fn orders_of_equals<T: PartialEq>(items: &[T]) -> u32 {
    let orders = |[a, b, c]: &[T; 3]| match (a == b, b == c, a == c) {
        (true, true, _) => 6,
        (false, false, false) => 1,
        _ => 2,
    };
    items.as_chunks::<3>().0.iter().map(orders).product()
}

/// The ways to exchange the digits that `board` lacks.
fn unseen_relabellings(board: &Board) -> u32 {
    let present: Candidates = board.iter().filter_map(|(_, digit)| digit).collect();
    (1..=(!present).len() as u32).product()
}
