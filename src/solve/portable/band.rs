//! The candidates of three rows, and the rules that narrow them.
//!
//! Digits count from 0 here, and a set of digits has bit 0 for the first.

use super::{arrangements, cells};
use crate::{
    target::SMALL_PROCESSOR,
    vocabulary::{Bits, Candidates},
};

const ALL_DIGITS: u32 = Candidates::all().bits() as u32;

/// The candidates contradict each other.
pub(super) struct DeadEnd;

/// Three rows of a board, as sets of [`cells`].
#[derive(Clone, Copy)]
pub(super) struct Band {
    /// For each digit, the cells where it stands or may yet go.
    places: [u32; 9],
    /// The cells that are not solved. A solved cell is a place of one digit at most.
    open: u32,
    /// The digits that have lost places since the rules last saw them.
    stale: u32,
}

/// A band that has no stale digits, in less memory.
#[derive(Clone, Copy)]
pub(super) struct SettledBand {
    places: [u32; 9],
    open: u32,
}

impl SettledBand {
    pub(super) const BLANK: Self = Self { places: [0; 9], open: 0 };
}

impl Band {
    pub(super) const BLANK: Self = Self { places: [0; 9], open: 0, stale: 0 };

    /// Starts from a board's digits, with 0 for a blank. If a row repeats a digit, the second cell
    /// is left without candidates.
    pub(super) fn load_digits(&mut self, digits: &[u8; 27]) {
        // Sixteen entries, so that no index needs a check.
        let mut holding = [0; 16];
        let mut cell = 1;
        for row in digits.as_chunks::<9>().0 {
            for digit in row {
                holding[usize::from(digit % 16)] |= cell;
                cell <<= 1;
            }
            cell <<= 1;
        }
        let [blanks, givens @ ..] = &holding;
        (self.open, self.stale) = (*blanks, ALL_DIGITS);
        for (places, &givens) in self.places.iter_mut().zip(givens) {
            *places = cells::choose(*blanks, givens);
        }
    }

    pub(super) fn load_marks(&mut self, marks: &[Candidates; 27]) {
        (self.open, self.stale) = (cells::ALL, ALL_DIGITS);
        self.places = [0; 9];
        let mut cell = 1;
        for row in marks.as_chunks::<9>().0 {
            for candidates in row {
                let mut digits = u32::from(candidates.bits());
                for places in &mut self.places {
                    *places |= (digits & 1) * cell;
                    digits >>= 1;
                }
                cell <<= 1;
            }
            cell <<= 1;
        }
    }

    pub(super) fn save(&self, saved: &mut SettledBand) {
        *saved = SettledBand { places: self.places, open: self.open };
    }

    pub(super) fn restore(&mut self, saved: &SettledBand) {
        *self = Self { places: saved.places, open: saved.open, stale: 0 };
    }

    /// Writes the digits of a band that has no open cells.
    pub(super) fn write_solution(&self, digits: &mut [u8; 27]) {
        let mut row_start = 0;
        for row in digits.as_chunks_mut::<9>().0 {
            for (index, places) in self.places.iter().enumerate() {
                if let Some(digit) = row.get_mut((places >> row_start).trailing_zeros() as usize) {
                    *digit = index as u8 + 1;
                }
            }
            row_start += cells::ROW_STRIDE;
        }
    }

    pub(super) fn open(&self) -> u32 {
        self.open
    }

    /// For each digit, the cells where it stands or may yet go.
    pub(super) fn places(&self) -> &[u32; 9] {
        &self.places
    }

    /// The cells that have exactly two candidates.
    #[inline]
    pub(super) fn bivalue(&self) -> u32 {
        let (mut once, mut twice, mut thrice) = (0, 0, 0);
        for places in &self.places {
            thrice |= twice & places;
            twice |= once & places;
            once |= places;
        }
        twice & !thrice
    }

    pub(super) fn is_stale(&self) -> bool {
        self.stale != 0
    }

