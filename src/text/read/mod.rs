//! The reader of every notation. It is a pipeline, each stage of fixed size:
//!
//! | Stage | Makes |
//! |---|---|
//! | [`decode`] | Lines of ASCII symbols, from bytes |
//! | [`lex`] | Words, delimiters and brackets |
//! | [`shape`] | The cells of a row or a board, or their first fault |
//! | [`assemble`] | Grids, from rows |
//! | [`diagnose`] | The choice between a title and an error, for text that fits no shape |
//!
//! [`scan`] offers each line to the shapes, and hands [pieces](Piece) to the assembler. Nothing
//! nests, and each character is looked at a fixed number of times.
//!
//! The whole must fit 10 KiB of flash and 1 KiB of stack on a Cortex-M0. So `inline(never)` keeps
//! stack frames apart, and `repr(C)` keeps small fields first, where short instructions reach them.

mod assemble;
pub mod decode;
pub mod diagnose;
mod gaps;
pub mod lex;
pub mod piece;
pub mod scan;
pub mod shape;

use super::error::{ParseError, ParseErrorKind, Place};
use crate::board::Board;
use assemble::Grid;
use decode::lines::Lines;
use piece::{Piece, Record};
use scan::{Scan, Scanner};

/// Reads one record after another.
#[derive(Clone)]
#[repr(C)]
pub struct Reader<L, S: Scan> {
    /// The piece that ended the last grid, which has yet to be used.
    held: Option<Piece>,
    pub lines: L,
    pub scanner: S,
    grid: Grid<S::Cell>,
}

impl<L: Lines, S: Scan> Reader<L, S> {
    pub fn new(lines: L) -> Self {
        Self { held: None, lines, scanner: S::START, grid: const { Grid::new(S::BLANK) } }
    }

    /// Reads a record, and gives it with its values.
    pub fn next(&mut self) -> Option<(&Record, &[S::Cell; 81])> {
        loop {
            let piece = self.held.take().unwrap_or_else(|| self.scanner.next(&mut self.lines));
            if self.grid.end_before(piece, self.scanner.cells()) {
                self.held = Some(piece);
                return Some((&self.grid.record, &self.grid.values));
            }
            self.grid.take(piece, self.scanner.cells());
            match piece {
                Piece::Board => break,
                Piece::End => return None,
                _ => {}
            }
        }
        let cells = self.scanner.cells();
        if cells.count != 81 {
            cells.record.report(ParseErrorKind::CellCount { found: cells.count });
        }
        Some((&cells.record, &cells.values))
    }
}

impl<L: Lines> Reader<L, Scanner> {
    pub fn next_board(&mut self) -> Option<Result<Board, ParseError>> {
        self.next()
            .map(|(record, digits)| record.check().map(|_| Board::from_checked_digits(*digits)))
    }
}

/// The error for a text in which the reader found nothing, not even a damaged board.
pub fn nothing_found(text: &[u8]) -> ParseError {
    let is_empty = text.iter().all(u8::is_ascii_whitespace);
    Place::START.error(if is_empty { ParseErrorKind::Empty } else { ParseErrorKind::NoBoard })
}
