//! `Game`: moves and their history, hints, and saving.

#[path = "../support/mod.rs"]
mod support;

mod hints;
mod model;
mod moves;
mod saved_history;
mod saving;
mod slots;
mod text;

use sudokit::{Board, Game, Puzzle};

const CLASSIC: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

fn puzzle(line: &str) -> Puzzle {
    Puzzle::new(Board::parse(line).unwrap()).unwrap()
}

fn classic() -> Game {
    Game::new(puzzle(CLASSIC))
}

/// Gives the number of actions.
fn undo_all<const HISTORY: usize>(game: &mut Game<HISTORY>) -> usize {
    std::iter::from_fn(|| game.undo().then_some(())).count()
}

/// Puzzles that need every kind of hint, reveals among them.
fn rated_puzzles() -> impl Iterator<Item = Puzzle> {
    let lines = include_str!("../data/rated.txt").lines();
    lines.filter(|line| !line.starts_with('#')).map(|line| puzzle(&line[..81]))
}

/// A game whose next hint removes candidates.
fn before_a_removal(fill_notes: bool) -> Game {
    let found = rated_puzzles().find_map(|puzzle| {
        let mut game = Game::new(puzzle);
        if fill_notes {
            game.fill_notes();
        }
        loop {
            let hint = game.hint()?;
            if hint.placement().is_none() {
                return Some(game);
            }
            game.apply(&hint).unwrap();
        }
    });
    found.unwrap()
}
