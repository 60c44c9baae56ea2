//! Where things are. The grid's top left corner is the origin, and y grows downwards.

use core::{
    fmt::{self, Display, Formatter},
    ops::{Add, Sub},
};

use crate::vocabulary::{Cell, Digit};

/// The side of a cell: large, so that whole numbers are exact enough.
pub(super) const CELL: i32 = 180;
/// The side of the grid.
pub(super) const GRID: i32 = 9 * CELL;
/// The distance between two candidates of a cell, which lie as on a keypad.
pub(super) const PITCH: i32 = 56;

/// A place, or the way from one place to another.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Point {
    pub(super) x: i32,
    pub(super) y: i32,
}

impl Point {
    pub(super) const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The top left corner of `cell`.
    pub(super) fn corner(cell: Cell) -> Self {
        Self::new(CELL * i32::from(cell.column() as u8), CELL * i32::from(cell.row() as u8))
    }

    pub(super) fn centre(cell: Cell) -> Self {
        Self::corner(cell) + Self::new(CELL / 2, CELL / 2)
    }

    pub(super) fn candidate(cell: Cell, digit: Digit) -> Self {
        let index = i32::from(digit.get()) - 1;
        Self::centre(cell) + Self::new(PITCH * (index % 3 - 1), PITCH * (index / 3 - 1))
    }

    /// The candidate in whose ninth of a cell this lies, if it is on the grid.
    pub(super) fn nearest_candidate(self) -> Option<(Cell, Digit)> {
        let ninth = |at: i32| Some(usize::try_from(at).ok()? / (CELL / 3) as usize);
        let (x, y) = (ninth(self.x)?, ninth(self.y)?);
        Some((Cell::new(y / 3, x / 3)?, Digit::from_index(y % 3 * 3 + x % 3)?))
    }

    pub(super) const fn is_on_a_line(self) -> bool {
        const REACH: i32 = 12;
        (self.x + REACH).rem_euclid(CELL) < 2 * REACH
            || (self.y + REACH).rem_euclid(CELL) < 2 * REACH
    }

    pub(super) const fn length(self) -> i32 {
        (self.x * self.x + self.y * self.y).cast_unsigned().isqrt().cast_signed()
    }

    /// This times a fraction.
    pub(super) fn scaled(self, numerator: i32, denominator: i32) -> Self {
        let scale = |value: i32| (value * numerator).checked_div(denominator).unwrap_or(0);
        Self::new(scale(self.x), scale(self.y))
    }

    pub(super) fn with_length(self, length: i32) -> Self {
        self.scaled(length, self.length())
    }

    /// This after a quarter turn.
    pub(super) const fn turned(self) -> Self {
        Self::new(self.y, -self.x)
    }

    /// The point at `distance` on the way to `goal`.
    pub(super) fn towards(self, goal: Self, distance: i32) -> Self {
        self + (goal - self).with_length(distance)
    }

    /// Writes `text` here, centred for a font of `size`. Not every SVG reader knows
    /// `dominant-baseline`.
    pub(super) fn write(self, f: &mut Formatter<'_>, size: i32, text: &dyn Display) -> fmt::Result {
        write!(f, r#"<text x="{}" y="{}">{text}</text>"#, self.x, self.y + size * 9 / 25)
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

/// As a path takes it.
impl Display for Point {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.x, self.y)
    }
}
