//! The layout for 128-bit instruction sets: 27 triads in four registers of eight lanes.
//!
//! Three registers, one for each `row`, have a lane for each of the first eight boxes. The fourth
//! holds the ninth box. Every rearrangement is planned at compile time from that mapping.

use super::{Axis, Register, Spill, Triads, three, triads::cell_index, unrolled, wide::Wide};
use crate::table::table;

/// A 128-bit register whose bytes can be rearranged.
pub(super) trait Swizzle: Register<Array = [u16; 8]> {
    /// `self` only proves that the instructions exist.
    fn load_bytes(self, bytes: &[u8; 16]) -> Self;

    /// The byte that each byte of `sources` names, or zero for one above 15.
    fn swizzle(self, sources: Self) -> Self;

    fn is_zero(self) -> bool;

    /// In every lane, the least value of any.
    fn least(self) -> Self;
}

/// What one input register gives to one output register.
#[derive(Clone, Copy)]
enum Share {
    Nothing,
    Everything,
    Bytes([u8; 16]),
}

/// For each output register, its share of each input.
struct Plan<const INPUTS: usize>([[Share; INPUTS]; 4]);

impl<const INPUTS: usize> Plan<INPUTS> {
    const EMPTY: Self = Self([[Share::Nothing; INPUTS]; 4]);

    /// Whether output byte `to` already gets something from `input`.
    const fn feeds(&self, input: usize, to: usize) -> bool {
        matches!(self.0[to / 16][input], Share::Bytes(sources) if sources[to % 16] < 16)
    }

    /// Sends input byte `from` to output byte `to`, both counted across registers.
    const fn route(&mut self, from: usize, to: usize) {
        let share = &mut self.0[to / 16][from / 16];
        let mut sources = if let Share::Bytes(sources) = *share { sources } else { [0x80; 16] };
        sources[to % 16] = (from % 16) as u8;
        let unchanged = u128::from_le_bytes(sources) == 0x0F0E_0D0C_0B0A_0908_0706_0504_0302_0100;
        *share = if unchanged { Share::Everything } else { Share::Bytes(sources) };
    }

    #[inline(always)]
    fn apply<R: Swizzle>(&self, inputs: [R; INPUTS]) -> Wide<R, 4> {
        let mut outputs = [inputs[0].splat(0); 4];
        unrolled!(for output in 0..4 {
            unrolled!(for input in 0..INPUTS {
                let (sum, register) = (outputs[output], inputs[input]);
                outputs[output] = match &self.0[output][input] {
                    Share::Nothing => sum,
                    Share::Everything => sum | register,
                    Share::Bytes(sources) => sum | register.swizzle(register.load_bytes(sources)),
                };
            });
        });
        Wide(outputs)
    }
}

const fn lane(triad: usize) -> usize {
    let (row, home_box) = (triad / 3 % 3, triad / 9 * 3 + triad % 3);
    if home_box < 8 { 8 * row + home_box } else { 24 + row }
}

/// The plans for one and for two steps along `axis`.
const fn rotations(axis: Axis) -> [Plan<4>; 2] {
    let mut plans = [Plan::EMPTY; 2];
    let mut index = 0;
    while index < 2 * 27 {
        let (steps, triad) = (index / 27 + 1, index % 27);
        let (from, to) = (2 * lane(axis.advance(triad, steps)), 2 * lane(triad));
        plans[steps - 1].route(from, to);
        plans[steps - 1].route(from + 1, to + 1);
        index += 1;
    }
    plans
}

/// The plan for [`Triads::others`], which takes fewer swizzles than two rotations. It gets each
/// register twice, for the lanes that need two lanes of one.
const fn both_rotations(axis: Axis) -> Plan<8> {
    let mut plan = Plan::EMPTY;
    let mut index = 0;
    while index < 2 * 27 {
        let (steps, triad) = (index / 27 + 1, index % 27);
        let (mut from, to) = (2 * lane(axis.advance(triad, steps)), 2 * lane(triad));
        if plan.feeds(from / 16, to) {
            from += 4 * 16;
        }
        plan.route(from, to);
        plan.route(from + 1, to + 1);
        index += 1;
    }
    plan
}

