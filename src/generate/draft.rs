//! The first draft of a puzzle: a random solved board, dug down to the clues that it needs.

use core::task::Poll;

use super::{
    clues::Clues,
    pace::{Pace, SearchForAny},
};
use crate::{
    board::{Board, UsedDigits},
    equivalence::Transform,
    random::Random,
    solve::Puzzle,
    vocabulary::{Candidates, Cell, CellSet, Digit, Symmetry},
};

/// The moves that filling a board may take. Starting afresh is quicker than backing up a long way,
/// and keeps the draw closer to uniform.
const MOST_MOVES: usize = 200;

/// A random solved board, or `None` if this try ran out of moves.
///
/// The solver cannot do this, since the solution that it finds first differs between backends.
pub(super) fn draw_solution(random: &mut Random) -> Option<Board> {
    let solution = fill(random)?;
    // Filling from the top favours some arrangements in the first rows. A random transform moves
    // those rows anywhere.
    Some(solution.transformed(&Transform::from_seed(draw_seed(random))))
}

/// A seed for a [`Transform`].
pub(super) fn draw_seed(random: &mut Random) -> u64 {
    u64::from_le_bytes([(); 8].map(|()| random.below(256) as u8))
}

/// Gives each cell in turn a random digit that fits, and goes back a cell where none does.
fn fill(random: &mut Random) -> Option<Board> {
    let mut board = Board::EMPTY;
    let mut used = UsedDigits::NONE;
    let mut tried = [Candidates::empty(); 81];
    let mut index = 0;
    for _ in 0..MOST_MOVES {
        let Some(cell) = Cell::from_index(index) else { return Some(board) };
        if let Some(old) = board.get(cell) {
            used.set(cell, old, false);
        }
        if let Some(digit) = random.pick((used.left_for(cell) - tried[cell.index()]).digits()) {
            board.set(cell, digit);
            used.set(cell, digit, true);
            tried[cell.index()] |= digit.into();
            index += 1;
        } else {
            board.clear(cell);
            tried[cell.index()] = Candidates::empty();
            index = index.checked_sub(1)?;
        }
    }
    None
}

/// A solved board, and those of its cells that are clues.
#[derive(Clone)]
pub(super) struct Draft {
    /// While a change leaves the clues with several solutions, this is the last that was known.
    pub(super) solution: Board,
    pub(super) clues: Clues,
    pub(super) symmetry: Symmetry,
}

impl Draft {
    pub(super) const BLANK: Self =
        Self { solution: Board::EMPTY, clues: Clues::NONE, symmetry: Symmetry::None };

    /// Makes clues of the orbit of `cell`: it and its images under the symmetry.
    pub(super) fn give_orbit(&mut self, cell: Cell) {
        for cell in self.symmetry.orbit(cell) {
            if let Some(digit) = self.solution.get(cell) {
                self.clues.give(cell, digit);
            }
        }
    }

    /// The cells in which the solution has one of `digits`.
    pub(super) fn cells_holding(&self, digits: Candidates) -> CellSet {
        let holds_one = |&cell: &Cell| self.solution.get(cell).is_some_and(|it| digits.has(it));
        Cell::ALL.into_iter().filter(holds_one).collect()
    }

    pub(super) const fn to_puzzle(&self) -> Puzzle {
        Puzzle::with_solution(self.clues.board, self.solution)
    }
}

/// Every cell, in the random order in which clues are taken out and given back.
pub(super) type Sequence = [Cell; 81];

/// Tries each orbit of clues once, in a [`Sequence`], and takes it out if the solution stays
/// unique.
#[derive(Clone)]
pub(super) struct Digger {
    /// The place in the sequence from which to look for the next orbit.
    position: usize,
    /// The cell at which the current orbit began.
    first: Cell,
    task: Task,
    search: SearchForAny,
}

#[derive(Clone, Copy)]
#[repr(u8)] // Keeps a new digger all zeros, so that firmware needs no copy of one in flash.
enum Task {
    NextOrbit,
    /// Take out the next clue of an orbit whose earlier clues can go.
    Take(Cell),
    /// Look for a solution without the clue that was just taken out.
    Solve(Cell, Digit),
}

impl Digger {
    pub(super) const START: Self =
        Self { position: 0, first: Cell::R1C1, task: Task::NextOrbit, search: SearchForAny::IDLE };

    /// Does one piece of work, or returns `false` if every orbit has been tried.
    pub(super) fn advance(&mut self, draft: &mut Draft, sequence: &Sequence, pace: Pace) -> bool {
        self.task = match self.task {
            Task::NextOrbit => match self.next_orbit(draft.symmetry, sequence) {
                Some(cell) => Task::Take(cell),
                None => return false,
            },
            Task::Take(cell) => match draft.clues.take(cell) {
                Some(digit) => Task::Solve(cell, digit),
                None => self.task_after(cell, draft.symmetry),
            },
            Task::Solve(cell, digit) => {
                match self.search.advance(&draft.clues.board, cell, digit, pace) {
                    Poll::Pending => self.task,
                    Poll::Ready(false) => self.task_after(cell, draft.symmetry),
                    Poll::Ready(true) => {
                        draft.give_orbit(cell);
                        Task::NextOrbit
                    }
                }
            }
        };
        true
    }

    /// What to do now that the clue in `cell` has gone.
    fn task_after(&self, cell: Cell, symmetry: Symmetry) -> Task {
        match symmetry.image(cell) {
            next if next == self.first => Task::NextOrbit,
            next => Task::Take(next),
        }
    }

    /// An orbit's turn comes at its lowest cell. If any cell would do, large orbits would tend to
    /// be tried before small ones.
    fn next_orbit(&mut self, symmetry: Symmetry, sequence: &Sequence) -> Option<Cell> {
        loop {
            let &cell = sequence.get(self.position)?;
            self.position += 1;
            if symmetry.orbit(cell).all(|other| other >= cell) {
                self.first = cell;
                return Some(cell);
            }
        }
    }
}
