//! Telling whether a batch's guesses deserve care.

/// Boards with many solutions seldom meet this many in a row.
const MANY_DEAD_ENDS: u32 = 6;

/// How the guesses in each lane have gone. Each field has a bit for each lane.
#[derive(Clone, Copy, Default)]
pub(super) struct Luck {
    guessed: u32,
    guessed_twice: u32,
    /// Has met a dead end since its last solution.
    failed: u32,
    /// Has met [`MANY_DEAD_ENDS`] since then.
    struggling: u32,
}

impl Luck {
    /// Many of the `busy` lanes guess without failing, as on boards with many solutions, and none
    /// has a hard board. Care is then likely to be wasted.
    #[inline(always)]
    pub(super) const fn is_good(self, busy: u32) -> bool {
        let lucky = self.guessed_twice & !self.failed;
        (self.struggling == 0) & (10 * lucky.count_ones() >= 3 * busy.count_ones())
    }

    #[inline(always)]
    pub(super) const fn note_guesses(&mut self, lanes: u32) {
        self.guessed_twice |= self.guessed & lanes;
        self.guessed |= lanes;
    }

    /// Notes that `lane` has met `dead_ends` in a row.
    #[inline(always)]
    pub(super) fn note_dead_end(&mut self, lane: usize, dead_ends: u32) {
        self.failed |= 1 << lane;
        self.struggling |= u32::from(dead_ends >= MANY_DEAD_ENDS) << lane;
    }

    #[inline(always)]
    pub(super) const fn note_solutions(&mut self, lanes: u32) {
        self.failed &= !lanes;
        self.struggling &= !lanes;
    }

    /// Forgets all but the `busy` lanes.
    #[inline(always)]
    pub(super) const fn retain(&mut self, busy: u32) {
        self.guessed &= busy;
        self.guessed_twice &= busy;
        self.failed &= busy;
        self.struggling &= busy;
    }
}
