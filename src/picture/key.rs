//! The key below a picture, which names the marks and arrows in it.

use core::fmt::{self, Formatter};

use super::{
    arrow::{Arrow, Curve},
    chain,
    mark::{self, Mark},
    marking::Marking,
    point::{GRID, Point},
};
use crate::logic::{Cause, Deduction, Link, Role, Technique};

const COLUMNS: i32 = 4;
const ROW_HEIGHT: i32 = 84;
const TEXT_SIZE: i32 = 46;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Symbol {
    Mark(Mark),
    Assumption,
    Arrow(Arrow),
    Group,
}

const ENTRIES: [(Symbol, &str); 14] = [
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
    (Symbol::Group, "group"),
    (Symbol::Mark(Mark::Role(Role::Removed)), "removed"),
    (Symbol::Mark(Mark::Role(Role::Placed)), "placed"),
];

/// Which of the entries a picture needs.
pub(super) struct Key([bool; ENTRIES.len()]);

impl Key {
    pub(super) const EMPTY: Self = Self([false; _]);

    pub(super) fn add_marks(&mut self, marking: &Marking) {
        self.add(&|symbol| matches!(symbol, Symbol::Mark(mark) if marking.has(mark)));
    }

    pub(super) fn add_nodes(&mut self, step: &Deduction) {
        self.add(&|symbol| match symbol {
            Symbol::Assumption => chain::start(step).is_some(),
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
        self.0.iter_mut().zip(&ENTRIES).for_each(|(has, entry)| *has |= is_needed(entry.0));
    }

    fn entries(&self) -> impl Iterator<Item = (Symbol, &'static str)> {
        ENTRIES.iter().zip(&self.0).filter_map(|(&entry, &has)| has.then_some(entry))
    }

    pub(super) fn height(&self) -> i32 {
        match i32::from(self.entries().count() as u8) {
            0 => 0,
            count => (count + COLUMNS - 1) / COLUMNS * ROW_HEIGHT + ROW_HEIGHT / 4,
        }
    }

    pub(super) fn draw(&self, f: &mut Formatter<'_>, step: Option<&Deduction>) -> fmt::Result {
        for (index, (symbol, name)) in (0..).zip(self.entries()) {
            let (column, row) = (index % COLUMNS, index / COLUMNS);
            let at = Point::new(column * GRID / COLUMNS + 50, GRID + (row + 1) * ROW_HEIGHT - 14);
            let name = step.and_then(|step| symbol.name_in(step)).unwrap_or(name);
            symbol.draw(f, at)?;
            write!(f, r##"<g font-size="{TEXT_SIZE}" fill="#333" text-anchor="start">"##)?;
            (at + Point::new(66, 0)).write(f, TEXT_SIZE, &name)?;
            f.write_str("</g>\n")?;
        }
        Ok(())
    }
}

impl Symbol {
    /// What players call it in this step, if they have a word of their own.
    fn name_in(self, step: &Deduction) -> Option<&'static str> {
        let is_wing = step.pattern().pivot().len() == 1;
        let is_colouring = step.technique() == Technique::SimpleColouring;
        Some(match self {
            Self::Mark(Mark::Role(Role::Fin)) if !step.pattern().fins().is_empty() => "fin",
            Self::Mark(Mark::Role(Role::FirstSet)) if is_wing => "pivot",
            Self::Mark(Mark::Role(Role::SecondSet)) if is_wing => "wings",
            Self::Mark(Mark::Role(Role::FirstSet)) if is_colouring => "one colour",
            Self::Mark(Mark::Role(Role::SecondSet)) if is_colouring => "other colour",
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
