//! Gathers rows into a board.
//!
//! A grid runs until something ends it and is judged only then, so that nine rows are never taken
//! out of ten.

use super::{
    Piece,
    cells::{Cells, Layout, Row, SHORTEST_ROW},
    class::Kinds,
};
use crate::text::{ParseError, ParseErrorKind, error::Place};

/// Which of a grid's lines may be its rows: nine together, or with a line between bands.
const PATTERNS: [u32; 2] = [0b1_1111_1111, 0b111_0111_0111];

/// The most lines that a grid may have, rules of nine blanks included.
const MOST_LINES: u32 = 21;

/// All about a grid but its digits.
///
/// Its lines are sure rows, damaged ones included, and unsure ones that may be rules.
#[derive(Default)]
#[repr(C)]
pub struct Grid {
    /// Whether a rule stands right above the first line.
    has_top: bool,
    /// Whether the first row counts up from 0 or 1, as a header does.
    is_counting: bool,
    /// Whether the rows differ in their number of cells.
    is_ragged: bool,
    /// Whether there is a line that cannot be a caption.
    is_certain: bool,
    /// Whether the first column is known to hold cells, rather than to be a margin.
    has_first_column: bool,
    rows: u32,
    lines: u32,
    /// A bit for each line that is a sure row.
    sure: u32,
    /// The blanks in the sure rows.
    blanks: Kinds,
    /// The blank that the unsure lines are made of.
    unsure_blank: Kinds,
    /// The rules and empty lines since the last line.
    gap: u32,
    /// The least gap between two lines. Only a wider one divides the grid.
    least_gap: u32,
    widest_gap: u32,
    /// The number of cells in the first row.
    width: u32,
    /// The layout of the first row.
    layout: Layout,
    place: Place,
    fault: Option<ParseError>,
    /// The fault of the caption above, should that turn out to be the first row.
    caption_fault: Option<ParseError>,
}

impl Grid {
    /// Takes `piece`, unless the grid ends before it. Sure rows go into `rows`, from the top.
    #[inline(never)]
    pub fn accept(&mut self, piece: &mut Piece, cells: &Cells, rows: &mut [Row]) -> bool {
        if *piece == Piece::RowOrRule {
            *piece = self.settle(cells);
        }
        let piece = *piece;
        if self.lines > 0 && self.ends_at(piece, cells) {
            return false;
        }
        match piece {
            Piece::Whole | Piece::End => return false,
            Piece::Row | Piece::RowOrRule | Piece::RowOrCaption => {
                self.add_line(piece, cells, rows);
            }
            _ if self.lines == 0 => {
                self.has_top = piece == Piece::Rule;
                if piece == Piece::Text {
                    self.caption_fault = None;
                }
            }
            Piece::Rule if self.is_header() => {
                self.is_certain = false;
                return false;
            }
            _ => self.gap = self.gap.saturating_add(1),
        }
        true
    }

    /// What a line of blanks alone can be in this grid.
    fn settle(&self, cells: &Cells) -> Piece {
        let has_rows = self.is_certain && self.rows > 0;
        let is_misfit = cells.count != 9
            || (has_rows && self.fault.is_none() && cells.layout.differs_from(self.layout));
        if has_rows && !self.blanks.is_empty() {
            // Dashes are a rule in a grid that writes its blanks another way.
            return match (self.blanks.intersects(cells.kinds), is_misfit) {
                (false, _) => Piece::Rule,
                (true, true) => Piece::RowOrCaption,
                (true, false) => Piece::RowOrRule,
            };
        }
        // Of two kinds of line, dashes are the rule.
        let is_outranked =
            has_rows && cells.kinds == Kinds::DASH && !Kinds::DASH.contains(self.unsure_blank);
        if is_misfit || is_outranked { Piece::Rule } else { Piece::RowOrRule }
    }

