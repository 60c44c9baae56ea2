//! The search for a solved board, where no blanks hint at the order.
//!
//! The first row reads `123456789` in any order of the columns, so it only fixes the labels. The
//! second can always begin with `456` or `457`, and once its first three columns are chosen, that
//! decides the other six. The first column then decides the order of the lower rows. So there are
//! at most 648 layouts to try, and only those with the least [`Opening`] need a second look.

use super::{
    Least,
    lines::{Lines, Lookup},
    row::PackedRow,
};
use crate::{
    equivalence::{permutation::Permutation, transform::Transform},
    vocabulary::Bits,
};

/// How the second row can begin, from the least.
#[derive(Clone, Copy)]
enum Opening {
    /// `456`: the triads of the band hold the same three sets of digits.
    SameTriads,
    /// `4571`: the first and fourth columns hold the same two digits in the top two rows.
    Rectangle,
    /// `457`, which any other two rows of a band can make.
    Any,
}

/// Searches for the least board of `lines`, which are those of a solved board.
#[inline(never)] // As for the search by rows.
pub(super) fn least(lines: &Lines) -> Least {
    let mut least =
        LeastBoard { rows: [PackedRow::MAX; 8], transform: Transform::IDENTITY, ways: 0 };
    for opening in [Opening::SameTriads, Opening::Rectangle, Opening::Any] {
        for first_line in (0..6).map(|band| 3 * band) {
            if !matches!(opening, Opening::SameTriads) || has_same_triads(lines, first_line) {
                least.try_band(lines, first_line, opening);
            }
        }
        if least.rows[0] != PackedRow::MAX {
            break;
        }
    }
    Least { transform: least.transform, ways: least.ways }
}

/// Whether the band that starts at `first_line` can open with [`Opening::SameTriads`].
fn has_same_triads(lines: &Lines, first_line: u8) -> bool {
    let pair = TopRows::new(lines.get(first_line), lines.get(first_line + 1));
    pair.stack_above(0) == pair.stack_above(1) && pair.stack_above(1) == pair.stack_above(2)
}

/// The first line of the band or stack that `line` is in.
#[inline]
const fn first_of_three(line: u8) -> u8 {
    // Equal to `line / 3 * 3` below 18, and a Cortex-M0 cannot divide.
    ((line.wrapping_mul(11)) >> 5) * 3
}

/// The other two lines of that band or stack.
#[inline]
const fn others_of_three(line: u8) -> [u8; 2] {
    let first = first_of_three(line);
    [first + (line == first) as u8, first + 2 - (line == first + 2) as u8]
}

/// The first two rows. A digit's label is the place of the column that holds it in the first.
struct TopRows {
    /// For each column of the second row, the column of the first that has the same digit.
    above: Lookup,
}

impl TopRows {
    #[inline]
    fn new(first: &Lookup, second: &Lookup) -> Self {
        let (mut column_of, mut above) = (Lookup::ZEROS, Lookup::ZEROS);
        for column in 0..9 {
            column_of[first[column]] = column;
        }
        for column in 0..9 {
            above[column] = column_of[second[column]];
        }
        Self { above }
    }

    #[inline]
    fn stack_above(&self, column: u8) -> u8 {
        first_of_three(self.above[column])
    }

    /// A mask of the columns that have a partner with the same two digits.
    #[inline]
    fn columns_in_rectangles(&self) -> u32 {
        let has_partner = |column| self.above[self.above[column]] == column;
        (0..9).rfold(0, |mask, column| mask << 1 | u32::from(has_partner(column)))
    }

    /// The order of the columns that starts with these three and makes the second row least, or
    /// `None` if that row would not start with `45`.
    #[inline]
    fn column_order(&self, [first, second, third]: [u8; 3]) -> Option<[u8; 9]> {
        let second_stack = self.stack_above(first);
        if self.stack_above(second) != second_stack {
            return None;
        }
        let (fourth, fifth) = (self.above[first], self.above[second]);
        let sixth = 3 * second_stack + 3 - fourth - fifth;
        let mut columns = [first, second, third, fourth, fifth, sixth, 0, 0, 0];

        // The last stack's columns go in the order in which the second row meets their digits.
        let last_stack = 9 - first_of_three(first) - second_stack;
        let mut place = 6;
        for column in [third, fourth, fifth, sixth] {
            if let Some(slot) = columns.get_mut(place) {
                *slot = self.above[column];
            }
            place += usize::from(self.stack_above(column) == last_stack);
        }
        Some(columns)
    }
}

