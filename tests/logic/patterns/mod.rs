//! The exact step of each pattern technique, on marks that hold its pattern and little else.
//!
//! A cell is written as its row and column, so 47 is r4c7, and a set of digits as a number.

mod almost_locked;
mod alternating;
mod basic;
mod colouring;
mod fish;
mod found;
mod graves;
mod loops;
mod position;
mod strong_links;
mod wings;

use sudokit::{Candidates, Cell, CellSet, Digit};

fn cell(name: usize) -> Cell {
    Cell::new(name / 10 - 1, name % 10 - 1).unwrap()
}

fn cells(names: &[usize]) -> CellSet {
    names.iter().map(|&name| cell(name)).collect()
}

fn digits(number: u32) -> Candidates {
    number.to_string().bytes().map(|byte| Digit::new(byte - b'0').unwrap()).collect()
}
