//! Why a hidden single has no other place, for a board with no notes to show it.

use core::fmt::{self, Formatter};

use super::{contents::Contents, mark::RULED_OUT, point::Point};
use crate::{
    logic::{Deduction, Technique},
    vocabulary::{Cell, CellSet},
};

/// The radius of the circle round a digit that rules out places.
const RADIUS: i32 = 72;

/// Draws a line from each digit that matters to a cross in each blank cell that it rules out.
pub(super) fn draw(f: &mut Formatter<'_>, step: &Deduction, contents: &Contents) -> fmt::Result {
    let (
        Technique::HiddenSingleInBox | Technique::HiddenSingleInLine,
        Some((place, digit)),
        Some(house),
    ) = (step.technique(), step.placement(), step.houses().next())
    else {
        return Ok(());
    };
    let holders = Cell::ALL.iter().filter(|&&cell| contents.digits.get(cell) == Some(digit));
    let mut left: CellSet = house.cells().iter().filter(|&cell| contents.is_blank(cell)).collect();
    left.remove(place);

    write!(f, r#"<g fill="none" stroke="{RULED_OUT}" stroke-width="7">"#)?;
    // Taking the digit that rules out most keeps the lines few.
    while let Some(&holder) = holders.clone().max_by_key(|cell| (cell.peers() & left).len())
        && !(holder.peers() & left).is_empty()
    {
        let centre = Point::centre(holder);
        write!(f, r#"<circle cx="{}" cy="{}" r="{RADIUS}"/>"#, centre.x, centre.y)?;
        for end in (holder.peers() & left).iter().map(Point::centre) {
            write!(f, r##"<path d="M{}L{end}" stroke="#eda585"/>"##, centre.towards(end, RADIUS))?;
        }
        for end in (holder.peers() & left).iter().map(Point::centre) {
            write!(f, r#"<path d="M{end}m-28-28l56 56m0-56l-56 56" stroke-width="10"/>"#)?;
        }
        left -= holder.peers();
    }
    f.write_str("</g>\n")
}