    /// The digits that the cell at `position` can hold.
    pub(super) fn candidates(&self, position: u32) -> u32 {
        self.places.iter().rfold(0, |digits, places| digits << 1 | places >> position & 1)
    }

    /// The fewest candidates that an open cell has, and the cells that have so few. With no open
    /// cell, the count is above 9.
    pub(super) fn fewest_candidates(&self) -> (u32, u32) {
        // Counts in every cell at once, with one word for each binary place.
        let (mut ones, mut twos, mut fours, mut eights) = (0, 0, 0, 0);
        for places in &self.places {
            eights |= places & ones & twos & fours;
            fours ^= places & ones & twos;
            twos ^= places & ones;
            ones ^= places;
        }
        [eights, fours, twos, ones].iter().fold((0, self.open), |(count, cells), set| {
            if cells & !set == 0 { (2 * count + 1, cells) } else { (2 * count, cells & !set) }
        })
    }

    /// Makes the cell at `position` the only place of `digit` in its row. The rules do the rest.
    pub(super) fn place(&mut self, position: u32, digit: u32) {
        if let Some(places) = self.places.get_mut(digit as usize) {
            *places = cells::choose(*places, 1 << position);
            self.stale |= 1 << digit;
        }
    }

    /// Applies the rules for one digit to stale digits: at most nine times, to bound the work.
    #[inline]
    pub(super) fn narrow_digits(&mut self, mut others: [&mut Self; 2]) -> Result<(), DeadEnd> {
        for _ in 0..9 {
            let Some(digit @ 0..9) = Bits(self.stale).next() else { break };
            self.narrow_digit(digit, &mut others)?;
        }
        Ok(())
    }

    #[inline]
    fn narrow_digit(&mut self, digit: usize, others: &mut [&mut Self; 2]) -> Result<(), DeadEnd> {
        let places = arrangements::usable(self.places[digit]);
        if places == 0 {
            return Err(DeadEnd);
        }

        // A box that needs the digit in one column takes that column from the other bands.
        let claimed = cells::sole_columns(places);
        others[0].remove(digit, claimed);
        others[1].remove(digit, claimed);

        // A row with one place for the digit takes that cell from the other digits.
        let solved = cells::alone_in_row(places) & self.open;
        if solved != 0 {
            self.open ^= solved;
            let mut changed = 0;
            for places in self.places.iter_mut().rev() {
                changed <<= 1;
                take(places, solved, |lost| changed |= u32::from(lost));
            }
            self.stale |= changed;
        }

        // This also gives the digit back its own solved cells, which the loop above took.
        self.places[digit] = places;
        self.stale &= !(1 << digit);
        Ok(())
    }

    /// Takes `digit` out of `cells`.
    #[inline]
    pub(super) fn remove(&mut self, digit: usize, cells: u32) {
        if let Some(places) = self.places.get_mut(digit) {
            take(places, cells, |lost| self.stale |= u32::from(lost) << digit);
        }
    }

    /// Places the digit of each open cell that has only one.
    #[inline]
    pub(super) fn place_naked_singles(&mut self) -> Result<(), DeadEnd> {
        let (mut once, mut twice) = (0, 0);
        for places in &self.places {
            twice |= once & places;
            once |= places;
        }
        if once != cells::ALL {
            return Err(DeadEnd);
        }
        let singles = self.open & !twice;
        if singles != 0 {
            for (digit, places) in self.places.iter_mut().enumerate() {
                let chosen = *places & singles;
                if chosen != 0 || !SMALL_PROCESSOR {
                    *places = cells::choose(*places, chosen);
                    self.stale |= u32::from(chosen != 0) << digit;
                }
            }
        }
        Ok(())
    }
}

/// Takes `cells` out of `places`, and tells `note` whether any were there. If none were, a small
/// processor skips both; for a large one, that branch would cost more than the work.
#[inline]
fn take(places: &mut u32, cells: u32, note: impl FnOnce(bool)) {
    let lost = *places & cells != 0;
    if lost || !SMALL_PROCESSOR {
        *places &= !cells;
        note(lost);
    }
}
