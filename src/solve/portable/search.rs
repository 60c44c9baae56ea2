//! Guessing and backtracking, in pieces of bounded size.

use super::grid::{DeadEnd, Grid, Spot};
use crate::{Board, solve::Start};

/// Dead ends after which the search starts to follow its last conflict.
const PATIENCE: u8 = 64;

/// What a piece of work came to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::solve) enum Progress {
    Pending,
    Solved,
    Exhausted,
}

#[derive(Clone, Copy)]
struct Guess(u16);

impl Guess {
    fn spot(self) -> Spot {
        Spot((self.0 >> 9) as u8)
    }

    fn digit(self) -> usize {
        self.0.trailing_zeros() as usize
    }

    fn next(self) -> Option<Self> {
        let rest = self.0 & self.0.wrapping_sub(1);
        (rest & 0x1FF != 0).then_some(Self(rest))
    }
}

/// A depth-first search that keeps the grids from before its latest `SNAPSHOTS` guesses.
#[derive(Clone)]
pub(in crate::solve) struct Search<const SNAPSHOTS: usize> {
    grid: Grid,
    alive: bool,
    root: Grid,
    guesses: [Guess; 81],
    depth: usize,
    snapshots: [Grid; SNAPSHOTS],
    newest: usize,
    kept: usize,
    dead_ends: u8,
    conflict: Option<Spot>,
}

impl<const SNAPSHOTS: usize> Search<SNAPSHOTS> {
    pub(in crate::solve) const EXHAUSTED: Self = Self {
        grid: Grid::BLANK,
        alive: false,
        root: Grid::BLANK,
        guesses: [Guess(0); 81],
        depth: 0,
        snapshots: [Grid::BLANK; SNAPSHOTS],
        newest: 0,
        kept: 0,
        dead_ends: 0,
        conflict: None,
    };

    pub(in crate::solve) fn load(&mut self, start: Start<'_>) {
        self.grid.load(start);
        (self.alive, self.depth, self.kept) = (true, 0, 0);
        (self.dead_ends, self.conflict) = (0, None);
    }

    pub(in crate::solve) fn write_solution(&self, board: &mut Board) {
        self.grid.write(board);
    }

    pub(in crate::solve) fn advance(&mut self) -> Progress {
        if !self.alive {
            return self.backtrack();
        }
        if !self.grid.is_settled() {
            if let Err(DeadEnd) = self.grid.narrow() {
                self.alive = false;
                if self.dead_ends < PATIENCE {
                    self.dead_ends += 1;
                } else {
                    self.conflict = self.guesses.get(self.depth.wrapping_sub(1)).map(|g| g.spot());
                }
            }
            return Progress::Pending;
        }
        self.conflict = self.conflict.filter(|&spot| self.grid.is_open(spot));
        let Some(spot) = self.conflict.or_else(|| self.grid.best_guess()) else {
            (self.alive, self.dead_ends) = (false, 0);
            return Progress::Solved;
        };
        self.guess(spot);
        Progress::Pending
    }

    fn guess(&mut self, spot: Spot) {
        if self.depth == 0 {
            self.root = self.grid;
        } else {
            self.newest = (self.newest + 1) % SNAPSHOTS;
            self.kept = SNAPSHOTS.min(self.kept + 1);
            self.snapshots[self.newest] = self.grid;
        }
        let guess = Guess(u16::from(spot.0) << 9 | self.grid.candidates(spot));
        if let Some(slot) = self.guesses.get_mut(self.depth) {
            *slot = guess;
            self.depth += 1;
        }
        self.grid.place(spot, guess.digit());
    }

    fn backtrack(&mut self) -> Progress {
        let guess = loop {
            let Some(top) = self.guesses.get_mut(self.depth.wrapping_sub(1)) else {
                return Progress::Exhausted;
            };
            if let Some(next) = top.next() {
                *top = next;
                break next;
            }
            self.depth -= 1;
        };
        if self.kept == 0 {
            self.grid = self.root;
            for guess in self.guesses.iter().take(self.depth) {
                self.grid.place(guess.spot(), guess.digit());
            }
        } else {
            self.grid = self.snapshots[self.newest % SNAPSHOTS];
            self.grid.place(guess.spot(), guess.digit());
            if guess.next().is_none() {
                self.newest = (self.newest + SNAPSHOTS - 1) % SNAPSHOTS;
                self.kept -= 1;
            }
        }
        self.alive = true;
        Progress::Pending
    }
}
