//! The candidates of a whole board.

use super::{
    band::{Band, DeadEnd, SettledBand},
    cells,
};
use crate::{board::Board, solve::start::Start};

/// Three bands, from the top.
#[derive(Clone, Copy)]
pub(super) struct BandGrid(pub(super) [Band; 3]);

/// A settled grid, kept for backtracking.
#[derive(Clone, Copy)]
pub(super) struct Snapshot([SettledBand; 3]);

impl Snapshot {
    pub(super) const BLANK: Self = Self([SettledBand::BLANK; 3]);
}

impl BandGrid {
    pub(super) const BLANK: Self = Self([Band::BLANK; 3]);

    #[inline]
    pub(super) fn load(&mut self, start: Start<'_>) {
        match start {
            Start::Board(board, forbidden) => {
                for (band, digits) in self.0.iter_mut().zip(board.as_digits().as_chunks().0) {
                    band.load_digits(digits);
                }
                if let Some((cell, digit)) = forbidden {
                    let (band, position) = cells::locate(cell);
                    self.0[band].remove(digit.index(), 1 << position);
                }
            }
            Start::Marks(marks) => {
                for (band, marks) in self.0.iter_mut().zip(marks.as_sets().as_chunks().0) {
                    band.load_marks(marks);
                }
            }
        }
    }

    #[inline(never)] // If inlined, the copy may link `memmove`, which takes 1.3 KiB of flash.
    pub(super) fn save(&self, snapshot: &mut Snapshot) {
        self.0.iter().zip(&mut snapshot.0).for_each(|(band, saved)| band.save(saved));
    }

    #[inline(never)] // As for `save`.
    pub(super) fn restore(&mut self, snapshot: &Snapshot) {
        self.0.iter_mut().zip(&snapshot.0).for_each(|(band, saved)| band.restore(saved));
    }

    /// Writes the digits of a settled grid that has no open cells.
    pub(super) fn write_solution(&self, board: &mut Board) {
        for (band, digits) in self.0.iter().zip(board.as_digits_mut().as_chunks_mut().0) {
            band.write_solution(digits);
        }
    }

    /// The open cells of each band.
    #[inline]
    pub(super) fn open(&self) -> [u32; 3] {
        [self.0[0].open(), self.0[1].open(), self.0[2].open()]
    }

    /// The places of `digit` in each band.
    #[inline]
    pub(super) fn places(&self, digit: usize) -> [u32; 3] {
        let of = |band: &Band| band.places().get(digit).copied().unwrap_or(0);
        [of(&self.0[0]), of(&self.0[1]), of(&self.0[2])]
    }

    /// Whether the rules have nothing left to remove. Then every open cell has two candidates or
    /// more, and the solved cells do not clash.
    #[inline]
    pub(super) fn is_settled(&self) -> bool {
        !(self.0[0].is_stale() | self.0[1].is_stale() | self.0[2].is_stale())
    }

    /// Makes one pass of the rules. Passes lead to the same settled grid in whatever order digits
    /// were placed, because a rule that applies still applies with fewer candidates.
    pub(super) fn narrow(&mut self) -> Result<(), DeadEnd> {
        let [top, middle, bottom] = &mut self.0;
        let (mut band, mut next, mut last) = (top, middle, bottom);
        for _ in 0..3 {
            band.narrow_digits([next, last])?;
            (band, next, last) = (next, last, band);
        }
        if self.is_settled() {
            for band in &mut self.0 {
                band.place_naked_singles()?;
            }
        }
        Ok(())
    }

    /// A rule that [`narrow`](Self::narrow) lacks, because on boards it costs as much as it saves:
    /// a column that has a digit in only one box takes it from the rest of that box.
    pub(super) fn claim_columns(&mut self) -> Result<(), DeadEnd> {
        for digit in 0..9 {
            let [top, middle, bottom] = self.places(digit);
            let (top, middle, bottom) =
                (cells::columns(top), cells::columns(middle), cells::columns(bottom));
            if top | middle | bottom != cells::row(0) {
                return Err(DeadEnd);
            }
            // To treat the three bands at once, each is flattened into one row of a word.
            let columns = top | middle << cells::ROW_STRIDE | bottom << (2 * cells::ROW_STRIDE);
            let claimed = columns & !cells::whole_columns(top & middle | (top | middle) & bottom);
            let mut lost = columns & cells::whole_triads(claimed) & !claimed;
            if lost != 0 {
                for band in &mut self.0 {
                    band.remove(digit, cells::whole_columns(lost & cells::row(0)));
                    lost >>= cells::ROW_STRIDE;
                }
            }
        }
        Ok(())
    }
}
