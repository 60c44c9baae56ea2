//! Digits dealt into three parts, and lists of such deals.

use core::ops::{BitOr, Deref};

use crate::table::table;

/// The ways to choose three digits.
pub(super) const TRIPLES: usize = 84;

/// The ways to deal all nine digits into three parts of three.
pub(super) const SPLITS: usize = 1680;

/// The length of an array with an item for each of those. As a power of two, it spares a check.
pub(super) const SPLIT_ROOM: usize = SPLITS.next_power_of_two();

const ALL_DIGITS: u16 = 0x1FF;

/// Each set of three digits, in ascending order.
pub(super) static TRIPLE_SETS: [u16; TRIPLES] = {
    let mut set = 0_u16;
    table!(|_rank| loop {
        set += 1;
        if set.count_ones() == 3 {
            break set;
        }
    })
};

/// The inverse of [`TRIPLE_SETS`]. Other sets get the rank after the last.
static RANKS: [u8; 512] = {
    let (mut ranks, mut rank) = ([TRIPLES as u8; _], 0);
    while rank < TRIPLES {
        ranks[TRIPLE_SETS[rank] as usize] = rank as u8;
        rank += 1;
    }
    ranks
};

/// The place of `set` in [`TRIPLE_SETS`].
#[inline]
pub(super) fn rank(set: u16) -> usize {
    RANKS[usize::from(set & ALL_DIGITS)].into()
}

/// Three sets of digits in one word. They may be the cells of a triad, the triads of a line, or the
/// rows or columns of a box.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Split(u32);

impl Split {
    pub(super) const EMPTY: Self = Self(0);

    #[inline]
    pub(super) const fn new([a, b, c]: [u16; 3]) -> Self {
        Self(a as u32 | (b as u32) << 9 | (c as u32) << 18)
    }

    /// The split whose last part has the digits that the first two lack.
    #[inline]
    pub(super) const fn completing(first: u16, second: u16) -> Self {
        Self::new([first, second, ALL_DIGITS & !(first | second)])
    }

    #[inline]
    pub(super) const fn part(self, index: usize) -> u16 {
        (self.0 >> (9 * index)) as u16 & ALL_DIGITS
    }

    /// In each part, the digits that it lacks.
    #[inline]
    pub(super) const fn complement(self) -> Self {
        Self(self.0 ^ Self::new([ALL_DIGITS; 3]).0)
    }

    /// Whether no digit is in the same part of both.
    #[inline]
    pub(super) const fn avoids(self, other: Self) -> bool {
        self.0 & other.0 == 0
    }

    /// Takes part `index` from each of `splits`, which turns three columns into a box.
    #[inline]
    pub(super) const fn across([a, b, c]: [Self; 3], index: usize) -> Self {
        Self::new([a.part(index), b.part(index), c.part(index)])
    }

    /// The parts of the digits 1 to 8, as a number in base 3. It tells full splits apart, and the
    /// codes of pieces of a split add up to the code of the whole.
    #[inline]
    pub(super) const fn code(self) -> u16 {
        static IN_BASE_3: [u16; 256] = {
            let (mut numbers, mut bits) = ([0; _], 1);
            while bits < 256 {
                numbers[bits] = 3 * numbers[bits / 2] + bits as u16 % 2;
                bits += 1;
            }
            numbers
        };
        IN_BASE_3[self.part(1) as usize % 256] + 2 * IN_BASE_3[self.part(2) as usize % 256]
    }
}

impl BitOr for Split {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

/// A number below [`SPLITS`] for the full split with this [`code`](Split::code).
#[inline]
pub(super) fn index_of(code: u16) -> u16 {
    static INDICES: [u16; 3_usize.pow(8).next_power_of_two()] = {
        let (mut indices, mut next, mut pair) = ([0; _], 0, 0);
        while pair < TRIPLES * TRIPLES {
            let (first, second) = (TRIPLE_SETS[pair / TRIPLES], TRIPLE_SETS[pair % TRIPLES]);
            if first & second == 0 {
                indices[Split::completing(first, second).code() as usize] = next;
                next += 1;
            }
            pair += 1;
        }
        indices
    };
    INDICES[usize::from(code) % INDICES.len()]
}

/// Up to `N` splits, where `N` is a power of two. Unlike an `ArrayVec`, it can filter without a
/// branch, which here would be mispredicted every few items.
pub(super) struct SplitList<const N: usize> {
    splits: [Split; N],
    len: usize,
}

impl<const N: usize> SplitList<N> {
    pub(super) const EMPTY: Self = Self { splits: [Split::EMPTY; N], len: 0 };

    /// Replaces the list with those of `splits` that come with `true`, which are fewer than `N`.
    #[inline]
    pub(super) fn select(&mut self, splits: impl Iterator<Item = (Split, bool)>) {
        self.len = splits.fold(0, |len, (split, is_kept)| {
            self.splits[len % N] = split;
            len + usize::from(is_kept)
        });
        debug_assert!(self.len < N);
    }

    /// Replaces the list with the union of each pair that [`avoids`](Split::avoids) each other.
    #[inline]
    pub(super) fn join(&mut self, few: &[Split], many: &[Split]) {
        self.select(few.iter().flat_map(|&a| many.iter().map(move |&b| (a | b, a.avoids(b)))));
    }
}

impl<const N: usize> Deref for SplitList<N> {
    type Target = [Split];

    #[inline]
    fn deref(&self) -> &[Split] {
        &self.splits[..self.len % N]
    }
}
