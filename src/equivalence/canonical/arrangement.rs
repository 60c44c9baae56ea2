//! A board arranged as far as some row, and the best ways to go on.
//!
//! Two things need no search. Digits are labelled in the order in which they first appear, which
//! is the least labelling. And each row sorts the columns and stacks that the rows above it have
//! left tied. What remains to choose is the next row and, where several new digits could come
//! first in it, the one that does.

use super::{
    lines::{Lines, Lookup},
    row::{PackedRow, Ties, first},
};
use crate::{
    equivalence::{permutation::Permutation, transform::Transform},
    vocabulary::Bits,
};

/// The equally good ways to go on from an arrangement.
#[derive(Clone, Copy)]
pub(super) struct Choices {
    /// A mask of lines to put next or, in a row that is not finished, of digits to label next.
    pub(super) mask: u32,
    /// What each makes of the row. It ranks them against the choices of any other arrangement that
    /// has been as good so far.
    pub(super) row: PackedRow,
}

#[derive(Clone, Copy)]
pub(super) struct Arrangement {
    /// The label of each digit, and 0 for the blank.
    labels: Lookup,
    labels_given: u8,
    columns: PackedRow,
    /// As the finished rows have left them.
    ties: Ties,
    /// The lines that have been made rows, the latest last.
    rows: PackedRow,
    unused_lines: u32,
    /// The line that was made a row last.
    line: u8,
    row_is_finished: bool,
}

impl Arrangement {
    pub(super) const START: Self = Self {
        labels: {
            let mut labels = [PackedRow::NEW; 16];
            labels[0] = 0;
            Lookup(labels)
        },
        labels_given: 0,
        columns: PackedRow::new(Permutation::IDENTITY.0),
        ties: Ties::ALL,
        rows: PackedRow::MIN,
        unused_lines: Lines::ROWS | Lines::COLUMNS,
        line: 0,
        row_is_finished: true,
    };

    /// A mask of lines among which is the first row of the least board.
    pub(super) fn first_choices(lines: &Lines) -> u32 {
        if lines.have_repeats {
            Self::START.best_lines(lines).mask
        } else {
            lines.emptiest() & lines.next_among(Self::START.unused_lines)
        }
    }

    /// Takes one of the choices last given, and gives the next, or `None` after the last row.
    #[inline]
    pub(super) fn choose(&mut self, choice: u8, lines: &Lines) -> Option<Choices> {
        if self.row_is_finished {
            self.start_row(choice);
        } else {
            self.give_label(choice);
        }
        let line = lines.get(self.line);
        let row;
        (row, self.columns) = self.sorted(line);
        let ties = self.ties.kept_by(row);

        let mut new_cells = row.new_cells();
        if lines.have_repeats && new_cells != 0 {
            return Some(self.best_digits(line, new_cells));
        }
        while new_cells != 0 {
            let cell = first(new_cells);
            let rivals = ties.rivals(cell);
            if rivals != cell {
                return Some(Choices { mask: self.digits_in(line, rivals), row: PackedRow::MIN });
            }
            self.give_label(line[self.columns.value_in_first(cell)]);
            new_cells ^= cell;
        }
        (self.ties, self.row_is_finished) = (ties, true);
        (self.unused_lines != 0).then(|| self.best_lines(lines))
    }

    /// The transform that makes this arrangement of the board, once it is finished.
    pub(super) fn into_transform(mut self) -> Transform {
        let mut digits = Permutation::IDENTITY;
        for (label, digit) in digits.0.iter_mut().zip(1..) {
            if self.labels[digit] == PackedRow::NEW {
                self.give_label(digit);
            }
            *label = self.labels[digit] - 1;
        }
        Transform {
            transposes: self.line >= 9,
            rows: Permutation::from_order(&self.rows.values()),
            columns: Permutation::from_order(&self.columns.values()),
            digits,
        }
    }

    #[inline]
    fn start_row(&mut self, line: u8) {
        let (parallel, position) =
            if line < 9 { (Lines::ROWS, line) } else { (Lines::COLUMNS, line - 9) };
        self.unused_lines &= parallel ^ 1 << line;
        self.rows.push(position);
        (self.line, self.row_is_finished) = (line, false);
    }

    #[inline]
    fn give_label(&mut self, digit: u8) {
        self.labels_given += 1;
        self.labels[digit] = self.labels_given;
    }

    /// The least row that the ties let `line` make, and the order of the columns that makes it.
    #[inline(always)]
    fn sorted(&self, line: &Lookup) -> (PackedRow, PackedRow) {
        let (mut row, mut columns) = (PackedRow::MIN, self.columns);
        for column in columns.values() {
            row.push(self.labels[line[column]]);
        }
        self.ties.sort(&mut row, &mut columns);
        (row, columns)
    }

    #[inline(always)]
    fn best_lines(&self, lines: &Lines) -> Choices {
        least(lines.next_among(self.unused_lines), |line| {
            let (row, _) = self.sorted(lines.get(line));
            if lines.have_repeats { row.certain_part() } else { row }
        })
    }

    /// Where digits repeat, only trying each new digit shows which should be labelled next.
    fn best_digits(&self, line: &Lookup, new_cells: u64) -> Choices {
        least(self.digits_in(line, new_cells), |digit| {
            let mut labelled = *self;
            labelled.give_label(digit);
            labelled.sorted(line).0.certain_part()
        })
    }

    /// A mask of the digits that `line` puts in `cells`.
    #[inline]
    fn digits_in(&self, line: &Lookup, mut cells: u64) -> u32 {
        let mut digits = 0;
        while cells != 0 {
            digits |= 1 << (line[self.columns.value_in_first(cells)] % 16);
            cells ^= first(cells);
        }
        digits
    }
}

/// The choices in `mask` that make the least row.
#[inline]
fn least(mask: u32, row_of: impl Fn(u8) -> PackedRow) -> Choices {
    let mut least = Choices { mask: 0, row: PackedRow::MAX };
    for choice in Bits(mask) {
        let row = row_of(choice as u8);
        let kept = if row < least.row { 0 } else { least.mask };
        least.mask = kept | u32::from(row <= least.row) << choice;
        least.row = least.row.min(row);
    }
    least
}
