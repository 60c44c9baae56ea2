//! Contradictions that only counting can find.
//!
//! Five digits of a house may have only four cells between them, or five rows only four columns for
//! a digit. The rules cannot see that, and guesses refute it again and again.

use core::mem;

use crate::solve::portable::{cells, grid::BandGrid};

/// One of the 36 places where a pigeonhole can be: a house, or the rows and columns of a digit.
#[derive(Clone, Copy)]
pub(super) struct Site {
    kind: Kind,
    /// Which row, box, column or digit, from 0.
    index: u8,
}

#[derive(Clone, Copy)]
enum Kind {
    Row,
    Box,
    Column,
    Digit,
}

impl Site {
    pub(super) const FIRST: Self = Self { kind: Kind::Row, index: 0 };

    /// The next site, in a cycle through all of them.
    pub(super) fn next(self) -> Self {
        let (kind, index) = match self.kind {
            Kind::Row => (Kind::Box, self.index),
            Kind::Box => (Kind::Column, self.index),
            Kind::Column => (Kind::Digit, self.index),
            Kind::Digit => (Kind::Row, if self.index < 8 { self.index + 1 } else { 0 }),
        };
        Self { kind, index }
    }

    /// Whether the digits cannot each have a cell of this house, or the rows cannot each have a
    /// column for this digit.
    #[inline(never)] // If inlined, its arrays would add to the stack that choosing a pair takes.
    pub(super) fn has_pigeonhole(self, grid: &BandGrid) -> bool {
        let places =
            |band: u32, digit: u32| grid.0[band.min(2) as usize].places()[digit.min(8) as usize];
        let index = u32::from(self.index);
        let (band, third) = cells::thirds(index);
        let mut options = [0; 9];
        for (options, digit_or_row) in options.iter_mut().zip(0..) {
            *options = match self.kind {
                Kind::Row => places(band, digit_or_row) & cells::row(third),
                Kind::Box => places(band, digit_or_row) & cells::whole_box(third),
                Kind::Column => cells::fold_column(grid.places(digit_or_row as usize), index),
                Kind::Digit => {
                    let (band, row) = cells::thirds(digit_or_row);
                    cells::columns(places(band, index) & cells::row(row))
                }
            };
        }
        !has_matching(&mut options)
    }
}

/// Whether each of the sets can be given a bit of its own.
///
/// The sets take bits in turn. One that finds none free takes another set's, which takes another's,
/// and so on along a chain that ends at a free bit.
fn has_matching(options: &mut [u32; 9]) -> bool {
    let mut held = [0; 9];
    let mut taken = 0;
    // The sets that hold a bit are those after `newcomer`.
    for newcomer in (0..9).rev() {
        // Gather, right after the newcomer, the sets that could give way to those before them.
        let (mut reach, mut last) = (options[newcomer], newcomer);
        while reach & !taken == 0 {
            last += 1;
            let Some(holder) = (last..9).find(|&set| held[set] & reach != 0) else { return false };
            if last < 9 {
                options.swap(last, holder);
                held.swap(last, holder);
                reach |= options[last];
            }
        }
        // The last of them takes a free bit. What it held goes to an earlier set that can use it,
        // and so on back to the newcomer, which held nothing.
        let free = reach & !taken;
        let mut passed = free & free.wrapping_neg();
        taken |= passed;
        while let Some(set) = (newcomer..9).find(|&set| options[set] & passed != 0) {
            passed = mem::replace(&mut held[set], passed);
        }
    }
    true
}

#[cfg(test)]
mod tests {
    use core::array;

    use super::*;

    #[test]
    fn a_matching_exists_unless_some_sets_have_too_few_bits() {
        let mut state = 1_u64;
        let mut random = || {
            state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            (state >> 55) as u32
        };
        let mut matched = 0;
        for _ in 0..2000 {
            let options: [u32; 9] = array::from_fn(|_| random() & random() | 1 << (random() % 9));
            let has_enough = |chosen: u32| {
                let sets = (0..9).filter(|set| chosen >> set & 1 == 1);
                sets.fold(0, |bits, set| bits | options[set]).count_ones() >= chosen.count_ones()
            };
            let expected = (0..512).all(has_enough);
            assert_eq!(has_matching(&mut { options }), expected, "{options:?}");
            matched += u32::from(expected);
        }
        assert!((200..1800).contains(&matched), "{matched}");
    }
}
