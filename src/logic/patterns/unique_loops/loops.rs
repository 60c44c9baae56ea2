//! Finding sets of cells in which two digits could swap.

use crate::{
    logic::{grid::CandidateGrid, masks::is_single},
    vocabulary::{Candidates, Cell, CellSet, HouseSet},
};

/// A loop has two cells in each row that it touches.
const LONGEST: usize = 18;

/// The steps taken from one start before giving up, since contradictory marks can hold millions of
/// loops. Real puzzles take under 100.
const MOST_STEPS: u32 = 500;

/// Cells that share a pair of digits, two in every house that they touch.
#[derive(Clone, Copy)]
pub(super) struct Loop {
    pub(super) cells: CellSet,
    pub(super) pair: Candidates,
    /// The cells that have other candidates too.
    pub(super) exits: CellSet,
    /// Those other candidates.
    pub(super) extras: Candidates,
}

/// The loops with at most two exits or one extra digit, whose first cell with no extras is given.
///
/// Each cell of the path stands for one digit of the pair, its colour. The search takes a house
/// that has only one colour and tries each of its cells for the other, until there is no such
/// house.
pub(super) struct Loops<'a> {
    grid: &'a CandidateGrid,
    start: Cell,
    path: [(Cell, bool); LONGEST],
    len: usize,
    /// The cells off the path that have both digits.
    unused: CellSet,
    /// The houses that have each colour.
    coloured: [HouseSet; 2],
    /// The cell last taken off the path. Its successor comes later in row-major order.
    dropped: Option<Cell>,
    steps: u32,
}

impl<'a> Loops<'a> {
    /// The loops through `start`, which has two candidates.
    pub(super) fn new(grid: &'a CandidateGrid, start: Cell) -> Self {
        let (path, coloured) =
            ([(start, false); LONGEST], [HouseSet::around(start), HouseSet::EMPTY]);
        let pair = grid.candidates(start).digits();
        let unused = pair.fold(!CellSet::of(start), |cells, digit| cells & grid.cells_with(digit));
        Self { grid, start, path, len: 1, unused, coloured, dropped: None, steps: 0 }
    }

    fn cells(&self) -> impl Iterator<Item = Cell> {
        self.path.iter().take(self.len).map(|&(cell, _)| cell)
    }

    fn extras_of(&self, cell: Cell) -> Candidates {
        self.grid.candidates(cell) - self.grid.candidates(self.start)
    }

    /// The next cell and colour to try, or `None` at a dead end or the end of a loop.
    fn extension(&self) -> Option<(Cell, bool)> {
        let [first, second] = self.coloured;
        let house = ((first - second) | (second - first)).first()?;
        let colour = !second.contains(house);
        let cell = (self.unused & house.cells()).iter().find(|&cell| {
            Some(cell) > self.dropped
                && (HouseSet::around(cell) & self.coloured[usize::from(colour)]).is_empty()
                && self.admits(cell)
        })?;
        Some((cell, colour))
    }

    fn admits(&self, new: Cell) -> bool {
        let mut extras = self.extras_of(new);
        if extras.is_empty() {
            // An earlier cell with no extras has been a start itself.
            return new > self.start;
        }
        let mut exits = 1;
        for cell in self.cells() {
            exits += usize::from(!self.extras_of(cell).is_empty());
            extras |= self.extras_of(cell);
        }
        exits <= 2 || is_single(extras.bits())
    }

    fn current(&self) -> Loop {
        let pair = self.grid.candidates(self.start);
        let cells = self.cells().collect();
        let extras = self.cells().map(|cell| self.extras_of(cell)).collect();
        Loop { cells, pair, exits: self.grid.having(cells, extras), extras }
    }
}

impl Iterator for Loops<'_> {
    type Item = Loop;

    fn next(&mut self) -> Option<Loop> {
        while self.steps < MOST_STEPS {
            self.steps += 1;
            if let Some((cell, colour)) = self.extension() {
                *self.path.get_mut(self.len)? = (cell, colour);
                self.unused.remove(cell);
                self.coloured[usize::from(colour)] |= HouseSet::around(cell);
                (self.len, self.dropped) = (self.len + 1, None);
                if self.coloured[0] == self.coloured[1] {
                    return Some(self.current());
                }
            } else if self.len > 1 {
                let &(cell, colour) = self.path.get(self.len - 1)?;
                self.unused.insert(cell);
                let houses = &mut self.coloured[usize::from(colour)];
                *houses = *houses - HouseSet::around(cell);
                (self.len, self.dropped) = (self.len - 1, Some(cell));
            } else {
                break;
            }
        }
        None
    }
}
