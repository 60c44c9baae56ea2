//! How a candidate's part in a step looks.
//!
//! Any two marks differ in shape or in darkness, so colour only helps.

use core::fmt::{self, Display, Formatter};

use super::{contents::NOTE_SIZE, point::Point};
use crate::logic::Role;

/// How far a mark reaches from its centre.
pub(super) const RADIUS: i32 = 27;
/// The colour of what a chain argues.
pub(super) const CHAIN: &str = "#14508c";
/// The colour of what is ruled out.
pub(super) const RULED_OUT: &str = "#d1440c";

// Outlines, as paths from the centre.
const CIRCLE: &str = "m-26 0a26 26 0 0 0 52 0a26 26 0 0 0-52 0";
const RING: &str = "m-37 0a37 37 0 0 0 74 0a37 37 0 0 0-74 0";
const SQUARE: &str = "m-24-24h48v48h-48z";
const DIAMOND: &str = "m0-35l33 35l-33 35l-33-35z";
const HEXAGON: &str = "m0-30l26 15v30l-26 15l-26-15v-30z";
const STAR: &str = "m0-40l11 13l17-1l-1 17l13 11l-13 11l1 17l-17-1l-11 13l-11-13l-17 1l1-17l-13-11l13-11l-1-17l17 1z";
const SLASH: &str = "m-34 34l68-68";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Mark {
    Role(Role),
    /// A chain makes the candidate both true and false.
    Contradiction,
}

struct Look {
    outline: &'static str,
    fill: &'static str,
    stroke: &'static str,
    ink: &'static str,
}

impl Mark {
    const fn look(self) -> Look {
        let (outline, fill, stroke, ink) = match self {
            Self::Role(Role::Placed) => (SQUARE, "#111", "#111", "#fff"),
            Self::Role(Role::Removed) => (CIRCLE, "#ffe4d6", RULED_OUT, "#000"),
            Self::Role(Role::Pattern) => (CIRCLE, "#ffdf5e", "#6b5500", "#000"),
            Self::Role(Role::Fin) => (DIAMOND, "#e6c8f5", "#6a2c8c", "#000"),
            Self::Role(Role::On) => (CIRCLE, CHAIN, CHAIN, "#fff"),
            Self::Role(Role::Off) => (CIRCLE, "#fff", CHAIN, CHAIN),
            Self::Role(Role::FirstSet) => (SQUARE, "#a8d4f7", CHAIN, "#000"),
            Self::Role(Role::SecondSet) => (HEXAGON, "#14745a", "#14745a", "#fff"),
            Self::Contradiction => (STAR, "#6a2c8c", "#6a2c8c", "#fff"),
        };
        Look { outline, fill, stroke, ink }
    }

    /// The colour of which it gives a wash to its cell. A chain has too many cells for that to help.
    pub(super) const fn tint(self) -> Option<&'static str> {
        match self {
            Self::Role(Role::Placed | Role::Pattern | Role::Fin) => Some("#ffd91f"),
            Self::Role(Role::FirstSet) => Some("#4aa3f0"),
            Self::Role(Role::SecondSet) => Some("#4fcf97"),
            Self::Role(Role::Removed | Role::On | Role::Off) | Self::Contradiction => None,
        }
    }

    /// Draws the mark with `text` in it. Any mark can be struck out, since a chain may suppose that
    /// what it removes is true.
    pub(super) fn draw(
        self,
        f: &mut Formatter<'_>,
        at: Point,
        text: &dyn Display,
        is_struck: bool,
    ) -> fmt::Result {
        let Look { outline, fill, stroke, ink } = self.look();
        write!(f, r#"<g fill="{ink}" font-size="{NOTE_SIZE}" font-weight="bold">"#)?;
        write!(f, r#"<path d="M{at}{outline}" fill="{fill}" "#)?;
        write!(f, r#"stroke="{stroke}" stroke-width="3"/>"#)?;
        if is_struck {
            write!(f, r#"<path d="M{at}{SLASH}" stroke="{RULED_OUT}" stroke-width="8"/>"#)?;
        }
        at.write(f, NOTE_SIZE, text)?;
        f.write_str("</g>\n")
    }
}

/// Rings the candidate that an argument starts from.
pub(super) fn ring(f: &mut Formatter<'_>, at: Point) -> fmt::Result {
    writeln!(f, r##"<path d="M{at}{RING}" fill="#ffdf5e" stroke="#111" stroke-width="4"/>"##)
}
