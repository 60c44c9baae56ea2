//! The puzzles that differ from one by a single clue.

use super::{clinching::clinching_digits, with_clue};
use crate::{board::Board, solve::Puzzle, vocabulary::Cell};

impl Puzzle {
    /// Every other puzzle that is made by taking one clue out and putting one in, each once.
    ///
    /// The new clue may be another digit in the same cell. A neighbour may have another solution,
    /// and need not be minimal. They are found as the iterator is advanced, in order of the cell
    /// that is emptied, the cell that is filled, and its digit.
    ///
    /// ```
    /// use sudokit::Generator;
    ///
    /// let puzzle = Generator::new(1).next().expect("a plain generator never ends");
    /// let clues = puzzle.board().filled();
    /// for neighbour in puzzle.neighbours() {
    ///     assert_eq!(neighbour.board().filled().len(), clues.len());
    ///     assert!((neighbour.board().filled() - clues).len() <= 1);
    /// }
    /// assert!(puzzle.neighbours().any(|other| other.solution() != puzzle.solution()));
    /// ```
    #[must_use = "iterators are lazy"]
    pub fn neighbours(&self) -> impl Iterator<Item = Self> + Clone + use<> {
        let board = self.board();
        let boards = board.filled().iter().flat_map(move |clue| replacements(board, clue));
        boards
            .filter(move |other| *other != board)
            .filter_map(|other| Some(Self::with_solution(other, other.solve().ok()?)))
    }
}

/// The boards with one solution that are made by emptying `clue` and then filling any blank cell.
fn replacements(mut board: Board, clue: Cell) -> impl Iterator<Item = Board> + Clone {
    board.clear(clue);
    let clinching = clinching_digits(&board);
    Cell::ALL.iter().flat_map(move |&cell| {
        clinching.get(cell).digits().map(move |digit| with_clue(&board, cell, digit))
    })
}