/// Where the six registers that cover a board begin. The last overlaps, to stay on the board.
const WINDOWS: [usize; 6] = [0, 16, 32, 48, 64, 65];

/// For each vector, the plan that puts a cell's digit in both bytes of its lane.
const DIGITS: [Plan<6>; 3] = three!(|vector| {
    let mut plan = Plan::EMPTY;
    let mut triad = 0;
    while triad < 27 {
        let cell = cell_index(vector, triad);
        let from = if cell < 80 { cell } else { 5 * 16 + 15 };
        plan.route(from, 2 * lane(triad));
        plan.route(from, 2 * lane(triad) + 1);
        triad += 1;
    }
    plan
});

/// All ones in the lanes of the fourth register that hold no triad.
const PADDING: [u16; 8] = [0, 0, 0, !0, !0, !0, !0, !0];

impl<R: Swizzle> Triads for Wide<R, 4> {
    type Register = R;

    const REGISTERS: usize = 4;

    const LANE: [u8; 27] = table!(|triad| lane(triad) as u8);

    #[inline(always)]
    fn register(self, index: usize) -> R {
        self.0[index]
    }

    #[inline(always)]
    fn set_register(&mut self, index: usize, register: R) {
        self.0[index] = register;
    }

    #[inline(always)]
    fn load(mut self, lanes: &Spill) -> Self {
        unrolled!(for index in 0..4 {
            self.0[index] = self.0[index].load(&lanes.as_chunks().0[index]);
        });
        self
    }

    #[inline(always)]
    fn spill(self) -> Spill {
        let mut lanes = [0; 48];
        unrolled!(for index in 0..4 {
            lanes.as_chunks_mut().0[index] = self.0[index].to_array();
        });
        lanes
    }

    #[inline(always)]
    fn rotate(self, axis: Axis, steps: usize) -> Self {
        let plans = match axis {
            Axis::Band => &const { rotations(Axis::Band) },
            Axis::Row => &const { rotations(Axis::Row) },
            Axis::Stack => &const { rotations(Axis::Stack) },
        };
        plans[steps - 1].apply(self.0)
    }

    #[inline(always)]
    fn others(self, axis: Axis) -> Self {
        let plan = match axis {
            Axis::Band => &const { both_rotations(Axis::Band) },
            Axis::Row => &const { both_rotations(Axis::Row) },
            Axis::Stack => &const { both_rotations(Axis::Stack) },
        };
        let Self([a, b, c, ninth]) = self;
        plan.apply([a, b, c, ninth, a, b, c, ninth])
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        let Self([a, b, c, ninth]) = self;
        (a | b | c | ninth.without(a.load(&PADDING))).is_zero()
    }

    #[inline(always)]
    fn has_zero(self) -> bool {
        let Self([a, b, c, ninth]) = self;
        !a.splat(u16::MAX).unless(a.min(b).min(c.min(ninth | a.load(&PADDING)))).is_zero()
    }

    #[inline(always)]
    fn least(self) -> Self {
        let Self([a, b, c, ninth]) = self;
        Self([a.min(b).min(c.min(ninth)).least(); 4])
    }

    #[inline(always)]
    fn load_digits(mut self, digits: &[u8; 81]) -> [Self; 3] {
        const BITS: [u8; 16] = [0, 1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0];
        let proof = self.0[0];
        let mut windows = [proof; 6];
        unrolled!(for index in 0..6 {
            windows[index] = proof.load_bytes(&digits[WINDOWS[index]..].as_chunks().0[0]);
        });
        three!(|vector| {
            let Wide(twice) = DIGITS[vector].apply(windows);
            // A lane's high byte looks up 8 less than the digit, so that only 9 sets a bit there.
            // Below 8 it wraps out of the table.
            unrolled!(for index in 0..4 {
                let sources = twice[index] + proof.splat(0xF8 << 8);
                self.0[index] = proof.load_bytes(&BITS).swizzle(sources);
            });
            self
        })
    }
}
