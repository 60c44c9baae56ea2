//! A game, and what a screen shows of it.

use core::{
    fmt,
    hash::{Hash, Hasher},
};

use super::{history::History, position::Position, square::Square};
use crate::{
    board::Board,
    solve::Puzzle,
    target::SMALL_PROCESSOR,
    vocabulary::{Candidates, Cell, CellSet, Digit},
};

const DEFAULT_HISTORY: usize = if SMALL_PROCESSOR { 100 } else { 2000 };

/// A puzzle being played: the player's digits and notes, with undo, hints and saving.
///
/// It is a plain value with no heap. The history holds `HISTORY` changes of five bytes each, and
/// forgets the oldest action to make room. By default that is 2,000 changes, in a game of 10.4 KiB,
/// and on a microcontroller 100, in 1.1 KiB. An action takes one change for each cell that it
/// rewrites, or at most two. Clearing a digit from its peers' notes takes none, unless a note was
/// written while a peer held that digit. Games are equal whatever their histories.
///
/// ```
/// use sudokit::{Board, Cell, Digit, Game, MoveError, Puzzle};
///
/// let mut game = Game::new(Puzzle::new(Board::parse(
///     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79",
/// )?)?);
/// assert_eq!(game.enter(Cell::R1C1, Digit::Two), Err(MoveError::Given(Cell::R1C1)));
///
/// game.fill_notes();
/// game.enter(Cell::R1C3, Digit::Four)?;
/// assert_eq!(game.notes(Cell::R2C2).to_string(), "27");
/// assert!(game.undo());
/// assert_eq!(game.notes(Cell::R2C2).to_string(), "247");
///
/// while let Some(hint) = game.hint() {
///     game.apply(&hint)?;
/// }
/// assert!(game.is_won());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Game<const HISTORY: usize = DEFAULT_HISTORY> {
    pub(super) position: Position,
    pub(super) history: History<HISTORY>,
}

impl Game {
    /// A game of `puzzle` that has not begun.
    #[must_use]
    pub fn new(puzzle: Puzzle) -> Self {
        let mut game = Self::blank();
        game.start(&puzzle);
        game
    }
}

impl<const HISTORY: usize> Game<HISTORY> {
    /// A game with every cell given, to [`start`](Self::start) or [`load`](Self::load) another in.
    ///
    /// It is `const`, so a game with any length of history can live in a `static`, and never be on
    /// the stack.
    ///
    /// ```
    /// use sudokit::{Game, Generator};
    ///
    /// let mut game = Game::<500>::idle();
    /// assert!(game.is_won());
    /// game.start(&Generator::new(1).next().unwrap());
    /// assert!(!game.is_won());
    /// ```
    #[must_use]
    pub const fn idle() -> Self {
        let mut game = Self::blank();
        let mut index = 0;
        while let Some(cell) = Cell::from_index(index) {
            // Each row is the first, shifted so that no column or box repeats a digit.
            let digit = Digit::ALL[(cell.column() + 3 * cell.row() + cell.row() / 3) % 9];
            game.position.set_square(cell, Square::given(digit).with_answer(Some(digit)));
            index += 1;
        }
        game
    }

    /// Not yet a game: it has no puzzle.
    pub(super) const fn blank() -> Self {
        Self { position: Position::EMPTY, history: History::new() }
    }

    /// Replaces this game, in place, with a new one of `puzzle`. The history starts empty.
    pub fn start(&mut self, puzzle: &Puzzle) {
        let (givens, solution) = (puzzle.board(), puzzle.solution());
        for &cell in &Cell::ALL {
            let square = givens.get(cell).map_or(Square::BLANK, Square::given);
            self.position.set_square(cell, square.with_answer(solution.get(cell)));
        }
        self.position.has_automatic_notes = false;
        self.history.clear();
    }

    /// The same position with an empty history of `LEN` changes, at most 65,535.
    ///
    /// ```
    /// use sudokit::{Game, Generator};
    ///
    /// let puzzle = Generator::new(1).next().unwrap();
    /// let game: Game<10> = Game::new(puzzle).with_history();
    /// assert!(size_of_val(&game) <= 720);
    /// ```
    #[must_use]
    pub fn with_history<const LEN: usize>(self) -> Game<LEN> {
        Game { position: self.position, history: History::new() }
    }

    /// The givens and their solution.
    #[must_use]
    pub fn puzzle(&self) -> Puzzle {
        let givens = self.position.board_of(|square| square.digit().filter(|_| square.is_given()));
        Puzzle::with_solution(givens, self.solution())
    }

    pub(super) fn solution(&self) -> Board {
        self.position.board_of(Square::answer)
    }

    /// The givens and the player's digits.
    #[must_use]
    pub fn board(&self) -> Board {
        self.position.board_of(Square::digit)
    }

    /// The digit in `cell`, whether given or entered.
    #[must_use]
    pub const fn get(&self, cell: Cell) -> Option<Digit> {
        self.position.square(cell).digit()
    }

    /// Whether `cell` holds one of the puzzle's own digits.
    #[must_use]
    pub const fn is_given(&self, cell: Cell) -> bool {
        self.position.square(cell).is_given()
    }

    /// The notes to show in the centre of `cell`. A digit hides them until it is erased.
    #[must_use]
    pub fn notes(&self, cell: Cell) -> Candidates {
        self.position.notes(cell)
    }

    /// The notes to show in the corners of `cell`. Hints ignore them, and a digit hides them until
    /// it is erased.
    #[must_use]
    pub fn corner_notes(&self, cell: Cell) -> Candidates {
        self.position.corner_notes(cell)
    }

    /// The cells whose digit a peer also holds, givens included.
    #[must_use]
    pub fn conflicts(&self) -> CellSet {
        self.board().conflicts()
    }

    /// The cells whose digit is not the solution's, whether or not it clashes.
    #[must_use]
    pub fn wrong_cells(&self) -> CellSet {
        let is_wrong = |&cell: &Cell| self.get(cell).is_some() && !self.is_right(cell);
        Cell::ALL.iter().copied().filter(is_wrong).collect()
    }

    /// How many more of `digit` the board needs. Wrong entries count, so this gives nothing away.
    #[must_use]
    pub fn remaining(&self, digit: Digit) -> usize {
        let entered = Cell::ALL.iter().filter(|&&cell| self.get(cell) == Some(digit));
        9_usize.saturating_sub(entered.count())
    }

    /// Whether the board is the solution.
    #[must_use]
    pub fn is_won(&self) -> bool {
        Cell::ALL.iter().all(|&cell| self.is_right(cell))
    }

    fn is_right(&self, cell: Cell) -> bool {
        let square = self.position.square(cell);
        square.digit() == square.answer()
    }
}

impl<const HISTORY: usize> PartialEq for Game<HISTORY> {
    fn eq(&self, other: &Self) -> bool {
        self.position == other.position
    }
}

impl<const HISTORY: usize> Eq for Game<HISTORY> {}

impl<const HISTORY: usize> Hash for Game<HISTORY> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.position.hash(state);
    }
}

impl<const HISTORY: usize> fmt::Debug for Game<HISTORY> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Game")
            .field("givens", &self.puzzle().board())
            .field("board", &self.board())
            .finish_non_exhaustive()
    }
}
