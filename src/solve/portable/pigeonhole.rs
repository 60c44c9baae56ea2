//! Contradictions that only counting can find.
//!
//! Five digits of a house may have only four cells between them, or five rows only four columns for
//! a digit. The rules cannot see that, and guesses refute it again and again.

use core::mem;

use super::{cells, grid::BandGrid, strategy::Decision};

/// The first sites where a pigeonhole can be: the rows, the boxes and the columns.
pub(super) const HOUSES: u8 = 27;
/// After those comes a site for each digit.
pub(super) const HOUSES_AND_DIGITS: u8 = HOUSES + 9;

/// Looks for a pigeonhole in each of the first `SITES` in turn, one each time that it is due.
///
/// It stays on one that it finds, which then refutes in turn each earlier guess that had nothing
/// to do with it.
#[derive(Clone)]
pub(super) struct Lookout<const SITES: u8> {
    site: u8,
    /// Whether to look before the next guess.
    pub(super) is_due: bool,
}

impl<const SITES: u8> Lookout<SITES> {
    pub(super) const NEW: Self = Self { site: 0, is_due: false };

    /// Looks at a settled grid, which is a whole piece of work.
    #[inline]
    pub(super) fn look<G>(&mut self, grid: &BandGrid) -> Decision<G> {
        let is_sound = if SITES > HOUSES && self.site >= HOUSES {
            rows_have_columns(grid, usize::from(self.site - HOUSES))
        } else {
            digits_have_cells(grid, self.site.into())
        };
        if !is_sound {
            return Decision::DeadEnd;
        }
        let next = self.site + 1;
        *self = Self { site: if next < SITES { next } else { 0 }, is_due: false };
        Decision::Pending
    }
}

/// Whether each digit can have a cell of its own in `house`.
#[inline(never)] // If inlined, its arrays would add to the stack that guessing takes.
fn digits_have_cells(grid: &BandGrid, house: u32) -> bool {
    let (chute, third) = cells::thirds(house);
    let mut options = [0; 9];
    for (band, index) in grid.0.iter().zip(0..) {
        let cells = match chute {
            6.. => cells::whole_columns(1 << (house - 18)),
            _ if chute == index => cells::row(third),
            _ if chute == index + 3 => cells::whole_box(third),
            _ => 0,
        };
        for (options, places) in options.iter_mut().zip(band.places()) {
            // The shift keeps a column's cells in different bands apart.
            *options |= (places & cells) << index;
        }
    }
    has_matching(&mut options)
}

/// Whether each row can have a column of its own for `digit`.
#[inline(never)] // As for `digits_have_cells`.
fn rows_have_columns(grid: &BandGrid, digit: usize) -> bool {
    let mut options = [0; 9];
    for (rows, places) in options.as_chunks_mut::<3>().0.iter_mut().zip(grid.places(digit)) {
        for (options, row) in rows.iter_mut().zip(0..) {
            *options = cells::columns(places & cells::row(row));
        }
    }
    has_matching(&mut options)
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
            passed = mem::replace(&mut held[set.min(8)], passed);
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
