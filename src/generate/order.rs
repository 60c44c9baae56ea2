//! What a generator is asked for.

use super::goal::Goal;
use crate::{
    logic::{Difficulty, Rating, Repertoire, Technique, Techniques},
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
    pub(super) allowed: Option<Techniques>,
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

impl Order {
    pub(super) const ANYTHING: Self = Self {
        symmetry: Symmetry::None,
        level: None,
        clues: None,
        pattern: None,
        required: None,
        allowed: None,
    };

    /// Whether taking clues out of a solved board, and giving some back, is not enough.
    pub(super) const fn needs_climb(&self) -> bool {
        self.clues.is_some() || self.pattern.is_some() || self.required.is_some()
    }

    pub(super) const fn needs_grading(&self) -> bool {
        self.level.is_some() || self.required.is_some() || self.allowed.is_some()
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

    pub(super) const fn goal(&self) -> Option<Goal> {
        match (self.required, self.level, self.allowed) {
            (Some(technique), ..) => Some(Goal::Requiring(technique)),
            (None, Some(Level::Difficulty(Difficulty::Diabolical)), None) => Some(Goal::DIABOLICAL),
            (None, Some(level), _) => Some(Goal::Within(level.bounds().0, level.bounds().1)),
            (None, None, _) => None,
        }
    }

    /// Enough techniques to judge a puzzle against this order.
    #[allow(clippy::inline_always, reason = "constant options must link no more than they need")]
    #[inline(always)]
    pub(super) const fn repertoire(&self) -> &'static Repertoire {
        // Nothing here may call a function that is not inlined, or the choice is made at run time.
        const HARDEST_HIDDEN_SINGLE: Rating = Technique::HiddenSingleInLine.rating();
        let (is_limited, is_singles) = match self.allowed {
            Some(allowed) => (true, allowed.bits() & !Techniques::SINGLES.bits() == 0),
            None => (false, true),
        };
        let singles_can_grade = match (self.required, self.level) {
            (None, None) if !is_limited => return Repertoire::NONE,
            (None, None | Some(Level::Difficulty(Difficulty::Easy))) => true,
            // Where singles solve a puzzle, they tell its difficulty, though not its exact rating.
            (None, Some(Level::Difficulty(_))) => is_limited,
            (None, Some(Level::Ratings(_, end))) => end.tenths() <= HARDEST_HIDDEN_SINGLE.tenths(),
            (Some(required), _) => required as u8 <= Technique::HiddenSingleInLine as u8,
        };
        if is_singles && singles_can_grade { Repertoire::SINGLES } else { Repertoire::GRADED }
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
            self.allowed.map(|techniques| techniques.bits() as u64),
        ];
        (0..).zip(options).fold(seed, |seed, (place, option)| {
            option.map_or(seed, |value| scramble(scramble(seed ^ place) ^ value))
        })
    }
}
