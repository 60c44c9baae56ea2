//! Finding hints.
//!
//! A search starts with the graded techniques or with singles, and a program links no others unless
//! it sets them. The others take more flash and stack than a small chip may have.

use core::task::Poll;

use sudokit::{Hint, Hints, Puzzle, Techniques};

use crate::{
    pointer::{In, Out, Slot},
    state::{Game, Opaque},
    status::Status,
    values,
};

#[inline(never)] // Keeps what it takes to make them off the stack during the search.
fn graded_hints(game: &Game) -> Hints {
    game.hints().techniques(Techniques::GRADED)
}

#[inline(never)] // Keeps the hint off the stack while the hints are made.
fn give_next(hints: &mut Hints, slot: Slot<Opaque<Hint>>) -> Result<(), Status> {
    give(hints.next().as_ref(), slot)
}

pub fn give(hint: Option<&Hint>, slot: Slot<Opaque<Hint>>) -> Result<(), Status> {
    hint.map(|hint| slot.init(hint)).ok_or(Status::Exhausted)
}

#[unsafe(no_mangle)]
extern "C" fn sudokit_hints_init(
    hints: Out<Opaque<Hints>>,
    puzzle: In<Opaque<Puzzle>>,
    player: In<[u8; 81]>,
) -> Status {
    Status::of(|| {
        hints.slot()?.init(&puzzle.get()?.hints(&player.board()?).techniques(Techniques::GRADED));
        Ok(())
    })
}

#[unsafe(no_mangle)]
extern "C" fn sudokit_hints_init_singles(
    hints: Out<Opaque<Hints>>,
    puzzle: In<Opaque<Puzzle>>,
    player: In<[u8; 81]>,
) -> Status {
    Status::of(|| {
        hints.slot()?.init(&puzzle.get()?.hints(&player.board()?).techniques(Techniques::SINGLES));
        Ok(())
    })
}

#[unsafe(no_mangle)]
extern "C" fn sudokit_game_hints(game: In<Opaque<Game>>, hints: Out<Opaque<Hints>>) -> Status {
    Status::of(|| {
        hints.slot()?.init(&game.get()?.hints().techniques(Techniques::GRADED));
        Ok(())
    })
}

#[unsafe(no_mangle)]
extern "C" fn sudokit_game_hints_singles(
    game: In<Opaque<Game>>,
    hints: Out<Opaque<Hints>>,
) -> Status {
    Status::of(|| {
        hints.slot()?.init(&game.get()?.hints().techniques(Techniques::SINGLES));
        Ok(())
    })
}

#[unsafe(no_mangle)]
extern "C" fn sudokit_hints_set_techniques(
    mut hints: Out<Opaque<Hints>>,
    techniques: u64,
) -> Status {
    Status::of(|| hints.rebuild(|it| Ok(it.techniques(values::techniques(techniques)?))))
}

#[unsafe(no_mangle)]
extern "C" fn sudokit_hints_step(
    mut hints: Out<Opaque<Hints>>,
    fuel: u32,
    hint: Out<Opaque<Hint>>,
) -> Status {
    Status::of(|| {
        let slot = hint.slot()?;
        hints.update(|it| match &it.step(fuel) {
            Poll::Ready(found) => give(found.as_ref(), slot),
            Poll::Pending => Err(Status::Pending),
        })?
    })
}

#[unsafe(no_mangle)]
extern "C" fn sudokit_game_hint(game: In<Opaque<Game>>, hint: Out<Opaque<Hint>>) -> Status {
    Status::of(|| {
        let slot = hint.slot()?;
        give_next(&mut graded_hints(game.get()?), slot)
    })
}
