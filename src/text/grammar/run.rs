//! Which nine of a run of rows are a board.
//!
//! Nine rows are a board if they lie closer to each other than to any other row. A hollow row, which
//! is empty or all dashes, may also be a spacer around the board or between its bands, but only if
//! that leaves one reading.

use core::array;

use arrayvec::ArrayVec;

use super::{Cells, EMPTY, Fault, Kind};
use crate::text::chars::{CLUE, Class, END, NO_MORE, SPACE, STROKE, class_of};

/// The most fields in a row of a sheet. Each costs stack in every row of a [`Run`].
pub const WIDEST_ROW: u32 = 22;

const TOGETHER: u32 = 0b1_1111_1111;
const IN_BANDS: u32 = 0b111_0111_0111;

pub struct Row {
    /// Its cells, and then [`NO_MORE`].
    pub fields: [u8; WIDEST_ROW as usize],
    /// Where it ends, in bytes from the start of the run.
    pub end: u16,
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
}

#[derive(Clone, Copy)]
pub struct Reading {
    /// A bit for each row of the board.
    pub rows: u32,
    /// Whether the next grid is as near as the bands are to each other.
    pub is_crowded: bool,
    /// Whether a spacer may be standing in for a lost row.
    is_doubtful: bool,
}

/// The one way that `fits` to place nine rows or columns among `len`, as a bit for each, or else the
/// number of ways.
pub fn only_place(len: u32, fits: &mut dyn FnMut(u32) -> bool) -> Result<u32, u32> {
    let (mut last, mut ways) = (0, 0);
    for mut place in [TOGETHER, IN_BANDS] {
        while place >> len == 0 {
            if fits(place) {
                (last, ways) = (place, ways + 1);
            }
            place <<= 1;
        }
    }
    if ways == 1 { Ok(last) } else { Err(ways) }
}

impl Row {
    pub fn new(cells: &Cells, end: u16, line: u8, is_labelled: bool) -> Self {
        let fields =
            array::from_fn(|at| if at < cells.len as usize { cells.symbols[at] } else { NO_MORE });
        let is_hollow =
            cells.class == SPACE || cells.class & STROKE != 0 && cells.class & CLUE == 0;
        Self { fields, end, line, is_hollow: is_hollow && !is_labelled }
    }

    /// A bit for each field that is not empty.
    pub fn used(&self) -> u32 {
        self.fields
            .iter()
            .rfold(0, |used, &field| used << 1 | u32::from(field != EMPTY && field != NO_MORE))
    }

    fn blanks(&self) -> Class {
        self.fields.iter().fold(0, |class, &field| class | class_of(field)) & !(CLUE | END)
    }
}

impl Run {
    /// Drops each hollow row whose blank the others do not use. Gives whether the first is left.
    pub fn drop_rules(&mut self, is_seldom_rule: bool) -> bool {
        let is_foreign = |blanks: Class| {
            let (mut alike, mut unlike) = (u32::from(is_seldom_rule || blanks == SPACE), 0);
            for others in self.rows.iter().filter(|row| !row.is_hollow).take(9).map(Row::blanks) {
                alike += u32::from(others & blanks == blanks);
                unlike += u32::from(others & !blanks != 0);
            }
            alike <= unlike
        };
        let is_rule = |row: &Row| row.is_hollow && is_foreign(row.blanks());
        let rules =
            self.rows.iter().rfold(0_u32, |rules, row| rules << 1 | u32::from(is_rule(row)));
        let mut left = rules << 1;
        self.rows.retain(|_| {
            left >>= 1;
            left & 1 == 0
        });
        !self.rows.is_empty() && rules & 1 == 0
    }

    pub fn reading(&self) -> Result<Reading, Fault> {
        // What follows the last row of a full run is not known.
        let len = self.rows.len() - usize::from(self.rows.is_full());
        let mut last = None;
        let place = only_place(len as u32, &mut |rows| {
            self.read_as(rows).map(|reading| last = Some(reading)).is_some()
        });
        match last {
            Some(reading) if place.is_ok() && !reading.is_doubtful => Ok(reading),
            _ => Err(self.fault(last.is_some())),
        }
    }

