//! Stage 4: from rows to grids.
//!
//! A grid runs until something ends it, and is judged only then, so that nine rows are never taken
//! out of ten. If a tenth line comes and one gap stands out, the lines above that gap were a grid
//! cut short: they are reported, and the others start the next grid.

use core::mem;

use super::{
    diagnose,
    gaps::Gaps,
    lex::class::Classes,
    piece::{Piece, Record},
    shape::cells::{Cells, LABELLED, Role},
};
use crate::text::error::{ParseErrorKind, Place};

/// The ways to be nine rows among lines: all together, or with a line between the bands.
const PATTERNS: [u32; 2] = [0b1_1111_1111, 0b111_0111_0111];

/// In a [layout](Extent::layout), tells that the rows so far differ, so that no row can match them.
const UNEVEN: u32 = LABELLED >> 1;

/// All about a grid but its values. In a mask, bit 0 is the last line.
#[derive(Clone)]
#[repr(C)]
struct Extent {
    ends_in_caption: bool,
    /// Whether some line is not blank, and whether some is surely meant as a row.
    is_written: bool,
    is_sure: bool,
    /// Whether the lines differ in their number of cells.
    is_ragged: bool,
    /// Whether some row shows that the first column is no margin.
    has_first_column: bool,
    has_rules: bool,
    /// Whether no blank row may be passed over as a spacer.
    is_strict: bool,
    /// Whether the last line is a table's header, if a rule or a labelled row comes next.
    may_end_in_header: bool,
    /// Whether the fault stands among the rows, rather than above them as a caption's could.
    is_fault_sure: bool,
    /// The blanks in the rows, and the one that the blank rows are made of.
    blanks: Classes,
    filler: Classes,
    /// The layout and the number of cells of the last line.
    layout: u32,
    columns: u32,
    lines: u32,
    /// A mask of the lines that must be among the nine, and one of those that cannot.
    rows: u32,
    damaged: u32,
}

#[derive(Clone)]
#[repr(C)]
pub struct Grid<T> {
    gaps: Gaps,
    extent: Extent,
    /// Where the lines below the widest gap begin.
    lower_place: Place,
    pub record: Record,
    /// The last nine rows that are not blank. After a record, its rows.
    pub values: [T; 81],
}

impl<T: Copy + Default + PartialEq> Grid<T> {
    pub const fn new(blank: T) -> Self {
        let (gaps, extent, record, values) =
            (Gaps::START, Extent::EMPTY, Record::NONE, [blank; 81]);
        Self { gaps, extent, lower_place: Place::NOWHERE, record, values }
    }

    /// Whether a [record](Self::record) ends before `piece`. Ask until none does.
    #[inline(never)]
    pub fn end_before(&mut self, piece: Piece, cells: &Cells<T>) -> bool {
        if self.extent.lines == 0 {
            return false;
        }
        self.gaps.measure(self.extent.lines);
        if self.extent.lines > 9 && self.cut_at_widest_gap() {
            return true;
        }
        // The lines that had a fault have been dropped.
        if self.extent.damaged == 0 && self.record.fault.take().is_some() {
            (self.record.place, self.extent.is_fault_sure) = (self.lower_place, false);
        }
        if !self.ends_before(self.extent.resolve(piece, cells.blanks), cells) {
            return false;
        }
        let is_record = self.extent.is_record();
        if is_record {
            self.judge();
        }
        self.gaps.is_out_of_step =
            is_record && self.record.fault.is_some() && !(8..=10).contains(&self.extent.lines);
        self.extent = Extent::EMPTY;
        is_record
    }

    fn ends_before(&self, piece: Piece, cells: &Cells<T>) -> bool {
        let Self { extent, gaps, .. } = self;
        match piece {
            Piece::Board | Piece::Title | Piece::End => true,
            Piece::Rule if extent.may_end_in_header => true,
            Piece::Rule | Piece::Gap => {
                let gap = gaps.width_with(piece);
                // Grids may be parted as their bands are, but not as their rows are.
                let is_band_gap = gap == gaps.widest && gaps.ties <= 3;
                let is_first_rule = piece == Piece::Rule && !extent.has_rules && gaps.ties > 1;
                (extent.lines >= 9 && gap > gaps.widest)
                    || (extent.lines >= 8
                        && !self.gaps.is_out_of_step
                        && (is_band_gap || is_first_rule))
            }
            _ if extent.ends_in_caption => cells.is_sound(9),
            Piece::Caption => {
                (extent.rows != 0 || !extent.filler.is_empty()) && cells.count != extent.columns
            }
            Piece::Row if cells.role == Role::Named => extent.is_sure,
            Piece::Row => extent.may_end_in_header && cells.layout & LABELLED != 0,
            _ if gaps.has_break() => false,
            Piece::BlankRow if extent.is_strict || cells.role == Role::Framed => false,
            // Dashes could be the rules between bands, so nine lines with them need not be all.
            _ if extent.filler.intersects(Classes::STROKE) => extent.rows >> 10 != 0,
            _ => extent.rows >> 8 != 0,
        }
    }

