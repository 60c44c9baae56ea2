//! A choice of techniques, and the rows of the table that find them.
//!
//! A program links a row's search and sentence only if one of its repertoires points to that row.
#![allow(clippy::enum_glob_use, clippy::wildcard_imports, reason = "the table names them all")]

use self::Method::*;
use super::{
    chain_family::ChainFamily,
    collector::{Collector, Flow},
    deduction::Sentence,
    patterns::{two_links::Form, *},
    rating::Rating,
    sentence,
    table::with_table,
    technique::{
        Standing,
        Technique::{self, *},
        Techniques,
    },
};

/// Techniques that one search finds.
pub(super) struct Row {
    pub(super) techniques: Techniques,
    /// The lowest rating of any finding.
    pub(super) lowest: Rating,
    pub(super) method: Method,
    pub(super) sentence: Sentence,
}

/// How a row is searched.
#[derive(Clone, Copy)]
pub(super) enum Method {
    /// Reports every finding, until it is told to stop.
    Patterns(fn(&mut Collector<'_>) -> Flow),
    /// Has too many findings to list, and reports a short one for each candidate that is wanted.
    Shortest(fn(&mut Collector<'_>) -> Flow),
    /// Likewise, in the memory of an `Explainer`.
    Chains(ChainFamily),
}

impl Row {
    /// A row whose first technique is its easiest.
    const fn new(members: &[Technique], method: Method, sentence: Sentence) -> Self {
        let (mut techniques, mut index) = (Techniques::empty(), 0);
        while index < members.len() {
            techniques = techniques.union(Techniques::of(members[index]));
            index += 1;
        }
        Self { techniques, lowest: members[0].rating(), method, sentence }
    }
}

/// The techniques that a search may use.
#[derive(Clone, Copy)]
pub(crate) struct Repertoire {
    pub(super) techniques: Techniques,
    /// The table, without the rows that are not needed.
    pub(super) rows: [Option<&'static Row>; STANDINGS.len()],
}

macro_rules! declare_rows {
    ($(
        $($(#[$doc:meta])+ $variant:ident $flag:ident $number:literal $name:literal $tenths:literal)*
        $(($again:ident))? => $standing:ident, $method:expr, $sentence:expr;
    )+) => {
        /// Where each row counts.
        pub(super) const STANDINGS: &[Standing] = &[$(Standing::$standing),+];

        impl Repertoire {
            /// The sets of grades and ratings give exactly the scale's steps. Any other set also gets
            /// the forms of its techniques that the scale lacks.
            #[inline(always)] // A constant set must link only its own rows.
            const fn new(techniques: Techniques, has_sentences: bool) -> Self {
                // With no loop and no call, this folds to a constant at any level of optimisation.
                let set = techniques.0;
                let is_scale = set == Techniques::GRADED.0 || set == Techniques::RATED.0;
                let rows = [$({
                    const ROW: &Row = &Row::new(&[$($variant,)* $($again)?], $method, $sentence);
                    const WORDLESS: &Row = &Row { sentence: |_| "", ..*ROW };
                    let row = if has_sentences { ROW } else { WORDLESS };
                    let is_foreign = is_scale && matches!(Standing::$standing, Standing::Taught);
                    if set & const { ROW.techniques.0 } == 0 || is_foreign { None } else { Some(row) }
                }),+];
                Self { techniques, rows }
            }
        }
    };
}
with_table!(declare_rows);

impl Repertoire {
    pub(crate) const NONE: &Self = &Self::of(Techniques::empty());
    // These three only rate, and so link no sentences.
    pub(crate) const SINGLES: &Self = &Self::new(Techniques::SINGLES, false);
    pub(crate) const GRADED: &Self = &Self::new(Techniques::GRADED, false);
    #[cfg(not(target_pointer_width = "16"))]
    pub(crate) const RATED: &Self = &Self::new(Techniques::RATED, false);

    pub(crate) const TAUGHT: &Self = &Self::of(Techniques::TAUGHT);
    #[cfg(not(target_pointer_width = "16"))]
    pub(crate) const ALL: &Self = &Self::of(Techniques::all());

    /// The searches and the sentences of `techniques`.
    #[inline(always)]
    #[expect(clippy::inline_always, reason = "a constant set must link only its own rows")]
    pub(super) const fn of(techniques: Techniques) -> Self {
        Self::new(techniques, true)
    }
}

/// The repertoire of a search whose caller may choose one.
#[derive(Clone, Copy)]
#[allow(clippy::large_enum_variant, reason = "there is no heap")]
pub(super) enum Choice {
    /// One pointer, so that the optimiser sees when it is overwritten, and drops what it points to.
    Default(&'static Repertoire),
    Chosen(Repertoire),
}

impl Choice {
    pub(super) const DEFAULT: Self = Self::Default(Repertoire::TAUGHT);

    pub(super) const fn repertoire(&self) -> &Repertoire {
        match self {
            Self::Default(repertoire) => repertoire,
            Self::Chosen(repertoire) => repertoire,
        }
    }

    /// Adds to the default what an `Explainer` makes possible.
    #[cfg(not(target_pointer_width = "16"))]
    #[inline]
    pub(super) const fn allow_chains(&mut self) {
        if let Self::Default(repertoire) = self {
            *repertoire = Repertoire::ALL;
        }
    }
}
