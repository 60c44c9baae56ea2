//! Boards for property tests, built without the library.

use proptest::{prelude::*, sample::select};

use super::reference::{self, Digits};

const GRIDS: [&str; 4] = [
    "214879356673125948589436271748593162196247583352681794461752839837914625925368417",
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179",
    "639251748458367912172849365583416297294738156761592483346125879825974631917683524",
    "987654321536219874124738956871325649269147583345986712452893167798461235613572498",
];

/// A change that keeps a board's validity and its number of solutions.
#[derive(Clone, Debug)]
pub struct Shuffle {
    rows: [usize; 9],
    columns: [usize; 9],
    labels: [u8; 9],
    transpose: bool,
}

impl Shuffle {
    pub fn apply(&self, digits: &Digits) -> Digits {
        std::array::from_fn(|cell| {
            let (row, column) = (self.rows[cell / 9], self.columns[cell % 9]);
            match digits[if self.transpose { column * 9 + row } else { row * 9 + column }] {
                0 => 0,
                digit => self.labels[usize::from(digit) - 1],
            }
        })
    }
}

fn line_order() -> impl Strategy<Value = [usize; 9]> {
    let three = || Just([0, 1, 2]).prop_shuffle();
    (three(), [three(), three(), three()]).prop_map(|(chutes, lines)| {
        std::array::from_fn(|i| chutes[i / 3] * 3 + lines[i / 3][i % 3])
    })
}

pub fn shuffle() -> impl Strategy<Value = Shuffle> {
    (line_order(), line_order(), Just([1, 2, 3, 4, 5, 6, 7, 8, 9]).prop_shuffle(), any::<bool>())
        .prop_map(|(rows, columns, labels, transpose)| Shuffle { rows, columns, labels, transpose })
}

/// A full, valid board.
pub fn solved() -> impl Strategy<Value = Digits> {
    (select(&GRIDS[..]), shuffle())
        .prop_map(|(grid, shuffle)| shuffle.apply(&reference::digits(grid)))
}

/// Part of a solved board, so it has at least one solution.
pub fn solvable(clues: impl Strategy<Value = usize>) -> impl Strategy<Value = Digits> {
    let order = Just((0..81).collect::<Vec<usize>>()).prop_shuffle();
    (solved(), order, clues).prop_map(|(mut digits, order, clues)| {
        for &cell in &order[clues..] {
            digits[cell] = 0;
        }
        digits
    })
}

/// A solvable board with one cell overwritten: it may clash, have no solution, or be fine.
pub fn mistyped(clues: impl Strategy<Value = usize>) -> impl Strategy<Value = Digits> {
    (solvable(clues), 0..81_usize, 1..=9_u8).prop_map(|(mut digits, cell, digit)| {
        digits[cell] = digit;
        digits
    })
}

/// Any digit or a blank in every cell.
pub fn noise() -> impl Strategy<Value = Digits> {
    proptest::array::uniform(0..=9_u8)
}

/// Sparse, ordinary, full, mistyped and random boards.
pub fn any_board() -> impl Strategy<Value = Digits> {
    prop_oneof![
        2 => solvable(0..17_usize),
        3 => solvable(24..=81_usize),
        4 => mistyped(24..=81_usize),
        1 => noise(),
    ]
}
