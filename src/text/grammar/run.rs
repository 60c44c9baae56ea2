//! Which nine of a run of rows are a board.
//!
//! Nine rows are a board if they lie closer to each other than to any other row. A hollow row, which
//! is empty or all dashes, may also be a spacer around the board or between its bands, but only if
//! that leaves one reading.

use arrayvec::ArrayVec;

use super::{Cells, EMPTY, Fault, Kind};
use crate::text::chars::{CLUE, Class, SPACE, STROKE};

/// Any later field of a sheet must be empty. Each costs stack in every row of a [`Run`].
pub const WIDEST_ROW: u32 = 20;

const TOGETHER: u32 = 0b1_1111_1111;
const IN_BANDS: u32 = 0b111_0111_0111;

/// The step to a row that is not there.
const FAR: u32 = u32::MAX;

pub struct Row {
    /// Its cells, and then [`EMPTY`].
    pub fields: [u8; WIDEST_ROW as usize],
    /// Where it ends, in bytes from the start of the run.
    pub end: u16,
    /// The class of its blanks, which are all among the first 16 groups.
    blanks: u16,
    /// Counts lines from the first row.
    line: u8,
    is_hollow: bool,
}

pub struct Run {
    pub start: usize,
    /// There is room for a grid with spacers, and for enough of the next to tell where it begins.
    pub rows: ArrayVec<Row, 24>,
    pub follows_error: bool,
    /// Whether only a damaged line parts it from other rows.
    pub touches_damage: bool,
    /// Whether a rule in it may be an empty row of dashes with a slip.
    pub has_odd_rule: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Reading {
    Sure,
    /// The next grid is as near as the bands are to each other.
    Crowded,
    /// A spacer may be standing in for a lost row.
    Doubtful,
}

/// Each way to place nine rows or columns among `len`, as a bit for each.
pub fn places(len: u32) -> impl Iterator<Item = u32> {
    let place =
        |index: u32| if index.is_multiple_of(2) { TOGETHER } else { IN_BANDS } << (index / 2);
    (0..2 * len).map(place).filter(move |place| place >> len == 0)
}

impl Row {
    pub fn new(cells: &Cells, end: u16, line: u8, is_labelled: bool) -> Self {
        let mut fields = [EMPTY; _];
        for (field, &symbol) in fields.iter_mut().zip(&cells.symbols).take(cells.len as usize) {
            *field = symbol;
        }
        let is_hollow =
            cells.class == SPACE || cells.class & STROKE != 0 && cells.class & CLUE == 0;
        let blanks = (cells.class & !CLUE) as u16;
        Self { fields, end, blanks, line, is_hollow: is_hollow && !is_labelled }
    }

    /// A bit for each field that is not empty.
    pub fn used(&self) -> u32 {
        self.fields.iter().rfold(0, |used, &field| used << 1 | u32::from(field != EMPTY))
    }
}

impl Run {
    /// Drops each hollow row whose blank the others do not use. Gives whether the first is left.
    pub fn drop_rules(&mut self, is_seldom_rule: bool) -> bool {
        let mut rules = 0;
        for row in self.rows.iter().rev() {
            let mut votes = i32::from(is_seldom_rule || Class::from(row.blanks) == SPACE);
            for other in self.rows.iter().filter(|other| !other.is_hollow).take(9) {
                votes += i32::from(other.blanks & row.blanks == row.blanks);
                votes -= i32::from(other.blanks & !row.blanks != 0);
            }
            rules = rules << 1 | u32::from(row.is_hollow && votes <= 0);
        }
        let mut left = rules << 1;
        self.rows.retain(|_| {
            left >>= 1;
            left & 1 == 0
        });
        !self.rows.is_empty() && rules & 1 == 0
    }

    /// The rows of the board, as a bit for each, if there is one reading that is not doubtful.
    pub fn board(&self) -> Result<(u32, Reading), Fault> {
        // What follows the last row of a full run is not known.
        let len = self.rows.len() - usize::from(self.rows.is_full());
        let mut found = None;
        for rows in places(len as u32) {
            if let Some(reading) = self.read_as(rows) {
                found = Some((rows, if found.is_none() { reading } else { Reading::Doubtful }));
            }
        }
        found
            .filter(|&(_, reading)| reading != Reading::Doubtful)
            .ok_or_else(|| self.fault(found.is_some()))
    }

