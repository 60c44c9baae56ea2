//! Searches of many boards at once: each has a lane of a [`Sheaf`] and a short stack of its own.

use core::iter;

use super::{
    grid::Grid,
    lane::Lane,
    sheaf::{Findings, Sheaf},
};
use crate::{
    board::Board,
    simd::{Kernel, Register, Triads, three},
    solve::{backend::Backend, batch::Report, start::Start},
};

/// The lanes of the widest register.
const MOST_LANES: usize = 32;

/// Counts each board's solutions up to `limit`, which is at least 1.
pub(in crate::solve) struct Batch<'a> {
    pub(in crate::solve) boards: &'a [Board],
    pub(in crate::solve) limit: u64,
    pub(in crate::solve) report: &'a mut dyn FnMut(Report<'_>),
    /// Searches the boards that do not suit a lane.
    pub(in crate::solve) fallback: Backend,
}

/// The lanes whose searches have ended, a bit each.
#[derive(Default)]
struct Ended {
    finished: u32,
    /// Too deep or too long for a lane, and to be searched again alone.
    outgrown: u32,
}

impl Kernel for Batch<'_> {
    type Output = ();

    #[inline(always)]
    #[allow(clippy::large_stack_arrays, reason = "there is no heap, and the size is documented")]
    fn run<V: Triads>(mut self, zero: V) {
        let all_lanes = u32::MAX >> (MOST_LANES - V::Register::WIDTH);
        let mut sheaf = Sheaf::new(zero.register(0));
        let mut lanes = [Lane::IDLE; MOST_LANES];
        let mut waiting = self.boards.iter().enumerate();
        let mut busy = 0_u32;
        loop {
            for (position, (index, board)) in bits(all_lanes & !busy).zip(&mut waiting) {
                let Grid(cells) = Grid::new(zero, Start::Board(board, None));
                sheaf.set_board(position, V::row_major(&three!(|k| cells[k].spill())));
                lanes[position].restart(index);
                busy |= 1 << position;
            }
            // A pass costs the same however few lanes are busy.
            if busy.count_ones() <= all_lanes.count_ones() / 4 {
                return self.search_alone(&lanes, busy);
            }
            let Ended { finished, outgrown } = self.advance(zero, &mut sheaf, &mut lanes, busy);
            for position in bits(finished) {
                let Lane { index, found, ref solution, .. } = lanes[position];
                (self.report)(Report { index, puzzle: &self.boards[index], found, solution });
            }
            if outgrown != 0 {
                self.search_alone(&lanes, outgrown);
            }
            busy &= !(finished | outgrown);
        }
    }
}

impl Batch<'_> {
    /// Makes a pass, and then guesses or backtracks in each `busy` lane that needs it.
    ///
    /// A loop for each kind of work leaves few branches to mispredict.
    #[inline(always)]
    fn advance<V: Triads>(
        &self,
        zero: V,
        sheaf: &mut Sheaf<V::Register>,
        lanes: &mut [Lane],
        busy: u32,
    ) -> Ended {
        let Findings { dead_ends, stalled, filled } = sheaf.pass();
        let (alive, mut retreating) = (busy & !dead_ends, busy & dead_ends);
        let mut ended = Ended::default();
        for position in bits(alive & (stalled | filled)) {
            ended.outgrown |= u32::from(!lanes[position].save(sheaf, position)) << position;
        }
        for position in bits(alive & stalled & !filled & !ended.outgrown) {
            lanes[position].guess(zero, sheaf, position);
        }
        for position in bits(alive & filled & !ended.outgrown) {
            lanes[position].take_solution(zero);
            let is_enough = lanes[position].found == self.limit;
            ended.finished |= u32::from(is_enough) << position;
            retreating |= u32::from(!is_enough) << position;
        }
        for position in bits(retreating) {
            if lanes[position].is_out_of_patience() {
                ended.outgrown |= 1 << position;
            } else if !lanes[position].backtrack(sheaf, position) {
                ended.finished |= 1 << position;
            }
        }
        ended
    }

    fn search_alone(&mut self, lanes: &[Lane], positions: u32) {
        for index in bits(positions).map(|position| lanes[position].index) {
            self.fallback.search_alone(index, &self.boards[index], self.limit, self.report);
        }
    }
}

/// The positions of the set bits, lowest first.
#[inline(always)]
fn bits(mut mask: u32) -> impl Iterator<Item = usize> {
    iter::from_fn(move || {
        let position = mask.trailing_zeros() as usize;
        mask &= mask.checked_sub(1)?;
        Some(position)
    })
}
