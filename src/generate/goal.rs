//! What a puzzle's path of steps must be like, and how one compares.

use crate::logic::{Difficulty, Rater, Rating, Technique, Techniques};

/// One demand on a puzzle. It is tested by taking the easiest step again and again, up to the first
/// that is above the [ceiling](Self::ceiling).
#[derive(Clone, Copy)]
pub(super) enum Goal {
    /// A grade with a rating in this band.
    Graded(Difficulty),
    /// A grade that is above hard, with a rating or with none.
    Diabolical,
    /// A rating from the first to the second.
    Rated(Rating, Rating),
    /// A path with this technique, and none that is tried later.
    Requiring(Technique),
    /// A path to the solution with these alone.
    SolvedBy(Techniques),
}

/// Whose steps a goal is about.
#[derive(Clone, Copy)]
pub(super) enum Path {
    /// Those of a grade or a rating.
    Scale,
    /// Those of the hints, which have techniques that the scale lacks.
    Hints,
}

/// How a puzzle compares with what is wanted.
#[derive(Clone, Copy)]
pub(super) enum Verdict {
    Met,
    /// It has the required technique or the level, but fails what is asked for besides.
    NeedsOtherTechniques,
    /// It has a step that is hard enough, and later one that is too hard. More clues may mend that.
    StuckLate,
    /// It gets stuck before any step that is hard enough.
    StuckEarly,
    TooEasy {
        tenths_below_ceiling: u8,
    },
}

impl Goal {
    pub(super) fn path(self) -> Path {
        let is_on_scale = match self {
            Self::Requiring(it) => Techniques::GRADED.has(it) || !Techniques::TAUGHT.has(it),
            Self::SolvedBy(set) => Techniques::GRADED.contains(set) || set == Techniques::RATED,
            _ => true,
        };
        if is_on_scale { Path::Scale } else { Path::Hints }
    }

    pub(super) const fn ceiling(self) -> Rating {
        match self {
            Self::Graded(difficulty) => difficulty.bounds().1,
            Self::Diabolical => Difficulty::Hard.bounds().1,
            Self::Rated(_, ceiling) => ceiling,
            Self::Requiring(technique) if Techniques::GRADED.has(technique) => technique.rating(),
            Self::Requiring(_) | Self::SolvedBy(_) => Rater::NO_CEILING,
        }
    }

    /// The techniques to take steps with.
    ///
    /// Some may rate above the ceiling, since they are tried before one that does not. Leaving them
    /// out would change the path, and with it the rating.
    pub(super) fn techniques(self) -> Techniques {
        let all = match (self, self.path()) {
            (Self::SolvedBy(allowed), _) => return allowed,
            (Self::Graded(_) | Self::Diabolical, _) => Techniques::GRADED,
            (_, Path::Scale) => Techniques::RATED,
            (_, Path::Hints) => Techniques::TAUGHT,
        };
        all.through_last(|technique| match self {
            // One search finds all of these, and any of them may be the shortest.
            Self::Requiring(required) if LINEAR_CHAINS.has(required) => {
                LINEAR_CHAINS.has(technique)
            }
            Self::Requiring(required) => technique == required,
            _ => technique.rating() <= self.ceiling(),
        })
    }

    /// Judges a rater that has stopped.
    pub(super) fn judge(self, rater: &Rater) -> Verdict {
        // Every puzzle ends with a last cell, so that step counts even if the rater stops before it.
        let hardest = rater.ratings().hardest();
        let reaches = |floor: Rating| hardest.max(Technique::LastCell.rating()) >= floor;
        let mut is_solved = rater.grid().is_full();
        let is_hard_enough = match self {
            Self::SolvedBy(_) if !is_solved => return Verdict::NeedsOtherTechniques,
            Self::Diabolical if !is_solved => return Verdict::Met,
            Self::Diabolical => false,
            Self::Graded(difficulty) => reaches(difficulty.bounds().0),
            Self::Rated(floor, _) => reaches(floor),
            Self::SolvedBy(_) | Self::Requiring(Technique::LastCell) => true,
            Self::Requiring(required) => {
                let mut later = Technique::ALL.iter().rev().take_while(|&&it| it != required);
                is_solved &= later.all(|&it| rater.steps(it) == 0);
                rater.steps(required) > 0
            }
        };
        match (is_solved, is_hard_enough) {
            (true, true) => Verdict::Met,
            (true, false) => Verdict::TooEasy {
                tenths_below_ceiling: self.ceiling().tenths().abs_diff(hardest.tenths()),
            },
            (false, true) => Verdict::StuckLate,
            (false, false) => Verdict::StuckEarly,
        }
    }
}

const LINEAR_CHAINS: Techniques = Techniques::X_CYCLE
    .union(Techniques::X_CHAIN)
    .union(Techniques::Y_CYCLE)
    .union(Techniques::MIXED_CYCLE)
    .union(Techniques::MIXED_CHAIN);
