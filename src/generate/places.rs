//! Following an assumption by singles, pointing, claiming and pairs, a round at a time.
//!
//! Neither the solver nor the techniques will do for this. The number of rounds that a contradiction
//! takes goes into the puzzles of a seed, so it must never change, and a round must be quick.

use core::array;

use crate::{
    board::Board,
    vocabulary::{Cell, CellSet, Digit, House},
};

/// For each band and digit, the cells where the digit stands or may yet go: three rows of nine bits.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Places([[u32; 9]; 3]);

const ROW: u32 = (1 << 9) - 1;
const BAND: u32 = (1 << 27) - 1;

/// What a round came to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Round {
    Progress,
    Settled,
    Contradiction,
}

/// How far to follow an assumption.
#[derive(Clone, Copy)]
pub(super) struct Depth {
    pub(super) rounds: u8,
    /// Whether to try naked and hidden pairs in a round that finds nothing else.
    pub(super) has_pairs: bool,
}

impl Depth {
    /// Nearly every assumption settles in fewer rounds. The limit bounds a piece of work.
    pub(super) const FULL: Self = Self { rounds: 40, has_pairs: true };

    pub(super) const fn plain(rounds: u8) -> Self {
        Self { rounds, has_pairs: false }
    }
}

/// A digit in a cell.
#[derive(Clone, Copy)]
pub(super) struct Candidate(Cell, Digit);

impl Places {
    pub(super) const ALL: Self = Self([[BAND; 9]; 3]);

    /// The places of a board whose blanks may hold anything.
    pub(super) fn of(board: &Board) -> Self {
        let mut places = Self::ALL;
        for (cell, digit) in board {
            if let Some(digit) = digit {
                places.assume(Candidate(cell, digit));
            }
        }
        places
    }

    pub(super) fn count(&self) -> u16 {
        self.0.as_flattened().iter().map(|cells| cells.count_ones() as u16).sum()
    }

    /// The first candidate that `other` lacks.
    pub(super) fn first_outside(&self, other: &Self) -> Option<Candidate> {
        let pairs = self.0.as_flattened().iter().zip(other.0.as_flattened());
        let (index, cells) =
            pairs.map(|(own, other)| own & !other).enumerate().find(|it| it.1 != 0)?;
        let cell = Cell::from_index(index / 9 * 27 + cells.trailing_zeros() as usize)?;
        Some(Candidate(cell, Digit::from_index(index % 9)?))
    }

    pub(super) fn assume(&mut self, Candidate(cell, digit): Candidate) {
        let (band, position) = cell.band_and_position();
        if let Some(band) = self.0.get_mut(band) {
            for cells in &mut *band {
                *cells &= !(1 << position);
            }
            band[digit.index()] |= 1 << position;
        }
    }

    pub(super) fn remove(&mut self, Candidate(cell, digit): Candidate) {
        let (band, position) = cell.band_and_position();
        if let Some(band) = self.0.get_mut(band) {
            band[digit.index()] &= !(1 << position);
        }
    }

    /// Adds each candidate that is alone in its cell in `other`.
    pub(super) fn add_solved(&mut self, other: &Self) {
        for (band, other) in self.0.iter_mut().zip(&other.0) {
            let (_, open) = once_and_twice(other);
            for (cells, other) in band.iter_mut().zip(other) {
                *cells |= other & !open;
            }
        }
    }

    /// Makes rounds as far as `depth`, and tells what the last came to.
    pub(super) fn narrow(&mut self, depth: Depth) -> Round {
        for _ in 0..depth.rounds {
            let before = *self;
            if self.apply_basics() != 0 {
                return Round::Contradiction;
            }
            if depth.has_pairs && *self == before {
                self.apply_pairs();
            }
            if *self == before {
                return Round::Settled;
            }
        }
        Round::Progress
    }

