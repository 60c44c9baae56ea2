//! What a generator is asked for.

use super::{error::MAX_RATING, goal::Goal};
use crate::{
    logic::{Difficulty, Rating, Technique, Techniques},
    random::scramble,
    vocabulary::{CellSet, Symmetry},
};

/// The options that decide what the puzzles are.
#[derive(Clone, Copy, Debug)]
pub(super) struct Order {
    pub(super) symmetry: Symmetry,
    pub(super) level: Option<Level>,
    pub(super) clues: Option<ClueRange>,
    pub(super) pattern: Option<CellSet>,
    pub(super) required: Option<Technique>,
    /// As it was given. Not every member need [count](Self::counted).
    pub(super) allowed: Option<Techniques>,
    pub(super) has_explainer: bool,
}

/// How hard the puzzles are to be.
#[derive(Clone, Copy, Debug)]
pub(super) enum Level {
    Difficulty(Difficulty),
    Ratings(Rating, Rating),
}

impl Level {
    /// The lowest and the highest rating.
    pub(super) const fn bounds(self) -> (Rating, Rating) {
        match self {
            Self::Difficulty(difficulty) => difficulty.bounds(),
            Self::Ratings(lowest, highest) => (lowest, highest),
        }
    }
}

/// The numbers of clues that a puzzle may have, ends included.
#[derive(Clone, Copy, Debug)]
pub(super) struct ClueRange {
    pub(super) fewest: u8,
    pub(super) most: u8,
}

impl ClueRange {
    /// No puzzle has 16 clues (proved by exhaustive search in 2012), and 81 leave nothing to solve.
    pub(super) const POSSIBLE: Self = Self { fewest: 17, most: 80 };
    const EMPTY: Self = Self { fewest: 1, most: 0 };

    /// Counts above 81 become 81, so that `usize::MAX` means the same on every processor.
    pub(super) const fn new(fewest: usize, most: usize) -> Self {
        const fn narrow(count: usize) -> u8 {
            if count < 81 { count as u8 } else { 81 }
        }
        if fewest > most {
            return Self::EMPTY;
        }
        Self { fewest: narrow(fewest), most: narrow(most) }
    }
}

#[allow(clippy::inline_always, reason = "a `Plan` must fold to a constant")]
impl Order {
    pub(super) const ANYTHING: Self = Self {
        symmetry: Symmetry::None,
        level: None,
        clues: None,
        pattern: None,
        required: None,
        allowed: None,
        has_explainer: false,
    };

    /// Whether taking clues out of a solved board, and giving some back, is not enough.
    #[inline(always)]
    pub(super) const fn needs_climb(&self) -> bool {
        self.clues.is_some()
            || self.pattern.is_some()
            || self.required.is_some()
            || self.has_ratings_above_grades()
    }

    #[inline(always)]
    pub(super) const fn has_ratings_above_grades(&self) -> bool {
        matches!(self.level, Some(Level::Ratings(_, end)) if end.tenths() > MAX_RATING.tenths())
    }

    #[inline(always)]
    pub(super) const fn requires_ungraded(&self) -> bool {
        matches!(self.required, Some(it) if Techniques::GRADED.bits() >> it as u32 & 1 == 0)
    }

    /// The allowed techniques that count. The others would link searches that the order has no other
    /// use for, and would change the puzzles of a seed whenever a set such as `all` grew.
    pub(super) fn counted(&self) -> Option<Techniques> {
        let known = match (self.has_explainer, self.requires_ungraded()) {
            (true, _) => Techniques::all(),
            (false, true) => Techniques::TAUGHT,
            (false, false) => Techniques::GRADED,
        };
        self.allowed.map(|allowed| allowed & known)
    }

    /// Whether such puzzles may be too rare to find.
    pub(super) const fn may_run_dry(&self) -> bool {
        self.needs_climb()
            || self.allowed.is_some()
            || matches!(self.level, Some(Level::Ratings(..)))
    }

    /// The possible numbers of clues that are in the range asked for.
    pub(super) fn clue_range(&self) -> ClueRange {
        let (asked, possible) = (self.clues.unwrap_or(ClueRange::POSSIBLE), ClueRange::POSSIBLE);
        ClueRange { fewest: asked.fewest.max(possible.fewest), most: asked.most.min(possible.most) }
    }

    /// The goals are the required technique, the level and the allowed techniques, in that order.
    pub(super) fn first_goal(&self) -> Option<Goal> {
        self.required.map(Goal::Requiring).or_else(|| self.goal_from_level())
    }

    pub(super) fn goal_after(&self, goal: Goal) -> Option<Goal> {
        match goal {
            Goal::SolvedBy(_) => None,
            // A graded technique settles the rating, so there the level needs no test.
            Goal::Requiring(_) if self.requires_ungraded() => self.goal_from_level(),
            _ => self.counted().map(Goal::SolvedBy),
        }
    }

    fn goal_from_level(&self) -> Option<Goal> {
        let allowed = self.counted();
        // What the graded techniques must solve, they can rate.
        let has_rating = allowed.is_some_and(|allowed| Techniques::GRADED.contains(allowed));
        Some(match self.level {
            Some(Level::Difficulty(Difficulty::Diabolical)) if !has_rating => Goal::Diabolical,
            Some(Level::Difficulty(difficulty)) => Goal::Graded(difficulty),
            Some(Level::Ratings(lowest, highest)) => Goal::Rated(lowest, highest),
            None => Goal::SolvedBy(allowed?),
        })
    }

    /// The seed of one puzzle, from the generator's `seed`, the number `made` before it and every
    /// option, so that no two orders start from the same solved boards.
    pub(super) fn puzzle_seed(&self, seed: u64, made: u64) -> u64 {
        let pair = |low: u8, high: u8| u64::from(low) << 8 | u64::from(high);
        let pattern = self.pattern.map(|cells| cells.words().map(u64::from));
        // A new option goes at the end, where it changes nothing unless it is set.
        let options = [
            Some(made),
            Some(self.symmetry as u64),
            self.level.map(Level::bounds).map(|(low, high)| pair(low.tenths(), high.tenths())),
            self.clues.map(|clues| pair(clues.fewest, clues.most)),
            pattern.map(|[low, middle, _]| middle << 32 | low),
            pattern.map(|[.., high]| high),
            self.required.map(|technique| technique as u64),
            self.counted().map(|techniques| techniques.bits() as u64),
        ];
        (0..).zip(options).fold(seed, |seed, (place, option)| {
            option.map_or(seed, |value| scramble(scramble(seed ^ place) ^ value))
        })
    }
}
