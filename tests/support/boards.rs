//! An endless, seeded supply of boards, built without the library or any other crate.

use super::reference::{self, Digits};

/// Sparse, ordinary and nearly full boards, half of them with a mistyped cell.
pub struct Boards {
    state: u64,
    grid: Digits,
}

impl Boards {
    pub fn new(seed: u64) -> Self {
        Self { state: seed, grid: reference::solutions(&[0; 81], 1)[0] }
    }

    /// From the high bits of a linear congruential generator.
    pub fn below(&mut self, bound: usize) -> usize {
        self.state = self.state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (self.state >> 33) as usize % bound
    }

    /// The next grid of a random walk, each step of which swaps digits along a cycle between two
    /// rows of a band, and transposes.
    pub fn solved(&mut self) -> Digits {
        for _ in 0..8 {
            let (band, row, mut column) = (self.below(3), self.below(3), self.below(9));
            let (upper, lower) = (27 * band + 9 * row, 27 * band + 9 * ((row + 1) % 3));
            let old = self.grid;
            while self.grid[upper + column] == old[upper + column] {
                self.grid.swap(upper + column, lower + column);
                column = (0..9).find(|next| old[upper + next] == old[lower + column]).unwrap();
            }
            self.grid = std::array::from_fn(|cell| self.grid[cell % 9 * 9 + cell / 9]);
        }
        self.grid
    }
}

impl Iterator for Boards {
    type Item = Digits;

    fn next(&mut self) -> Option<Digits> {
        let clues = [8, 18, 24, 28, 32, 36, 50, 80][self.below(8)];
        let mut digits = self.solved().map(|digit| if self.below(81) < clues { digit } else { 0 });
        if self.below(2) == 0 {
            // Most slips clash, so try a few for one that is harder to spot.
            let cell = self.below(81);
            for _ in 0..4 {
                digits[cell] = 1 + self.below(9) as u8;
                if !reference::clashes(&digits, cell) {
                    break;
                }
            }
        }
        Some(digits)
    }
}
