//! The table of techniques.

use core::fmt;

use super::{
    Rating,
    families::{fish, intersections, singles, strong_links, subsets, unique_loops, wings},
    finding::Finding,
    grid::Grid,
};

/// Looks for the easiest instance of some techniques.
pub(super) struct Search {
    pub(super) techniques: Techniques,
    /// A search for several techniques keeps to those in the set that it is given.
    pub(super) find: fn(&Grid, Techniques) -> Option<Finding>,
}

/// Declares [`Technique`], [`Techniques`] and [`SEARCHES`] from one table.
///
/// A row is a search, the function that words its findings, and the techniques that it finds, each
/// with its flag, rating and name. Sentences stay out of `SEARCHES`, so that firmware which prints
/// none links none.
macro_rules! techniques {
    ($($find:expr, $explain:path {
        $($(#[$doc:meta])+ $variant:ident $flag:ident $tenths:literal $name:literal)+
    })+) => {
        /// A way to make progress without guessing, in the order in which they are tried.
        ///
        /// `Display` gives the name, such as "naked pair".
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[cfg_attr(feature = "defmt", derive(defmt::Format))]
        #[non_exhaustive]
        pub enum Technique {
            $($($(#[$doc])+ $variant,)+)+
        }

        impl Technique {
            const ALL: &[Self] = &[$($(Self::$variant,)+)+];

            /// The rating of its easiest form. Only unique rectangles and loops have harder ones.
            #[must_use]
            pub const fn rating(self) -> Rating {
                const TENTHS: [u8; Technique::ALL.len()] = [$($($tenths,)+)+];
                Rating::from_tenths(TENTHS[self as usize])
            }

            const fn name(self) -> &'static str {
                match self {
                    $($(Self::$variant => $name,)+)+
                }
            }
        }

        bitflags::bitflags! {
            impl Techniques: u128 {
                $($(
                    #[doc = concat!("[`Technique::", stringify!($variant), "`].")]
                    const $flag = 1 << Technique::$variant as u32;
                )+)+
            }
        }

        /// The searches, in the order in which they are tried.
        pub(super) const SEARCHES: &[Search] = &[$(Search {
            techniques: Techniques::empty()$(.union(Techniques::$flag))+,
            find: $find,
        },)+];

        /// Writes why `finding` holds.
        pub(super) fn explain(finding: &Finding, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            match finding.technique {
                $($(Technique::$variant)|+ => $explain(finding, f),)+
            }
        }
    };
}

// Add rows only at the end: a technique's position is its bit in `Techniques`. The puzzles of a
// seed depend on the order of the rows too, and now and then on which instance a search finds
// first.
techniques! {
    |grid, _| singles::last_cell(grid), singles::explain_last_cell {
        /// A house has one cell left to fill.
        LastCell LAST_CELL 10 "last cell"
    }
    |grid, _| singles::hidden_in_box(grid), singles::explain_hidden {
        /// A digit has one place left in a box.
        HiddenSingleInBox HIDDEN_SINGLE_IN_BOX 12 "hidden single in a box"
    }
    |grid, _| singles::hidden_in_line(grid), singles::explain_hidden {
        /// A digit has one place left in a row or column.
        HiddenSingleInLine HIDDEN_SINGLE_IN_LINE 15 "hidden single in a line"
    }
    |grid, _| intersections::direct(grid, Technique::DirectPointing), intersections::explain {
        /// [Pointing](Self::Pointing) leaves the digit one place in another box.
        DirectPointing DIRECT_POINTING 17 "direct pointing"
    }
    |grid, _| intersections::direct(grid, Technique::DirectClaiming), intersections::explain {
        /// [Claiming](Self::Claiming) leaves the digit one place in another line.
        DirectClaiming DIRECT_CLAIMING 19 "direct claiming"
    }
    |grid, _| subsets::direct(grid, Technique::DirectHiddenPair, 2), subsets::explain_hidden {
        /// A [hidden pair](Self::HiddenPair) leaves another digit one place in its house.
        DirectHiddenPair DIRECT_HIDDEN_PAIR 20 "direct hidden pair"
    }
    |grid, _| singles::naked(grid), singles::explain_naked {
        /// A cell has one candidate left.
        NakedSingle NAKED_SINGLE 23 "naked single"
    }
    |grid, _| subsets::direct(grid, Technique::DirectHiddenTriple, 3), subsets::explain_hidden {
        /// A [hidden triple](Self::HiddenTriple) leaves another digit one place in its house.
        DirectHiddenTriple DIRECT_HIDDEN_TRIPLE 25 "direct hidden triple"
    }
    |grid, _| intersections::find(grid, Technique::Pointing), intersections::explain {
        /// A digit's places in a box lie on one line, so the rest of the line loses it.
        Pointing POINTING 26 "pointing"
    }
    |grid, _| intersections::find(grid, Technique::Claiming), intersections::explain {
        /// A digit's places in a line lie in one box, so the rest of the box loses it.
        Claiming CLAIMING 28 "claiming"
    }
    |grid, _| subsets::naked(grid, Technique::NakedPair, 2), subsets::explain_naked {
        /// Two cells of a house have two digits between them, which its other cells lose.
        NakedPair NAKED_PAIR 30 "naked pair"
    }
    |grid, _| fish::find(grid, Technique::XWing, 2), fish::explain {
        /// A digit's places in two parallel lines lie on two crossing lines, whose other cells
        /// lose it.
        XWing X_WING 32 "X-wing"
    }
    |grid, _| subsets::hidden(grid, Technique::HiddenPair, 2), subsets::explain_hidden {
        /// Two digits have two places between them in a house, which lose their other candidates.
        HiddenPair HIDDEN_PAIR 34 "hidden pair"
    }
    |grid, _| subsets::naked(grid, Technique::NakedTriple, 3), subsets::explain_naked {
        /// A [naked pair](Self::NakedPair) with three cells and digits.
        NakedTriple NAKED_TRIPLE 36 "naked triple"
    }
    |grid, _| fish::find(grid, Technique::Swordfish, 3), fish::explain {
        /// An [X-wing](Self::XWing) with three lines each way.
        Swordfish SWORDFISH 38 "swordfish"
    }
    |grid, _| subsets::hidden(grid, Technique::HiddenTriple, 3), subsets::explain_hidden {
        /// A [hidden pair](Self::HiddenPair) with three digits and places.
        HiddenTriple HIDDEN_TRIPLE 40 "hidden triple"
    }
    strong_links::find, strong_links::explain {
        /// Two parallel lines have two places each for a digit, and one place of each shares a
        /// house. Cells that see both other places lose the digit.
        Skyscraper SKYSCRAPER 40 "skyscraper"
        /// A [skyscraper](Self::Skyscraper) made of a row and a column.
        TwoStringKite TWO_STRING_KITE 41 "two-string kite"
        /// A [skyscraper](Self::Skyscraper) made of a line and a box.
        TurbotCrane TURBOT_CRANE 42 "turbot crane"
        /// A skyscraper, kite or crane in which two or three cells, where a line meets a box, act
        /// as one place. The empty rectangle is one.
        GroupedStrongLinks GROUPED_STRONG_LINKS 43 "grouped strong links"
    }
    |grid, _| wings::find(grid, Technique::XyWing, 2), wings::explain {
        /// A cell with candidates XY sees cells with XZ and YZ. Cells that see those two lose Z.
        XyWing XY_WING 42 "XY-wing"
    }
    |grid, _| wings::find(grid, Technique::XyzWing, 3), wings::explain {
        /// A cell with candidates XYZ sees cells with XZ and YZ. Cells that see all three lose Z.
        XyzWing XYZ_WING 44 "XYZ-wing"
    }
    unique_loops::find, unique_loops::explain {
        /// Four cells in two rows, two columns and two boxes must not be left with the same two
        /// digits, which could swap. Types 1 to 4. Assumes that there is one solution.
        UniqueRectangle UNIQUE_RECTANGLE 45 "unique rectangle"
        /// A [unique rectangle](Self::UniqueRectangle) with six or more cells. Assumes that there
        /// is one solution.
        UniqueLoop UNIQUE_LOOP 46 "unique loop"
    }
    |grid, _| subsets::naked(grid, Technique::NakedQuad, 4), subsets::explain_naked {
        /// A [naked pair](Self::NakedPair) with four cells and digits.
        NakedQuad NAKED_QUAD 50 "naked quad"
    }
    |grid, _| fish::find(grid, Technique::Jellyfish, 4), fish::explain {
        /// An [X-wing](Self::XWing) with four lines each way.
        Jellyfish JELLYFISH 52 "jellyfish"
    }
    |grid, _| subsets::hidden(grid, Technique::HiddenQuad, 4), subsets::explain_hidden {
        /// A [hidden pair](Self::HiddenPair) with four digits and places.
        HiddenQuad HIDDEN_QUAD 54 "hidden quad"
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A set of [`Technique`]s.
///
/// Each technique keeps its bit for ever. Later versions may add to [`all`](Self::all).
///
/// ```
/// use sudokit::{Rating, Technique, Techniques};
///
/// let singles = Techniques::up_to(Rating::from_tenths(15)) | Techniques::NAKED_SINGLE;
/// assert!(singles.has(Technique::HiddenSingleInBox));
/// assert_eq!(singles.members().last(), Some(Technique::NakedSingle));
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Techniques(u128);

impl Techniques {
    /// The techniques that are sound only where there is exactly one solution.
    pub const ASSUMING_ONE_SOLUTION: Self = Self::UNIQUE_RECTANGLE.union(Self::UNIQUE_LOOP);

    /// The set that holds `technique` alone.
    #[must_use]
    pub const fn of(technique: Technique) -> Self {
        Self(1 << technique as u32)
    }

    /// The techniques whose [rating](Technique::rating) is at most `rating`.
    #[must_use]
    pub fn up_to(rating: Rating) -> Self {
        Self::all().members().filter(|technique| technique.rating() <= rating).collect()
    }

    /// Whether the set holds `technique`.
    #[must_use]
    pub const fn has(self, technique: Technique) -> bool {
        self.contains(Self::of(technique))
    }

    /// The techniques, in the order in which they are tried.
    #[must_use]
    pub fn members(self) -> impl DoubleEndedIterator<Item = Technique> + Clone {
        Technique::ALL.iter().copied().filter(move |&technique| self.has(technique))
    }

    /// Those of the techniques that are tried first, all in one search.
    pub(crate) fn searched_first(self) -> Self {
        let mut shares = SEARCHES.iter().map(|search| search.techniques & self);
        shares.find(|share| !share.is_empty()).unwrap_or(self)
    }
}

impl From<Technique> for Techniques {
    fn from(technique: Technique) -> Self {
        Self::of(technique)
    }
}

impl FromIterator<Technique> for Techniques {
    fn from_iter<I: IntoIterator<Item = Technique>>(techniques: I) -> Self {
        techniques.into_iter().map(Self::of).collect()
    }
}

impl fmt::Debug for Techniques {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.members()).finish()
    }
}
