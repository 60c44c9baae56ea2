//! The key below a picture, which names the marks and arrows in it.

use core::fmt::{self, Formatter};

use super::{
    arrow::{Arrow, Curve},
    chain, colouring,
    mark::{self, Mark},
    marking::Marking,
    point::{GRID, Point},
};
use crate::logic::{Cause, Deduction, Link, Role, Technique};

const ROW_HEIGHT: i32 = 84;
const TEXT_SIZE: i32 = 46;
const SYMBOL_WIDTH: i32 = 150;
/// The mean in the widest font that a reader is likely to use.
const LETTER_WIDTH: i32 = 25;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Symbol {
    Mark(Mark),
    Assumption,
    Arrow(Arrow),
    Group,
}

const ENTRIES: [(Symbol, &str); 15] = [
    (Symbol::Mark(Mark::Role(Role::Pattern)), "pattern"),
    (Symbol::Mark(Mark::Role(Role::Fin)), "extra"),
    (Symbol::Mark(Mark::Role(Role::FirstSet)), "one set"),
    (Symbol::Mark(Mark::Role(Role::SecondSet)), "other set"),
    (Symbol::Assumption, "supposed"),
    (Symbol::Mark(Mark::Role(Role::Off)), "false"),
    (Symbol::Mark(Mark::Role(Role::On)), "true"),
    (Symbol::Mark(Mark::Contradiction), "true and false"),
    (Symbol::Arrow(Arrow::Strong), "strong link"),
    (Symbol::Arrow(Arrow::Weak), "weak link"),
    (Symbol::Arrow(Arrow::Indirect), "inner step"),
    (Symbol::Arrow(Arrow::Pair), "only two in a house"),
    (Symbol::Group, "group"),
    (Symbol::Mark(Mark::Role(Role::Removed)), "removed"),
    (Symbol::Mark(Mark::Role(Role::Placed)), "placed"),
];

/// Which of the entries a picture needs.
pub(super) struct Key<'a> {
    is_needed: [bool; ENTRIES.len()],
    step: Option<&'a Deduction>,
}

impl<'a> Key<'a> {
    /// An empty key, which will name its entries as suits `step`.
    pub(super) const fn new(step: Option<&'a Deduction>) -> Self {
        Self { is_needed: [false; _], step }
    }

    pub(super) fn add_marks(&mut self, marking: &Marking) {
        self.add(&|symbol| matches!(symbol, Symbol::Mark(mark) if marking.has(mark)));
    }

    pub(super) fn add_nodes(&mut self, step: &Deduction) {
        self.add(&|symbol| match symbol {
            Symbol::Assumption => chain::start(step).is_some(),
            Symbol::Arrow(Arrow::Pair) => !colouring::cells(step).is_empty(),
            Symbol::Arrow(arrow) => chain::arrows(step).any(|(it, _)| it == arrow),
            Symbol::Group => chain::groups(step).next().is_some(),
            Symbol::Mark(_) => false,
        });
    }

    pub(super) fn add_link(&mut self, link: &Link) {
        let needed = match link.cause() {
            Cause::Assumption => Symbol::Assumption,
            _ => Symbol::Arrow(chain::arrow_to(link)),
        };
        self.add(&|symbol| symbol == needed);
    }

    fn add(&mut self, is_needed: &dyn Fn(Symbol) -> bool) {
        self.is_needed.iter_mut().zip(&ENTRIES).for_each(|(has, entry)| *has |= is_needed(entry.0));
    }

    /// Each entry that is needed, with the centre of its symbol. They flow like words.
    fn entries(&self) -> impl Iterator<Item = (Symbol, &'static str, Point)> {
        let needed = ENTRIES.iter().zip(&self.is_needed).filter(|&(_, &is_needed)| is_needed);
        needed.scan(Point::new(0, GRID + ROW_HEIGHT), |next, (&(symbol, name), _)| {
            let name = self.step.and_then(|step| symbol.name_in(step)).unwrap_or(name);
            let width = SYMBOL_WIDTH + LETTER_WIDTH * i32::from(name.len() as u8);
            if next.x + width > GRID {
                *next = Point::new(0, next.y + ROW_HEIGHT);
            }
            let centre = *next + Point::new(SYMBOL_WIDTH / 2, -ROW_HEIGHT / 6);
            next.x += width;
            Some((symbol, name, centre))
        })
    }

    pub(super) fn height(&self) -> i32 {
        self.entries().last().map_or(0, |(.., centre)| centre.y + ROW_HEIGHT / 2 - GRID)
    }

    pub(super) fn draw(&self, f: &mut Formatter<'_>) -> fmt::Result {
        for (symbol, name, centre) in self.entries() {
            symbol.draw(f, centre)?;
            write!(f, r##"<g font-size="{TEXT_SIZE}" fill="#333" text-anchor="start">"##)?;
            (centre + Point::new(SYMBOL_WIDTH * 2 / 5, 0)).write(f, TEXT_SIZE, &name)?;
            f.write_str("</g>\n")?;
        }
        Ok(())
    }
}

impl Symbol {
    /// What players call it in this step, if they have a word of their own.
    fn name_in(self, step: &Deduction) -> Option<&'static str> {
        let (Self::Mark(Mark::Role(role)), pattern) = (self, step.pattern()) else { return None };
        Some(match (role, step.technique(), pattern.pivot().len()) {
            (Role::Fin, ..) if !pattern.fins().is_empty() => "fin",
            (Role::SecondSet, ..) if !pattern.partners().is_empty() => "partner",
            (Role::FirstSet, _, 1) => "pivot",
            (Role::SecondSet, _, 1) => "wings",
            (Role::FirstSet, _, 2..) => "chosen cells",
            (Role::SecondSet, _, 2..) => "cells that see them",
            (Role::FirstSet, Technique::SimpleColouring, _) => "one colour",
            (Role::SecondSet, Technique::SimpleColouring, _) => "other colour",
            (Role::Pattern, Technique::SueDeCoq, _) => "in both",
            (Role::FirstSet, Technique::SueDeCoq, _) => "in the line",
            (Role::SecondSet, Technique::SueDeCoq, _) => "in the box",
            (Role::Pattern, Technique::AlsXyWing, _) => "pivot set",
            _ => return None,
        })
    }

    fn draw(self, f: &mut Formatter<'_>, at: Point) -> fmt::Result {
        let ends = |reach: i32| [at - Point::new(reach, 0), at + Point::new(reach, 0)];
        match self {
            Self::Mark(mark) => mark.draw(f, at, &"", mark == Mark::Role(Role::Removed)),
            Self::Assumption => {
                mark::ring(f, at)?;
                Mark::Role(Role::Off).draw(f, at, &"", false)
            }
            Self::Arrow(arrow) => {
                let [from, to] = ends(75);
                arrow.draw(f, Curve::between(from, to, 0))
            }
            Self::Group => chain::draw_band(f, ends(16).into_iter()),
        }
    }
}
