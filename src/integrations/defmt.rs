//! `defmt::Format` for the types whose fields would say little in a log.

use defmt::{Format, Formatter, write};

use crate::{
    board::{Board, Clash, PencilMarks},
    vocabulary::{Candidates, Cell, CellSet, Digit, House, HouseKind},
};

impl Format for Digit {
    fn format(&self, f: Formatter<'_>) {
        write!(f, "{=u8}", self.get());
    }
}

impl Format for Cell {
    fn format(&self, f: Formatter<'_>) {
        write!(f, "r{=u8}c{=u8}", self.row() as u8 + 1, self.column() as u8 + 1);
    }
}

#[allow(clippy::match_same_arms, reason = "the arms differ once defmt has interned their strings")]
impl Format for HouseKind {
    fn format(&self, f: Formatter<'_>) {
        match self {
            Self::Row => write!(f, "row"),
            Self::Column => write!(f, "column"),
            Self::Box => write!(f, "box"),
        }
    }
}

impl Format for House {
    fn format(&self, f: Formatter<'_>) {
        write!(f, "{} {=u8}", self.kind(), self.position() as u8 + 1);
    }
}

impl Format for Candidates {
    fn format(&self, f: Formatter<'_>) {
        write_set(f, self.digits());
    }
}

impl Format for CellSet {
    fn format(&self, f: Formatter<'_>) {
        write_set(f, self.iter());
    }
}

/// The 81-character line.
impl Format for Board {
    fn format(&self, f: Formatter<'_>) {
        let line = self.ascii_line();
        write!(f, "{=str}", str::from_utf8(&line).unwrap_or_default());
    }
}

/// The candidate sets in row-major order.
impl Format for PencilMarks {
    fn format(&self, f: Formatter<'_>) {
        write!(f, "{=[?]}", self.as_sets().as_slice());
    }
}

impl Format for Clash {
    fn format(&self, f: Formatter<'_>) {
        let [first, second] = self.cells();
        write!(f, "digit {} twice in {}, at {} and {}", self.digit(), self.house(), first, second);
    }
}

fn write_set(f: Formatter<'_>, members: impl Iterator<Item: Format>) {
    write!(f, "{{");
    for (position, member) in members.enumerate() {
        if position > 0 {
            write!(f, ", ");
        }
        write!(f, "{}", member);
    }
    write!(f, "}}");
}
