//! Playing a game, and saving it.

use sudokit::{Cell, Digit, Hint, Hints, MoveError, Puzzle};

use crate::{
    buffer,
    pointer::{In, Out},
    state::{Game, Opaque},
    status::Status,
    values::{self, flags},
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

fn play(
    action: impl FnOnce(&mut Game, Cell, Digit) -> Result<(), MoveError>,
    mut game: Out<Opaque<Game>>,
    cell: u8,
    digit: u8,
) -> Status {
    Status::of(|| {
        let (cell, digit) = (values::cell(cell)?, values::digit(digit)?);
        Ok(game.update(|it| action(it, cell, digit))??)
    })
}

#[unsafe(no_mangle)]
extern "C" fn sudokit_game_init(game: Out<Opaque<Game>>, puzzle: In<Opaque<Puzzle>>) -> Status {
    Status::of(|| {
        game.slot()?.init(sudokit::Game::new(*puzzle.get()?).with_history());
        Ok(())
    })
}

#[unsafe(no_mangle)]
extern "C" fn sudokit_game_puzzle(game: In<Opaque<Game>>, puzzle: Out<Opaque<Puzzle>>) -> Status {
    Status::of(|| {
        puzzle.slot()?.init(game.get()?.puzzle());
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
extern "C" fn sudokit_game_enter(game: Out<Opaque<Game>>, cell: u8, digit: u8) -> Status {
    play(Game::enter, game, cell, digit)
}

#[unsafe(no_mangle)]
extern "C" fn sudokit_game_erase(mut game: Out<Opaque<Game>>, cell: u8) -> Status {
    Status::of(|| game.update(|it| Ok(it.erase(values::cell(cell)?)?))?)
}

#[unsafe(no_mangle)]
extern "C" fn sudokit_game_add_note(game: Out<Opaque<Game>>, cell: u8, digit: u8) -> Status {
    play(Game::add_note, game, cell, digit)
}

#[unsafe(no_mangle)]
extern "C" fn sudokit_game_remove_note(game: Out<Opaque<Game>>, cell: u8, digit: u8) -> Status {
    play(Game::remove_note, game, cell, digit)
}

#[unsafe(no_mangle)]
extern "C" fn sudokit_game_toggle_note(game: Out<Opaque<Game>>, cell: u8, digit: u8) -> Status {
    play(Game::toggle_note, game, cell, digit)
}

#[unsafe(no_mangle)]
extern "C" fn sudokit_game_fill_notes(mut game: Out<Opaque<Game>>) -> Status {
    Status::of(|| game.update(Game::fill_notes))
}

#[unsafe(no_mangle)]
extern "C" fn sudokit_game_restart(mut game: Out<Opaque<Game>>) -> Status {
    Status::of(|| game.update(Game::restart))
}

#[unsafe(no_mangle)]
extern "C" fn sudokit_game_undo(mut game: Out<Opaque<Game>>) -> Status {
    Status::of(|| game.update(Game::undo)?.then_some(()).ok_or(Status::Exhausted))
}

#[unsafe(no_mangle)]
extern "C" fn sudokit_game_redo(mut game: Out<Opaque<Game>>) -> Status {
    Status::of(|| game.update(Game::redo)?.then_some(()).ok_or(Status::Exhausted))
}

#[unsafe(no_mangle)]
extern "C" fn sudokit_game_hint(game: In<Opaque<Game>>, hint: Out<Opaque<Hint>>) -> Status {
    Status::of(|| {
        hint.slot()?.init(game.get()?.hint().ok_or(Status::Exhausted)?);
        Ok(())
    })
}

#[unsafe(no_mangle)]
extern "C" fn sudokit_game_hints(game: In<Opaque<Game>>, hints: Out<Opaque<Hints>>) -> Status {
    Status::of(|| {
        hints.slot()?.init(game.get()?.hints());
        Ok(())
    })
}

#[unsafe(no_mangle)]
extern "C" fn sudokit_game_apply(mut game: Out<Opaque<Game>>, hint: In<Opaque<Hint>>) -> Status {
    Status::of(|| game.update(|it| Ok(it.apply(hint.get()?)?))?)
}

#[unsafe(no_mangle)]
unsafe extern "C" fn sudokit_game_pack(
    game: In<Opaque<Game>>,
    bytes: Out<u8>,
    capacity: usize,
) -> Status {
    // SAFETY: the header asks for room for `capacity` bytes.
    Status::of(|| unsafe { buffer::write_bytes(&game.get()?.to_packed(), bytes, capacity) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn sudokit_game_unpack(
    bytes: In<u8>,
    length: usize,
    game: Out<Opaque<Game>>,
) -> Status {
    Status::of(|| {
        let game = game.slot()?;
        // A game of an earlier version is shorter.
        let count = length.min(sudokit::Game::PACKED_LEN);
        // SAFETY: the header asks for `length` bytes, which are read before the game is written.
        let packed = unsafe { buffer::first_bytes(count, bytes, length)? };
        let mut loaded = Game::idle();
        loaded.load(packed)?;
        game.init(loaded);
        Ok(())
    })
}
