//! The digits and notes in the cells.

use core::fmt::{self, Formatter};

use super::point::{CELL, Point};
use crate::{
    board::{Board, PencilMarks},
    vocabulary::{Candidates, Cell, CellSet, Digit},
};

pub(super) const DIGIT_SIZE: i32 = 116;
pub(super) const NOTE_SIZE: i32 = 44;

#[derive(Clone, Copy, Debug)]
pub(super) struct Contents {
    pub(super) digits: Board,
    pub(super) givens: CellSet,
    /// Like the corner notes, these are empty where there is a digit.
    pub(super) notes: PencilMarks,
    pub(super) corner_notes: PencilMarks,
}

impl Contents {
    /// `digits`, all given, with no notes.
    pub(super) fn new(digits: &Board) -> Self {
        let none = PencilMarks::EMPTY;
        Self { digits: *digits, givens: CellSet::ALL, notes: none, corner_notes: none }
    }

    pub(super) fn is_blank(&self, cell: Cell) -> bool {
        self.digits.get(cell).is_none()
            && (self.notes.get(cell) | self.corner_notes.get(cell)).is_empty()
    }

    /// The cells that have `digit` as a note.
    pub(super) fn noting(&self, digit: Digit) -> CellSet {
        Cell::ALL.iter().copied().filter(|&cell| self.notes.get(cell).has(digit)).collect()
    }

    pub(super) fn draw_digits(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let styles =
            [(self.givens, r#"font-weight="bold""#), (!self.givens, r##"fill="#2563b0""##)];
        for (cells, style) in styles {
            write!(f, r#"<g font-size="{DIGIT_SIZE}" {style}>"#)?;
            for cell in cells {
                if let Some(digit) = self.digits.get(cell) {
                    Point::centre(cell).write(f, DIGIT_SIZE, &digit)?;
                }
            }
            f.write_str("</g>\n")?;
        }
        Ok(())
    }

    /// Draws the notes, but for those that are `marked`, which are drawn with their marks.
    pub(super) fn draw_notes(
        &self,
        f: &mut Formatter<'_>,
        marked: &dyn Fn(Cell) -> Candidates,
    ) -> fmt::Result {
        let has_corner_notes = self.corner_notes != PencilMarks::EMPTY;
        write!(f, r##"<g font-size="{NOTE_SIZE}" fill="#555">"##)?;
        for (cell, notes) in self.notes.iter() {
            let marked = marked(cell);
            // Marks and arrows need each digit in its own place, which leaves no corner free.
            if has_corner_notes && marked.is_empty() {
                draw_in_middle(f, cell, notes)?;
                draw_in_corners(f, cell, self.corner_notes.get(cell))?;
            } else {
                for digit in (notes - marked).digits() {
                    Point::candidate(cell, digit).write(f, NOTE_SIZE, &digit)?;
                }
            }
        }
        f.write_str("</g>\n")
    }
}

fn draw_in_middle(f: &mut Formatter<'_>, cell: Cell, notes: Candidates) -> fmt::Result {
    if notes.is_empty() {
        return Ok(());
    }
    let Point { x, y } = Point::centre(cell);
    // More than six fit only in a smaller font.
    let size = if notes.len() > 6 { NOTE_SIZE * 3 / 4 } else { NOTE_SIZE };
    write!(f, r#"<text x="{x}" y="{}" font-size="{size}">{notes}</text>"#, y + size / 3)
}

/// Spreads `notes` along the top of `cell` and then its bottom, so that four take a corner each.
fn draw_in_corners(f: &mut Formatter<'_>, cell: Cell, notes: Candidates) -> fmt::Result {
    const INSET: i32 = 30;
    let count = i32::from(notes.len() as u8);
    let on_top = ((count + 1) / 2).max(2);
    for (index, digit) in (0..).zip(notes.digits()) {
        let (place, places, y) = if index < on_top {
            (index, on_top, INSET)
        } else {
            (index - on_top, count - on_top, CELL - INSET)
        };
        let along = Point::new(CELL - 2 * INSET, 0).scaled(place, places - 1);
        (Point::corner(cell) + Point::new(INSET, y) + along).write(f, NOTE_SIZE, &digit)?;
    }
    Ok(())
}
