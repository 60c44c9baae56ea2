//! Starting a game, and what a screen shows of it.

use sudokit::{Cell, Digit, Puzzle};

use crate::{
    pointer::{In, Out},
    state::{Game, Opaque},
    status::Status,
    values::flags,
};

#[repr(C)]
pub struct GameView {
    pub notes: [u16; 81],
    pub board: [u8; 81],
    pub givens: [u8; 81],
    pub conflicts: [u8; 81],
    pub wrong: [u8; 81],
    pub remaining: [u8; 9],
    pub can_undo: bool,
    pub can_redo: bool,
    pub is_won: bool,
}

impl GameView {
    fn new(game: &Game) -> Self {
        Self {
            notes: Cell::ALL.map(|cell| game.notes(cell).bits()),
            board: game.board().to_digits(),
            givens: Cell::ALL.map(|cell| game.is_given(cell).into()),
            conflicts: flags(game.conflicts()),
            wrong: flags(game.wrong_cells()),
            remaining: Digit::ALL.map(|digit| game.remaining(digit) as u8),
            can_undo: game.can_undo(),
            can_redo: game.can_redo(),
            is_won: game.is_won(),
        }
    }
}

#[unsafe(no_mangle)]
extern "C" fn sudokit_game_init(mut game: Out<Opaque<Game>>, puzzle: In<Opaque<Puzzle>>) -> Status {
    Status::of(|| {
        let puzzle = puzzle.get()?;
        game.slot()?.init_with(Game::idle);
        game.update(|it| it.start(puzzle))
    })
}

#[unsafe(no_mangle)]
extern "C" fn sudokit_game_puzzle(game: In<Opaque<Game>>, puzzle: Out<Opaque<Puzzle>>) -> Status {
    Status::of(|| {
        puzzle.slot()?.init(&game.get()?.puzzle());
        Ok(())
    })
}

#[unsafe(no_mangle)]
extern "C" fn sudokit_game_describe(game: In<Opaque<Game>>, view: Out<GameView>) -> Status {
    Status::of(|| {
        view.slot()?.write(GameView::new(game.get()?));
        Ok(())
    })
}

#[unsafe(no_mangle)]
extern "C" fn sudokit_game_corner_notes(game: In<Opaque<Game>>, notes: Out<[u16; 81]>) -> Status {
    Status::of(|| {
        let game = game.get()?;
        notes.slot()?.write(Cell::ALL.map(|cell| game.corner_notes(cell).bits()));
        Ok(())
    })
}
