//! A program that uses one part of the library, named by `IMAGE` at build time. It is never run.
//!
//! Its size, less that of `baseline`, is the flash that the part takes. And its panic handler calls
//! a function that does not exist, so it links only if the optimiser has removed every panic.

#![no_std]
#![no_main]

mod surface;

use core::hint::black_box;

#[cfg(target_arch = "arm")]
use cortex_m_rt::entry;
#[cfg(target_arch = "riscv32")]
use riscv_rt::entry;
use sudokit::{
    Board, Explainer, Generator, PencilMarks, Solver, Techniques, Transform, prelude::*,
};

const IMAGE: &str = match option_env!("IMAGE") {
    Some(name) => name,
    None => "baseline",
};

const WORK: fn(&[u8]) = match IMAGE.as_bytes() {
    b"baseline" => |_| {},
    b"panic" => |text| keep(&text[0]),
    b"validate" => |text| with_board(text, Board::is_valid),
    b"parse" => |text| keep(&Board::parse(text).is_valid()),
    b"pack" => |bytes| keep(&Board::from_packed(bytes).map(|board| black_box(&board).to_packed())),
    b"solve" => |text| with_board(text, Board::solve),
    b"solve-marks" => |_| keep(&unknown::<&PencilMarks>().solve()),
    b"step" => |text| with_board(text, |board| Solver::new(board).step(black_box(1))),
    b"hint" => |text| with_board(text, |board| PencilMarks::from(board).hint()),
    b"hint-singles" => {
        |text| with_board(text, |board| PencilMarks::from(board).hint_with(Techniques::SINGLES))
    }
    b"hints" => |text| with_board(text, |it| it.hints(black_box(it)).ok()?.next()),
    b"hints-graded" => |text| {
        with_board(text, |it| it.hints(black_box(it)).ok()?.techniques(Techniques::GRADED).next());
    },
    b"grade" => |text| with_board(text, Board::grade),
    b"explain" => |text| with_board(text, |board| unknown::<&mut Explainer>().rate(board)),
    b"generate" => |_| keep(&Generator::new(unknown()).next()),
    b"generate-difficulty" => |_| keep(&Generator::new(unknown()).difficulty(unknown()).next()),
    b"generate-order" => |_| {
        keep(&Generator::new(unknown()).difficulty(unknown()).clues(unknown()).next());
    },
    b"game" => |_| {
        surface::moves();
        surface::saving();
    },
    b"game-hints" => |_| surface::playing(),
    b"game-singles" => |save| play(Game::from_packed(save).ok(), Techniques::SINGLES),
    b"handheld-singles" => |save| handheld(save, Techniques::SINGLES),
    b"handheld" => |save| handheld(save, BASIC),
    b"transform" => {
        |text| with_board(text, |it| it.transformed(&Transform::from_seed(black_box(1))))
    }
    b"canonical" => |text| with_board(text, Board::canonical),
    b"core" => |_| surface::core(),
    b"everything" => |_| surface::everything(),
    _ => panic!("IMAGE names no image"),
};

const BASIC: Techniques = Techniques::SINGLES
    .union(Techniques::POINTING)
    .union(Techniques::CLAIMING)
    .union(Techniques::NAKED_PAIR)
    .union(Techniques::HIDDEN_PAIR);

/// A saved game or else a new one that `allowed` can solve, with hints up to pairs.
#[inline(always)]
#[expect(clippy::inline_always, reason = "`allowed` must stay a constant")]
fn handheld(save: &[u8], allowed: Techniques) {
    let mut generator = Generator::new(unknown()).techniques(allowed).difficulty(unknown());
    play(Game::from_packed(save).ok().or_else(|| generator.next().map(Game::new)), BASIC);
}

/// The calls of a small game: moves, notes, undo, a hint and a save.
#[inline(always)]
#[expect(clippy::inline_always, reason = "`techniques` must stay a constant")]
fn play(game: Option<Game>, techniques: Techniques) {
    let Some(mut game) = game else { return };
    let (cell, digit) = unknown();
    keep(&(game.enter(cell, digit), game.toggle_note(cell, digit), game.undo(), game.redo()));
    game.fill_notes();
    if let Some(hint) = game.hints().techniques(techniques).next() {
        keep(&game.apply(&hint));
    }
    keep(&(game.notes(cell), game.conflicts(), game.is_won(), game.to_packed()));
}

fn with_board<T>(line: &[u8], work: impl FnOnce(&Board) -> T) {
    if let Ok(board) = &Board::from_line(line) {
        keep(&work(board));
    }
}

/// Any value at all, as far as the optimiser can tell.
fn unknown<T>() -> T {
    loop {
        if let Some(value) = black_box(None) {
            return value;
        }
    }
}

fn keep<T>(result: &T) {
    black_box(result);
}

/// Links the routines that copy and clear memory, which any firmware has already.
fn use_memory_routines() {
    let (mut bytes, mut words) = ([0_u8; 200], [0_u32; 200]);
    black_box(&mut bytes).fill(black_box(1));
    keep(&(*black_box(&bytes), *black_box(&mut words)));
}

#[entry]
fn main() -> ! {
    loop {
        use_memory_routines();
        WORK(black_box(&[]));
    }
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    unsafe extern "C" {
        safe fn a_panic_is_reachable() -> !;
    }
    a_panic_is_reachable()
}
