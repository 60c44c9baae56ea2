//! The lines that can become the rows of the canonical form.

use core::ops::{Index, IndexMut};

use crate::board::Board;

/// A byte for each column, or for each digit. It has 16, so that a look-up needs no bounds check.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Lookup(pub(super) [u8; 16]);

impl Lookup {
    pub(super) const ZEROS: Self = Self([0; 16]);
}

impl Index<u8> for Lookup {
    type Output = u8;

    #[inline]
    fn index(&self, index: u8) -> &u8 {
        &self.0[usize::from(index % 16)]
    }
}

impl IndexMut<u8> for Lookup {
    #[inline]
    fn index_mut(&mut self, index: u8) -> &mut u8 {
        &mut self.0[usize::from(index % 16)]
    }
}

/// A board's nine rows, and then its nine columns. A set of lines is a mask over these 18.
pub(super) struct Lines {
    /// The digits of each line, with 0 for a blank.
    digits: [Lookup; 18],
    /// Whether some line holds a digit twice.
    pub(super) have_repeats: bool,
    /// The lines that equal the one just before them in their band, and the one before that.
    twins: [u32; 2],
}

impl Lines {
    pub(super) const ROWS: u32 = 0o000_777;
    pub(super) const COLUMNS: u32 = 0o777_000;

    pub(super) const BLANK: Self =
        Self { digits: [Lookup::ZEROS; 18], have_repeats: false, twins: [0; 2] };

    /// Fills blank lines in place, since a copy would take much of a small chip's stack.
    pub(super) fn load(&mut self, board: &Board) {
        let Self { digits, have_repeats, twins } = self;
        for (row, line) in board.as_digits().as_chunks::<9>().0.iter().enumerate() {
            for (column, &digit) in line.iter().enumerate() {
                digits[row].0[column] = digit;
                digits[9 + column].0[row] = digit;
            }
        }
        *have_repeats = !board.is_valid() && digits.iter().any(has_repeat);
        for [a, b, c] in digits.as_chunks::<3>().0.iter().rev() {
            twins[0] = twins[0] << 3 | u32::from(c == b) << 2 | u32::from(b == a) << 1;
            twins[1] = twins[1] << 3 | u32::from(c == a) << 2;
        }
    }

    #[inline]
    pub(super) fn get(&self, line: u8) -> &Lookup {
        &self.digits[usize::from(line.min(17))]
    }

    /// Of the `unused` lines, those that may come next: the rest of a band that has been started,
    /// or else any. Equal lines of one band are interchangeable, so only the first is given.
    #[inline]
    pub(super) const fn next_among(&self, unused: u32) -> u32 {
        const FIRST_IN_BAND: u32 = 0o111_111;
        let some_unused = (unused | unused >> 1 | unused >> 2) & FIRST_IN_BAND;
        let all_unused = unused & unused >> 1 & unused >> 2;
        let started_band = (some_unused & !all_unused) * 0b111;
        let next = if started_band == 0 { unused } else { unused & started_band };
        next & !(next << 1 & self.twins[0] | next << 2 & self.twins[1])
    }

    /// The lines whose blanks can be moved furthest left. Unless digits repeat, those make the
    /// least first row.
    pub(super) fn emptiest(&self) -> u32 {
        // Three columns hold a triad of every row, so all rows are scored at once, and conversely.
        let mut scores = [[0_u8; 16]; 2];
        for (scores, crossing) in scores.iter_mut().rev().zip(self.digits.as_chunks::<9>().0) {
            for [a, b, c] in crossing.as_chunks::<3>().0 {
                for (line, score) in scores.iter_mut().enumerate() {
                    // With one more blank, a triad outweighs any three others.
                    let weigh = |weight: u8, digit| if digit == 0 { weight * 4 } else { weight };
                    *score += weigh(weigh(weigh(1, a.0[line]), b.0[line]), c.0[line]);
                }
            }
        }
        let scores = || scores[0][..9].iter().chain(&scores[1][..9]);
        let best = scores().fold(0, |best, &score| best.max(score));
        scores().rfold(0, |lines, &score| lines << 1 | u32::from(score == best))
    }
}

fn has_repeat(line: &Lookup) -> bool {
    let (mut seen, mut repeated) = (0_u32, 0);
    for digit in line.0 {
        let bit = 1 << (digit % 16) >> 1;
        repeated |= seen & bit;
        seen |= bit;
    }
    repeated != 0
}