    fn ends_at(&self, piece: Piece, cells: &Cells) -> bool {
        match piece {
            Piece::Whole | Piece::Text | Piece::End => true,
            // Bands are divided too, and may have lost or gained a row. So a grid that is still
            // short ends only at a gap wider than any within it.
            Piece::Rule | Piece::Gap => {
                let is_widest = piece == Piece::Gap && self.gap >= self.widest_gap;
                (self.lines >= 8 && self.gap >= self.least_gap) || (self.rows >= 5 && is_widest)
            }
            Piece::Row | Piece::RowOrRule if !self.is_certain => {
                cells.is_sound_row() || cells.count != self.width
            }
            Piece::Row => false,
            Piece::RowOrRule if self.layout.is_framed && cells.kinds == Kinds::NOTHING => false,
            Piece::RowOrCaption
                if cells.count < SHORTEST_ROW && self.width == 9 && self.lines >= 9 =>
            {
                true
            }
            Piece::RowOrRule | Piece::RowOrCaption => self.is_full() && !self.is_counting,
        }
    }

    /// Whether nine lines from the first sure one are known to be rows.
    fn is_full(&self) -> bool {
        let spans_nine = self.lines >= 9 && self.sure & low_bits(self.lines - 8) != 0;
        self.width == 9 && (self.rows >= 9 || (spans_nine && self.unsure_blank == Kinds::NOTHING))
    }

    /// Whether the one line so far is a header, given that a rule follows it.
    fn is_header(&self) -> bool {
        self.lines == 1 && !self.has_top && (self.rows == 0 || self.is_counting)
    }

    fn add_line(&mut self, piece: Piece, cells: &Cells, rows: &mut [Row]) {
        self.is_certain |= piece != Piece::RowOrCaption;
        let blanks = cells.kinds & Kinds::BLANK;
        let is_new_blank = !blanks.is_empty() && !blanks.intersects(self.unsure_blank);
        let is_new_layout = self.rows == 0 && cells.layout.differs_from(self.layout);
        if cells.is_sound_row() && (is_new_blank || is_new_layout) {
            // The unsure lines so far were drawn another way, so they were rules.
            (self.lines, self.sure) = (self.rows, low_bits(self.rows));
            self.unsure_blank = Kinds::empty();
        }
        if self.rows == 0 {
            (self.width, self.layout) = (cells.count, cells.layout);
        }
        match self.lines {
            0 => (self.place, self.gap) = (cells.place, 0),
            1 => self.least_gap = self.gap,
            _ => {}
        }
        self.widest_gap = self.widest_gap.max(self.gap);
        (self.least_gap, self.gap) = (self.least_gap.min(self.gap), 0);

        if piece == Piece::RowOrRule {
            self.unsure_blank = blanks;
            // More empty rows above a grid tell nothing more.
            if self.rows == 0 && self.lines > 9 {
                return;
            }
        } else {
            self.blanks |= blanks;
            self.add_row(cells, rows);
        }
        self.lines = self.lines.saturating_add(1);
    }

    fn add_row(&mut self, cells: &Cells, rows: &mut [Row]) {
        let row = cells.row();
        if self.rows == 0 {
            self.is_counting =
                cells.is_sound_row() && row.windows(2).all(|pair| pair[0] + 1 == pair[1]);
        }
        self.is_ragged |= cells.count != self.width;
        self.has_first_column |=
            row[0] != 0 || (cells.kinds - Kinds::NOTHING).intersects(Kinds::BLANK);
        if self.fault.is_none() {
            self.fault = self.fault_of(cells);
        }
        if let Some(slot) = rows.get_mut(self.rows as usize) {
            *slot = *row;
        }
        self.sure |= low_bits(self.lines) + 1;
        self.rows = self.rows.saturating_add(1);
    }

    fn fault_of(&self, cells: &Cells) -> Option<ParseError> {
        let row = self.lines.saturating_add(1);
        if let Some(mut fault) = cells.fault {
            if let ParseErrorKind::Value { row: slot, .. } = &mut fault.kind {
                *slot = row;
            }
            return Some(fault);
        }
        let (first, this) = (self.layout, cells.layout);
        let kind = match cells.count {
            9 if !this.differs_from(first) => return None,
            // Fields are spare only if every row has them.
            9 if this.spare > first.spare => {
                ParseErrorKind::RowLength { row, found: 9 + u32::from(this.spare) }
            }
            9 if first.spare > 0 && self.rows == 1 => {
                return Some(self.place.error(self.first_row_too_long()));
            }
            9 => ParseErrorKind::RowLayout { row },
            found => ParseErrorKind::RowLength { row, found },
        };
        Some(cells.place.error(kind))
    }

