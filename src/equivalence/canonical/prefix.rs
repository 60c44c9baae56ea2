//! An arrangement decided up to some triad, and the ways to continue it.

use core::iter;

use super::{
    columns::{Columns, Move, Place},
    labels::Labels,
    row::Row,
};
use crate::board::Board;

#[derive(Clone, Copy)]
pub(super) struct Prefix {
    /// The number of rows spelled in full.
    pub(super) depth: u8,
    /// The place of the next triad in its row, or `None` if that row is yet to be chosen.
    pub(super) place: Option<Place>,
    /// The rows of the band that was started last.
    band: u32,
    unused_rows: u32,
    pub(super) columns: Columns,
    pub(super) labels: Labels,
}

impl Prefix {
    pub(super) const EMPTY: Self = Self {
        depth: 0,
        place: None,
        band: 0,
        unused_rows: (1 << 18) - 1,
        columns: Columns::UNORDERED,
        labels: Labels::NONE,
    };

    /// A mask of the rows, or else of the moves, that may lead to the least board.
    pub(super) fn choices(&self, board: &Board) -> u32 {
        match self.place {
            None => self.best_rows(board),
            Some(place) => self.best_moves(place),
        }
    }

    pub(super) fn start_row(&mut self, board: &Board, row: Row) {
        self.unused_rows &= row.others_mask();
        self.band = row.band_mask();
        self.columns.load_row(|column| row.digit(board, column));
        self.place = Some(Place::Left);
    }

    /// Makes the move and returns the spelling of the triad that it adds.
    pub(super) fn add_triad(&mut self, place: Place, step: Move) -> u16 {
        self.place = place.next();
        self.depth += u8::from(self.place.is_none());
        self.labels.spell(self.columns.make(place, step))
    }

    /// Of the rows that may come next, those that can start with the most blanks.
    fn best_rows(&self, board: &Board) -> u32 {
        let rest_of_band = self.unused_rows & self.band;
        let open_rows = if rest_of_band == 0 { self.unused_rows } else { rest_of_band };
        let tail = |row: Row| {
            let mut columns = self.columns;
            columns.load_row(|column| row.digit(board, column));
            columns.tail().into()
        };
        least(open_rows, &Row::ALL, tail, |a, b| a.is_twin(b, board))
    }

    /// The moves that give the least triad. Two that give the same digits differ only by columns
    /// or stacks that stay tied.
    fn best_moves(&self, place: Place) -> u32 {
        let preview = |step| self.columns.preview(step);
        let spelling = |step| { self.labels }.spell(preview(step));
        least(self.columns.open_moves(place), &Move::ALL, spelling, |a, b| preview(a) == preview(b))
    }
}

/// Of the items of `table` in `mask`, those with the least key, less any twin of an earlier one.
fn least<T: Copy>(
    mask: u32,
    table: &[T],
    key: impl Fn(T) -> u16,
    are_twins: impl Fn(T, T) -> bool,
) -> u32 {
    if mask & mask.wrapping_sub(1) == 0 {
        return mask;
    }
    let (mut least_key, mut kept) = (u16::MAX, 0);
    for (bit, item) in members(mask, table) {
        let key = key(item);
        if key < least_key {
            (least_key, kept) = (key, bit);
        } else if key == least_key && !members(kept, table).any(|(_, other)| are_twins(item, other))
        {
            kept |= bit;
        }
    }
    kept
}

/// The items of `table` in `mask`, each with its bit.
fn members<T: Copy>(mut mask: u32, table: &[T]) -> impl Iterator<Item = (u32, T)> {
    iter::from_fn(move || {
        let item = *table.get(mask.trailing_zeros() as usize)?;
        let bit = mask & mask.wrapping_neg();
        mask ^= bit;
        Some((bit, item))
    })
}
