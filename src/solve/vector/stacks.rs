//! A stack of boards for each lane of a batch.

use core::mem;

use super::rules::ALL_DIGITS;
use crate::{board::Board, table::table};

/// The lanes of the widest register.
pub(super) const MOST_LANES: usize = 32;

/// The cells of a board, rounded up to whole registers.
pub(super) const PADDED_CELLS: usize = 81_usize.next_multiple_of(MOST_LANES);

/// Each cell's candidates in row-major order, and then padding.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Sets(pub(super) [u16; PADDED_CELLS]);

impl Sets {
    /// Gives each blank every digit. The first passes remove those that clash.
    #[inline(always)]
    pub(super) fn load(&mut self, board: &Board) {
        for (set, &digit) in self.0.iter_mut().zip(board.as_digits()) {
            *set = if digit == 0 { ALL_DIGITS } else { (1_u32 << (digit % 32) >> 1) as u16 };
        }
    }

    /// Writes out a filled board.
    #[inline(always)]
    pub(super) fn write_digits(&self, board: &mut Board) {
        for (digit, &set) in board.as_digits_mut().iter_mut().zip(&self.0) {
            *digit = (set | set.wrapping_sub(1)).count_ones() as u8;
        }
    }
}

/// As many boards as a `u8` can name.
const SLOTS: usize = 256;

/// Each lane's stack has at least one board. The top is the one being narrowed, and those below it
/// are still to be tried.
///
/// The stacks are linked lists in one pool, so that a deep search can use what shallow ones do not.
pub(super) struct Stacks {
    pool: [Sets; SLOTS],
    /// The next slot in the same stack, or the next free one.
    below: [u8; SLOTS],
    tops: [u8; MOST_LANES],
    bottoms: [u8; MOST_LANES],
    /// For each lane, the number of boards below its top.
    depths: [u8; MOST_LANES],
    next_free: u8,
    free_slots: usize,
}

impl Stacks {
    /// Each of the first `lanes` starts with the slot of its own number.
    #[inline(always)]
    #[allow(clippy::large_stack_arrays, reason = "there is no heap, and the docs give the size")]
    pub(super) const fn new(lanes: usize) -> Self {
        let own_slots = const { table!(|lane| lane as u8) };
        Self {
            pool: [Sets([0; _]); _],
            below: const { table!(|slot| (slot + 1) as u8) },
            tops: own_slots,
            bottoms: own_slots,
            depths: [0; _],
            next_free: lanes as u8,
            free_slots: SLOTS - lanes,
        }
    }

    #[inline(always)]
    pub(super) fn top(&self, lane: usize) -> &Sets {
        &self.pool[usize::from(self.tops[lane % MOST_LANES])]
    }

    #[inline(always)]
    pub(super) fn top_mut(&mut self, lane: usize) -> &mut Sets {
        &mut self.pool[usize::from(self.tops[lane % MOST_LANES])]
    }

    #[inline(always)]
    pub(super) fn top_slot(&self, lane: usize) -> u8 {
        self.tops[lane % MOST_LANES]
    }

    #[inline(always)]
    pub(super) fn slot_mut(&mut self, slot: u8) -> &mut Sets {
        &mut self.pool[usize::from(slot)]
    }

    /// Keeps the top board for later, and gives it, if there is room. The new top holds anything.
    #[inline(always)]
    pub(super) fn push(&mut self, lane: usize) -> Option<&mut Sets> {
        self.free_slots = self.free_slots.checked_sub(1)?;
        let lane = lane % MOST_LANES;
        let (old, new) = (self.tops[lane], self.next_free);
        self.next_free = mem::replace(&mut self.below[usize::from(new)], old);
        self.tops[lane] = new;
        self.depths[lane] += 1;
        Some(&mut self.pool[usize::from(old)])
    }

    /// Drops the top board if there is another, and tells whether there was.
    #[inline(always)]
    pub(super) fn pop(&mut self, lane: usize) -> bool {
        let lane = lane % MOST_LANES;
        let Some(depth) = self.depths[lane].checked_sub(1) else { return false };
        let old = self.tops[lane];
        self.tops[lane] = mem::replace(&mut self.below[usize::from(old)], self.next_free);
        (self.next_free, self.depths[lane]) = (old, depth);
        self.free_slots += 1;
        true
    }

    /// Drops all but the top board.
    #[inline(always)]
    pub(super) fn clear(&mut self, lane: usize) {
        let lane = lane % MOST_LANES;
        let top = self.tops[lane];
        self.below[usize::from(self.bottoms[lane])] = self.next_free;
        self.next_free = self.below[usize::from(top)];
        self.bottoms[lane] = top;
        self.free_slots += usize::from(mem::take(&mut self.depths[lane]));
    }
}
