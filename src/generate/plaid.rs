//! A layout of clues that many of the hardest known puzzles have.

use crate::{
    board::Board,
    equivalence::Transform,
    vocabulary::{Candidates, Cell, CellSet},
};

/// Two sets of cells, each with digits of its own, to which clues are confined.
///
/// Such clues rule out the same candidates over and over. They leave few cells with two candidates
/// and few digits with two places, which are what chains are made of.
#[derive(Clone, Copy)]
pub(super) struct Plaid([(CellSet, Candidates); 2]);

impl Plaid {
    /// Any digit in any cell.
    pub(super) const ANY: Self = Self([(CellSet::ALL, Candidates::all()); 2]);

    /// Before `transform`, 1 to 4 go where rows 2, 4, 6 and 8 cross those columns, and 5 to 9 where
    /// the other rows and columns cross. Both sets of cells have every symmetry.
    pub(super) fn new(transform: &Transform) -> Self {
        let crossings = |parity: usize| {
            let is_crossing = |it: &Cell| it.row() % 2 == parity && it.column() % 2 == parity;
            Cell::ALL.into_iter().filter(is_crossing).map(|it| it.transformed(transform)).collect()
        };
        let four_digits = Candidates::from_bits_retain(0b1111).transformed(transform);
        Self([(crossings(1), four_digits), (crossings(0), !four_digits)])
    }

    pub(super) fn cells(&self) -> CellSet {
        let [(first, _), (second, _)] = self.0;
        first | second
    }

    pub(super) fn digits(&self, cell: Cell) -> Candidates {
        let home = self.0.iter().find(|(cells, _)| cells.contains(cell));
        home.map_or(Candidates::empty(), |&(_, digits)| digits)
    }

    /// The number of `clues` that do not keep to the plaid.
    pub(super) fn count_strays(&self, clues: &Board) -> u8 {
        let is_stray = |&cell: &Cell| clues.get(cell).is_some_and(|it| !self.digits(cell).has(it));
        clues.filled().iter().filter(is_stray).count() as u8
    }
}
