//! What a text is cut into, and what comes of it.

use crate::text::error::{ParseError, ParseErrorKind, Place};

/// The first fault of some cells and its place, or else where they begin.
#[derive(Clone, Copy)]
pub struct Record {
    pub place: Place,
    pub fault: Option<ParseErrorKind>,
}

impl Record {
    pub const NONE: Self = Self { place: Place::NOWHERE, fault: None };

    /// Keeps a fault of the whole, unless there is an earlier one.
    pub fn report(&mut self, kind: ParseErrorKind) {
        self.fault.get_or_insert(kind);
    }

    /// Likewise for a fault at `place`.
    pub fn report_at(&mut self, place: Place, kind: ParseErrorKind) {
        if self.fault.is_none() {
            *self = Self { place, fault: Some(kind) };
        }
    }

    pub fn check(&self) -> Result<Place, ParseError> {
        self.fault.map_or(Ok(self.place), |kind| Err(self.place.error(kind)))
    }
}

/// A line, or a part of one. The first five kinds have cells.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Piece {
    /// A whole board, sound or damaged.
    Board = 1,
    /// A row, sound or damaged.
    Row,
    /// An empty row that could also be a rule or a spacer, such as nine dashes or eight commas.
    BlankRow,
    /// A damaged row that could also be a caption, such as `20240315`.
    Suspect,
    /// A few numbers that are no row, such as `12:30`. Many such lines together are an error.
    Caption,
    /// A line of a frame.
    Rule,
    /// An empty line, a comment, or a bracket around other lists.
    Gap,
    /// Any other text.
    Title,
    /// The end of the input.
    End,
}