    /// Takes `rows` as the board, if the others can be spacers or belong to the next grid.
    fn read_as(&self, rows: u32) -> Option<Reading> {
        // The steps, in lines, from the spacer above, to the one below, and to the next grid.
        let (mut above, mut below, mut next) = (u8::MAX, u8::MAX, u8::MAX);
        let (mut widest_in_bands, mut widest, mut narrowest_between) = (0, 0, u8::MAX);
        let (mut kept, mut hollow, mut is_weak, mut last_line) = (0, 0, false, 0);
        for (index, row) in self.rows.iter().enumerate() {
            let step = row.line - last_line;
            match kept {
                9 if row.is_hollow => below = below.min(step),
                9 => next = next.min(step),
                0 if index > 0 => above = step,
                0 => {}
                3 | 6 => {
                    (narrowest_between, widest) = (narrowest_between.min(step), widest.max(step));
                }
                _ => (widest_in_bands, widest) = (widest_in_bands.max(step), widest.max(step)),
            }
            if kept == 9 {
                continue;
            }
            if rows >> index & 1 == 1 {
                (kept, hollow) = (kept + 1, hollow << 1 | u32::from(row.is_hollow));
                let may_be_title = row.used() == 1 || row.fields.starts_with(b"123456789");
                is_weak |= matches!(kept, 1 | 9) && (row.is_hollow || may_be_title);
                // A row that was doubled would push an empty one out.
                is_weak |= !row.is_hollow
                    && self.rows.get(index + 1).is_some_and(|it| it.fields == row.fields);
            } else if !row.is_hollow {
                return None;
            }
            last_line = row.line;
        }

        let has_spacers = rows >> rows.trailing_zeros() == IN_BANDS;
        let is_banded = has_spacers || narrowest_between == widest && widest_in_bands < widest;
        let reach = widest + u8::from(has_spacers);
        let is_crowded = next == reach;
        if above != u8::MAX && above != widest
            || has_spacers && narrowest_between != widest
            || below < widest
            || next < reach
            || is_crowded && (!is_banded || self.follows_error)
        {
            return None;
        }
        let is_doubtful = match (has_spacers, above == widest, below == widest) {
            // These are a band apart, as spacers would be.
            (false, ..) if self.touches_damage && next == u8::MAX && hollow & hollow >> 4 != 0 => {
                true
            }
            (_, false, false) | (true, true, true) => false,
            (true, ..) => is_weak,
            (false, ..) => is_weak || hollow.count_ones() > u32::from(!self.follows_error),
        };
        // A row right after the spacer below is more likely the board's last.
        (!is_doubtful || next != 2 * widest).then_some(Reading { rows, is_crowded, is_doubtful })
    }

    /// Counts the rows up to the next grid, which begins after a step that is wider than its own.
    fn fault(&self, is_ambiguous: bool) -> Fault {
        let steps = |from| self.rows.windows(2).skip(from).map(|pair| pair[1].line - pair[0].line);
        let parts_grids = |&len: &usize| {
            let mut steps = steps(len - 1).take(9);
            steps.next().is_some_and(|first| steps.all(|step| step < first))
        };
        // Of a run that goes on, enough is left that it cannot pass for a board.
        let all = if self.rows.is_full() { 9 } else { self.rows.len() };
        let len = (1..self.rows.len().saturating_sub(6)).find(parts_grids).unwrap_or(all);
        let (mut end, mut hollow) = (0, 0);
        for row in self.rows.iter().take(len) {
            (end, hollow) =
                (self.start + usize::from(row.end), hollow + usize::from(row.is_hollow));
        }
        let kind = match len {
            _ if is_ambiguous => Kind::SpareRows,
            10.. if len - hollow < 9 => Kind::SpareRows,
            9 | 18.. => Kind::Unparted,
            _ => Kind::RowCount { found: len as u32 },
        };
        Fault { kind, at: self.start, end, cells: 9 * len as u32 }
    }
}
