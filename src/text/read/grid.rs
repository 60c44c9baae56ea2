//! Gathers rows into a board.
//!
//! A grid runs until something ends it and is judged only then, so that nine rows are never taken
//! out of ten.

use super::{
    Piece,
    cells::{Cells, Fields},
    word::Kinds,
};
use crate::{
    Board,
    text::{ParseError, ParseErrorKind, error::Place},
};

/// Which of a grid's lines may be its rows: nine together, or with a line between bands.
const LAYOUTS: [u32; 2] = [0b1_1111_1111, 0b111_0111_0111];

/// The most lines that the masks describe.
const MOST_LINES: u32 = 21;

#[derive(Clone)]
pub struct Grid {
    /// The first nine sure rows.
    digits: [[u8; 9]; 9],
    /// The number of sure rows, damaged ones included.
    rows: u32,
    /// The number of lines: sure rows, and those that may be rules.
    lines: u32,
    /// A bit for each line that is a sure row.
    sure: u32,
    /// The blank that the other lines are made of.
    unsure_blank: Kinds,
    /// The blanks in the sure rows.
    blanks: Kinds,
    first: FirstRow,
    /// Whether every row has as many cells as the first.
    is_even: bool,
    /// Whether every line so far may be a caption.
    may_be_captions: bool,
    fault: Option<ParseError>,
    /// The fault of the caption above the grid, should it turn out to be the first row.
    caption_fault: Option<ParseError>,
    spacing: Spacing,
}

#[derive(Clone, Copy, Default)]
struct FirstRow {
    place: Place,
    count: u32,
    /// `starts_empty` is cleared by any row that does not.
    fields: Fields,
    /// Whether it counts from 0 or 1, as a header does.
    is_counting: bool,
}

/// The rules and empty lines between rows.
#[derive(Clone, Copy, Default)]
struct Spacing {
    /// How many have followed the last row.
    current: u32,
    /// The fewest between two rows. Only more than this many divide the grid.
    least: Option<u32>,
    is_divided: bool,
    /// Whether a rule stands right above the first row.
    has_top: bool,
}

impl Grid {
    pub fn new() -> Self {
        Self {
            digits: [[0; 9]; 9],
            rows: 0,
            lines: 0,
            sure: 0,
            unsure_blank: Kinds::empty(),
            blanks: Kinds::empty(),
            first: FirstRow::default(),
            is_even: true,
            may_be_captions: true,
            fault: None,
            caption_fault: None,
            spacing: Spacing::default(),
        }
    }

    pub fn place(&self) -> Place {
        self.first.place
    }

    /// Whether the grid must be [finished](Self::finish) before `piece` is added.
    pub fn ends_at(&self, piece: Piece, cells: &Cells) -> bool {
        self.lines > 0
            && match self.settle(piece, cells) {
                Piece::Whole | Piece::Text | Piece::End => true,
                Piece::Row => false,
                Piece::RowOrRule | Piece::RowOrCaption => self.is_full() && !self.first.is_counting,
                // Bands are divided too, and one of them may have lost or gained a row.
                Piece::Rule | Piece::Gap => {
                    let Spacing { current, least, is_divided, .. } = self.spacing;
                    least.is_some_and(|least| current >= least)
                        && self.lines >= if is_divided { 8 } else { 5 }
                }
            }
    }

    pub fn add(&mut self, piece: Piece, cells: &Cells) {
        match self.settle(piece, cells) {
            Piece::Rule if self.is_header() => *self = Self::new(),
            piece @ (Piece::Row | Piece::RowOrRule | Piece::RowOrCaption) => {
                self.add_line(piece, cells)
            }
            piece if self.lines == 0 => self.spacing.has_top = piece == Piece::Rule,
            _ => self.spacing.current = self.spacing.current.saturating_add(1),
        }
    }

    /// Nine dashes are a rule in a grid that writes its blanks another way.
    fn settle(&self, piece: Piece, cells: &Cells) -> Piece {
        let is_foreign = !self.blanks.is_empty() && !self.blanks.intersects(cells.kinds);
        if piece == Piece::RowOrRule && is_foreign && !self.may_be_captions {
            Piece::Rule
        } else {
            piece
        }
    }

    /// Whether no further line can be one of the nine rows.
    fn is_full(&self) -> bool {
        self.rows >= 9
            || (self.unsure_blank == Kinds::NOTHING
                && self.lines >= 9
                && self.lines - 9 >= self.leading())
    }

    /// The number of lines above the first sure row.
    fn leading(&self) -> u32 {
        if self.sure == 0 { u32::MAX } else { self.sure.trailing_zeros() }
    }

    /// Whether the one line so far is a header, given that a rule follows it.
    fn is_header(&self) -> bool {
        self.lines == 1 && !self.spacing.has_top && (self.rows == 0 || self.first.is_counting)
    }

