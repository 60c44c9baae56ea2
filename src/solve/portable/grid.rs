//! The candidates of a whole board, and the rules that narrow them.

use super::band;
use crate::{Board, solve::Start};

/// The candidates contradict each other.
pub(super) struct DeadEnd;

/// A cell: its band times 32, plus its bit within the band.
#[derive(Clone, Copy)]
pub(super) struct Spot(pub(super) u8);

impl Spot {
    fn band(self) -> usize {
        usize::from(self.0 >> 5).min(2)
    }

    fn bit(self) -> u32 {
        1 << (self.0 % 32)
    }
}

/// Where each digit can still go.
#[derive(Clone, Copy)]
pub(super) struct Grid {
    places: [[u32; 9]; 3],
    open: [u32; 3],
    stale: u32,
}

impl Grid {
    pub(super) const BLANK: Self = Self { places: [[0; 9]; 3], open: [0; 3], stale: 0 };

    pub(super) fn load(&mut self, start: Start<'_>) {
        *self = Self { places: [[0; 9]; 3], open: [band::ALL; 3], stale: (1 << 27) - 1 };
        for index in 0..81 {
            let digits = match start {
                Start::Board(board) => match board.as_digits()[index] {
                    0 => 0x1FF,
                    digit => 1 << (digit - 1),
                },
                Start::Marks(marks) => marks.as_sets()[index].bits(),
            };
            for (digit, places) in self.places[index / 27].iter_mut().enumerate() {
                *places |= u32::from(digits >> digit & 1) << (index % 27 + index % 27 / 9);
            }
        }
    }

    pub(super) fn is_settled(&self) -> bool {
        self.stale == 0
    }

    pub(super) fn is_open(&self, spot: Spot) -> bool {
        self.open[spot.band()] & spot.bit() != 0
    }

    pub(super) fn candidates(&self, spot: Spot) -> u16 {
        let places = self.places[spot.band()].iter().rev();
        places.fold(0, |digits, places| digits << 1 | u16::from(places & spot.bit() != 0))
    }

    pub(super) fn place(&mut self, spot: Spot, digit: usize) {
        if let Some(places) = self.places[spot.band()].get_mut(digit) {
            *places = band::choose(*places, spot.bit());
            self.stale |= 1 << (9 * spot.band() + digit);
        }
    }

    pub(super) fn narrow(&mut self) -> Result<(), DeadEnd> {
        for band in 0..3 {
            for digit in 0..9 {
                if self.stale >> (9 * band + digit) & 1 == 1 {
                    self.narrow_digit(band, digit)?;
                }
            }
        }
        if self.stale == 0 { self.place_naked_singles() } else { Ok(()) }
    }

    fn remove(&mut self, band: usize, digit: usize, cells: u32) {
        self.stale |= u32::from(self.places[band][digit] & cells != 0) << (9 * band + digit);
        self.places[band][digit] &= !cells;
    }

    fn narrow_digit(&mut self, band: usize, digit: usize) -> Result<(), DeadEnd> {
        let places = band::usable(self.places[band][digit]);
        if places == 0 {
            return Err(DeadEnd);
        }
        let claimed = band::whole_columns(band::alone_in_box(band::columns(places)));
        for other in 0..3 {
            self.remove(other, digit, claimed);
        }
        let solved = band::alone_in_row(places) & self.open[band];
        if solved != 0 {
            self.open[band] ^= solved;
            for other in 0..9 {
                self.remove(band, other, solved);
            }
        }
        self.places[band][digit] = places;
        self.stale &= !(1 << (9 * band + digit));
        Ok(())
    }

    fn place_naked_singles(&mut self) -> Result<(), DeadEnd> {
        for band in 0..3 {
            let (mut once, mut twice) = (0, 0);
            for places in self.places[band] {
                twice |= once & places;
                once |= places;
            }
            if once != band::ALL {
                return Err(DeadEnd);
            }
            let singles = self.open[band] & !twice;
            for (digit, places) in self.places[band].iter_mut().enumerate() {
                if *places & singles != 0 {
                    *places = band::choose(*places, *places & singles);
                    self.stale |= 1 << (9 * band + digit);
                }
            }
        }
        Ok(())
    }

    pub(super) fn best_guess(&self) -> Option<Spot> {
        let open = (0..96).map(Spot).filter(|&spot| self.is_open(spot));
        open.min_by_key(|&spot| self.candidates(spot).count_ones())
    }

    pub(super) fn write(&self, board: &mut Board) {
        for (index, digit) in board.as_digits_mut().iter_mut().enumerate() {
            let spot = Spot((index / 27 * 32 + index % 27 + index % 27 / 9) as u8);
            *digit = self.candidates(spot).trailing_zeros() as u8 + 1;
        }
    }
}
