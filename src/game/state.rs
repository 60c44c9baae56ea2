//! A game, and what a screen shows of it.

use core::{
    fmt,
    hash::{Hash, Hasher},
};

use super::{history::History, position::Position, square::Square};
use crate::{
    board::Board,
    solve::Puzzle,
    vocabulary::{Candidates, Cell, CellSet, Digit},
};

/// A puzzle being played: the player's digits and notes, with undo, hints and saving.
///
/// It is a plain value of at most 1 KiB, with no heap. The history holds `HISTORY` changes of six
/// bytes each, and forgets the oldest action to make room. Entering, erasing or noting a digit is
/// one change. Filling the notes, restarting and applying a hint take one for each cell whose notes
/// or digit they replace. Games are equal whatever their histories.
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
pub struct Game<const HISTORY: usize = 100> {
    pub(super) position: Position,
    pub(super) solution: Board,
    pub(super) history: History<HISTORY>,
}

impl Game {
    /// A game of `puzzle` that has not begun.
    #[must_use]
    pub fn new(puzzle: Puzzle) -> Self {
        let mut position = Position::EMPTY;
        for (cell, digit) in &puzzle.board() {
            *position.square_mut(cell) = digit.map_or(Square::BLANK, Square::given);
        }
        Self { position, solution: puzzle.solution(), history: History::new() }
    }
}

impl<const HISTORY: usize> Game<HISTORY> {
    /// The same position with an empty history of `LEN` changes, at most 65,535.
    ///
    /// ```
    /// use sudokit::{Game, Generator};
    ///
    /// let puzzle = Generator::new(1).next().unwrap();
    /// let game: Game<10> = Game::new(puzzle).with_history();
    /// assert!(size_of_val(&game) <= 512);
    /// ```
    #[must_use]
    pub fn with_history<const LEN: usize>(self) -> Game<LEN> {
        Game { position: self.position, solution: self.solution, history: History::new() }
    }

    /// The givens and their solution.
    #[must_use]
    pub fn puzzle(&self) -> Puzzle {
        Puzzle::with_solution(self.position.board_of(Square::is_given), self.solution)
    }

    /// The givens and the player's digits.
    #[must_use]
    pub fn board(&self) -> Board {
        self.position.board_of(|_| true)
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

    /// The notes to show in `cell`. A digit hides them until it is erased.
    #[must_use]
    pub fn notes(&self, cell: Cell) -> Candidates {
        self.position.notes(cell)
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
        let entered = self.position.squares.iter().filter(|square| square.digit() == Some(digit));
        9_usize.saturating_sub(entered.count())
    }

    /// Whether the board is the solution.
    #[must_use]
    pub fn is_won(&self) -> bool {
        Cell::ALL.iter().all(|&cell| self.is_right(cell))
    }

    fn is_right(&self, cell: Cell) -> bool {
        self.get(cell) == self.solution.get(cell)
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