    fn add_line(&mut self, piece: Piece, cells: &Cells) {
        if self.may_be_captions
            && self.lines > 0
            && piece != Piece::RowOrCaption
            && (cells.is_sound_row() || cells.count != self.first.count)
        {
            let (caption_fault, has_top) = (self.fault, self.spacing.current > 0);
            *self = Self::new();
            (self.caption_fault, self.spacing.has_top) = (caption_fault, has_top);
        }
        self.may_be_captions &= piece == Piece::RowOrCaption;

        let blanks = cells.kinds & Kinds::BLANK;
        if !blanks.is_empty() && !blanks.intersects(self.unsure_blank) {
            // The unsure lines so far were drawn with something else, so they were rules.
            (self.lines, self.sure) = (self.rows, low_bits(self.rows));
            self.unsure_blank = Kinds::empty();
        }
        if self.lines == 0 {
            self.first.place = cells.place;
            self.spacing = Spacing { has_top: self.spacing.has_top, ..Spacing::default() };
        } else {
            self.spacing.end_gap();
        }

        if piece == Piece::RowOrRule {
            self.unsure_blank = blanks;
            if self.rows == 0 && self.lines > 9 {
                return;
            }
        } else {
            self.blanks |= blanks;
            self.add_row(cells);
        }
        self.lines = self.lines.saturating_add(1);
    }

    fn add_row(&mut self, cells: &Cells) {
        if self.rows == 0 {
            let row = cells.row();
            let is_counting =
                cells.is_sound_row() && row.iter().zip(row[0]..).all(|(&a, b)| a == b);
            self.first =
                FirstRow { count: cells.count, fields: cells.fields, is_counting, ..self.first };
        }
        self.is_even &= cells.count == self.first.count;
        self.first.fields.starts_empty &= cells.fields.starts_empty;
        self.fault = self.fault.or_else(|| self.fault_of(cells));
        if let Some(row) = self.digits.get_mut(self.rows as usize) {
            *row = *cells.row();
        }
        self.sure |= 1 << self.lines.min(MOST_LINES);
        self.rows = self.rows.saturating_add(1);
    }

    fn fault_of(&self, cells: &Cells) -> Option<ParseError> {
        let row = self.lines.saturating_add(1);
        if let Some(mut fault) = cells.fault {
            if let ParseErrorKind::Value { found, .. } = fault.kind {
                fault.kind = ParseErrorKind::Value { row, found };
            }
            return Some(fault);
        }
        // Spare fields are only so if every row has them.
        let (first, this) = (self.first.fields.delimiters, cells.fields.delimiters);
        let mut found = cells.count;
        if found == 9 && first > 0 && this > 0 {
            if this < first && self.rows == 1 && self.first.fields.spare > 0 {
                return Some(self.spare_fields_error());
            }
            found = (9 + this).saturating_sub(first);
        }
        (found != 9).then_some(cells.place.error(ParseErrorKind::RowLength { row, found }))
    }

    fn spare_fields_error(&self) -> ParseError {
        self.first
            .place
            .error(ParseErrorKind::RowLength { row: 1, found: 9 + self.first.fields.spare })
    }

    /// Judges the grid and starts another. There is no record if its lines were no rows after all.
    pub fn finish(&mut self) -> Option<Result<Board, ParseError>> {
        let is_table = self.is_even && self.rows >= 4;
        let is_record =
            if self.rows == 0 { self.lines == 9 } else { !self.may_be_captions || is_table };
        let record = is_record.then(|| self.judge(is_table));
        *self = Self::new();
        record
    }

    fn judge(&self, is_table: bool) -> Result<Board, ParseError> {
        let FirstRow { place, count, fields, .. } = self.first;
        if is_table && count != 9 {
            return Err(place.error(ParseErrorKind::Size { rows: self.rows, columns: count }));
        }
        match self.fault {
            None | Some(ParseError { kind: ParseErrorKind::RowLength { .. }, .. })
                if self.lines == 1 =>
            {
                return Err(place.error(ParseErrorKind::CellCount { found: count }));
            }
            Some(fault) => return Err(fault),
            None => {}
        }
        // The spare column could as well be the first.
        if fields.spare > 0 && fields.starts_empty {
            return Err(self.spare_fields_error());
        }
        // An unsure last line would take the place of a damaged first row.
        if let Some(fault) = self.caption_fault
            && self.rows < 9
            && (self.lines == 8 || (self.lines > 8 && self.sure <= low_bits(self.lines - 1)))
        {
            return Err(fault);
        }
        let layout =
            self.layout().ok_or(place.error(ParseErrorKind::RowCount { found: self.lines }))?;

        let mut board = Board::EMPTY;
        let mut sure_rows = self.digits.iter();
        let lines = (0..MOST_LINES).filter(|line| layout >> line & 1 == 1);
        for (row, line) in board.as_digits_mut().as_chunks_mut().0.iter_mut().zip(lines) {
            if self.sure >> line & 1 == 1 {
                *row = sure_rows.next().copied().unwrap_or_default();
            }
        }
        Ok(board)
    }

    /// The lines that are rows, if there is exactly one way to choose nine with every sure one.
    fn layout(&self) -> Option<u32> {
        // A header, eight rows and an empty one are ten rows.
        if self.lines > MOST_LINES || (self.first.is_counting && self.lines == 10) {
            return None;
        }
        let mut found = None;
        for mut layout in LAYOUTS {
            while layout <= low_bits(self.lines) {
                if self.sure & !layout == 0 && found.replace(layout).is_some() {
                    return None;
                }
                layout <<= 1;
            }
        }
        found
    }
}

impl Spacing {
    fn end_gap(&mut self) {
        let least = self.least.map_or(self.current, |least| least.min(self.current));
        self.is_divided |= self.least.is_some_and(|before| before != self.current);
        (self.current, self.least) = (0, Some(least));
    }
}

fn low_bits(count: u32) -> u32 {
    (1 << count.min(MOST_LINES)) - 1
}