    /// The number of lines to the row at `index` from the one before it.
    fn step(&self, index: usize) -> u32 {
        match (self.rows.get(index.wrapping_sub(1)), self.rows.get(index)) {
            (Some(before), Some(row)) => (row.line - before.line).into(),
            _ => FAR,
        }
    }

    /// Takes `rows` as the board, if the others can be spacers or belong to the next grid.
    fn read_as(&self, rows: u32) -> Option<Reading> {
        let (mut top, mut end) = (0, 0);
        // The board's widest step, and a bit for each of its rows that comes after such a step.
        let (mut widest, mut after_widest) = (0, 0);
        let (mut hollow, mut is_weak) = (0_u32, false);
        for row in &self.rows {
            let (bit, step) = (1 << end, self.step(end));
            if bit > rows {
                break;
            } else if rows & bit == 0 && !row.is_hollow {
                return None;
            } else if rows & (bit - 1) == 0 {
                top = end;
            } else if step >= widest {
                after_widest = if step == widest { after_widest | bit } else { bit };
                widest = step;
            }
            end += 1;
            if rows & bit != 0 {
                hollow |= bit * u32::from(row.is_hollow);
                let may_be_title = row.used() == 1 || row.fields.starts_with(b"123456789");
                is_weak |= (end == top + 1 || rows >> end == 0) && (row.is_hollow || may_be_title);
                // A row that was doubled would push an empty one out.
                is_weak |=
                    !row.is_hollow && self.rows.get(end).is_some_and(|it| it.fields == row.fields);
            }
        }
        // The steps from the spacer above, to the one below, and to the next grid.
        let (above, mut below, mut next) = (self.step(top), FAR, 0_u32);
        loop {
            next = next.saturating_add(self.step(end));
            if !self.rows.get(end).is_some_and(|row| row.is_hollow) {
                break;
            }
            (below, end) = (below.min(next), end + 1);
        }

        let (has_spacers, after_widest) = (rows >> top == IN_BANDS, after_widest >> top);
        let is_banded = if has_spacers {
            !after_widest & 0b1_1001_1000 == 0
        } else {
            after_widest == 0b100_1000
        };
        let reach = widest + u32::from(has_spacers);
        if above != FAR && above != widest
            || has_spacers && !is_banded
            || below < widest
            || next < reach
            || next == reach && (!is_banded || self.follows_error)
        {
            return None;
        }
        let is_near_damage = self.has_odd_rule || self.touches_damage && next == FAR;
        let is_doubtful = match (has_spacers, above == widest, below == widest) {
            // These are a band apart, as spacers would be.
            (false, ..) if is_near_damage && hollow & hollow >> 4 != 0 => true,
            (_, false, false) | (true, true, true) => false,
            (true, ..) => is_weak,
            (false, ..) => {
                is_weak || hollow != 0 && (self.follows_error || hollow & (hollow - 1) != 0)
            }
        };
        if is_doubtful {
            // A row right after the spacer below is more likely the board's last.
            (next != 2 * widest).then_some(Reading::Doubtful)
        } else {
            Some(if next == reach { Reading::Crowded } else { Reading::Sure })
        }
    }

    /// Counts the rows up to the next grid, which begins after a step that is wider than its own.
    fn fault(&self, is_ambiguous: bool) -> Fault {
        let all = self.rows.len();
        let parts_grids =
            |&len: &usize| (len + 1..all.min(len + 9)).all(|it| self.step(it) < self.step(len));
        // Of a run that goes on, enough is left that it cannot pass for a board.
        let len = (1..all.saturating_sub(6)).find(parts_grids).unwrap_or(if self.rows.is_full() {
            9
        } else {
            all
        });
        let (mut end, mut solid) = (0, 0);
        for row in self.rows.iter().take(len) {
            (end, solid) = (self.start + usize::from(row.end), solid + usize::from(!row.is_hollow));
        }
        let kind = match len {
            _ if is_ambiguous || len > 9 && solid < 9 => Kind::SpareRows,
            9 | 18.. => Kind::Unparted,
            _ => Kind::RowCount { found: len as u32 },
        };
        Fault { kind, at: self.start, end, cells: 9 * len as u32 }
    }
}
