//! A quick guess at how hard a puzzle is.
//!
//! The hardest techniques assume a candidate, and follow it to a contradiction. So this sweeps the
//! wrong candidates a few times, following each further every time, and removes those that it
//! refutes. The *resistance* is the number left after each sweep, added up. It is 0 for nine minimal
//! puzzles in ten, about 240 at a rating of 9.0, and about 900 at 10.0.

use core::{ops::Range, task::Poll};

use super::{
    draft::Draft,
    places::{Candidate, Depth, Places, Round},
};

/// How far each sweep follows an assumption.
const SWEEPS: [Depth; 6] =
    [Depth::plain(4), Depth::plain(6), Depth::plain(9), Depth::FULL, Depth::FULL, Depth::FULL];

/// A measuring of resistance, and how far it has got.
#[derive(Clone)]
pub(super) struct Gauge {
    places: Places,
    /// The candidates that this sweep need not test.
    survivors: Places,
    sweeps_begun: u8,
    /// This sweep's.
    depth: Depth,
    sum: u16,
}

impl Gauge {
    pub(super) const START: Self = Self {
        places: Places::ALL,
        survivors: Places::ALL,
        sweeps_begun: 0,
        depth: Depth::plain(0),
        sum: 0,
    };

    /// Does one piece of work on the same `draft`, which has one solution.
    ///
    /// Outside the range of `interest`, the result tells only on which side the resistance is.
    pub(super) fn advance(&mut self, draft: &Draft, interest: Range<u16>) -> Poll<u16> {
        if let Some(candidate) = self.places.first_outside(&self.survivors) {
            self.test(candidate);
            return Poll::Pending;
        }
        if self.sweeps_begun == 0 {
            self.places = Places::of(&draft.clues.board);
        }
        self.places.narrow(Depth { has_pairs: self.depth.has_pairs, ..Depth::FULL });
        let wrong = self.places.count().saturating_sub(81);
        if self.sweeps_begun > 0 {
            self.sum += wrong;
        }
        let most = self.sum + wrong * (SWEEPS.len() as u16 - u16::from(self.sweeps_begun));
        let is_in_doubt = wrong > 0 && most >= interest.start && self.sum < interest.end;
        let Some(&depth) = SWEEPS.get(usize::from(self.sweeps_begun)).filter(|_| is_in_doubt)
        else {
            return Poll::Ready(self.sum);
        };
        (self.survivors, self.depth) = (Places::of(&draft.solution), depth);
        self.sweeps_begun += 1;
        Poll::Pending
    }

    fn test(&mut self, candidate: Candidate) {
        let mut outcome = self.places;
        outcome.assume(candidate);
        if outcome.narrow(self.depth) == Round::Contradiction {
            self.places.remove(candidate);
        } else {
            // What a survivor forces is unlikely to get any further itself.
            self.survivors.add_solved(&outcome);
        }
    }
}
