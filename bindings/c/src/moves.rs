//! What a player does to a game, one move at a time or in a group.

use sudokit::{Candidates, Cell, Digit, Hint, MoveError};

use crate::{
    buffer,
    pointer::{AnyBytes, In, Out},
    state::{Game, Opaque},
    status::Status,
    values::{self, by_code},
};

#[derive(Clone, Copy, Debug)]
pub enum MoveKind {
    Enter,
    Erase,
    AddNote,
    RemoveNote,
    ToggleNote,
    SetNotes,
    ToggleCornerNote,
    FillNotes,
    ClearNotes,
}

impl MoveKind {
    /// Each at the position that is its code.
    pub const ALL: [Self; 9] = [
        Self::Enter,
        Self::Erase,
        Self::AddNote,
        Self::RemoveNote,
        Self::ToggleNote,
        Self::SetNotes,
        Self::ToggleCornerNote,
        Self::FillNotes,
        Self::ClearNotes,
    ];
}

/// A member of a group, which C may have filled in with anything.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Move {
    pub kind: u8,
    pub cell: u8,
    pub value: u16,
}

// SAFETY: it holds nothing but integers.
unsafe impl AnyBytes for Move {}

type DigitMove = fn(&mut Game, Cell, Digit) -> Result<(), MoveError>;

/// A [`Move`] whose fields are in range.
enum CheckedMove {
    Digit(DigitMove, Cell, Digit),
    Erase(Cell),
    SetNotes(Cell, Candidates),
    EveryCell(fn(&mut Game)),
}

impl Move {
    fn checked(self) -> Result<CheckedMove, Status> {
        let cell = values::cell(self.cell);
        let digit = u8::try_from(self.value).map_or(Err(Status::BadArgument), values::digit);
        Ok(match by_code(&MoveKind::ALL, self.kind)? {
            MoveKind::Enter => CheckedMove::Digit(Game::enter, cell?, digit?),
            MoveKind::Erase => CheckedMove::Erase(cell?),
            MoveKind::AddNote => CheckedMove::Digit(Game::add_note, cell?, digit?),
            MoveKind::RemoveNote => CheckedMove::Digit(Game::remove_note, cell?, digit?),
            MoveKind::ToggleNote => CheckedMove::Digit(Game::toggle_note, cell?, digit?),
            MoveKind::SetNotes => CheckedMove::SetNotes(cell?, values::digits(self.value)?),
            MoveKind::ToggleCornerNote => {
                CheckedMove::Digit(Game::toggle_corner_note, cell?, digit?)
            }
            MoveKind::FillNotes => CheckedMove::EveryCell(Game::fill_notes),
            MoveKind::ClearNotes => CheckedMove::EveryCell(Game::clear_notes),
        })
    }

    fn make(self, game: &mut Game) -> Result<(), Status> {
        match self.checked()? {
            CheckedMove::Digit(action, cell, digit) => action(game, cell, digit)?,
            CheckedMove::Erase(cell) => game.erase(cell)?,
            CheckedMove::SetNotes(cell, notes) => game.set_notes(cell, notes)?,
            CheckedMove::EveryCell(action) => action(game),
        }
        Ok(())
    }
}

fn play(action: DigitMove, mut game: Out<Opaque<Game>>, cell: u8, digit: u8) -> Status {
    Status::of(|| {
        let (cell, digit) = (values::cell(cell)?, values::digit(digit)?);
        Ok(game.update(|it| action(it, cell, digit))??)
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
extern "C" fn sudokit_game_toggle_corner_note(
    game: Out<Opaque<Game>>,
    cell: u8,
    digit: u8,
) -> Status {
    play(Game::toggle_corner_note, game, cell, digit)
}

#[unsafe(no_mangle)]
extern "C" fn sudokit_game_set_notes(mut game: Out<Opaque<Game>>, cell: u8, digits: u16) -> Status {
    Status::of(|| {
        let (cell, digits) = (values::cell(cell)?, values::digits(digits)?);
        Ok(game.update(|it| it.set_notes(cell, digits))??)
    })
}

#[unsafe(no_mangle)]
extern "C" fn sudokit_game_fill_notes(mut game: Out<Opaque<Game>>) -> Status {
    Status::of(|| game.update(Game::fill_notes))
}

#[unsafe(no_mangle)]
extern "C" fn sudokit_game_clear_notes(mut game: Out<Opaque<Game>>) -> Status {
    Status::of(|| game.update(Game::clear_notes))
}

#[unsafe(no_mangle)]
extern "C" fn sudokit_game_restart(mut game: Out<Opaque<Game>>) -> Status {
    Status::of(|| game.update(Game::restart))
}

#[unsafe(no_mangle)]
unsafe extern "C" fn sudokit_game_group(
    mut game: Out<Opaque<Game>>,
    moves: In<Move>,
    count: usize,
) -> Status {
    Status::of(|| {
        // SAFETY: the header asks for `count` moves, apart from the game.
        let moves = unsafe { buffer::array(moves, count)? };
        moves.iter().try_for_each(|it| it.checked().map(drop))?;
        // A refusal is reported, and does not stop the moves after it.
        let make_all =
            |game: &mut Game| moves.iter().map(|it| it.make(game)).fold(Ok(()), Result::and);
        game.update(|it| it.group(make_all))?
    })
}

#[unsafe(no_mangle)]
extern "C" fn sudokit_game_apply(mut game: Out<Opaque<Game>>, hint: In<Opaque<Hint>>) -> Status {
    Status::of(|| game.update(|it| Ok(it.apply(hint.get()?)?))?)
}

#[unsafe(no_mangle)]
extern "C" fn sudokit_game_undo(mut game: Out<Opaque<Game>>) -> Status {
    Status::of(|| game.update(Game::undo)?.then_some(()).ok_or(Status::Exhausted))
}

#[unsafe(no_mangle)]
extern "C" fn sudokit_game_redo(mut game: Out<Opaque<Game>>) -> Status {
    Status::of(|| game.update(Game::redo)?.then_some(()).ok_or(Status::Exhausted))
}
