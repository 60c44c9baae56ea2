//! Searches of many boards at once: each has a lane of the [`InterleavedBoards`] and a short stack of its own.

use super::{
    board::VectorBoard,
    interleaved::{InterleavedBoards, LaneStates},
    lane::Lane,
};
use crate::{
    board::Board,
    simd::{BoardLanes, Kernel, Register},
    solve::{backend::Backend, batch::Report, start::Start},
    vocabulary::Bits,
};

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

    /// Fewer lanes can go deeper within the documented stack. Very hard puzzles seldom need more
    /// than ten guesses, but boards with many solutions do.
    #[inline(always)]
    fn run<V: BoardLanes>(self, zero: V) {
        if const { V::Register::WIDTH > 16 } {
            self.search::<V, 32, 11>(zero);
        } else {
            self.search::<V, 16, 15>(zero);
        }
    }
}

impl Batch<'_> {
    #[inline(always)]
    fn search<V: BoardLanes, const MOST_LANES: usize, const DEPTH: usize>(mut self, zero: V) {
        let all_lanes = u32::MAX >> (32 - V::Register::WIDTH);
        let mut interleaved = InterleavedBoards::new(zero.register());
        let mut lanes = [Lane::<DEPTH>::IDLE; MOST_LANES];
        let mut waiting = self.boards.iter().enumerate();
        let mut busy = 0_u32;
        loop {
            for (position, (index, board)) in Bits(all_lanes & !busy).zip(&mut waiting) {
                let stored = VectorBoard::new(zero, Start::Board(board, None)).store();
                interleaved.set_board(position, &stored.0, const { &V::PLACES });
                lanes[position].restart(index);
                busy |= 1 << position;
            }
            // A pass costs the same however few lanes are busy.
            if busy.count_ones() <= all_lanes.count_ones() / 4 {
                return self.search_alone(&lanes, busy);
            }
            let Ended { finished, outgrown } =
                self.advance(zero, &mut interleaved, &mut lanes, busy);
            for position in Bits(finished) {
                let Lane { index, found, ref solution, .. } = lanes[position];
                (self.report)(Report { index, puzzle: &self.boards[index], found, solution });
            }
            if outgrown != 0 {
                self.search_alone(&lanes, outgrown);
            }
            busy &= !(finished | outgrown);
        }
    }

    /// Makes a pass, and then guesses or backtracks in each `busy` lane that needs it.
    ///
    /// A loop for each kind of work leaves few branches to mispredict.
    #[inline(always)]
    fn advance<V: BoardLanes, const DEPTH: usize>(
        &self,
        zero: V,
        interleaved: &mut InterleavedBoards<V::Register>,
        lanes: &mut [Lane<DEPTH>],
        busy: u32,
    ) -> Ended {
        let LaneStates { dead_end, stuck, filled } = interleaved.pass();
        let (alive, mut retreating) = (busy & !dead_end, busy & dead_end);
        let mut ended = Ended::default();
        for position in Bits(alive & (stuck | filled)) {
            ended.outgrown |= u32::from(!lanes[position].save(interleaved, position)) << position;
        }
        for position in Bits(alive & stuck & !filled & !ended.outgrown) {
            lanes[position].guess(zero, interleaved, position);
        }
        for position in Bits(alive & filled & !ended.outgrown) {
            lanes[position].take_solution(zero);
            let is_enough = lanes[position].found == self.limit;
            ended.finished |= u32::from(is_enough) << position;
            retreating |= u32::from(!is_enough) << position;
        }
        for position in Bits(retreating) {
            if lanes[position].is_out_of_patience() {
                ended.outgrown |= 1 << position;
            } else if !lanes[position].backtrack(interleaved, position) {
                ended.finished |= 1 << position;
            }
        }
        ended
    }

    fn search_alone<const DEPTH: usize>(&mut self, lanes: &[Lane<DEPTH>], positions: u32) {
        for index in Bits(positions).map(|position| lanes[position].index) {
            self.fallback.search_alone(index, &self.boards[index], self.limit, self.report);
        }
    }
}
