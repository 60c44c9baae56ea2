//! The names of the techniques, and sets of them.

use core::{fmt, str::FromStr};

use super::rating::Rating;
use crate::vocabulary::ParseNameError;

/// Declares [`Technique`] and [`Techniques`] from a list of variants, each with its flag, its
/// rating in tenths and its name.
macro_rules! techniques {
    ($($(#[$doc:meta])+ $variant:ident $flag:ident $tenths:literal $name:literal)+) => {
        /// A way to make progress without guessing, in the order in which they are tried.
        ///
        /// Hints and grades use those up to the [hidden quad](Self::HiddenQuad). The rest need an
        /// `Explainer`.
        ///
        /// ```
        /// use sudokit::Technique;
        ///
        /// assert_eq!(Technique::NakedPair.to_string(), "naked pair");
        /// assert_eq!("x-Wing".parse(), Ok(Technique::XWing));
        /// ```
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[cfg_attr(feature = "defmt", derive(defmt::Format))]
        #[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
        #[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
        #[non_exhaustive]
        pub enum Technique {
            $($(#[$doc])+ $variant,)+
        }

        impl Technique {
            /// Every technique, in order. Later versions may add to it.
            pub const ALL: &[Self] = &[$(Self::$variant,)+];

            /// The rating of its easiest form. Unique rectangles and loops have harder ones, and so
            /// do most techniques after the hidden quad.
            #[must_use]
            pub const fn rating(self) -> Rating {
                Rating::from_tenths(match self { $(Self::$variant => $tenths,)+ })
            }

            /// The rating of its hardest form, for a technique up to the hidden quad.
            pub(crate) const fn highest_rating(self) -> Rating {
                match self {
                    Self::UniqueRectangle => Rating::from_tenths(48),
                    Self::UniqueLoop => Rating::from_tenths(53),
                    _ => self.rating(),
                }
            }

            const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)+
                }
            }
        }

        bitflags::bitflags! {
            impl Techniques: u128 {
                $(
                    #[doc = concat!("[`Technique::", stringify!($variant), "`].")]
                    const $flag = 1 << Technique::$variant as u32;
                )+
            }
        }
    };
}

// Add only at the end, and rename nothing: a technique's position is its bit in `Techniques`, and
// serde stores its position or its variant's name.
techniques! {
    /// A house has one cell left to fill.
    LastCell LAST_CELL 10 "last cell"
    /// A digit has one place left in a box.
    HiddenSingleInBox HIDDEN_SINGLE_IN_BOX 12 "hidden single in a box"
    /// A digit has one place left in a row or column.
    HiddenSingleInLine HIDDEN_SINGLE_IN_LINE 15 "hidden single in a line"
    /// [Pointing](Self::Pointing) leaves the digit one place in another box.
    DirectPointing DIRECT_POINTING 17 "direct pointing"
    /// [Claiming](Self::Claiming) leaves the digit one place in another line.
    DirectClaiming DIRECT_CLAIMING 19 "direct claiming"
    /// A [hidden pair](Self::HiddenPair) leaves another digit one place in its house.
    DirectHiddenPair DIRECT_HIDDEN_PAIR 20 "direct hidden pair"
    /// A cell has one candidate left.
    NakedSingle NAKED_SINGLE 23 "naked single"
    /// A [hidden triple](Self::HiddenTriple) leaves another digit one place in its house.
    DirectHiddenTriple DIRECT_HIDDEN_TRIPLE 25 "direct hidden triple"
    /// A digit's places in a box lie on one line, so the rest of the line loses it.
    Pointing POINTING 26 "pointing"
    /// A digit's places in a line lie in one box, so the rest of the box loses it.
    Claiming CLAIMING 28 "claiming"
    /// Two cells of a house have two digits between them, which its other cells lose.
    NakedPair NAKED_PAIR 30 "naked pair"
    /// A digit's places in two parallel lines lie on two crossing lines, whose other cells
    /// lose it.
    XWing X_WING 32 "X-wing"
    /// Two digits have two places between them in a house, which lose their other candidates.
    HiddenPair HIDDEN_PAIR 34 "hidden pair"
    /// A [naked pair](Self::NakedPair) with three cells and digits.
    NakedTriple NAKED_TRIPLE 36 "naked triple"
    /// An [X-wing](Self::XWing) with three lines each way.
    Swordfish SWORDFISH 38 "swordfish"
    /// A [hidden pair](Self::HiddenPair) with three digits and places.
    HiddenTriple HIDDEN_TRIPLE 40 "hidden triple"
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
    /// A cell with candidates XY sees cells with XZ and YZ. Cells that see those two lose Z.
    XyWing XY_WING 42 "XY-wing"
    /// A cell with candidates XYZ sees cells with XZ and YZ. Cells that see all three lose Z.
    XyzWing XYZ_WING 44 "XYZ-wing"
    /// Four cells in two rows, two columns and two boxes must not be left with the same two
    /// digits, which could swap. Types 1 to 4. Assumes that there is one solution.
    UniqueRectangle UNIQUE_RECTANGLE 45 "unique rectangle"
    /// A [unique rectangle](Self::UniqueRectangle) with six or more cells. Assumes that there
    /// is one solution.
    UniqueLoop UNIQUE_LOOP 46 "unique loop"
    /// A [naked pair](Self::NakedPair) with four cells and digits.
    NakedQuad NAKED_QUAD 50 "naked quad"
    /// An [X-wing](Self::XWing) with four lines each way.
    Jellyfish JELLYFISH 52 "jellyfish"
    /// A [hidden pair](Self::HiddenPair) with four digits and places.
    HiddenQuad HIDDEN_QUAD 54 "hidden quad"

    /// A [skyscraper](Self::Skyscraper) with a third house between its two, and with or without
    /// grouped cells.
    ThreeStrongLinks THREE_STRONG_LINKS 54 "three strong links"
    /// Three cells that see each other have four digits between them. A cell with two of those
    /// digits sees every place of one, so it or the three must hold the other.
    WxyzWing WXYZ_WING 55 "WXYZ-wing"
    /// The open cells must not be left with two candidates each, and every digit with two places
    /// in a house. Types 1 to 4. Assumes that there is one solution.
    BivalueUniversalGrave BIVALUE_UNIVERSAL_GRAVE 56 "bivalue universal grave"
    /// A [WXYZ-wing](Self::WxyzWing) with four cells and five digits.
    VwxyzWing VWXYZ_WING 62 "VWXYZ-wing"
    /// Two cells lose each candidate that, whatever goes with it in the other, would leave nothing
    /// for a cell that sees them both.
    AlignedPairExclusion ALIGNED_PAIR_EXCLUSION 62 "aligned pair exclusion"
    /// Placing a digit forces its other places off and on in a ring. Cells that see both an on and
    /// an off lose the digit.
    XCycle X_CYCLE 65 "X-cycle"
    /// An assumption about a digit leads, by that digit's places alone, to its own opposite.
    XChain X_CHAIN 66 "X-chain"
    /// A ring of cells with two candidates each, which force one another. Cells that see two
    /// neighbours lose the digit that these share.
    YCycle Y_CYCLE 65 "Y-cycle"
    /// A ring with the links of both an [X-cycle](Self::XCycle) and a [Y-cycle](Self::YCycle).
    MixedCycle MIXED_CYCLE 70 "mixed cycle"
    /// An [X-chain](Self::XChain) that may also pass from one candidate of a cell to another.
    MixedChain MIXED_CHAIN 70 "mixed chain"
    /// An [aligned pair exclusion](Self::AlignedPairExclusion) with three cells.
    AlignedTripleExclusion ALIGNED_TRIPLE_EXCLUSION 75 "aligned triple exclusion"
    /// An assumption about a digit leads to a contradiction among that digit's places, where each
    /// link may rest on several before it.
    Nishio NISHIO 75 "Nishio"
    /// Every candidate of a cell, or every place of a digit in a house, leads to the same result.
    MultipleChains MULTIPLE_CHAINS 80 "multiple chains"
    /// [Multiple chains](Self::MultipleChains), or chains to a contradiction, where each link may
    /// rest on several before it.
    DynamicChains DYNAMIC_CHAINS 85 "dynamic chains"
    /// [Dynamic chains](Self::DynamicChains) whose links may be pointing, claiming, pairs or
    /// X-wings.
    DynamicChainsWithPatterns DYNAMIC_CHAINS_WITH_PATTERNS 90 "dynamic chains with patterns"
    /// [Dynamic chains](Self::DynamicChains) whose links may be chains or cycles.
    NestedChains NESTED_CHAINS 95 "nested chains"
    /// [Dynamic chains](Self::DynamicChains) whose links may be multiple chains.
    NestedMultipleChains NESTED_MULTIPLE_CHAINS 100 "nested multiple chains"
    /// [Dynamic chains](Self::DynamicChains) whose links may be dynamic chains.
    NestedDynamicChains NESTED_DYNAMIC_CHAINS 105 "nested dynamic chains"
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Reads what `Display` writes, in any letter case.
impl FromStr for Technique {
    type Err = ParseNameError;

    fn from_str(text: &str) -> Result<Self, ParseNameError> {
        let named = Self::ALL.iter().copied().find(|it| it.name().eq_ignore_ascii_case(text));
        named.ok_or(ParseNameError::new("the name of a technique, such as \"naked pair\""))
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
    pub const ASSUMING_ONE_SOLUTION: Self =
        Self::UNIQUE_RECTANGLE.union(Self::UNIQUE_LOOP).union(Self::BIVALUE_UNIVERSAL_GRAVE);

    /// The last cell of a house, and the hidden and naked singles.
    pub const SINGLES: Self = Self::LAST_CELL
        .union(Self::HIDDEN_SINGLE_IN_BOX)
        .union(Self::HIDDEN_SINGLE_IN_LINE)
        .union(Self::NAKED_SINGLE);

    /// The techniques of hints and grades: those up to the hidden quad.
    pub(crate) const STANDARD: Self = Self((2 << Technique::HiddenQuad as u32) - 1);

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