/// The top band and the columns, each in some order, and the labels that follow from them.
struct Layout<'a> {
    lines: &'a Lines,
    band: [u8; 3],
    columns: [u8; 9],
    labels: Lookup,
}

impl<'a> Layout<'a> {
    #[inline]
    fn new(lines: &'a Lines, band: [u8; 3], columns: [u8; 9]) -> Self {
        let mut labels = Lookup::ZEROS;
        for (&column, label) in columns.iter().zip(1..) {
            labels[lines.get(band[0])[column]] = label;
        }
        Self { lines, band, columns, labels }
    }

    #[inline]
    fn row(&self, line: u8) -> PackedRow {
        let mut row = PackedRow::MIN;
        for &column in &self.columns {
            row.push(self.labels[self.lines.get(line)[column]]);
        }
        row
    }

    /// The other six lines in their least order.
    fn lower_lines(&self) -> [[u8; 3]; 2] {
        let label = |line| self.labels[self.lines.get(line)[self.columns[0]]];
        let sorted_band = |first: u8| {
            let key = |line: u8| u16::from_be_bytes([label(line), line]);
            let [a, b, c] = [key(first), key(first + 1), key(first + 2)];
            let (low, high) = (a.min(b).min(c), a.max(b).max(c));
            [low, a + b + c - low - high, high]
        };
        // Like lines, bands come in threes.
        let [one, other] = others_of_three(first_of_three(self.band[0]) / 3);
        let (one, other) = (sorted_band(3 * one), sorted_band(3 * other));
        let bands = if one[0] < other[0] { [one, other] } else { [other, one] };
        bands.map(|[a, b, c]| [a as u8, b as u8, c as u8])
    }
}

/// The least board so far, and how to make it.
struct LeastBoard {
    /// All but the first row, which is always the same.
    rows: [PackedRow; 8],
    transform: Transform,
    /// How many layouts have led to it.
    ways: u32,
}

impl LeastBoard {
    /// Offers every layout that puts this band on top and might make `opening`.
    fn try_band(&mut self, lines: &Lines, first_line: u8, opening: Opening) {
        for top in first_line..first_line + 3 {
            let [one, other] = others_of_three(top);
            for band in [[top, one, other], [top, other, one]] {
                let pair = TopRows::new(lines.get(top), lines.get(band[1]));
                let first_columns = match opening {
                    Opening::Rectangle => pair.columns_in_rectangles(),
                    Opening::SameTriads | Opening::Any => 0x1FF,
                };
                for first in Bits::<u32>(first_columns).map(|column| column as u8) {
                    let [one, other] = others_of_three(first);
                    for stack in [[first, one, other], [first, other, one]] {
                        if let Some(columns) = pair.column_order(stack) {
                            self.offer(&Layout::new(lines, band, columns));
                        }
                    }
                }
            }
        }
    }

    /// Keeps the board that `layout` leads to, if it is no greater than the least so far.
    #[inline]
    fn offer(&mut self, layout: &Layout<'_>) {
        let [top, second, third] = layout.band;
        // Most layouts lose within the top band, before the lower rows need sorting.
        let in_band = layout.row(second).cmp(&self.rows[0]);
        if in_band.then_with(|| layout.row(third).cmp(&self.rows[1])).is_gt() {
            return;
        }
        let [[fourth, fifth, sixth], [seventh, eighth, ninth]] = layout.lower_lines();
        let mut order = [top, second, third, fourth, fifth, sixth, seventh, eighth, ninth];
        let mut is_less = false;
        for (least, &line) in self.rows.iter_mut().zip(&order[1..]) {
            let row = layout.row(line);
            if !is_less && row > *least {
                return;
            }
            is_less |= row < *least;
            *least = row;
        }
        self.ways = if is_less { 1 } else { self.ways + 1 };
        let transposes = top >= 9;
        let mut digits = Permutation::IDENTITY;
        for ((line, label), digit) in order.iter_mut().zip(&mut digits.0).zip(1..) {
            *line -= 9 * u8::from(transposes);
            *label = layout.labels[digit] - 1;
        }
        self.transform = Transform {
            transposes,
            rows: Permutation::from_order(&order),
            columns: Permutation::from_order(&layout.columns),
            digits,
        };
    }
}