    /// Applies singles, pointing and claiming. The result is not 0 if a cell has no digit, a digit
    /// has no place in a house, or two digits need one cell.
    fn apply_basics(&mut self) -> u32 {
        let mut faults = 0;

        // Where a digit has one triad in a row or a box, the rest of the box or the row loses it.
        let mut alone_in_row = [[0; 9]; 3];
        for (cells, alone) in
            self.0.as_flattened_mut().iter_mut().zip(alone_in_row.as_flattened_mut())
        {
            let triads = *cells | in_triad(*cells);
            faults |= (triads | along_row(triads)) ^ BAND;
            let (claiming, pointing) = (triads & !along_row(triads), triads & !in_column(triads));
            *alone = *cells & claiming & !in_triad(*cells);
            *cells &= !(in_column(claiming) | along_row(pointing));
        }

        // With each band flattened into one row, a digit's columns make a band of their own, in which
        // the same goes for a column of a box.
        let mut columns_left = [0; 9];
        for (digit, left) in columns_left.iter_mut().enumerate() {
            let [top, middle, bottom] = &self.0;
            let columns =
                flatten(top[digit]) | flatten(middle[digit]) << 9 | flatten(bottom[digit]) << 18;
            let (in_box, in_line) = (in_triad(columns), in_column(columns));
            faults |= ((columns | in_box) & (columns | in_line)) ^ BAND;
            *left = !(in_column(columns & !in_box) | in_triad(columns & !in_line));
        }

        // A cell with one digit takes it from its row, and a digit with one place takes its cell.
        for ((band, alone), shift) in self.0.iter_mut().zip(&alone_in_row).zip([0, 9, 18]) {
            let ((possible, open), (taken, contested)) =
                (once_and_twice(band), once_and_twice(alone));
            faults |= (possible ^ BAND) | contested;
            for ((cells, alone), columns) in band.iter_mut().zip(alone).zip(&columns_left) {
                let solved = *cells & !open;
                let rest_of_row = in_triad(solved) | along_row(solved | in_triad(solved));
                let columns = columns >> shift & ROW;
                *cells &=
                    !rest_of_row & (!taken | alone) & (columns | columns << 9 | columns << 18);
            }
        }
        faults
    }

    fn apply_pairs(&mut self) {
        let mut places: [CellSet; 9] =
            array::from_fn(|digit| CellSet::from_bands(self.0.each_ref().map(|band| band[digit])));
        let (mut once, mut twice, mut thrice) = (CellSet::EMPTY, CellSet::EMPTY, CellSet::EMPTY);
        for cells in places {
            (once, twice, thrice) = (once | cells, twice | once & cells, thrice | twice & cells);
        }
        for &first in &Digit::ALL {
            for &second in Digit::ALL.iter().filter(|&&second| second < first) {
                let both = places[first.index()] & places[second.index()];
                let either = places[first.index()] | places[second.index()];
                for house in House::ALL.iter().map(|house| house.cells()) {
                    let shared = both & house;
                    if !shared.has_several() {
                        continue;
                    }
                    let naked = shared - thrice;
                    if naked.len() == 2 {
                        places[first.index()] -= house - naked;
                        places[second.index()] -= house - naked;
                    } else if (either & house).len() == 2 {
                        for other in Digit::ALL.iter().filter(|&&it| it != first && it != second) {
                            places[other.index()] -= shared;
                        }
                    }
                }
            }
        }
        for (digit, cells) in (0..9).zip(places) {
            self.0.iter_mut().zip(cells.bands()).for_each(|(band, cells)| band[digit] = cells);
        }
    }
}

/// The cells that are in one of `sets` or more, and those that are in two or more.
#[inline]
fn once_and_twice(sets: &[u32; 9]) -> (u32, u32) {
    sets.iter().fold((0, 0), |(once, twice), set| (once | set, twice | once & set))
}

/// The columns of `cells`.
#[inline]
const fn flatten(cells: u32) -> u32 {
    (cells | cells >> 9 | cells >> 18) & ROW
}

