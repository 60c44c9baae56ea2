//! Which candidates have which marks.

use core::fmt::{self, Formatter};

use super::{
    colouring,
    contents::{Contents, DIGIT_SIZE},
    mark::Mark,
    point::{CELL, Point},
};
use crate::{
    board::PencilMarks,
    logic::{Deduction, Highlight, Link, Role, Statement},
    vocabulary::{Candidates, Cell, Digit},
};

pub(super) struct Marking {
    /// By cell, and then by digit.
    marks: [[Option<Mark>; 9]; 81],
    removed: PencilMarks,
}

impl Marking {
    pub(super) const EMPTY: Self = Self { marks: [[None; 9]; 81], removed: PencilMarks::EMPTY };

    pub(super) fn get(&self, cell: Cell, digit: Digit) -> Option<Mark> {
        *self.marks.get(cell.index())?.get(digit.index())?
    }

    fn set(&mut self, cell: Cell, digit: Digit, mark: Mark) {
        // Indexing would leave a panic where the optimiser loses track of the ranges.
        if let Some(slot) =
            self.marks.get_mut(cell.index()).and_then(|it| it.get_mut(digit.index()))
        {
            *slot = Some(mark);
        }
    }

    /// The digits of `cell` that have marks.
    pub(super) fn digits(&self, cell: Cell) -> Candidates {
        Candidates::all().digits().filter(|&digit| self.get(cell, digit).is_some()).collect()
    }

    pub(super) fn has(&self, mark: Mark) -> bool {
        match mark {
            Mark::Role(Role::Removed) => self.removed != PencilMarks::EMPTY,
            _ => self.marks.as_flattened().contains(&Some(mark)),
        }
    }

    /// Marks what `link` shows, and its reasons, whose own links may be in another picture.
    pub(super) fn add_link(&mut self, link: &Link) {
        link.reasons().chain([link.statement()]).for_each(|it| self.add_statement(it));
    }

    fn add_statement(&mut self, Statement { cell, digit, is_on }: Statement) {
        let new = Mark::Role(if is_on { Role::On } else { Role::Off });
        let agrees = self.get(cell, digit).is_none_or(|old| old == new);
        self.set(cell, digit, if agrees { new } else { Mark::Contradiction });
    }

    /// Marks the highlights of `step`. Where links were added, they stand for its chain, and
    /// one that supposes the opposite of its conclusion stays.
    pub(super) fn add_step(&mut self, step: &Deduction) {
        let has_links = self.marks.as_flattened().iter().any(Option::is_some);
        step.removals().for_each(|(cell, digits)| self.removed.set(cell, digits));
        for Highlight { cell, digit, role } in step.highlights() {
            match (self.get(cell, digit), role) {
                (None, Role::On | Role::Off) if has_links => {}
                // A false colour keeps its mark, under the slash.
                (None, Role::Removed) if colouring::cells(step).contains(cell) => {
                    self.set(cell, digit, Mark::Role(Role::FirstSet));
                }
                (None, _)
                | (Some(Mark::Role(Role::Off)), Role::Removed)
                | (Some(Mark::Role(Role::On)), Role::Placed) => {
                    self.set(cell, digit, Mark::Role(role));
                }
                _ => {}
            }
        }
    }

    /// Strikes out the other places of a placed digit in its house, which a direct technique rules
    /// out on the way.
    pub(super) fn add_ruled_out(&mut self, step: &Deduction, contents: &Contents) {
        let (Some((place, digit)), None) = (step.placement(), step.chain_kind()) else { return };
        for house in step.houses().filter(|house| house.cells().contains(place)) {
            for cell in house.cells() & contents.noting(digit) & place.peers() {
                self.set(cell, digit, Mark::Role(Role::Removed));
                self.removed.insert(cell, digit);
            }
        }
    }

    pub(super) fn draw_tints(&self, f: &mut Formatter<'_>) -> fmt::Result {
        for (&cell, marks) in Cell::ALL.iter().zip(&self.marks) {
            if let Some(tint) = marks.iter().flatten().find_map(|mark| mark.tint()) {
                let corner = Point::corner(cell);
                write!(f, r#"<path d="M{corner}h{CELL}v{CELL}h-{CELL}z" fill="{tint}" "#)?;
                // A house's shade shows through.
                writeln!(f, r#"fill-opacity=".22"/>"#)?;
            }
        }
        Ok(())
    }

    pub(super) fn draw(&self, f: &mut Formatter<'_>, contents: &Contents) -> fmt::Result {
        for &cell in &Cell::ALL {
            let digits = self.digits(cell);
            for digit in digits.digits() {
                match self.get(cell, digit) {
                    Some(Mark::Role(Role::Placed))
                        if contents.is_blank(cell) && digits.len() == 1 =>
                    {
                        draw_large_placement(f, cell, digit)?;
                    }
                    Some(mark) => {
                        let is_struck = self.removed.get(cell).has(digit);
                        mark.draw(f, Point::candidate(cell, digit), &digit, is_struck)?;
                    }
                    None => {}
                }
            }
        }
        Ok(())
    }
}

/// The mark of a placement, where it has the cell to itself.
fn draw_large_placement(f: &mut Formatter<'_>, cell: Cell, digit: Digit) -> fmt::Result {
    let centre = Point::centre(cell);
    write!(f, r##"<g fill="#fff" font-size="{DIGIT_SIZE}" font-weight="bold">"##)?;
    write!(f, r##"<path d="M{centre}m-68-68h136v136h-136z" fill="#111"/>"##)?;
    centre.write(f, DIGIT_SIZE, &digit)?;
    f.write_str("</g>\n")
}
