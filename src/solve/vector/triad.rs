//! Naming the triads that a batch guesses on.

use crate::{simd::three, table::table};

/// The first or the second line of some box in a chute. The bands are chutes 0 to 2, and the stacks
/// 3 to 5.
#[derive(Clone, Copy)]
pub(super) struct Triad(usize);

impl Triad {
    /// What each step adds to a triad's number. The second line adds 1.
    pub(super) const PER_BOX: u16 = 2;
    pub(super) const PER_CHUTE: u16 = 3 * Self::PER_BOX;

    const COUNT: usize = 6 * Self::PER_CHUTE as usize;

    #[inline(always)]
    pub(super) const fn from_number(number: u16) -> Option<Self> {
        if (number as usize) < Self::COUNT { Some(Self(number as usize)) } else { None }
    }

    /// The box, numbered chute by chute.
    #[inline(always)]
    pub(super) const fn home(self) -> usize {
        self.0 / 2
    }

    /// The other lines of the box.
    #[inline(always)]
    pub(super) const fn other_lines(self) -> [usize; 2] {
        [1 - self.0 % 2, 2]
    }

    /// The row-major indices.
    #[inline(always)]
    pub(super) const fn cells(self) -> [usize; 3] {
        const CELLS: [[u8; Triad::COUNT]; 3] = three!(|k| table!(|number| {
            let (chute, home) = (number / 6, number / 2 % 3);
            let (line, along) = (chute % 3 * 3 + number % 2, 3 * home + k);
            (if chute < 3 { 9 * line + along } else { 9 * along + line }) as u8
        }));
        three!(|k| const { &CELLS }[k][self.0] as usize)
    }
}
