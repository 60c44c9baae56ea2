//! The position that techniques look at.

use super::{
    candidate_set::CandidateSet,
    conclusion::Conclusion,
    geometry::places_among,
    masks::{Mask, count, is_single, select},
};
use crate::{
    board::{Board, PencilMarks},
    vocabulary::{Candidates, Cell, CellSet, Digit, House, HouseSet},
};

/// The candidates of the open cells, those still to fill. A filled cell has none.
///
/// Unlike plain marks, this tells a filled cell from a blank whose digit is obvious, and so every
/// placement counts as a step.
#[derive(Clone)]
pub(crate) struct CandidateGrid {
    by_cell: [Candidates; 81],
    /// The same candidates, as each digit's places in each [band](CellSet::bands).
    by_band: [[u32; 9]; 3],
    /// The number of open cells in each house.
    open_counts: [u8; 27],
    /// The houses for which that number is 1.
    nearly_full: HouseSet,
    /// The houses that have not changed since they were searched in vain for a placement.
    searched: HouseSet,
}

impl CandidateGrid {
    /// Every cell filled.
    pub(super) const FULL: Self = Self {
        by_cell: [Candidates::empty(); 81],
        by_band: [[0; 9]; 3],
        open_counts: [0; 27],
        nearly_full: HouseSet::EMPTY,
        searched: HouseSet::EMPTY,
    };

    /// Opens the cells of a [full](Self::FULL) grid that are blank in `board`. Working in place
    /// saves a copy on the stack of a small chip.
    pub(super) fn open_blanks(&mut self, board: &Board) {
        let used = board.used_digits();
        self.open_all(|cell| match board.get(cell) {
            Some(_) => Candidates::empty(),
            None => used.left_for(cell),
        });
    }

    /// Likewise opens the cells that do not count as filled in `marks`.
    pub(super) fn open_marks(&mut self, marks: &PencilMarks) {
        self.open_all(|cell| marks.get(cell));
        self.close_filled();
    }

    fn open_all(&mut self, open: impl Fn(Cell) -> Candidates) {
        for &cell in &Cell::ALL {
            let digits = open(cell).truncated();
            if !digits.is_empty() {
                self.toggle(cell, digits);
                self.count_open(cell, 1);
            }
        }
    }

    /// Adds or removes each of `digits`.
    fn toggle(&mut self, cell: Cell, digits: Candidates) {
        self.by_cell[cell.index()] ^= digits;
        self.searched = self.searched - HouseSet::around(cell);
        let (band, position) = cell.band_and_position();
        if let Some(band) = self.by_band.get_mut(band) {
            for (index, places) in band.iter_mut().enumerate() {
                *places ^= u32::from(digits.bits() >> index & 1) << position;
            }
        }
    }

    fn count_open(&mut self, cell: Cell, change: i8) {
        for house in cell.houses() {
            let open = &mut self.open_counts[house.index()];
            *open = open.wrapping_add_signed(change);
            self.nearly_full.set(house, *open == 1);
        }
    }

    /// Leaves `cell` only those of its candidates that are in `keep`.
    pub(crate) fn narrow(&mut self, cell: Cell, keep: Candidates) {
        let lost = self.candidates(cell) - keep;
        if !lost.is_empty() {
            self.toggle(cell, lost);
            if !self.is_open(cell) {
                self.count_open(cell, -1);
            }
        }
    }

    /// Takes `digit` from each of `cells` that has it.
    fn remove(&mut self, cells: CellSet, digit: Digit) {
        let cells = cells & self.cells_with(digit);
        for (band, lost) in self.by_band.iter_mut().zip(cells.bands()) {
            band[digit.index()] ^= lost;
        }
        for cell in cells {
            self.by_cell[cell.index()] -= digit.into();
            self.searched = self.searched - HouseSet::around(cell);
            if !self.is_open(cell) {
                self.count_open(cell, -1);
            }
        }
    }

    pub(crate) fn fill(&mut self, cell: Cell, digit: Digit) {
        self.remove(cell.peers(), digit);
        self.narrow(cell, Candidates::empty());
    }

    pub(super) fn apply(&mut self, conclusion: &Conclusion) {
        match conclusion {
            &Conclusion::Place(cell, digit) => self.fill(cell, digit),
            Conclusion::Remove(removals) => {
                for &digit in &Digit::ALL {
                    self.remove(removals.of(digit), digit);
                }
            }
        }
    }

    /// Closes the cells that would count as filled in pencil marks.
    fn close_filled(&mut self) {
        for &cell in &Cell::ALL {
            if is_single(self.candidates(cell).bits())
                && self.having(cell.peers(), self.candidates(cell)).is_empty()
            {
                self.narrow(cell, Candidates::empty());
            }
        }
    }

    #[inline]
    pub(crate) const fn candidates(&self, cell: Cell) -> Candidates {
        self.by_cell[cell.index()]
    }

    /// The digits that `cells` have between them.
    #[inline]
    pub(super) fn digits_in(&self, cells: impl IntoIterator<Item = Cell>) -> Candidates {
        cells.into_iter().map(|cell| self.candidates(cell)).collect()
    }

