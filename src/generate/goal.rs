//! Judging a puzzle's grade against the one that is wanted.

use crate::logic::{Difficulty, Rater, Rating, Technique, Techniques};

/// The grades to keep. Grading stops at the first step above the [ceiling](Self::ceiling).
#[derive(Clone, Copy)]
pub(super) enum Goal {
    /// A rating from the first to the second.
    Within(Rating, Rating),
    /// A rating above this, or none at all.
    Above(Rating),
    /// A path with this technique, and nothing that rates higher or is tried later.
    Requiring(Technique),
}

/// How a graded puzzle compares with what is wanted.
#[derive(Clone, Copy)]
pub(super) enum Verdict {
    Met,
    /// Its grade is right, but the allowed techniques get stuck.
    NeedsOtherTechniques,
    /// It has a step that is hard enough, and later gets stuck. More clues may mend that.
    StuckLate,
    /// It gets stuck before any step that is hard enough.
    StuckEarly,
    TooEasy {
        tenths_below_ceiling: u8,
    },
}

impl Goal {
    pub(super) const DIABOLICAL: Self = Self::Above(Difficulty::Hard.bounds().1);

    pub(super) const fn ceiling(self) -> Rating {
        match self {
            Self::Within(_, ceiling) | Self::Above(ceiling) => ceiling,
            Self::Requiring(technique) => technique.rating(),
        }
    }

    /// The techniques to grade with.
    ///
    /// Some may rate above the ceiling, since they are tried before one that does not. Leaving them
    /// out would change the path, and with it the rating.
    pub(super) fn techniques(self) -> Techniques {
        Techniques::GRADED.through_last(|technique| match self {
            Self::Requiring(required) => technique == required,
            _ => technique.rating() <= self.ceiling(),
        })
    }

    /// Judges a rater that has stopped.
    pub(super) fn judge(self, rater: &Rater) -> Verdict {
        let is_solved = rater.grid().is_full();
        let tenths_below_ceiling =
            self.ceiling().tenths().abs_diff(rater.ratings().hardest().tenths());
        // Every puzzle ends with a last cell, so that step counts even if grading stops before it.
        let is_hard_enough = match self {
            Self::Within(floor, _) => {
                rater.ratings().hardest().max(Technique::LastCell.rating()) >= floor
            }
            Self::Requiring(Technique::LastCell) => true,
            Self::Above(_) if is_solved => false,
            Self::Above(_) => return Verdict::Met,
            Self::Requiring(technique) => rater.steps(technique) > 0,
        };
        match (is_solved, is_hard_enough) {
            (true, true) => Verdict::Met,
            (true, false) => Verdict::TooEasy { tenths_below_ceiling },
            (false, true) => Verdict::StuckLate,
            (false, false) => Verdict::StuckEarly,
        }
    }
}
