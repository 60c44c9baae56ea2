//! The ratings of a puzzle's path.

use core::fmt;

use crate::{logic::rating::Rating, vocabulary::pad};

/// The three ratings that collectors quote for a puzzle. All are 0.0 for a full board.
///
/// `Display` gives them in the customary form, ER/EP/ED, such as "8.3/1.2/1.2", and they sort in
/// that order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Ratings {
    hardest: Rating,
    first_placement: Rating,
    first_step: Rating,
}

impl Ratings {
    pub(super) const NONE: Self = {
        let zero = Rating::from_tenths(0);
        Self { hardest: zero, first_placement: zero, first_step: zero }
    };

    /// ER, EP and ED, or `None` if no path can have them.
    #[cfg(feature = "serde")]
    pub(crate) fn from_parts(
        hardest: Rating,
        first_placement: Rating,
        first_step: Rating,
    ) -> Option<Self> {
        let ratings = Self { hardest, first_placement, first_step };
        [first_step, first_placement, hardest].is_sorted().then_some(ratings)
    }

    /// The rating of the hardest step, known as ER. Up to 5.2, it is that of [`Board::grade`](crate::Board::grade).
    #[must_use]
    pub const fn hardest(&self) -> Rating {
        self.hardest
    }

    /// The rating of the hardest step up to and including the first placement, known as EP.
    #[must_use]
    pub const fn first_placement(&self) -> Rating {
        self.first_placement
    }

    /// The rating of the first step, known as ED.
    #[must_use]
    pub const fn first_step(&self) -> Rating {
        self.first_step
    }

    /// Counts one more step.
    pub(super) fn count(&mut self, step: Rating, is_after_placement: bool) {
        if self.hardest.tenths() == 0 {
            self.first_step = step;
        }
        self.hardest = self.hardest.max(step);
        if !is_after_placement {
            self.first_placement = self.hardest;
        }
    }
}

impl fmt::Display for Ratings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { hardest, first_placement, first_step } = self;
        pad(f, format_args!("{hardest}/{first_placement}/{first_step}"))
    }
}
