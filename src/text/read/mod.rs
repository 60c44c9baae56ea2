//! The reader of every notation. It is a pipeline, each stage of fixed size:
//!
//! | Stage | Makes |
//! |---|---|
//! | [`lines`] | Lines, from bytes |
//! | [`symbols`] | ASCII, from any encoding and its look-alike characters |
//! | [`tokens`] | [Words](word), delimiters and brackets, by each symbol's [`class`] |
//! | [`scanner`] | [Pieces](Piece): rows, gaps and whole boards, from [`plain`] lines and lists |
//! | [`grid`] | Boards, from rows |
//!
//! Nothing nests, and each character is looked at a fixed number of times.
//!
//! The whole must fit 8 KiB of flash and 1 KiB of stack on a Cortex-M0. So `inline(never)` keeps
//! stack frames apart, and `repr(C)` keeps small fields first, where short instructions reach them.

mod cells;
mod class;
mod grid;
mod lines;
mod plain;
mod scanner;
mod symbols;
mod tokens;
mod word;

pub(super) use class::Kinds;
pub(crate) use class::cell_value;
pub(super) use lines::{Line, Lines, SliceLines};
#[cfg(feature = "std")]
pub(super) use lines::{Split, Splitter};
pub(super) use symbols::Symbols;
pub(super) use tokens::{Token, Tokens};
pub(super) use word::Word;

use super::{ParseError, ParseErrorKind, error::Place};
use crate::board::Board;
use cells::Row;
use grid::Grid;
use scanner::Scanner;

/// Whether to spend code on speed. The results are the same, and bare metal has no flash to spare.
const SHORTCUTS: bool = cfg!(not(target_os = "none"));

/// What the scanner finds. The cells of the first four are in [`Scanner::cells`].
#[derive(Clone, Copy, PartialEq, Eq)]
enum Piece {
    /// A board in one piece, which may be damaged.
    Whole,
    /// A row, which may be damaged.
    Row,
    /// Blanks that could also be drawing, such as nine dashes.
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
#[repr(C)]
pub(super) struct Reader<L> {
    /// The piece that ended the last grid, which has yet to be used.
    held: Option<Piece>,
    pub lines: L,
    scanner: Scanner,
}

impl<L: Lines> Reader<L> {
    pub fn new(lines: L) -> Self {
        Self { held: None, lines, scanner: Scanner::START }
    }

    pub fn next_board(&mut self) -> Option<Result<Board, ParseError>> {
        let mut board = Board::EMPTY;
        Some(self.read_into(rows_of(&mut board))?.map(|_| board))
    }

    /// Reads the next record, and tells where it begins. `rows` are nine to keep it in, or none.
    #[inline(never)]
    pub fn read_into(&mut self, rows: &mut [Row]) -> Option<Result<Place, ParseError>> {
        let mut grid = Grid::default();
        loop {
            let mut piece = self.held.take().unwrap_or(Piece::Gap);
            while grid.accept(&mut piece, &self.scanner.cells, rows) {
                piece = self.scanner.next(&mut self.lines);
            }
            let cells = &self.scanner.cells;
            if grid.is_record() {
                self.held = Some(piece);
                return Some(grid.finish(rows));
            }
            match piece {
                Piece::End => return None,
                Piece::Whole => {
                    if rows.len() == 9 {
                        rows.copy_from_slice(cells.rows());
                    }
                    return Some(cells.check().map(|()| cells.place));
                }
                _ => self.held = Some(piece),
            }
            grid.restart();
        }
    }
}

pub(super) fn rows_of(board: &mut Board) -> &mut [Row] {
    board.as_digits_mut().as_chunks_mut().0
}

/// The error for a text in which the reader found nothing, not even a damaged board.
pub(super) fn nothing_found(text: &[u8]) -> ParseError {
    let is_empty = text.iter().all(u8::is_ascii_whitespace);
    Place::START.error(if is_empty { ParseErrorKind::Empty } else { ParseErrorKind::NoBoard })
}