    fn first_row_too_long(&self) -> ParseErrorKind {
        ParseErrorKind::RowLength { row: 1, found: 9 + u32::from(self.layout.spare) }
    }

    /// Whether the lines are a board or a damaged one, rather than captions or rules.
    pub fn is_record(&self) -> bool {
        if self.rows == 0 { self.lines == 9 } else { self.is_certain || self.is_table() }
    }

    fn is_table(&self) -> bool {
        self.rows >= 4 && !self.is_ragged
    }

    /// Whether a caption right above would have to be the first row, damaged.
    fn lacks_first_row(&self) -> bool {
        self.fault.is_none() && self.rows < 9 && (self.lines == 8 || self.ends_unsure())
    }

    /// Whether there are nine lines or more, of which the last may be a rule.
    fn ends_unsure(&self) -> bool {
        self.lines >= 9 && self.sure <= low_bits(self.lines - 1)
    }

    /// Starts another grid below this one, which was no [record](Self::is_record).
    #[inline(never)]
    pub fn restart(&mut self) {
        // A date mixes zeros with dots or dashes, as no row does.
        let is_like_row = self.width >= SHORTEST_ROW && !self.blanks.is_mixed();
        *self = Self { caption_fault: self.fault.filter(|_| is_like_row), ..Self::default() };
    }

    /// Judges the grid, and moves the sure rows to their places. Tells where it begins.
    #[inline(never)]
    pub fn finish(&self, rows: &mut [Row]) -> Result<Place, ParseError> {
        if let Some(fault) = self.caption_fault
            && self.lacks_first_row()
        {
            return Err(fault);
        }
        let kind = match self.fault {
            _ if self.is_table() && self.width != 9 => {
                ParseErrorKind::Size { rows: self.rows, columns: self.width }
            }
            None | Some(ParseError { kind: ParseErrorKind::RowLength { .. }, .. })
                if self.lines == 1 =>
            {
                ParseErrorKind::CellCount { found: self.width }
            }
            Some(fault) => return Err(fault),
            // The spare column could as well be the first.
            None if self.layout.spare > 0 && !self.has_first_column => self.first_row_too_long(),
            None => match self.choose_rows() {
                Some(chosen) => {
                    self.spread(chosen, rows);
                    return Ok(self.place);
                }
                None => ParseErrorKind::RowCount { found: self.lines },
            },
        };
        Err(self.place.error(kind))
    }

    /// The lines that are rows, if there is exactly one way to choose nine with every sure one.
    fn choose_rows(&self) -> Option<u32> {
        // A header, eight rows and an empty one are ten rows, and no frame has empty ones to spare.
        let needs_every_line = (self.is_counting && self.ends_unsure())
            || (self.layout.is_framed && self.unsure_blank == Kinds::NOTHING);
        if self.lines > if needs_every_line { 9 } else { MOST_LINES } {
            return None;
        }
        let mut found = None;
        for &(mut chosen) in &PATTERNS {
            while chosen <= low_bits(self.lines) {
                if self.sure & !chosen == 0 && found.replace(chosen).is_some() {
                    return None;
                }
                chosen <<= 1;
            }
        }
        found
    }

    /// Inserts an empty row for each unsure line that is `chosen`. The rows below the sure ones are
    /// pushed out.
    fn spread(&self, chosen: u32, rows: &mut [Row]) {
        let mut rest = rows;
        for line in (0..MOST_LINES).filter(|line| chosen >> line & 1 == 1) {
            if self.sure >> line & 1 == 0 {
                let mut moved = [0; 9];
                for row in &mut *rest {
                    moved = core::mem::replace(row, moved);
                }
            }
            rest = rest.get_mut(1..).unwrap_or_default();
        }
    }
}

fn low_bits(count: u32) -> u32 {
    (1 << count.min(MOST_LINES)) - 1
}
