//! Help with a game in progress.
#![allow(clippy::inline_always, reason = "a table that `techniques` replaces must not be linked")]

use core::{fmt, iter::FusedIterator, task::Poll};

use super::{
    advice::Hint,
    deduction::Deduction,
    finding::Finding,
    player::{Answers, corrected, corrected_marks},
    repertoire::Repertoire,
    stepper::Stepper,
    technique::Techniques,
};
use crate::{
    board::{Board, PencilMarks},
    solve::{Puzzle, SolveError},
    vocabulary::{Candidates, Cell},
};

/// The [`Hint`]s that lead from a player's position to the solution.
///
/// Mistakes come first: wrong digits, then missing marks. Each hint takes it that the player has
/// acted on those before it, so nothing is deduced from a mistake. A solved game has no hints.
///
/// Made by [`Board::hints`] and [`Board::hints_for_marks`], or without solving by [`Puzzle::hints`]
/// and [`Puzzle::hints_for_marks`].
#[derive(Clone)]
#[must_use = "iterators are lazy"]
pub struct Hints {
    /// The solution, and the mistakes still to report.
    answers: Answers,
    /// The position, with the mistakes put right.
    stepper: Stepper,
}

impl Hints {
    /// Deduces only with `techniques`, and reveals a cell where none of them applies.
    ///
    /// Called on a new [`Puzzle::hints`] with a constant set of [singles](Techniques::SINGLES), it
    /// lets the linker drop the other searches.
    #[inline]
    pub const fn techniques(mut self, techniques: Techniques) -> Self {
        self.stepper.set_repertoire(Repertoire::of(techniques));
        self
    }

    /// Works towards what [`next`](Iterator::next) would give, and pauses when `fuel` runs out.
    ///
    /// A unit of fuel is at most 300,000 instructions on a Cortex-M0, and usually far fewer.
    ///
    /// ```
    /// use std::task::Poll;
    /// use sudokit::Generator;
    ///
    /// let puzzle = Generator::new(1).next().unwrap();
    /// let mut hints = puzzle.hints(&puzzle.board());
    /// let hint = loop {
    ///     match hints.step(1) {
    ///         Poll::Ready(hint) => break hint,
    ///         Poll::Pending => {} // Other work goes here.
    ///     }
    /// };
    /// assert_eq!(hint, puzzle.hints(&puzzle.board()).next());
    /// ```
    pub fn step(&mut self, fuel: u32) -> Poll<Option<Hint>> {
        for _ in 0..fuel {
            if let mistake @ Some(_) = self.answers.take_mistake() {
                return Poll::Ready(mistake);
            }
            let mut found = None;
            if self.stepper.advance(&mut found).is_ready() {
                return Poll::Ready(self.take(found.as_ref()));
            }
        }
        Poll::Pending
    }

    /// Acts on what the search found or, if that is nothing, reveals a cell.
    fn take(&mut self, found: Option<&Finding>) -> Option<Hint> {
        if let Some(finding) = found {
            self.stepper.apply(&finding.conclusion);
            return Some(Hint::Deduction(Deduction::new(*finding)));
        }
        let cell = self.stepper.grid().cell_to_reveal()?;
        let digit = self.answers.get(cell)?;
        self.stepper.grid_mut().fill(cell, digit);
        Some(Hint::Reveal { cell, digit })
    }

    /// Hints for a game whose givens and entries are `player`, and whose blanks have only the
    /// candidates that are `allowed`. Unlike in pencil marks, a blank with one candidate is open.
    #[inline]
    pub(crate) fn for_position(
        solution: &Board,
        player: &Board,
        allowed: impl Fn(Cell) -> Candidates,
    ) -> Self {
        in_own_frame(|| Self::for_board(&Board::EMPTY, solution, player, &allowed))
    }

    #[inline(always)]
    fn for_board(
        clues: &Board,
        solution: &Board,
        player: &Board,
        marks: &dyn Fn(Cell) -> Candidates,
    ) -> Self {
        Self {
            answers: Answers::new(solution, player, marks),
            stepper: Stepper::new(corrected(clues, solution, player, marks), Repertoire::STANDARD),
        }
    }

