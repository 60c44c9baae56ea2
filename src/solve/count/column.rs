//! The ways in which a column can share its digits among the bands.

use super::split::{self, Split, SplitList, TRIPLE_SETS, TRIPLES};
use crate::{table::table, vocabulary::Bits};

/// The six ways to put each set of three digits in three cells.
static ORDERS: [[Split; 6]; TRIPLES] = {
    let (mut orders, mut rank) = ([[Split::EMPTY; 6]; _], 0);
    while rank < TRIPLES {
        let set = TRIPLE_SETS[rank];
        let (a, c) = (1 << set.trailing_zeros(), 1 << set.ilog2());
        let b = set ^ a ^ c;
        orders[rank] = [
            Split::new([a, b, c]),
            Split::new([a, c, b]),
            Split::new([b, a, c]),
            Split::new([b, c, a]),
            Split::new([c, a, b]),
            Split::new([c, b, a]),
        ];
        rank += 1;
    }
    orders
};

/// For each set of three digits, a bit at the rank of each that has none of them.
static DISJOINT: [u128; TRIPLES] = table!(|rank| {
    let (mut ranks, mut other) = (0, 0);
    while other < TRIPLES {
        ranks |= ((TRIPLE_SETS[rank] & TRIPLE_SETS[other] == 0) as u128) << other;
        other += 1;
    }
    ranks
});

/// The ways to put the three `digits` in three cells with these `candidates`.
#[inline]
pub(super) fn orders(digits: u16, candidates: Split) -> SplitList<8> {
    let (all, mut fitting) = (&ORDERS[split::rank(digits).min(TRIPLES - 1)], SplitList::EMPTY);
    fitting.select(all.iter().map(|&order| (order, order.avoids(candidates.complement()))));
    fitting
}

/// The candidates of a column.
#[derive(Clone, Copy)]
pub(super) struct Column {
    /// The three cells in each band.
    pub(super) triads: [Split; 3],
    /// For each triad, a bit at the rank of each set of digits that can fill it.
    fitting: [u128; 3],
    /// The number of its [`splits`](Self::splits).
    pub(super) freedom: u64,
}

impl Column {
    pub(super) fn new(triads: [Split; 3]) -> Self {
        let fitting = triads.map(|triad| {
            ORDERS.iter().rfold(0, |ranks, orders| {
                let fits = orders.map(|order| order.avoids(triad.complement()));
                ranks << 1 | u128::from(fits != [false; 6])
            })
        });
        let column = Self { triads, fitting, freedom: 0 };
        Self { freedom: column.splits().map(|(_, fits)| u64::from(fits)).sum(), ..column }
    }

    /// Splits of the digits among the bands, and whether each fits. None that fits is left out, and
    /// those with the same top triad come together.
    #[inline]
    pub(super) fn splits(&self) -> impl Iterator<Item = (Split, bool)> {
        ranks(self.fitting[0]).flat_map(move |top| {
            ranks(self.fitting[1] & DISJOINT[top]).map(move |middle| {
                let split = Split::completing(TRIPLE_SETS[top], TRIPLE_SETS[middle]);
                (split, self.can_hold(2, split.part(2)))
            })
        })
    }

    #[inline]
    pub(super) fn allows(&self, split: Split) -> bool {
        (0..3).all(|band| self.can_hold(band, split.part(band)))
    }

    #[inline]
    fn can_hold(&self, band: usize, digits: u16) -> bool {
        self.fitting[band] >> (split::rank(digits) % 128) & 1 == 1
    }
}

#[inline]
fn ranks(bits: u128) -> impl Iterator<Item = usize> {
    Bits(bits).map(|rank| rank.min(TRIPLES - 1))
}