    /// If the lines below one outstanding gap are sound, drops the others. Tells whether those are
    /// a record, as captions are not.
    fn cut_at_widest_gap(&mut self) -> bool {
        let (extent, lines_below) = (&mut self.extent, self.gaps.lines_below);
        let lower = low_bits(lines_below.into());
        let found = extent.lines.wrapping_sub(lines_below.into());
        if !self.gaps.has_break() || found == 9 || extent.damaged & lower != 0 {
            return false;
        }
        self.record.report(ParseErrorKind::RowCount { found });
        self.gaps.is_out_of_step = extent.rows > lower || extent.is_strict;
        (extent.lines, extent.rows, extent.damaged) = (lines_below.into(), extent.rows & lower, 0);
        self.gaps.measure(extent.lines);
        self.gaps.is_out_of_step
    }

    /// Takes `piece`, once every record before it has ended.
    #[inline(never)]
    pub fn take(&mut self, piece: Piece, cells: &Cells<T>) {
        let piece = self.extent.resolve(piece, cells.blanks);
        if self.gaps.width_with(piece) == 0 {
            // The zeros and dots of a date tell nothing about the grid's blanks.
            if matches!(piece, Piece::Row | Piece::BlankRow) {
                self.extent.forget_rules(cells.blanks);
            }
            self.add_line(piece, cells);
        }
        self.gaps.push(piece);
        if piece == Piece::Row {
            self.extent.note_blanks(cells.blanks);
            self.insert_row(9, &cells.values);
            // With a row doubled, a blank last row would pass for a spacer.
            let [.., above, last] = self.values.as_chunks::<9>().0 else { return };
            let is_doubled = above.iter().zip(last).all(|(above, below)| above == below);
            self.extent.is_strict |= is_doubled && self.extent.rows & 2 != 0;
        }
    }

    fn add_line(&mut self, piece: Piece, cells: &Cells<T>) {
        let Self { extent, gaps, record, .. } = self;
        let is_break = extent.lines == 0 || gaps.width > gaps.widest;
        if is_break {
            self.lower_place = cells.record.place;
            extent.is_strict |= cells.role == Role::Heading;
        }
        if extent.lines == 0 {
            (record.place, record.fault, extent.columns) = (cells.record.place, None, cells.count);
            // Spacers right below a grid are no empty board.
            extent.is_ragged =
                gaps.width == 0 && piece == Piece::BlankRow && cells.record.place.line > 1;
        } else {
            extent.has_rules |= gaps.has_rule();
        }
        let is_top = extent.rows == 0 && extent.filler.is_empty() && !gaps.ends_in_rule;
        extent.may_end_in_header =
            is_top && (cells.role == Role::Heading || piece == Piece::BlankRow);
        extent.ends_in_caption = piece == Piece::Caption;
        extent.is_strict |= cells.role == Role::Framed;
        extent.is_sure |= diagnose::is_surely_row(piece, cells);
        extent.is_ragged |= cells.count != extent.columns;
        let follows_row =
            extent.damaged & 1 == 0 && (extent.rows & 1 == 1 || extent.filler == Classes::SPACE);
        if piece == Piece::BlankRow {
            extent.filler = cells.blanks;
        } else {
            extent.has_first_column |= cells.role != Role::Adrift;
            extent.is_written = true;
        }

        // Only the layout tells which cell an unwritten blank is, or a frame from the first blanks.
        let needs_layout = (extent.blanks | cells.blanks).contains(Classes::SPACE)
            || (piece == Piece::BlankRow && extent.blanks.is_empty());
        let compared = if needs_layout { !0 } else { LABELLED };
        let change = if follows_row { cells.layout ^ extent.layout } else { 0 };
        let is_damaged = !cells.is_sound(9) || change & compared != 0;
        extent.layout = cells.layout | if change & !compared != 0 { UNEVEN } else { 0 };
        extent.lines = extent.lines.saturating_add(1);
        // The top bit stands for all the rows that no longer fit.
        extent.rows = extent.rows & 1 << 31 | extent.rows << 1 | u32::from(piece == Piece::Row);
        if is_damaged && !extent.is_fault_sure && (extent.damaged == 0 || extent.rows != 0) {
            *record = cells.fault_as_row(extent.lines);
            extent.is_fault_sure = extent.rows != 0;
        }
        extent.damaged = extent.damaged << 1 | u32::from(is_damaged);
        extent.columns = cells.count;
    }

