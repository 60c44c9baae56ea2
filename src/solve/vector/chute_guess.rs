//! Choosing a guess in every lane of a batch at once.
//!
//! The guess is on a digit that has just two arrangements left in some chute. That needs no counting,
//! so one operation serves all nine digits. The best is one whose arrangement also settles the most
//! in the chutes that cross.

use super::{interleaved::InterleavedBoards, triad::Triad};
use crate::simd::{Lanes, Register, Triads, Wide, three};

// Each lane takes the chute with the least keys. Both have four bits of penalties at the top. Below
// those, one has the chute and the digit, and the other the triad's number, so they sort alike.
const PER_CHUTE: u16 = 1 << 9;
const PER_PENALTY: u16 = 1 << 12;
const NO_GUESS: u16 = u16::MAX;

/// For each lane, a digit and one of the two triads that it may take in some box.
pub(super) struct ChuteGuesses<R: Register> {
    digits: R::Array,
    triads: R::Array,
}

impl<R: Register> ChuteGuesses<R> {
    /// Unless `is_careful`, any digit with two arrangements will do.
    #[inline(always)]
    pub(super) fn new(boards: &InterleavedBoards<R>, is_careful: bool) -> Self {
        let [mut digits, mut triads] = [boards.zero().splat(NO_GUESS); 2];
        for index in 0..3 {
            let band = keys(boards, index, is_careful);
            let stack = keys(boards, 3 + index, is_careful);
            digits = digits.min(band[0]).min(stack[0]);
            triads = triads.min(band[1]).min(stack[1]);
        }
        Self { digits: digits.to_array(), triads: triads.to_array() }
    }

    /// The digit as a set, and the triad. `None` if no digit has two arrangements.
    #[inline(always)]
    pub(super) fn get(&self, lane: usize) -> Option<(u16, Triad)> {
        let lane = lane % R::WIDTH;
        let triad = Triad::from_number(self.triads.as_ref()[lane] % PER_PENALTY)?;
        Some((self.digits.as_ref()[lane] % PER_CHUTE, triad))
    }
}

/// The keys of the best guess in `chute`: one with its digit, and one with its triad.
#[inline(always)]
fn keys<R: Register>(boards: &InterleavedBoards<R>, chute: usize, is_careful: bool) -> [R; 2] {
    let lines = three!(|home| boards.possible(chute, home).0);
    let open = three!(|home| R::repeated(lines[home]));
    let in_every_line = R::union(three!(|home| in_all(lines[home])));
    // No box is open alone, so one of the first two is.
    let mut digits = (open[0] | open[1]).without(in_every_line);
    let mut key = digits.splat(NO_GUESS).unless(digits);
    if is_careful {
        let boxes = three!(|home| Crossing::new(boards, chute, home, open[home]));
        let (all, some) = (three!(|home| boxes[home].all), three!(|home| boxes[home].some));
        for (preferred, penalty) in
            [(R::repeated(all), 8), (R::union(all), 4), (in_all(some), 2), (R::repeated(some), 1)]
        {
            key = key | key.splat(penalty * PER_PENALTY).unless(digits & preferred);
            digits = digits.prefer(preferred);
        }
    }
    let digit = digits ^ digits.without_lowest();
    let in_first_box = digit & open[0];
    let in_first_line = (lines[0][0] & in_first_box) | (lines[1][0] & digit).unless(in_first_box);
    let triad = key.splat(chute as u16 * Triad::PER_CHUTE)
        + key.splat(Triad::PER_BOX).unless(in_first_box)
        + key.splat(1).unless(in_first_line);
    [key | key.splat(chute as u16 * PER_CHUTE) | digit, key | triad]
}

/// Of the digits that have two lines in a box, those whose line would decide about the crossing ones.
#[derive(Clone, Copy)]
struct Crossing<R> {
    /// Every crossing line belongs to just one of the two.
    all: R,
    /// Some crossing line does.
    some: R,
}

impl<R: Register> Crossing<R> {
    #[inline(always)]
    fn new(boards: &InterleavedBoards<R>, chute: usize, home: usize, open: R) -> Self {
        let (possible, [a, b, c]) = if chute < 3 {
            (boards.possible(3 + home, chute), Wide::transpose(boards.load_box(chute, home)))
        } else {
            (boards.possible(home, chute - 3), boards.load_box(home, chute - 3))
        };
        // Such a digit has at most two places in a crossing line.
        let once = a ^ b ^ c;
        Self {
            all: open.without(R::union(possible.without(once).0)),
            some: open & R::union(once.0),
        }
    }
}

#[inline(always)]
fn in_all<R: Lanes>([a, b, c]: [R; 3]) -> R {
    a & b & c
}
