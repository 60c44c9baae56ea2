//! Which code an order needs, so that a program links no more.
//!
//! The generator reaches its methods and techniques only through the pointers in its [`Plan`], and
//! the linker drops whatever no plan points to. A plan starts with the least, and each option calls
//! the one function here that adds what that option can need. Working it all out from the order
//! would be shorter, but would link everything wherever the order is not a constant.
//!
//! With constant options these functions fold away, provided that all they call is inlined.
#![allow(clippy::inline_always, reason = "see above")]

use super::{
    attempt::{ClimbTowards, GiveBack, KeepAll, Method},
    guide::GUIDE,
    job::Searches,
    order::{Level, Order},
};
use crate::logic::{Difficulty, Memory, Repertoire, Technique, Techniques};

/// The memory that a generator has been lent. Its type tells what it adds, with no need of a plan.
pub(super) trait Loan: Memory {
    /// What takes the place of the plan's searches.
    const SEARCHES: Option<&'static Searches>;
}

impl Loan for () {
    const SEARCHES: Option<&'static Searches> = None;
}

#[derive(Clone, Copy)]
pub(super) struct Plan {
    pub(super) method: &'static dyn Method,
    pub(super) searches: Searches,
}

impl Plan {
    /// For minimal puzzles.
    pub(super) const LEAST: Self =
        Self { method: &KeepAll, searches: Searches { scale: None, hints: None, guide: None } };

    /// For an order that has just been given a level of grades, or allowed techniques.
    #[inline(always)]
    pub(super) const fn add_grading(&mut self, order: &Order) {
        self.searches.scale =
            Some(if singles_can_judge(order) { Repertoire::SINGLES } else { Repertoire::GRADED });
        if !order.needs_climb() {
            self.method = &GiveBack;
        }
    }

    /// For clues, a pattern, or ratings above those of grades.
    #[inline(always)]
    pub(super) const fn add_climbing(&mut self) {
        self.method = &ClimbTowards;
    }

    /// For a required technique.
    #[inline(always)]
    pub(super) const fn add_requiring(&mut self, order: &Order) {
        self.add_grading(order);
        self.add_climbing();
        if order.requires_ungraded() {
            (self.searches.hints, self.searches.guide) = (Some(Repertoire::TAUGHT), Some(GUIDE));
        }
    }
}

#[inline(always)]
const fn singles_can_judge(order: &Order) -> bool {
    const HARDEST: Technique = Technique::HiddenSingleInLine;
    const OTHERS: Techniques = Techniques::GRADED.difference(Techniques::SINGLES);
    if matches!(order.allowed, Some(allowed) if allowed.bits() & OTHERS.bits() != 0) {
        return false;
    }
    match (order.required, order.level) {
        (None, None | Some(Level::Difficulty(Difficulty::Easy))) => true,
        // Where singles solve a puzzle, they tell its difficulty, though not its exact rating.
        (None, Some(Level::Difficulty(_))) => order.allowed.is_some(),
        (None, Some(Level::Ratings(_, end))) => end.tenths() <= const { HARDEST.rating().tenths() },
        (Some(required), _) => required as u8 <= HARDEST as u8,
    }
}