    /// Moves the first `end` rows up by one, and puts the start of `row`, or blanks, last among them.
    #[inline(never)]
    fn insert_row(&mut self, end: usize, row: &[T]) {
        for column in 0..9 {
            let mut value = row.get(column).copied().unwrap_or_default();
            for row in self.values.as_chunks_mut::<9>().0.iter_mut().take(end).rev() {
                value = mem::replace(&mut row[column], value);
            }
        }
    }

    /// Puts the blank rows in their places, or else gives the record its fault.
    #[inline(never)]
    fn judge(&mut self) {
        let Extent { lines, rows, columns, is_ragged, .. } = self.extent;
        let chosen = self.extent.choose_rows();
        let is_table = lines >= diagnose::SMALLEST_GRID && !is_ragged && columns != 9;
        if chosen != 0 || is_table {
            (self.record.fault, self.record.place.column) = (None, 1);
        }
        self.record.report(match chosen {
            0 if is_table => ParseErrorKind::Size { rows: lines, columns },
            0 => ParseErrorKind::RowCount { found: lines },
            _ if rows != 0 && !self.extent.has_first_column => {
                ParseErrorKind::RowLength { row: 1, found: self.extent.layout }
            }
            _ => {
                let mut end = 9;
                for line in 0..u32::BITS {
                    if (chosen & !rows) >> line & 1 == 1 {
                        self.insert_row(end, &[]);
                    }
                    end -= (chosen >> line & 1) as usize;
                }
                return;
            }
        });
    }
}

impl Extent {
    const EMPTY: Self = Self {
        ends_in_caption: false,
        is_written: false,
        is_sure: false,
        is_ragged: false,
        has_first_column: false,
        has_rules: false,
        is_strict: false,
        may_end_in_header: false,
        is_fault_sure: false,
        blanks: Classes::empty(),
        filler: Classes::empty(),
        layout: 0,
        columns: 0,
        lines: 0,
        rows: 0,
        damaged: 0,
    };

    /// Takes the `blanks` of a row. One stray empty field must not turn spacers into rows, so a
    /// further kind of blank counts only from its second row.
    fn note_blanks(&mut self, blanks: Classes) {
        let all = self.blanks | blanks;
        if self.is_strict || self.blanks.is_empty() {
            self.blanks = all;
        }
        self.is_strict |= all.is_mixed();
    }

    /// Turns a blank row into a rule, if the grid writes its blanks another way.
    #[inline(never)]
    fn resolve(&self, piece: Piece, blanks: Classes) -> Piece {
        // Of two kinds of blank row, dashes are the rule.
        let known = if self.rows == 0 || self.blanks.is_empty() {
            self.filler - Classes::DASH
        } else {
            self.blanks
        };
        if piece == Piece::BlankRow && !known.is_empty() && !known.intersects(blanks) {
            Piece::Rule
        } else {
            piece
        }
    }

    /// Keeps only the sure rows, if other `blanks` show that the blank rows so far were rules.
    #[inline(never)]
    fn forget_rules(&mut self, blanks: Classes) {
        if !blanks.is_empty() && !self.filler.is_empty() && !blanks.intersects(self.filler) {
            if self.rows == 0 {
                *self = Self::EMPTY;
                return;
            }
            self.damaged = u32::from(self.damaged & self.rows != 0);
            let mut rest = self.rows;
            (self.lines, self.rows, self.filler) = (0, 0, Classes::empty());
            while rest != 0 {
                (self.lines, self.rows, rest) =
                    (self.lines + 1, self.rows << 1 | 1, rest & (rest - 1));
            }
        }
    }

    /// Whether the lines must give a board or an error, unlike captions and rules.
    fn is_record(&self) -> bool {
        let width = if self.is_ragged { 0 } else { self.columns };
        let is_data = if self.is_written {
            diagnose::is_data(self.lines, width)
        } else {
            (self.lines, width) == (9, 9)
        };
        self.is_sure || is_data
    }

    /// The mask of the nine rows, or 0 unless there is just one way to choose them and it is sound.
    fn choose_rows(&self) -> u32 {
        let (mut chosen, mut ways) = (0, 0);
        for &(mut mask) in &PATTERNS {
            while mask <= low_bits(self.lines) {
                if self.rows & !mask == 0 {
                    (chosen, ways) = (mask, ways + 1);
                }
                mask <<= 1;
            }
        }
        let has_spares = self.is_strict && chosen | self.damaged != low_bits(self.lines);
        if ways == 1 && chosen & self.damaged == 0 && !has_spares { chosen } else { 0 }
    }
}

/// A mask of `count` lines. It leaves the top bit clear, so that a pattern can be shifted past it.
#[inline(never)]
fn low_bits(count: u32) -> u32 {
    (1 << count.min(u32::BITS - 1)) - 1
}
