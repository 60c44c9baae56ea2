//! Making one puzzle, a bounded piece of work at a time.
//!
//! An attempt starts from a solved board, and takes clues out in a random order for as long as the
//! solution stays unique. If there is a goal, it then rates the puzzle. One that is too hard gets a
//! clue back where the rating stopped, and is rated again; one that is too easy is dropped.

use super::{Puzzle, Symmetry, clues::Clues, goal::Goal};
use crate::{Board, Cell, Rating, Solver, Step, Techniques, hint::Grid, random::Random};

/// How to find out whether a clue is needed. The answer is the same either way.
#[derive(Clone, Copy)]
pub(super) enum Pace {
    /// With the [`Solver`], one unit of its fuel at a time.
    Bounded,
    /// With the fastest backend, in one go.
    Fastest,
}

/// The next piece of work, or how the attempt ended.
#[derive(Clone, Copy)]
pub(super) enum Phase {
    Challenge(Trial),
    /// The solver is looking for a solution that differs in the cell on trial.
    Search(Trial),
    /// No more clues can go.
    Dug,
    /// The rating has got as far as the grid, where the `untried` techniques may still apply.
    Rate {
        hardest: Rating,
        untried: Techniques,
    },
    Kept,
    Dropped,
}

/// A clue that may be spare, and the position in the order of the orbit that it belongs to.
#[derive(Clone, Copy)]
pub(super) struct Trial {
    cell: Cell,
    position: u8,
}

#[derive(Clone)]
pub(super) struct Attempt {
    phase: Phase,
    symmetry: Symmetry,
    solution: Board,
    /// The order in which clues are taken out, and given back.
    order: [Cell; 81],
    clues: Clues,
    solver: Solver,
    /// How far the rating has got.
    grid: Grid,
}

impl Attempt {
    /// An attempt to [`start`](Self::start) where it lies: it is large to move on a small chip.
    pub(super) const UNSTARTED: Self = Self {
        phase: Phase::Dropped,
        symmetry: Symmetry::None,
        solution: Board::EMPTY,
        order: Cell::ALL,
        clues: Clues::NONE,
        solver: Solver::idle(),
        grid: Grid::OPEN,
    };

    pub(super) fn start(&mut self, solution: &Board, symmetry: Symmetry, random: &mut Random) {
        (self.solution, self.symmetry) = (*solution, symmetry);
        self.clues.give_all(solution);
        random.shuffle(&mut self.order);
        self.phase = self.next_orbit(0);
    }

    /// The puzzle of an attempt that was [kept](Phase::Kept).
    pub(super) fn puzzle(&self) -> Puzzle {
        Puzzle { board: self.clues.to_board(), solution: self.solution }
    }

    /// Does one piece of work.
    pub(super) fn advance(&mut self, goal: Option<&Goal>, pace: Pace) -> Phase {
        self.phase = match (self.phase, goal) {
            (Phase::Challenge(trial), _) => self.challenge(trial, pace),
            (Phase::Search(trial), _) => self.search(trial),
            (Phase::Dug, Some(goal)) => self.start_rating(goal),
            (Phase::Rate { hardest, untried }, Some(goal)) => self.rate(goal, hardest, untried),
            (Phase::Dug | Phase::Rate { .. }, None) => Phase::Kept,
            (ended @ (Phase::Kept | Phase::Dropped), _) => ended,
        };
        self.phase
    }

    /// The first orbit from `position` on. Its lowest cell stands for it, so all are equally
    /// likely.
    fn next_orbit(&self, position: u8) -> Phase {
        let rest = self.order.get(position.into()..).unwrap_or_default();
        let is_lowest = |cell: Cell| self.symmetry.orbit(cell).all(|other| other >= cell);
        let next = rest.iter().zip(position..).find(|&(&cell, _)| is_lowest(cell));
        next.map_or(Phase::Dug, |(&cell, position)| Phase::Challenge(Trial { cell, position }))
    }

    fn challenge(&mut self, trial: Trial, pace: Pace) -> Phase {
        let is_needed = match (self.clues.challenge(trial.cell), pace) {
            (None, _) => false,
            (Some(rivals), Pace::Fastest) => rivals.count_solutions(1) > 0,
            (Some(rivals), Pace::Bounded) => {
                self.solver.load_marks(rivals);
                return Phase::Search(trial);
            }
        };
        self.settle(trial, is_needed)
    }

    fn search(&mut self, trial: Trial) -> Phase {
        match self.solver.step(1) {
            Step::Solved(_) => self.settle(trial, true),
            Step::Exhausted => self.settle(trial, false),
            Step::Pending => Phase::Search(trial),
        }
    }

    /// Acts on a trial. An orbit goes only if each of its clues can in turn.
    fn settle(&mut self, Trial { cell, position }: Trial, is_needed: bool) -> Phase {
        if is_needed {
            self.give_orbit(cell);
        } else {
            self.clues.blank(cell);
            let cell = self.symmetry.image(cell);
            if self.order.get(usize::from(position)) != Some(&cell) {
                return Phase::Challenge(Trial { cell, position });
            }
        }
        self.next_orbit(position + 1)
    }

    fn give_orbit(&mut self, cell: Cell) {
        self.symmetry.orbit(cell).for_each(|cell| self.clues.give(cell, &self.solution));
    }

    fn start_rating(&mut self, goal: &Goal) -> Phase {
        self.grid = Grid::OPEN;
        self.grid.fill_all(&self.clues.to_board());
        Phase::Rate { hardest: Rating::default(), untried: goal.techniques }
    }

    /// Runs one search for the next step towards the solution.
    fn rate(&mut self, goal: &Goal, hardest: Rating, untried: Techniques) -> Phase {
        if untried.is_empty() || self.grid.is_full() {
            return self.judge(goal, hardest);
        }
        let techniques = untried.searched_first();
        match &self.grid.find(techniques) {
            None => Phase::Rate { hardest, untried: untried - techniques },
            Some(finding) if finding.rating > goal.ceiling => self.judge(goal, hardest),
            Some(finding) => {
                self.grid.apply(finding);
                Phase::Rate { hardest: hardest.max(finding.rating), untried: goal.techniques }
            }
        }
    }

    /// Decides on a puzzle that the steps within the goal's ceiling can take no further.
    fn judge(&mut self, goal: &Goal, hardest: Rating) -> Phase {
        match (self.order.iter().find(|&&cell| self.grid.is_open(cell)), goal.floor) {
            (None, Some(floor)) if hardest >= floor => Phase::Kept,
            (None, _) => Phase::Dropped,
            (Some(_), None) => Phase::Kept,
            (Some(&unreached), Some(_)) => {
                self.give_orbit(unreached);
                Phase::Dug
            }
        }
    }
}
