//! Prints the mean instructions of `solve` for the puzzles on standard input, each a line of
//! exactly 81 characters. Runs on the Cortex-M0.

#![no_std]
#![no_main]

use semihosting::{
    io::{self, Read},
    println, process,
};
use sudokit::Board;
use sudokit_chips::{data::solves, meter::instructions};

#[cortex_m_rt::entry]
fn main() -> ! {
    let mut input = io::stdin().unwrap();
    let (mut count, mut total) = (0, 0);
    let mut line = [0; 82];
    while input.read_exact(&mut line).is_ok() {
        let puzzle = Board::from_line(&line[..81]).unwrap();
        let mut solution = None;
        total += instructions(|| solution = puzzle.solve().ok());
        assert!(solution.is_some_and(|solution| solves(&solution, &puzzle)), "{puzzle}");
        count += 1;
    }
    println!("{}", total / count);
    process::exit(0)
}
