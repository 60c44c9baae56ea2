//! Arrows between candidates, which bend round what lies in their way.

use core::fmt::{self, Formatter};

use super::{
    contents::Contents,
    mark::{CHAIN, RADIUS},
    marking::Marking,
    point::{PITCH, Point},
};

const HEAD_LENGTH: i32 = 26;
const HEAD_HALF_WIDTH: i32 = 11;
/// How far to the side an arrow's control point may lie, best first.
const BENDS: [i32; 9] = [0, 40, -40, 80, -80, 120, -120, 170, -170];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Arrow {
    /// From a false candidate to one that is then true.
    Strong,
    /// From a true candidate to one that is then false.
    Weak,
    /// From a false candidate to one that a pattern or an inner chain then removes.
    Indirect,
    /// Between the two places of a digit in a house. It holds both ways, so it has no head.
    Pair,
}

impl Arrow {
    /// Draws this from one candidate to another, by the clearest way.
    pub(super) fn draw_between(
        self,
        f: &mut Formatter<'_>,
        [from, to]: [Point; 2],
        obstacles: Obstacles<'_>,
    ) -> fmt::Result {
        // Marks that are side by side leave no room for a straight arrow.
        let least_bend = if (to - from).length() < 2 * PITCH { 80 } else { 0 };
        let bends = BENDS.iter().filter(|bend| bend.abs() >= least_bend);
        let curves = bends.map(|&bend| (Curve::between(from, to, bend), bend.abs() / 20));
        let best = curves.min_by_key(|&(curve, cost)| cost + obstacles.cost(curve, [from, to]));
        best.map_or(Ok(()), |(curve, _)| self.draw(f, curve))
    }

    pub(super) fn draw(self, f: &mut Formatter<'_>, curve: Curve) -> fmt::Result {
        let Curve { start, control, end } = curve;
        let (colour, line) = match self {
            Self::Strong => (CHAIN, r#"stroke-width="7""#),
            Self::Weak => (CHAIN, r#"stroke-width="4" stroke-dasharray="14 10""#),
            Self::Indirect => ("#777", r#"stroke-width="3" stroke-dasharray="3 7""#),
            Self::Pair => {
                write!(f, r#"<path d="M{start}Q{control} {end}" "#)?;
                return writeln!(f, r#"fill="none" stroke="{CHAIN}" stroke-width="7"/>"#);
            }
        };
        let neck = end.towards(control, HEAD_LENGTH);
        let barb = (end - control).turned().with_length(HEAD_HALF_WIDTH);
        write!(f, r#"<path d="M{start}Q{control} {neck}" fill="none" stroke="{colour}" {line}/>"#)?;
        writeln!(f, r#"<path d="M{end}L{} {}z" fill="{colour}"/>"#, neck + barb, neck - barb)
    }
}

/// A quadratic Bézier curve.
#[derive(Clone, Copy)]
pub(super) struct Curve {
    start: Point,
    control: Point,
    end: Point,
}

impl Curve {
    /// From the edge of the mark at `from` to the edge of that at `to`.
    pub(super) fn between(from: Point, to: Point, bend: i32) -> Self {
        let control = (from + to).scaled(1, 2) + (to - from).turned().with_length(bend);
        Self { start: from.towards(control, RADIUS), control, end: to.towards(control, RADIUS) }
    }

    /// Points along it, close enough that no digit fits between two.
    fn points(self) -> impl Iterator<Item = Point> {
        let count = (self.end - self.start).length() / 20 + 4;
        (1..count).map(move |index| {
            let between = |from: Point, to: Point| from + (to - from).scaled(index, count);
            between(between(self.start, self.control), between(self.control, self.end))
        })
    }
}

/// What an arrow should not cross.
#[derive(Clone, Copy)]
pub(super) struct Obstacles<'a> {
    pub(super) contents: &'a Contents,
    pub(super) marking: &'a Marking,
}

impl Obstacles<'_> {
    /// How much `curve` would hide or confuse. To cross a mark is worst, since it seems to stop there.
    fn cost(self, curve: Curve, ends: [Point; 2]) -> i32 {
        let cost_at = |point: Point| {
            let Some((cell, digit)) = point.nearest_candidate() else { return 20 };
            let candidate = Point::candidate(cell, digit);
            if ends.contains(&candidate) {
                0
            } else if self.marking.get(cell, digit).is_some() {
                20
            } else if self.contents.notes.get(cell).has(digit) {
                if (point - candidate).length() < RADIUS { 4 } else { 0 }
            } else {
                let is_central = (point - Point::centre(cell)).length() < PITCH;
                (is_central && self.contents.digits.get(cell).is_some()).into()
            }
        };
        // In grey, an arrow that runs along a line of the grid is lost in it.
        let along_lines = curve.points().filter(|point| point.is_on_a_line()).count();
        curve.points().map(cost_at).sum::<i32>() + 3 * i32::from(along_lines as u8)
    }
}
