//! The names of the techniques, and sets of them.

use core::{cmp::Ordering, fmt, str::FromStr};

use super::{rating::Rating, table::with_table};
use crate::vocabulary::{ParseNameError, spells};

/// Where the techniques of a row of the table count.
#[derive(Clone, Copy)]
pub(super) enum Standing {
    /// In grades, in ratings and in the default hints.
    Graded,
    Rated,
    /// In the default hints.
    Taught,
    RatedAndTaught,
}

/// The techniques of the rows whose standing matches.
macro_rules! standing {
    ($wanted:pat, $($standing:ident $($variant:ident)*,)+) => {
        Self(0 $(| if matches!(Standing::$standing, $wanted) {
            0 $(| 1 << Technique::$variant as u32)*
        } else {
            0
        })+)
    };
}

macro_rules! declare_techniques {
    ($(
        $($(#[$doc:meta])+ $variant:ident $flag:ident $number:literal $name:literal $tenths:literal)*
        $(($again:ident))? => $standing:ident, $search:expr, $sentence:expr;
    )+) => {
        /// A way to make progress without guessing. They compare in the order in which they are
        /// tried, which is the order here.
        ///
        /// ```
        /// use sudokit::Technique;
        ///
        /// assert_eq!(Technique::NakedPair.to_string(), "naked pair");
        /// assert_eq!("x-Wing".parse(), Ok(Technique::XWing));
        /// assert!(Technique::WWing < Technique::Jellyfish);
        /// ```
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[cfg_attr(feature = "defmt", derive(defmt::Format))]
        #[non_exhaustive]
        pub enum Technique {
            $($($(#[$doc])+ $variant = $number,)*)+
        }

        impl Technique {
            /// Every technique, in order. Later versions may add to it, anywhere.
            pub const ALL: &[Self] = &[$($(Self::$variant,)*)+];

            /// By number, the name of each in serde: that of its flag, in lower case.
            #[cfg(feature = "serde")]
            pub(crate) const STORED_NAMES: [&str; Self::ALL.len()] = {
                let mut names = [""; _];
                $($(names[$number] = {
                    const NAME: &[u8] = &lower_case::<{ stringify!($flag).len() }>(stringify!($flag));
                    let Ok(name) = str::from_utf8(NAME) else { unreachable!() };
                    name
                };)*)+
                names
            };

            /// The rating of its easiest form. Unique rectangles and loops have harder ones, and so
            /// do chains and most larger patterns.
            ///
            /// Those outside [`Techniques::RATED`] are not on Sudoku Explainer's scale. Their ratings
            /// only say where they would fit, and count in no puzzle's.
            #[must_use]
            pub const fn rating(self) -> Rating {
                Rating::from_tenths(match self {
                    $($(Self::$variant => $tenths,)*)+
                })
            }

            const fn name(self) -> &'static str {
                match self {
                    $($(Self::$variant => $name,)*)+
                }
            }
        }

        bitflags::bitflags! {
            impl Techniques: u128 {
                $($(
                    #[doc = concat!("[`Technique::", stringify!($variant), "`].")]
                    const $flag = 1 << $number;
                )*)+
            }
        }

        impl Techniques {
            /// Those that [`grade`](crate::Board::grade) uses: Sudoku Explainer's, up to the hidden
            /// quad.
            pub const GRADED: Self = standing!(Standing::Graded, $($standing $($variant)*,)+);

            /// Those that [`rate`](crate::Explainer::rate) uses: all of Sudoku Explainer's.
            pub const RATED: Self = standing!(
                Standing::Graded | Standing::Rated | Standing::RatedAndTaught,
                $($standing $($variant)*,)+
            );

            /// Those that hints use by default: the [graded](Self::GRADED) ones, and the others that
            /// players learn by name.
            pub const TAUGHT: Self = standing!(
                Standing::Graded | Standing::Taught | Standing::RatedAndTaught,
                $($standing $($variant)*,)+
            );
        }
    };
}
with_table!(declare_techniques);

#[cfg(feature = "serde")]
const fn lower_case<const LEN: usize>(text: &str) -> [u8; LEN] {
    crate::table::table!(|index| text.as_bytes()[index].to_ascii_lowercase())
}

impl Technique {
    /// Its index in [`ALL`](Self::ALL).
    pub(crate) const fn place(self) -> usize {
        const PLACES: [u8; Technique::ALL.len()] = {
            let (mut places, mut place) = ([0; _], 0);
            while place < places.len() {
                places[Technique::ALL[place] as usize] = place as u8;
                place += 1;
            }
            places
        };
        PLACES[self as usize] as usize
    }

    /// The rating of its hardest form, for a [graded](Techniques::GRADED) technique.
    pub(crate) const fn highest_rating(self) -> Rating {
        match self {
            Self::UniqueRectangle => Rating::from_tenths(48),
            Self::UniqueLoop => Rating::from_tenths(53),
            _ => self.rating(),
        }
    }
}

impl Ord for Technique {
    fn cmp(&self, other: &Self) -> Ordering {
        self.place().cmp(&other.place())
    }
}

impl PartialOrd for Technique {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Reads what `Display` or serde writes, in any letter case.
impl FromStr for Technique {
    type Err = ParseNameError;

    fn from_str(text: &str) -> Result<Self, ParseNameError> {
        let named = Self::ALL.iter().copied().find(|it| spells(text, it.name()));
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
pub struct Techniques(pub(super) u128);

impl Techniques {
    /// The last cell of a house, and the hidden and naked singles.
    pub const SINGLES: Self = Self::LAST_CELL
        .union(Self::HIDDEN_SINGLE_IN_BOX)
        .union(Self::HIDDEN_SINGLE_IN_LINE)
        .union(Self::NAKED_SINGLE);

    /// The techniques that are sound only where there is exactly one solution. No search uses them
    /// before it knows that.
    pub const ASSUMING_ONE_SOLUTION: Self = Self::UNIQUE_RECTANGLE
        .union(Self::UNIQUE_LOOP)
        .union(Self::HIDDEN_RECTANGLE)
        .union(Self::BIVALUE_UNIVERSAL_GRAVE);

    /// The chains whose links may be patterns or chains. A search for them can take seconds.
    pub(super) const NESTED: Self = Self::DYNAMIC_CHAINS_WITH_PATTERNS
        .union(Self::NESTED_CHAINS)
        .union(Self::NESTED_MULTIPLE_CHAINS)
        .union(Self::NESTED_DYNAMIC_CHAINS);

    /// Those that wait for a proof of one solution. Without one, nested chains could take hours to
    /// find nothing.
    pub(super) const NEEDING_ONE_SOLUTION: Self = Self::ASSUMING_ONE_SOLUTION.union(Self::NESTED);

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

    /// The members up to the last that `is_needed`.
    ///
    /// A puzzle's path depends on every technique that is tried before those that it needs, even if
    /// one of them rates higher.
    pub(crate) fn through_last(self, is_needed: impl Fn(Technique) -> bool) -> Self {
        self.members().rev().skip_while(|&technique| !is_needed(technique)).collect()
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
