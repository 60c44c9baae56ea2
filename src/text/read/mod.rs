//! The reader of every notation. It is a pipeline, each stage of fixed size:
//!
//! | Stage | Makes |
//! |---|---|
//! | [`lines`] | Lines, from bytes |
//! | [`symbols`] | ASCII, from any encoding and its look-alike characters |
//! | [`tokens`] | [Words](word), delimiters and brackets, without comments |
//! | [`scanner`] | [Pieces](Piece): rows, gaps and whole boards, from [plain](plain) lines and lists |
//! | [`grid`] | Boards, from rows |
//!
//! Nothing nests, and each line is passed over at most three times.

mod cells;
mod grid;
mod lines;
mod plain;
mod scanner;
mod symbols;
mod tokens;
mod word;

pub(super) use lines::{Line, Lines, SliceLines};
#[cfg(feature = "std")]
pub(super) use lines::{Split, Splitter};
pub(super) use symbols::{ELLIPSIS, Symbols};
pub(super) use tokens::{Token, Tokens};
pub(super) use word::{Kinds, Word};

use super::{ParseError, ParseErrorKind, error::Place};
use crate::Board;
use grid::Grid;
use scanner::Scanner;

/// What the scanner finds. The cells of the first four are in [`Scanner::cells`].
#[derive(Clone, Copy, PartialEq, Eq)]
enum Piece {
    /// A board in one piece, which may be damaged.
    Whole,
    /// A row, which may be damaged.
    Row,
    /// Nine blanks that could also be drawing, such as nine dashes.
    RowOrRule,
    /// A damaged row that could also be a caption, such as a date.
    RowOrCaption,
    /// A line of a frame.
    Rule,
    /// An empty line, a comment, or the end of a list of rows.
    Gap,
    /// Anything else, such as a title.
    Text,
    /// The end of the input.
    End,
}

/// Reads one board after another.
#[derive(Clone)]
pub(super) struct Reader<L> {
    pub lines: L,
    scanner: Scanner,
    grid: Grid,
    /// The piece that ended the last grid, which has yet to be used.
    held: Option<Piece>,
    place: Place,
}

impl<L: Lines> Reader<L> {
    pub fn new(lines: L) -> Self {
        Self { lines, scanner: Scanner::new(), grid: Grid::new(), held: None, place: Place::START }
    }

    pub fn next_board(&mut self) -> Option<Result<Board, ParseError>> {
        loop {
            let piece = self.held.take().unwrap_or_else(|| self.scanner.next(&mut self.lines));
            let cells = &self.scanner.cells;
            if self.grid.ends_at(piece, cells) {
                self.held = Some(piece);
                self.place = self.grid.place();
                match self.grid.finish() {
                    None => continue,
                    record => return record,
                }
            }
            self.grid.add(piece, cells);
            match piece {
                Piece::Whole => {
                    self.place = cells.place;
                    return Some(cells.to_board());
                }
                Piece::End => return None,
                _ => {}
            }
        }
    }

    /// Where the board that was read last begins.
    pub fn place(&self) -> Place {
        self.place
    }
}

/// The error for a text in which the reader found nothing, not even a damaged board.
pub(super) fn nothing_found(text: &[u8]) -> ParseError {
    let is_empty = text.iter().all(u8::is_ascii_whitespace);
    Place::START.error(if is_empty { ParseErrorKind::Empty } else { ParseErrorKind::NoBoard })
}
