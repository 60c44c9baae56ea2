//! A choice of techniques, and the table that finds them.

use core::cmp::Ordering;

use super::{
    family::Family,
    finding::{Finding, Heading, Preference, Rank},
    grid::CandidateGrid,
    inquiry::Scope,
    rating::Rating,
    tables,
    technique::Techniques,
};
use crate::vocabulary::CellSet;

/// The techniques that a search may use.
#[derive(Clone, Copy)]
pub(crate) struct Repertoire {
    pub(super) families: &'static [Family],
    techniques: Techniques,
}

impl Repertoire {
    /// No techniques, and so no code for any.
    pub(crate) const NONE: Self = Self { families: &[], techniques: Techniques::empty() };
    /// The techniques up to the hidden quad.
    pub(crate) const STANDARD: Self = Self::of(Techniques::STANDARD);
    /// The patterns that are tried after the hidden quad and before any chain.
    pub(crate) const ADVANCED: Self = Self {
        families: tables::ADVANCED,
        techniques: Techniques::THREE_STRONG_LINKS
            .union(Techniques::WXYZ_WING)
            .union(Techniques::BIVALUE_UNIVERSAL_GRAVE)
            .union(Techniques::VWXYZ_WING)
            .union(Techniques::ALIGNED_PAIR_EXCLUSION),
    };
    /// The one pattern that is tried after some chains.
    pub(crate) const ALIGNED_TRIPLE: Self =
        Self { families: tables::ADVANCED, techniques: Techniques::ALIGNED_TRIPLE_EXCLUSION };

    /// Those of `techniques` that are [standard](Self::STANDARD).
    #[expect(clippy::inline_always, reason = "a constant set of singles must link only singles")]
    #[inline(always)]
    pub(crate) const fn of(techniques: Techniques) -> Self {
        let techniques = techniques.intersection(Techniques::STANDARD);
        let is_singles = Techniques::SINGLES.contains(techniques);
        Self { families: if is_singles { tables::SINGLES } else { tables::STANDARD }, techniques }
    }

    pub(crate) const fn limited_to(self, techniques: Techniques) -> Self {
        Self { techniques: self.techniques.intersection(techniques), ..self }
    }

    pub(crate) const fn techniques(&self) -> Techniques {
        self.techniques
    }

    /// The step to take in `grid`.
    pub(crate) fn easiest(&self, grid: &CandidateGrid) -> Option<Finding> {
        self.easiest_changing(grid, CellSet::ALL)
    }

    /// The easiest step that fills any of `cells`, or takes a candidate from any.
    pub(crate) fn easiest_changing(&self, grid: &CandidateGrid, cells: CellSet) -> Option<Finding> {
        let filter = &mut |heading: &Heading, changed: CellSet| {
            self.techniques.has(heading.technique) && !(changed & cells).is_empty()
        };
        let mut best = None;
        for family in self.families {
            if best.is_none() && family.techniques.intersects(self.techniques) {
                family.choose(grid, Scope::EVERYTHING, filter, &mut best);
            }
        }
        best
    }

    /// The next in the list of every finding in `grid`, which starts with the easiest.
    ///
    /// There is nowhere to keep a list, so each call runs a family's search again.
    pub(crate) fn next_after(&self, grid: &CandidateGrid, mark: &mut Bookmark) -> Option<Finding> {
        let mut best = None;
        while let Some(family) = self.families.get(mark.family) {
            if family.techniques.intersects(self.techniques) {
                let mut equals = 0;
                let is_new = &mut |heading: &Heading, _| match heading.rank().cmp(&mark.rank) {
                    _ if !self.techniques.has(heading.technique) => false,
                    Ordering::Equal => {
                        equals += 1;
                        equals > mark.given
                    }
                    order => order.is_gt(),
                };
                family.choose(grid, Scope::EVERYTHING, is_new, &mut best);
            }
            if let Some(finding) = &best {
                let given = if finding.rank() == mark.rank { mark.given + 1 } else { 1 };
                (mark.rank, mark.given) = (finding.rank(), given);
                break;
            }
            *mark = Bookmark { family: mark.family + 1, ..Bookmark::START };
        }
        best
    }
}

/// A place in the list of every finding in a position.
#[derive(Clone, Copy)]
pub(crate) struct Bookmark {
    family: usize,
    /// The rank of the last finding given.
    rank: Rank,
    /// How many of that rank have been given.
    given: u32,
}

impl Bookmark {
    pub(crate) const START: Self =
        Self { family: 0, rank: (Rating::from_tenths(0), Preference::BEST), given: 0 };
}
