//! Checks known answers where `usize` has 16 bits, on an AVR chip. Its last line is `passed`, or
//! the place of the check that failed.
//!
//! The chip keeps constants in its 8 KiB of RAM. So an image makes only the check that `CHECK` names
//! at build time, reads its data from flash a line at a time, and formats nothing.

#![no_std]
#![no_main]

use core::ops::Range;

use sudokit::{
    Board, Difficulty, Game, Generator, Puzzle, Rating, Solver, Step, Symmetry, Techniques,
    Transform,
};

unsafe extern "C" {
    safe fn send(byte: u8);
    safe fn has_stack_overflowed() -> bool;
    safe fn halt() -> !;
    safe fn read_flash(address: usize) -> u8;
}

const NAME: &str = match option_env!("CHECK") {
    Some(name) => name,
    None => "solving",
};

const CHECK: fn() = match NAME.as_bytes() {
    b"solving" => solving,
    b"grading" => grading,
    b"playing" => playing,
    b"generating" => generating,
    b"equivalence" => equivalence,
    _ => panic!("CHECK names no check"),
};

/// The boards of a file in `tests/data`, each with the start of the rest of its line.
macro_rules! records {
    ($name:literal) => {{
        const FILE: &[u8] = include_bytes!(concat!("../../../data/", $name));
        #[unsafe(link_section = ".progmem.data")]
        static IN_FLASH: [u8; FILE.len()] = *FILE.first_chunk().unwrap();
        let start = (&raw const IN_FLASH).expose_provenance();
        Records(start..start + const { FILE.len() })
    }};
}

/// The addresses of what is left of a file in flash.
struct Records(Range<usize>);

impl Iterator for Records {
    type Item = (Board, [u8; 81]);

    #[inline(never)]
    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let mut line = [b' '; 163];
            let mut places = line.iter_mut();
            while let byte = read_flash(self.0.next()?)
                && byte != b'\n'
            {
                *places.next().unwrap_or(&mut 0) = byte;
            }
            if line[0] != b'#' {
                return Some((board(&line[..81]), *line.last_chunk()?));
            }
        }
    }
}

#[inline(never)]
fn board(line: &[u8]) -> Board {
    Board::from_line(line).ok().unwrap()
}

/// The numerals of the first word, so 4.2 gives 42.
fn number(text: &[u8]) -> u64 {
    let numerals = text.iter().take_while(|&&byte| byte != b' ').filter(|it| it.is_ascii_digit());
    numerals.fold(0, |number, numeral| 10 * number + u64::from(numeral - b'0'))
}

fn solving() {
    const LIMIT: u64 = 20;
    let mut solver = Solver::idle();
    for (board, count) in records!("counts.txt").step_by(4) {
        assert!(Board::from_packed(&board.to_packed()) == Ok(board));
        assert!(board.is_valid() == board.conflicts().is_empty());
        assert!(board.count_solutions(LIMIT) == number(&count).min(LIMIT));
        solver.load(&board);
        match solver.step(u32::MAX) {
            Step::Solved(solution) => assert!(solution.is_solved()),
            _ => assert!(number(&count) == 0),
        }
    }
}

fn grading() {
    for (board, rating) in records!("rated.txt").step_by(9) {
        let graded = board.grade().ok().unwrap().rating().map(Rating::tenths);
        let exact = |tenths: &u64| *tenths <= 52;
        assert!(graded.map(u64::from).filter(exact) == Some(number(&rating)).filter(exact));
    }
}

fn playing() {
    for (board, _) in records!("rated.txt").step_by(40) {
        let mut game = Game::new(Puzzle::new(board).ok().unwrap());
        game.fill_notes();
        while let Some(hint) = game.hints().techniques(Techniques::SINGLES).next() {
            assert!(game.apply(&hint).is_ok());
        }
        assert!(game.board().is_solved() && game.undo() && !game.is_won());
    }
}

fn generating() {
    let (expected, _) = records!("generated.txt").find(|it| number(&it.1) == 20_260_102).unwrap();
    let mut generator =
        Generator::new(20_260_102).difficulty(Difficulty::Medium).symmetry(Symmetry::HalfTurn);
    assert!(generator.next().unwrap().board() == expected);
}

fn equivalence() {
    for (original, canonical) in records!("canonical.txt").step_by(12) {
        assert!(original.transformed(&Transform::from_seed(1)).canonical() == board(&canonical));
    }
}

fn print(text: &str) {
    text.bytes().for_each(|byte| send(byte));
}

#[unsafe(no_mangle)]
extern "C" fn main() -> ! {
    CHECK();
    finish("passed\n")
}

fn finish(outcome: &str) -> ! {
    print(if has_stack_overflowed() { "the stack overflowed\n" } else { outcome });
    halt()
}

#[panic_handler]
fn panic(info: &core::panic::PanicInfo) -> ! {
    if let Some(place) = info.location() {
        print(place.file());
        print(":");
        for power in [100, 10, 1] {
            send(b'0' + (place.line() / power % 10) as u8);
        }
    }
    finish("\n")
}
