//! Rows packed in a word, and the sorting of their tied columns.
//!
//! A cell takes five bits, and the leftmost cell is highest, so that a lesser row is a lesser
//! number. The top bit of each cell is kept clear. That lets one subtraction compare several pairs
//! of cells, or of triads, and a set of cells is a word with just those top bits.

const CELL_BITS: u32 = 5;
/// A triad is the three cells that a row shares with a box.
const TRIAD_BITS: u32 = 3 * CELL_BITS;

/// Nine values below 16: the labels of a row's digits, or the columns that they come from.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(target_pointer_width = "32", repr(Rust, packed(4)))] // Padding would take stack.
pub(super) struct PackedRow(u64);

/// The set of the cells that are 1 in `places`.
const fn cells(places: [u8; 9]) -> u64 {
    PackedRow::new(places).0 << (CELL_BITS - 1)
}

impl PackedRow {
    pub(super) const MIN: Self = Self(0);
    pub(super) const MAX: Self = Self(u64::MAX);
    /// Stands for the label of a digit that has not appeared yet, which will exceed all the others.
    pub(super) const NEW: u8 = 15;

    #[inline]
    pub(super) const fn new(values: [u8; 9]) -> Self {
        let (mut row, mut place) = (Self::MIN, 0);
        while place < 9 {
            row.push(values[place]);
            place += 1;
        }
        row
    }

    /// Moves the values left, and puts `value` last.
    #[inline]
    pub(super) const fn push(&mut self, value: u8) {
        self.0 = self.0 << CELL_BITS | value as u64;
    }

    #[inline]
    pub(super) fn values(mut self) -> [u8; 9] {
        let mut values = [0; 9];
        for value in values.iter_mut().rev() {
            *value = self.0 as u8 % 16;
            self.0 >>= CELL_BITS;
        }
        values
    }

    /// The value in the leftmost of `cells`.
    #[inline]
    pub(super) const fn value_in_first(self, cells: u64) -> u8 {
        (self.0 << (cells | 1).leading_zeros() >> (u64::BITS - CELL_BITS)) as u8
    }

    /// The cells that hold [`NEW`](Self::NEW).
    #[inline]
    pub(super) const fn new_cells(self) -> u64 {
        const ONES: PackedRow = PackedRow::new([1; 9]);
        (self.0 + ONES.0) & const { cells([1; 9]) }
    }

    /// This row up to its first [`NEW`](Self::NEW). If that digit comes again, what follows
    /// depends on its label.
    pub(super) const fn certain_part(self) -> Self {
        match self.new_cells() {
            0 => self,
            cells => Self(self.0 | (first(cells) - 1) & const { Self::new([Self::NEW; 9]).0 }),
        }
    }
}

/// The leftmost of `cells`, of which there is at least one.
#[inline]
pub(super) const fn first(cells: u64) -> u64 {
    1 << (u64::BITS - 1) >> (cells | 1).leading_zeros()
}

/// The columns and stacks that have agreed with their left neighbours in every row so far, and so
/// may still trade places with them. A stack's first cell stands for the stack.
#[derive(Clone, Copy)]
#[cfg_attr(target_pointer_width = "32", repr(Rust, packed(4)))]
pub(super) struct Ties(u64);

const MIDDLE_COLUMNS: u64 = cells([0, 1, 0, 0, 1, 0, 0, 1, 0]);
const RIGHT_COLUMNS: u64 = cells([0, 0, 1, 0, 0, 1, 0, 0, 1]);
const MIDDLE_STACK: u64 = cells([0, 0, 0, 1, 0, 0, 0, 0, 0]);
const RIGHT_STACK: u64 = cells([0, 0, 0, 0, 0, 0, 1, 0, 0]);
const COLUMNS: u64 = MIDDLE_COLUMNS | RIGHT_COLUMNS;
const STACKS: u64 = MIDDLE_STACK | RIGHT_STACK;

impl Ties {
    pub(super) const ALL: Self = Self(COLUMNS | STACKS);

    /// Makes `labels` as small as the ties allow, and moves the `columns` along with them.
    #[inline(always)]
    pub(super) fn sort(self, labels: &mut PackedRow, columns: &mut PackedRow) {
        if self.0 & COLUMNS != 0 {
            for pairs in [MIDDLE_COLUMNS, RIGHT_COLUMNS, MIDDLE_COLUMNS] {
                order_pairs(self.0 & pairs, CELL_BITS, labels, columns);
            }
        }
        if self.0 & STACKS != 0 {
            for pair in [MIDDLE_STACK, RIGHT_STACK, MIDDLE_STACK] {
                order_pairs(self.0 & pair, TRIAD_BITS, labels, columns);
            }
        }
    }

    /// The ties that a row with these sorted `labels` does not break.
    #[inline]
    pub(super) fn kept_by(self, PackedRow(labels): PackedRow) -> Self {
        let unequal = |tops: u64, width: u32| {
            let difference = (labels ^ labels >> width) & below(tops, width);
            (difference + below(tops, width)) & tops
        };
        Self(self.0 & !(unequal(COLUMNS, CELL_BITS) | unequal(STACKS, TRIAD_BITS)))
    }

    /// `cell`, and the cells to its right that the ties could bring to its place.
    #[inline]
    pub(super) fn rivals(self, cell: u64) -> u64 {
        let (columns, stacks) = (self.0 & COLUMNS, below(self.0 & STACKS, TRIAD_BITS) << 1);
        let mut rivals = cell;
        for _ in 0..2 {
            rivals |= rivals >> CELL_BITS & columns;
            rivals |= rivals >> TRIAD_BITS & stacks;
        }
        rivals
    }
}

/// The lower bits of the fields, `width` bits wide, whose top bits are `tops`.
#[inline]
const fn below(tops: u64, width: u32) -> u64 {
    tops - (tops >> (width - 1))
}

/// Swaps each field in `tops` with the one to its left, if that one has greater labels.
#[inline]
fn order_pairs(tops: u64, width: u32, labels: &mut PackedRow, columns: &mut PackedRow) {
    let left = labels.0 >> width & below(tops, width);
    let borrowed = tops & !((labels.0 | tops) - left);
    for row in [labels, columns] {
        let difference = (row.0 ^ row.0 >> width) & below(borrowed, width);
        row.0 ^= difference | difference << width;
    }
}
