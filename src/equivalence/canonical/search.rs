//! Branch and bound over the arrangements of a board.

use arrayvec::ArrayVec;

use super::{columns::Move, prefix::Prefix, row::Row};
use crate::{
    board::Board,
    equivalence::{Transform, transform::flatten},
};

/// The most forks on one path. The last row of a band is forced, which leaves six choices of row.
/// Triads tie only by giving a new label to different digits, which can happen eight times.
const MAX_FORKS: usize = 6 + 8;

/// A prefix, and a mask of the choices after it that are still to be tried.
struct Fork {
    prefix: Prefix,
    untried: u32,
}

struct Search<'a> {
    board: &'a Board,
    /// The least spellings seen, triad by triad. Only the first `known` count.
    bound: [u16; 27],
    known: usize,
    /// The rows on the current path.
    rows: [Row; 9],
}

/// A transform that turns `board` into its canonical form.
pub(super) fn canonical_transform(board: &Board) -> Transform {
    let rows = [Row::ALL[0]; 9];
    let (rows, prefix) = Search { board, bound: [0; 27], known: 0, rows }.run();
    let first = if rows[0].transposed { &Transform::TRANSPOSE } else { &Transform::IDENTITY };
    let rows = rows.map(|row| row.position);
    first
        .then(&Transform::reordering(&rows, &flatten(prefix.columns.sources())))
        .then(&Transform::relabelling(&prefix.labels.complete()))
}

impl Search<'_> {
    /// The least arrangement. Whatever lowers the bound runs on to the last triad, so this is the
    /// last arrangement to get there.
    fn run(&mut self) -> ([Row; 9], Prefix) {
        let mut forks = ArrayVec::<Fork, MAX_FORKS>::new();
        let mut prefix = Prefix::EMPTY;
        let mut best = (self.rows, prefix);
        let mut untried = prefix.choices(self.board);
        loop {
            if untried == 0 {
                let Some(fork) = forks.pop() else { return best };
                Fork { prefix, untried } = fork;
            }
            let choice = untried.trailing_zeros() as usize;
            untried &= untried - 1;
            if untried != 0 {
                let pushed = forks.try_push(Fork { prefix, untried });
                debug_assert!(pushed.is_ok());
            }
            untried = match self.extend(&mut prefix, choice) {
                Some(()) if prefix.depth < 9 => prefix.choices(self.board),
                Some(()) => {
                    best = (self.rows, prefix);
                    0
                }
                None => 0,
            };
        }
    }

    /// Takes a choice, and returns `None` if that exceeds the bound.
    fn extend(&mut self, prefix: &mut Prefix, choice: usize) -> Option<()> {
        let depth = usize::from(prefix.depth);
        let Some(place) = prefix.place else {
            let row = *Row::ALL.get(choice)?;
            *self.rows.get_mut(depth)? = row;
            prefix.start_row(self.board, row);
            return Some(());
        };
        let spelling = prefix.add_triad(place, *Move::ALL.get(choice)?);
        let index = depth * 3 + place as usize;
        let bound = self.bound.get_mut(index)?;
        if index >= self.known || spelling < *bound {
            (*bound, self.known) = (spelling, index + 1);
        }
        (spelling == *bound).then_some(())
    }
}
