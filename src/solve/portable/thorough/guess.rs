//! The guesses of the thorough strategy.

use crate::solve::portable::{cell_guess::CellGuess, grid::BandGrid, strategy::Guess};

/// A digit in the cell at `position` in `band`.
#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub(super) band: usize,
    pub(super) position: u32,
    pub(super) digit: usize,
}

/// A guess, as it is made and read.
#[derive(Clone, Copy)]
pub(super) enum Split {
    /// Each digit of a cell in turn.
    Cell(CellGuess),
    /// That one candidate of a [pair](super::pairs) holds, and then that it does not.
    Pair { candidate: Candidate, holds: bool },
}

/// A [`Split`] in two bytes, for the stack.
///
/// The top two bits of a [`CellGuess`] are its band, so the value 3 is free to mark a pair. Below
/// that mark come two bits for the band, five for the position, six for the digit and `holds`.
#[derive(Clone, Copy)]
pub(in crate::solve::portable) struct PackedSplit(u16);

const PAIR_MARK: u16 = 3 << 14;

impl Split {
    #[inline]
    pub(super) fn pack(self) -> PackedSplit {
        PackedSplit(match self {
            Self::Cell(CellGuess(bits)) => bits,
            Self::Pair { candidate: Candidate { band, position, digit }, holds } => {
                let cell = (band as u16) << 12 | (position as u16) << 7;
                PAIR_MARK | cell | (digit as u16) << 1 | u16::from(holds)
            }
        })
    }
}

impl PackedSplit {
    #[inline]
    fn unpack(self) -> Split {
        if self.0 < PAIR_MARK {
            return Split::Cell(CellGuess(self.0));
        }
        let candidate = Candidate {
            band: usize::from(self.0 >> 12 & 3),
            position: u32::from(self.0 >> 7) % 32,
            digit: usize::from(self.0 >> 1) % 16,
        };
        Split::Pair { candidate, holds: self.0 & 1 == 1 }
    }

    /// The band and the position of the cell that the guess is about.
    #[inline]
    pub(super) fn cell(self) -> (usize, u32) {
        match self.unpack() {
            Split::Cell(guess) => (guess.band(), guess.position()),
            Split::Pair { candidate, .. } => (candidate.band, candidate.position),
        }
    }
}

impl Guess for PackedSplit {
    const BLANK: Self = Self(0);

    #[inline]
    fn next(self) -> Option<Self> {
        let next = match self.unpack() {
            Split::Cell(guess) => Split::Cell(guess.next()?),
            Split::Pair { candidate, holds: true } => Split::Pair { candidate, holds: false },
            Split::Pair { holds: false, .. } => return None,
        };
        Some(next.pack())
    }

    fn apply(self, grid: &mut BandGrid) {
        match self.unpack() {
            Split::Cell(guess) => guess.apply(grid),
            Split::Pair { candidate: Candidate { band, position, digit }, holds } => {
                match grid.0.get_mut(band) {
                    Some(band) if holds => band.place(position, digit as u32),
                    Some(band) => band.remove(digit, 1 << position),
                    None => {}
                }
            }
        }
    }
}
