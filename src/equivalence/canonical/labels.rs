//! Numbering digits in order of first appearance.

use super::columns::Triad;

#[derive(Clone, Copy)]
pub(super) struct Labels {
    /// The label of each digit, or 0 while it has none. Blanks keep 0. With sixteen entries,
    /// a masked index needs no bounds check.
    by_digit: [u8; 16],
    count: u8,
}

impl Labels {
    pub(super) const NONE: Self = Self { by_digit: [0; 16], count: 0 };

    /// The triad's labels as one number, which orders triads as boards are ordered.
    pub(super) fn spell(&mut self, triad: Triad) -> u16 {
        triad.into_iter().fold(0, |spelling, digit| spelling << 4 | u16::from(self.label(digit)))
    }

    /// The labels of digits 1 to 9, with the spare ones given to digits that never appeared.
    pub(super) fn complete(mut self) -> [u8; 9] {
        [1, 2, 3, 4, 5, 6, 7, 8, 9].map(|digit| self.label(digit))
    }

    fn label(&mut self, digit: u8) -> u8 {
        let label = &mut self.by_digit[usize::from(digit & 15)];
        if *label == 0 && digit != 0 {
            self.count += 1;
            *label = self.count;
        }
        *label
    }
}