    /// The candidates of each cell of `house`.
    #[inline]
    pub(super) fn candidates_in(&self, house: House) -> [Mask; 9] {
        let mut candidates = [0; 9];
        for (mask, &cell) in candidates.iter_mut().zip(house.cell_list()) {
            *mask = self.candidates(cell).bits();
        }
        candidates
    }

    pub(crate) const fn is_open(&self, cell: Cell) -> bool {
        !self.candidates(cell).is_empty()
    }

    pub(crate) fn is_full(&self) -> bool {
        self.open_counts.iter().take(9).all(|&open| open == 0)
    }

    pub(crate) fn open_cells(&self) -> CellSet {
        self.having(CellSet::ALL, Candidates::all())
    }

    /// The number of open cells in `house`.
    #[inline]
    pub(super) const fn open_count(&self, house: House) -> usize {
        self.open_counts[house.index()] as usize
    }

    /// The houses with one open cell.
    pub(super) const fn nearly_full(&self) -> HouseSet {
        self.nearly_full
    }

    /// Notes that no house has a hidden single or a direct subset. Most steps change few houses, so
    /// the next search for those can pass over the rest.
    pub(super) const fn mark_searched(&mut self) {
        self.searched = HouseSet::ALL;
    }

    /// The houses that may have a hidden single or a direct subset.
    #[inline]
    pub(super) fn unsearched(&self) -> HouseSet {
        HouseSet::ALL - self.searched
    }

    /// The first of the open cells with the fewest candidates.
    pub(crate) fn cell_to_reveal(&self) -> Option<Cell> {
        (1..=9).find_map(|len| {
            Cell::ALL.iter().copied().find(|&cell| self.candidates(cell).len() == len)
        })
    }

    /// The cells that have `digit`.
    #[inline]
    pub(crate) const fn cells_with(&self, digit: Digit) -> CellSet {
        let [top, middle, bottom] = &self.by_band;
        CellSet::from_bands([top[digit.index()], middle[digit.index()], bottom[digit.index()]])
    }

    /// Those of `cells` that have any of `digits`.
    pub(super) fn having(&self, cells: CellSet, digits: Candidates) -> CellSet {
        let digits = select(&Digit::ALL, digits.bits());
        cells & digits.fold(CellSet::EMPTY, |having, digit| having | self.cells_with(digit))
    }

    /// The candidates of `cells` that are among `digits`.
    pub(super) fn among(&self, cells: CellSet, digits: Candidates) -> CandidateSet {
        let mut among = CandidateSet::EMPTY;
        digits.digits().for_each(|digit| among.add(digit, cells & self.cells_with(digit)));
        among
    }

    /// The cells with exactly `wanted` candidates, from 1 to 7.
    pub(super) fn cells_with_count(&self, wanted: usize) -> CellSet {
        let mut bands = [0; 3];
        for (found, band) in bands.iter_mut().zip(&self.by_band) {
            // Counts in binary, for all 27 cells at once.
            let (mut ones, mut twos, mut fours, mut eights) = (0, 0, 0, 0);
            for &cells in band {
                eights |= cells & ones & twos & fours;
                fours ^= cells & ones & twos;
                twos ^= cells & ones;
                ones ^= cells;
            }
            let agree = |cells: u32, bit: usize| if wanted & bit == 0 { !cells } else { cells };
            *found = agree(ones, 1) & agree(twos, 2) & agree(fours, 4) & !eights;
        }
        CellSet::from_bands(bands)
    }

    /// The places of `digit` in `house`.
    #[cfg_attr(not(target_os = "none"), inline)] // On a chip, each copy costs scarce flash.
    pub(crate) fn places(&self, house: House, digit: Digit) -> Mask {
        let [top, middle, bottom] = &self.by_band;
        places_among(house, [top[digit.index()], middle[digit.index()], bottom[digit.index()]])
    }

    /// The columns that have `digit`.
    #[inline]
    pub(super) fn columns_with(&self, digit: Digit) -> Mask {
        columns_of(self.by_band.iter().fold(0, |cells, band| cells | band[digit.index()]))
    }

    /// Whether the boxes that have `digit` form a ring, along bands and stacks by turns.
    pub(super) fn has_ring_of_boxes(&self, digit: Digit) -> bool {
        let [top, middle, bottom] = self.by_band.each_ref().map(|band| {
            let columns = columns_of(band[digit.index()]);
            (columns | columns >> 1 | columns >> 2) & 0o111
        });
        let shared = [top & middle, top & bottom, middle & bottom];
        shared.iter().any(|&stacks| count(stacks) > 1) || shared[0] | shared[1] | shared[2] == 0o111
    }

    /// The places of each digit in `house`.
    pub(super) fn places_in(&self, house: House) -> [Mask; 9] {
        let mut places = [0; 9];
        for (mask, &digit) in places.iter_mut().zip(&Digit::ALL) {
            *mask = self.places(house, digit);
        }
        places
    }

    /// The places of `digit` in each of `houses`.
    #[inline]
    pub(super) fn places_across(&self, houses: &[House; 9], digit: Digit) -> [Mask; 9] {
        let mut places = [0; 9];
        for (mask, &house) in places.iter_mut().zip(houses) {
            *mask = self.places(house, digit);
        }
        places
    }
}

/// The columns that hold these cells of a band.
#[inline]
const fn columns_of(cells: u32) -> Mask {
    ((cells | cells >> 9 | cells >> 18) & 0o777) as Mask
}
