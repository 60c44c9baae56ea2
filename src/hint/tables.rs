//! The families of patterns, in the order in which they are tried.
//!
//! A program links a table's searches only if it names that table, and its sentences only if it
//! prints one.
#![allow(clippy::enum_glob_use, reason = "the rows name every technique")]

use core::fmt;

use super::{
    families::{
        aligned, fish, graves, intersections, large_wings, singles, strong_links, subsets,
        three_links, unique_loops, wings,
    },
    family::Family,
    finding::Finding,
    technique::Technique::{self, *},
};

/// Declares a table of families, and a function that writes why one of their findings holds.
///
/// A row has the techniques, their search, their sentence and, for a long search, the number of
/// parts in which it can be run.
macro_rules! families {
    (
        $(#[$doc:meta])* const $table:ident, fn $explain:ident;
        $($($technique:ident)|+ => $search:expr, $sentence:path $(, $parts:literal parts)?;)+
    ) => {
        $(#[$doc])*
        pub(super) const $table: &[Family] =
            &[$(Family::new(&[$($technique),+], $search)$(.in_parts($parts))?),+];

        /// Writes nothing for a finding from another table.
        pub(super) fn $explain(finding: &Finding, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            match finding.technique {
                $($(Technique::$technique)|+ => $sentence(finding, f),)+
                _ => Ok(()),
            }
        }
    };
}

families! {
    /// What hints, grades and the generator use. The puzzles of a seed depend on the order of the
    /// rows, and now and then on the order in which a search reports its findings.
    const STANDARD, fn explain_standard;

    LastCell => singles::last_cell, singles::explain_last_cell;
    HiddenSingleInBox => singles::hidden_in_box, singles::explain_hidden;
    HiddenSingleInLine => singles::hidden_in_line, singles::explain_hidden;
    DirectPointing => |it| intersections::find(it, DirectPointing), intersections::explain;
    DirectClaiming => |it| intersections::find(it, DirectClaiming), intersections::explain;
    DirectHiddenPair => |it| subsets::direct(it, DirectHiddenPair, 2), subsets::explain_hidden;
    NakedSingle => singles::naked, singles::explain_naked;
    DirectHiddenTriple => |it| subsets::direct(it, DirectHiddenTriple, 3), subsets::explain_hidden;
    Pointing => |it| intersections::find(it, Pointing), intersections::explain;
    Claiming => |it| intersections::find(it, Claiming), intersections::explain;
    NakedPair => |it| subsets::naked(it, NakedPair, 2), subsets::explain_naked;
    XWing => |it| fish::find(it, XWing, 2), fish::explain;
    HiddenPair => |it| subsets::hidden(it, HiddenPair, 2), subsets::explain_hidden;
    NakedTriple => |it| subsets::naked(it, NakedTriple, 3), subsets::explain_naked;
    Swordfish => |it| fish::find(it, Swordfish, 3), fish::explain;
    HiddenTriple => |it| subsets::hidden(it, HiddenTriple, 3), subsets::explain_hidden;
    Skyscraper | TwoStringKite | TurbotCrane | GroupedStrongLinks =>
        strong_links::find, strong_links::explain, 9 parts;
    XyWing => |it| wings::find(it, XyWing, 2), wings::explain;
    XyzWing => |it| wings::find(it, XyzWing, 3), wings::explain;
    UniqueRectangle | UniqueLoop => unique_loops::find, unique_loops::explain, 81 parts;
    NakedQuad => |it| subsets::naked(it, NakedQuad, 4), subsets::explain_naked;
    Jellyfish => |it| fish::find(it, Jellyfish, 4), fish::explain;
    HiddenQuad => |it| subsets::hidden(it, HiddenQuad, 4), subsets::explain_hidden;
}

/// The rows of [`STANDARD`] for the singles. Up to the strong links, each technique has its own.
pub(super) const SINGLES: &[Family] = &[
    STANDARD[LastCell as usize],
    STANDARD[HiddenSingleInBox as usize],
    STANDARD[HiddenSingleInLine as usize],
    STANDARD[NakedSingle as usize],
];

families! {
    /// The patterns above the hidden quad, which only an `Explainer` uses.
    const ADVANCED, fn explain_advanced;

    ThreeStrongLinks => three_links::find, three_links::explain;
    WxyzWing => |it| large_wings::find(it, WxyzWing, 4), large_wings::explain;
    BivalueUniversalGrave => graves::find, graves::explain;
    VwxyzWing => |it| large_wings::find(it, VwxyzWing, 5), large_wings::explain;
    AlignedPairExclusion => aligned::pairs, aligned::explain;
    AlignedTripleExclusion => aligned::triples, aligned::explain;
}

/// Writes the whole sentence for a finding from any table.
pub(crate) fn explain_any(finding: &Finding, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    write!(f, "{}: ", finding.conclusion)?;
    explain_standard(finding, f)?;
    explain_advanced(finding, f)
}