    #[inline(always)]
    fn for_marks(clues: &Board, solution: &Board, player: &PencilMarks) -> Self {
        Self {
            answers: Answers::for_marks(solution, player),
            stepper: Stepper::new(corrected_marks(clues, solution, player), Repertoire::STANDARD),
        }
    }
}

/// Keeps the copies that `make` leaves on the stack from staying there while the hints are used.
#[inline(never)]
fn in_own_frame(make: impl FnOnce() -> Hints) -> Hints {
    make()
}

impl Iterator for Hints {
    type Item = Hint;

    #[inline(never)] // Keeps its finding off the stack while `Board::hints` runs the solver.
    fn next(&mut self) -> Option<Hint> {
        if let mistake @ Some(_) = self.answers.take_mistake() {
            return mistake;
        }
        let mut found = None;
        self.stepper.search_into(&mut found);
        self.take(found.as_ref())
    }
}

impl FusedIterator for Hints {}

impl fmt::Debug for Hints {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let techniques = self.stepper.repertoire().techniques();
        f.debug_struct("Hints").field("techniques", &techniques).finish_non_exhaustive()
    }
}

impl Puzzle {
    /// As [`Board::hints`], but with no need to solve.
    #[inline(always)]
    pub fn hints(&self, player: &Board) -> Hints {
        Hints::for_board(&self.board(), &self.solution(), player, &|_| Candidates::all())
    }

    /// As [`Board::hints_for_marks`], but with no need to solve.
    #[inline(always)]
    pub fn hints_for_marks(&self, player: &PencilMarks) -> Hints {
        Hints::for_marks(&self.board(), &self.solution(), player)
    }
}

impl Board {
    /// Hints for a player of this puzzle who has got as far as `player`.
    ///
    /// The first is the one to show. A board cannot record that a candidate is gone, so for a
    /// player who keeps no marks, show every hint up to the first with a
    /// [placement](Hint::placement). The puzzle's clues count whether or not `player` repeats them,
    /// so `puzzle.hints(&puzzle)` is the whole path that [`grade`](Self::grade) rates.
    ///
    /// ```
    /// use sudokit::{Board, Cell, Digit};
    ///
    /// let puzzle = Board::parse(
    ///     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79",
    /// )?;
    /// let mut player = puzzle;
    /// player.set(Cell::R1C3, Digit::One);
    /// assert!(player.is_valid());
    ///
    /// let mut hints = puzzle.hints(&player)?.map(|hint| hint.to_string());
    /// assert_eq!(hints.next().unwrap(), "r1c3 is not 1: that digit is a mistake");
    /// assert_eq!(hints.next().unwrap(), "r1c6 is 8: it is the only place for 8 in box 2");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`solve_unique`](Self::solve_unique), if the puzzle has no solution or several.
    #[inline]
    pub fn hints(&self, player: &Self) -> Result<Hints, SolveError> {
        let solution = self.solve_unique()?;
        Ok(in_own_frame(|| Hints::for_board(self, &solution, player, &|_| Candidates::all())))
    }

    /// Hints for a player of this puzzle whose pencil marks are `player`.
    ///
    /// A cell that [counts as filled](PencilMarks) holds the player's digit. Marks that the clues
    /// rule out are ignored, so give every candidate to a cell in which the player has written
    /// nothing. Marks cannot tell an entry from a cell's last note, and so the hints end once every
    /// cell is down to one. A [`Game`](crate::Game) keeps the two apart.
    ///
    /// ```
    /// use sudokit::{Board, Cell, Digit, Hint, PencilMarks};
    ///
    /// let puzzle = Board::parse(
    ///     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79",
    /// )?;
    /// let mut marks = PencilMarks::from(&puzzle);
    /// marks.remove(Cell::R1C3, Digit::Four);
    /// let hint = puzzle.hints_for_marks(&marks)?.next();
    /// assert_eq!(hint, Some(Hint::MissingMark { cell: Cell::R1C3, digit: Digit::Four }));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`hints`](Self::hints).
    #[inline]
    pub fn hints_for_marks(&self, player: &PencilMarks) -> Result<Hints, SolveError> {
        let solution = self.solve_unique()?;
        Ok(in_own_frame(|| Hints::for_marks(self, &solution, player)))
    }
}
