//! The table of searches.

use core::fmt;

use super::{
    families::{fish, intersections, singles, strong_links, subsets, unique_loops, wings},
    finding::Finding,
    grid::Grid,
    technique::{Technique, Techniques},
};

/// Looks for the easiest instance of some techniques.
pub(super) struct Search {
    pub(super) techniques: Techniques,
    /// A search for several techniques keeps to those in the set that it is given.
    pub(super) find: fn(&Grid, Techniques) -> Option<Finding>,
}

macro_rules! searches {
    ($($($variant:ident)|+ => $find:expr, $explain:path;)+) => {
        /// The searches, in the order in which they are tried.
        pub(super) const SEARCHES: &[Search] = &[$(Search {
            techniques: Techniques::empty()$(.union(Techniques::of(Technique::$variant)))+,
            find: $find,
        },)+];

        /// Writes why `finding` holds.
        pub(super) fn explain(finding: &Finding, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            match finding.technique {
                $($(Technique::$variant)|+ => $explain(finding, f),)+
                other => fmt::Display::fmt(&other, f),
            }
        }
    };
}

searches! {
    LastCell => |grid, _| singles::last_cell(grid), singles::explain_last_cell;
    HiddenSingleInBox => |grid, _| singles::hidden_in_box(grid), singles::explain_hidden;
    HiddenSingleInLine => |grid, _| singles::hidden_in_line(grid), singles::explain_hidden;
    DirectPointing => |grid, _| intersections::direct(grid, Technique::DirectPointing), intersections::explain;
    DirectClaiming => |grid, _| intersections::direct(grid, Technique::DirectClaiming), intersections::explain;
    DirectHiddenPair => |grid, _| subsets::direct(grid, Technique::DirectHiddenPair, 2), subsets::explain_hidden;
    NakedSingle => |grid, _| singles::naked(grid), singles::explain_naked;
    DirectHiddenTriple => |grid, _| subsets::direct(grid, Technique::DirectHiddenTriple, 3), subsets::explain_hidden;
    Pointing => |grid, _| intersections::find(grid, Technique::Pointing), intersections::explain;
    Claiming => |grid, _| intersections::find(grid, Technique::Claiming), intersections::explain;
    NakedPair => |grid, _| subsets::naked(grid, Technique::NakedPair, 2), subsets::explain_naked;
    XWing => |grid, _| fish::find(grid, Technique::XWing, 2), fish::explain;
    HiddenPair => |grid, _| subsets::hidden(grid, Technique::HiddenPair, 2), subsets::explain_hidden;
    NakedTriple => |grid, _| subsets::naked(grid, Technique::NakedTriple, 3), subsets::explain_naked;
    Swordfish => |grid, _| fish::find(grid, Technique::Swordfish, 3), fish::explain;
    HiddenTriple => |grid, _| subsets::hidden(grid, Technique::HiddenTriple, 3), subsets::explain_hidden;
    Skyscraper | TwoStringKite | TurbotCrane | GroupedStrongLinks => strong_links::find, strong_links::explain;
    XyWing => |grid, _| wings::find(grid, Technique::XyWing, 2), wings::explain;
    XyzWing => |grid, _| wings::find(grid, Technique::XyzWing, 3), wings::explain;
    UniqueRectangle | UniqueLoop => unique_loops::find, unique_loops::explain;
    NakedQuad => |grid, _| subsets::naked(grid, Technique::NakedQuad, 4), subsets::explain_naked;
    Jellyfish => |grid, _| fish::find(grid, Technique::Jellyfish, 4), fish::explain;
    HiddenQuad => |grid, _| subsets::hidden(grid, Technique::HiddenQuad, 4), subsets::explain_hidden;
}

impl Techniques {
    /// Those of the techniques that are tried first, all in one search.
    pub(crate) fn searched_first(self) -> Self {
        let mut shares = SEARCHES.iter().map(|search| search.techniques & self);
        shares.find(|share| !share.is_empty()).unwrap_or(self)
    }
}
