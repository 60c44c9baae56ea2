//! A program that uses one part of the library, named by `IMAGE` at build time. It is never run.
//!
//! Its size, less that of `baseline`, is the flash that the part takes. And its panic handler calls
//! a function that does not exist, so it links only if the optimiser has removed every panic.

#![no_std]
#![no_main]

use core::hint::black_box;

#[cfg(target_arch = "arm")]
use cortex_m_rt::entry;
#[cfg(target_arch = "riscv32")]
use riscv_rt::entry;
use sudokit::{Board, Difficulty, Generator, PencilMarks, Solver, Transform, prelude::*};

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
    b"step" => |text| with_board(text, |board| Solver::new(board).step(black_box(1))),
    b"hint" => |text| with_board(text, |board| PencilMarks::from(board).hint()),
    b"game-hints" => |text| with_board(text, |it| it.hints(black_box(it)).ok()?.next()),
    b"grade" => |text| with_board(text, Board::grade),
    b"generate" => |_| {
        keep(&Generator::new(black_box(1)).difficulty(black_box(Difficulty::Hard)).next());
    },
    b"transform" => {
        |text| with_board(text, |it| it.transformed(&Transform::from_seed(black_box(1))))
    }
    b"canonical" => |text| with_board(text, Board::canonical),
    b"core" => whole_core,
    b"equivalence" => whole_equivalence,
    _ => panic!("IMAGE names no image"),
};

/// Parsing, validating, solving, counting, stepping and packing, through every entry point. With
/// several callers less is inlined, which can leave checks that the smaller images lose.
fn whole_core(text: &[u8]) {
    keep(&(Board::from_line(text), Board::parse(text), Board::from_packed(text)));
    Board::parse_all(text).for_each(|board| keep(&board));
    keep(&Board::from_digits(black_box([0; 81])));

    let board = black_box(&Board::EMPTY);
    keep(&(board.is_valid(), board.is_solved(), board.first_clash(), board.conflicts()));
    keep(&(board.solve(), board.solve_unique(), board.count_solutions(black_box(1))));
    keep(&(board.solutions().next(), board.to_packed()));
    Board::solve_batch(black_box(&[]), |_, answer| keep(&answer));
    Board::count_solutions_batch(black_box(&[]), black_box(1), |_, count| keep(&count));

    let marks = black_box(&PencilMarks::ALL);
    keep(&(PencilMarks::parse(text), PencilMarks::from(board), marks.solutions().next()));
    keep(&(marks.solve(), marks.solve_unique(), marks.count_solutions(black_box(1))));

    let mut solver = Solver::new(board);
    black_box(&mut solver).load(board);
    black_box(&mut solver).load_marks(marks);
    keep(&black_box(&mut solver).step(black_box(1)));
}

fn whole_equivalence(_: &[u8]) {
    let (board, order) = black_box((&Board::EMPTY, [0; 9]));
    keep(&(Transform::relabel(order), Transform::reorder_rows(order)));
    keep(&(board.canonical(), Transform::between(board, black_box(board))));
    let transform = Transform::from_seed(black_box(1));
    keep(&board.transformed(&transform.then(&transform.inverse())));
}

fn with_board<T>(line: &[u8], work: impl FnOnce(&Board) -> T) {
    if let Ok(board) = &Board::from_line(line) {
        keep(&work(board));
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
