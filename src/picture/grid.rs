//! The lines, the names of rows and columns, and a step's houses.

use core::fmt::{self, Formatter};

use super::point::{CELL, GRID, Point};
use crate::{
    logic::Deduction,
    vocabulary::{House, HouseKind},
};

/// The room that the names take, above the grid and to its left.
pub(super) const NAMES_WIDTH: i32 = 76;
const NAME_SIZE: i32 = 46;

pub(super) fn draw_lines(f: &mut Formatter<'_>) -> fmt::Result {
    for (spacing, count, colour, width) in [(CELL, 9, "#888", 3), (3 * CELL, 3, "#000", 10)] {
        write!(f, r#"<path stroke="{colour}" stroke-width="{width}" stroke-linecap="square" d=""#)?;
        for at in (0..=count).map(|index| index * spacing) {
            write!(f, "M0 {at}h{GRID}M{at} 0v{GRID}")?;
        }
        f.write_str("\"/>\n")?;
    }
    Ok(())
}

/// "r1" to "r9" and "c1" to "c9", as sentences name cells.
pub(super) fn draw_names(f: &mut Formatter<'_>) -> fmt::Result {
    write!(f, r##"<g font-size="{NAME_SIZE}" fill="#555">"##)?;
    for number in 1..=9 {
        let (along, outside) = (number * CELL - CELL / 2, -NAMES_WIDTH / 2 - 6);
        Point::new(outside, along).write(f, NAME_SIZE, &format_args!("r{number}"))?;
        Point::new(along, outside).write(f, NAME_SIZE, &format_args!("c{number}"))?;
    }
    f.write_str("</g>\n")
}

/// Shades the houses that `step` starts from.
pub(super) fn draw_base(f: &mut Formatter<'_>, step: &Deduction) -> fmt::Result {
    for house in step.pattern().base() {
        draw_house(f, house, 0, r##"fill="#e2e5eb""##)?;
    }
    Ok(())
}

/// Outlines the houses that `step` acts on, unless arrows show the way through them.
///
/// The outline is dark and light by turns, or in grey it would pass for a line of the grid.
pub(super) fn draw_cover(f: &mut Formatter<'_>, step: &Deduction) -> fmt::Result {
    for house in step.pattern().cover().filter(|_| step.nodes().len() == 0) {
        f.write_str(r#"<g fill="none" stroke-width="13">"#)?;
        draw_house(f, house, 3, r##"rx="24" stroke="#ffd98a""##)?;
        draw_house(f, house, 3, r##"rx="24" stroke="#9c5400" stroke-dasharray="26 19""##)?;
        f.write_str("</g>")?;
    }
    Ok(())
}

fn draw_house(f: &mut Formatter<'_>, house: House, inset: i32, style: &str) -> fmt::Result {
    let Some(Point { x, y }) = house.cells().first().map(Point::corner) else { return Ok(()) };
    let (width, height) = match house.kind() {
        HouseKind::Row => (GRID, CELL),
        HouseKind::Column => (CELL, GRID),
        HouseKind::Box => (3 * CELL, 3 * CELL),
    };
    let (x, y, width, height) = (x + inset, y + inset, width - 2 * inset, height - 2 * inset);
    writeln!(f, r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" {style}/>"#)
}
