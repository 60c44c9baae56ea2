//! Nine-bit masks, and the one search behind subsets and fish.

use crate::{table::table, vocabulary::Bits};

/// A choice among nine things, such as the cells of a house or the digits, with bit 0 for the
/// first.
pub(super) type Mask = u16;

/// Whether exactly one bit is set.
#[inline]
pub(super) const fn is_single(mask: Mask) -> bool {
    mask.is_power_of_two()
}

/// The number of bits set. A table beats `count_ones` on processors with no instruction for it.
#[inline]
pub(super) const fn count(mask: Mask) -> usize {
    const COUNTS: &[u8; 512] = &table!(|mask| mask.count_ones() as u8);
    COUNTS[mask as usize % 512] as usize
}

/// The items that `mask` chooses.
#[inline]
pub(super) fn select<T: Copy>(items: &[T; 9], mask: Mask) -> impl Iterator<Item = T> {
    Bits(mask).map_while(|position| items.get(position).copied())
}

/// The mask of the items that pass `test`.
#[inline]
pub(super) fn mask_where<T: Copy>(items: &[T; 9], test: impl Fn(T) -> bool) -> Mask {
    items.iter().rev().fold(0, |mask, &item| mask << 1 | Mask::from(test(item)))
}

/// Every choice among the bits of `mask` but the empty one, in rising order.
#[inline]
pub(super) fn choices(mask: Mask) -> impl Iterator<Item = Mask> + Clone {
    let after = move |choice: &Mask| Some(choice.wrapping_sub(mask) & mask).filter(|&it| it != 0);
    core::iter::successors(after(&0), after)
}

/// The bits that the chosen `masks` have between them.
#[inline]
pub(super) fn union_of(masks: &[Mask; 9], chosen: Mask) -> Mask {
    select(masks, chosen).fold(0, |union, mask| union | mask)
}

/// Every choice among the masks that are not empty, with its union.
#[inline]
pub(super) fn unions(masks: [Mask; 9]) -> impl Iterator<Item = Subset> + Clone {
    // In rising order, a choice without its lowest member is the latest choice of that size.
    let mut by_size = [0; 16];
    choices(mask_where(&masks, |mask| mask != 0)).map(move |members| {
        let (size, lowest) = (count(members), select(&masks, members).next().unwrap_or(0));
        by_size[size % 16] = by_size[size.wrapping_sub(1) % 16] | lowest;
        Subset { members, union: by_size[size % 16] }
    })
}

/// Some of nine masks.
#[derive(Clone, Copy)]
pub(super) struct Subset {
    /// Which of the nine masks.
    pub(super) members: Mask,
    /// The bits that they have between them.
    pub(super) union: Mask,
}

/// Every [`Subset`] of `size` masks, up to seven and none of them empty, that have `size` bits between
/// them. They come in the order of their last members, then of their last but one, and so on.
pub(super) struct Subsets<'a> {
    masks: &'a [Mask; 9],
    size: usize,
    /// The masks that are small enough to be members.
    eligible: Mask,
    /// The next members to try. It counts up in binary through the bits of `eligible`.
    next: Mask,
    /// The unions of the highest members of `next`: of none, of one, and so on.
    unions: [Mask; 8],
}

impl<'a> Subsets<'a> {
    #[cfg_attr(not(target_os = "none"), inline)] // On a chip, each copy costs scarce flash.
    pub(super) fn new(masks: &'a [Mask; 9], size: usize) -> Self {
        let eligible = mask_where(masks, |mask| (1..=size).contains(&count(mask)));
        let next = if count(eligible) < size { 0 } else { lowest(eligible) };
        Self { masks, size, eligible, next, unions: [0; 8] }
    }
}

impl Iterator for Subsets<'_> {
    type Item = Subset;

    #[cfg_attr(not(target_os = "none"), inline)] // Likewise.
    fn next(&mut self) -> Option<Subset> {
        while self.next != 0 {
            let members = self.next;
            let len = count(members);
            let union =
                self.unions[len.wrapping_sub(1) % 8] | select(self.masks, members).next()?;
            self.unions[len % 8] = union;
            let (fits, complete) = (count(union) <= self.size, len == self.size);
            // Counting on by the lowest member skips every set that only adds to this one.
            let stride = if fits && !complete { 1 } else { lowest(members) };
            self.next = (members | !self.eligible).wrapping_add(stride) & self.eligible;
            if complete && count(union) == self.size {
                return Some(Subset { members, union });
            }
        }
        None
    }
}

/// The lowest bit that is set.
pub(super) const fn lowest(mask: Mask) -> Mask {
    mask & mask.wrapping_neg()
}

#[cfg(test)]
mod tests {
    use std::vec::Vec;

    use super::*;
    use crate::random::Random;

    #[test]
    fn subsets_are_those_that_trying_every_choice_finds() {
        let mut random = Random::new(1);
        let mut found = 0;
        for round in 0..2000 {
            let size = 2 + round % 4;
            let masks = [(); 9].map(|()| (random.below(64) & random.below(64)) as Mask * 8);
            let expected: Vec<Mask> = (0..512)
                .filter(|&members: &Mask| {
                    let chosen = || (0..9).filter(|i| members >> i & 1 == 1).map(|i| masks[i]);
                    chosen().count() == size
                        && chosen().all(|mask| mask != 0)
                        && chosen().fold(0, |a, b| a | b).count_ones() as usize == size
                })
                .collect();
            let actual: Vec<Mask> = Subsets::new(&masks, size).map(|set| set.members).collect();
            assert_eq!(actual, expected, "{size} of {masks:?}");
            found += actual.len();
        }
        assert!(found > 2000);
    }
}