/// The other two cells of each one's triad, where its row meets its box.
#[inline]
const fn in_triad(cells: u32) -> u32 {
    partners(cells, 0o111_111_111, 1)
}

/// The two cells that are in the same place in the row's other triads.
#[inline]
const fn along_row(cells: u32) -> u32 {
    partners(cells, 0o007_007_007, 3)
}

/// The other two cells of each one's column.
#[inline]
const fn in_column(cells: u32) -> u32 {
    partners(cells, ROW, 9)
}

/// The other two of each of `cells`, among threes that start at `firsts` and are `stride` apart.
#[inline]
const fn partners(cells: u32, firsts: u32, stride: u32) -> u32 {
    let (a, b, c) = (cells & firsts, cells >> stride & firsts, cells >> (2 * stride) & firsts);
    (b | c) | (a | c) << stride | (a | b) << (2 * stride)
}

#[cfg(test)]
mod tests {
    use std::vec::Vec;

    use super::*;
    use crate::generate::Generator;

    /// Whether each cell may hold each digit.
    type Table = [[bool; 9]; 81];

    fn table(places: &Places) -> Table {
        array::from_fn(|cell| places.0[cell / 27].map(|cells| cells >> (cell % 27) & 1 == 1))
    }

    /// Tries each rule once, as a textbook states it. `None` is a contradiction.
    fn apply_rules(old: &Table, houses: &[Vec<usize>]) -> Option<Table> {
        let mut new = *old;
        let digits_in = |cell: usize| (0..9).filter(move |&digit| old[cell][digit]);
        let sets = (0..9).flat_map(|high| (0..=high).map(move |low| [low, high]));
        for (house, digits) in houses.iter().flat_map(|it| sets.clone().map(move |set| (it, set))) {
            let size = if digits[0] == digits[1] { 1 } else { 2 };
            let is_naked = |&cell: &usize| digits_in(cell).all(|it| digits.contains(&it));
            let is_place = |&cell: &usize| digits_in(cell).any(|it| digits.contains(&it));
            let naked: Vec<_> = house.iter().copied().filter(is_naked).collect();
            let places: Vec<_> = house.iter().copied().filter(is_place).collect();
            if naked.len() > size || places.len() < size {
                return None;
            }
            for (&cell, digit) in house.iter().flat_map(|it| (0..9).map(move |digit| (it, digit))) {
                new[cell][digit] &= if digits.contains(&digit) {
                    naked.len() < size || naked.contains(&cell)
                } else {
                    places.len() > size || !places.contains(&cell)
                };
            }
            let covers = |other: &&Vec<_>| size == 1 && places.iter().all(|it| other.contains(it));
            for &cell in houses.iter().filter(covers).flatten().filter(|it| !house.contains(it)) {
                new[cell][digits[0]] = false;
            }
        }
        Some(new)
    }

    #[test]
    fn an_assumption_leads_where_the_plain_rules_lead() {
        let houses = House::ALL.map(|house| house.cells().iter().map(Cell::index).collect());
        let (mut settled, mut refuted) = (0, 0);
        for puzzle in Generator::new(1).take(150) {
            let mut places = Places::of(&puzzle.board());
            places.narrow(Depth::plain(u8::MAX));
            let Some(wrong) = places.first_outside(&Places::of(&puzzle.solution())) else {
                continue;
            };
            places.assume(wrong);

            let mut expected = Some(table(&places));
            while let Some(old) = expected {
                expected = apply_rules(&old, &houses);
                if expected == Some(old) {
                    break;
                }
            }
            let round = places.narrow(Depth { rounds: u8::MAX, has_pairs: true });
            assert_eq!((round == Round::Settled).then(|| table(&places)), expected);
            *(if expected.is_some() { &mut settled } else { &mut refuted }) += 1;
        }
        assert!(settled > 10 && refuted > 10, "{settled} and {refuted}");
    }
}
