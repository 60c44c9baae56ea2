//! Help with a game in progress.

use core::{fmt, iter::FusedIterator};

use super::{Deduction, Grid, Techniques, answers::Answers};
use crate::{
    board::{Board, PencilMarks},
    solve::SolveError,
    vocabulary::{Candidates, Cell, Digit},
};

/// What to tell a player. `Display` gives one English sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Hint {
    /// The player has a digit that is not the solution's, whether or not it clashes.
    WrongDigit {
        /// Where it is.
        cell: Cell,
        /// The player's digit.
        digit: Digit,
    },
    /// The player has rubbed out the mark that was the answer.
    MissingMark {
        /// Where it belongs.
        cell: Cell,
        /// The solution's digit.
        digit: Digit,
    },
    /// The easiest next step.
    Deduction(Deduction),
    /// No technique applies, so this digit is read from the solution.
    Reveal {
        /// The first of the open cells with the fewest candidates.
        cell: Cell,
        /// The solution's digit.
        digit: Digit,
    },
}

impl Hint {
    /// The cell that the hint fills and its digit, if it fills one.
    #[must_use]
    pub const fn placement(&self) -> Option<(Cell, Digit)> {
        match self {
            Self::WrongDigit { .. } | Self::MissingMark { .. } => None,
            Self::Deduction(deduction) => deduction.placement(),
            &Self::Reveal { cell, digit } => Some((cell, digit)),
        }
    }
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::WrongDigit { cell, digit } => {
                write!(f, "{cell} is not {digit}: that digit is a mistake")
            }
            Self::MissingMark { cell, digit } => {
                write!(f, "{cell} can still be {digit}: rubbing out that mark was a mistake")
            }
            Self::Deduction(deduction) => deduction.fmt(f),
            Self::Reveal { cell, digit } => {
                write!(f, "{cell} is {digit}: no technique applies, so this is from the solution")
            }
        }
    }
}

/// The [`Hint`]s that lead from a player's position to the solution.
///
/// Mistakes come first: wrong digits, then missing marks. Each hint takes it that the player has
/// acted on those before it, so nothing is deduced from a mistake. A solved game has no hints.
///
/// Made by [`Board::hints`] and [`Board::hints_for_marks`].
#[derive(Clone)]
#[must_use = "iterators are lazy"]
pub struct Hints {
    /// The solution, and the mistakes still to report.
    answers: Answers,
    /// The position, with the mistakes put right.
    grid: Grid,
    techniques: Techniques,
}

impl Hints {
    /// Deduces only with `techniques`, and reveals a cell where none of them applies.
    pub const fn techniques(mut self, techniques: Techniques) -> Self {
        self.techniques = techniques;
        self
    }

    #[inline(never)] // Its locals need not be on the stack while the solver runs.
    fn for_board(puzzle: &Board, solution: &Board, player: &Board) -> Self {
        let mut hints = Self::new(puzzle, solution);
        for (cell, digit) in player.iter() {
            match digit {
                Some(digit) if solution.get(cell) == Some(digit) => hints.grid.fill(cell, digit),
                Some(digit) => hints.answers.note_wrong_digit(cell, digit),
                None => {}
            }
        }
        hints
    }

    #[inline(never)]
    fn for_marks(puzzle: &Board, solution: &Board, player: &PencilMarks) -> Self {
        let mut hints = Self::new(puzzle, solution);
        let filled = player.to_board();
        for (cell, marked) in player.iter() {
            let answer = solution.get(cell).map_or(Candidates::empty(), Candidates::of);
            if !marked.contains(answer) {
                if let Some(digit) = filled.get(cell) {
                    hints.answers.note_wrong_digit(cell, digit);
                    continue;
                }
                hints.answers.note_missing_mark(cell);
            }
            hints.grid.narrow(cell, marked | answer);
        }
        hints.grid.close_filled();
        hints
    }

    /// The hints for a player who has done nothing yet.
    fn new(puzzle: &Board, solution: &Board) -> Self {
        let answers = Answers::new(solution);
        let mut hints = Self { answers, grid: Grid::OPEN, techniques: Techniques::all() };
        hints.grid.fill_all(puzzle);
        hints
    }

    fn reveal(&mut self) -> Option<Hint> {
        let choices = |cell: Cell| self.grid.candidates(cell).count();
        let open = Cell::ALL.iter().copied().filter(|&cell| choices(cell) > 0);
        let cell = open.min_by_key(|&cell| choices(cell))?;
        let digit = self.answers.get(cell)?;
        self.grid.fill(cell, digit);
        Some(Hint::Reveal { cell, digit })
    }
}

impl Iterator for Hints {
    type Item = Hint;

    fn next(&mut self) -> Option<Hint> {
        if let mistake @ Some(_) = self.answers.take_mistake() {
            return mistake;
        }
        let Some(finding) = &self.grid.find(self.techniques) else { return self.reveal() };
        let deduction = Deduction::new(finding, &self.grid);
        self.grid.apply(finding);
        Some(Hint::Deduction(deduction))
    }
}

impl FusedIterator for Hints {}

impl fmt::Debug for Hints {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Hints").field("techniques", &self.techniques).finish_non_exhaustive()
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
    pub fn hints(&self, player: &Self) -> Result<Hints, SolveError> {
        Ok(Hints::for_board(self, &self.solve_unique()?, player))
    }

    /// Hints for a player of this puzzle whose pencil marks are `player`.
    ///
    /// A cell that [counts as filled](PencilMarks) holds the player's digit. Marks that the clues
    /// rule out are ignored, so give every candidate to a cell in which the player has written
    /// nothing.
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
    pub fn hints_for_marks(&self, player: &PencilMarks) -> Result<Hints, SolveError> {
        Ok(Hints::for_marks(self, &self.solve_unique()?, player))
    }
}
