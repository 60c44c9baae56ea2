//! The rule of the game: no digit twice in a house.

use core::{error::Error, fmt};

use super::digits::Board;
use crate::{
    simd::{
        BoardLanes,
        Direction::{Across, Down},
        InstructionSet, Kernel, three,
    },
    vocabulary::{Candidates, Cell, CellSet, Digit, House},
};

/// The same digit twice in one house.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Clash {
    house: House,
    digit: Digit,
    cells: [Cell; 2],
}

impl Clash {
    /// The house that holds both cells.
    #[must_use]
    pub const fn house(&self) -> House {
        self.house
    }

    /// The repeated digit.
    #[must_use]
    pub const fn digit(&self) -> Digit {
        self.digit
    }

    /// The two cells, in row-major order.
    #[must_use]
    pub const fn cells(&self) -> [Cell; 2] {
        self.cells
    }
}

impl fmt::Display for Clash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { house, digit, cells: [first, second] } = self;
        write!(f, "digit {digit} twice in {house}, at {first} and {second}")
    }
}

impl Error for Clash {}

impl Board {
    /// Whether no digit repeats in any row, column or box.
    ///
    /// Valid does not mean solvable: only [`solve`](Self::solve) tells that.
    ///
    /// ```
    /// use sudokit::Board;
    ///
    /// // r1c5 can only be 5, and its column has a 5 already.
    /// let board = Board::parse(
    ///     "1234.6789...............................5........................................",
    /// )?;
    /// assert!(board.is_valid());
    /// assert!(board.solve().is_err());
    /// # Ok::<(), sudokit::ParseError>(())
    /// ```
    #[must_use] // Not `inline`, or it would be compiled with the caller's profile.
    pub fn is_valid(&self) -> bool {
        match InstructionSet::fastest() {
            Some(vectors) => vectors.run(Validate(self.as_digits())),
            None => is_valid_portable(self.as_digits()),
        }
    }

    /// Whether the board is full and valid.
    #[must_use]
    pub fn is_solved(&self) -> bool {
        self.as_digits().iter().all(|&digit| digit != 0) && self.is_valid()
    }

    /// The first clash in row-major order, or `None` if the board is valid.
    ///
    /// ```
    /// use sudokit::Board;
    ///
    /// let board = Board::parse(
    ///     "83..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79",
    /// )?;
    /// let clash = board.first_clash().unwrap();
    /// assert_eq!(clash.to_string(), "digit 8 twice in box 1, at r1c1 and r3c3");
    /// # Ok::<(), sudokit::ParseError>(())
    /// ```
    #[must_use]
    pub fn first_clash(&self) -> Option<Clash> {
        if self.is_valid() {
            return None;
        }
        let earlier = |second: Cell| Cell::ALL.iter().take(second.index());
        self.iter().find_map(|(second, digit)| {
            let digit = digit?;
            earlier(second).filter(|first| self.as_digits()[first.index()] == digit.get()).find_map(
                |&first| {
                    Some(Clash {
                        house: shared_house(first, second)?,
                        digit,
                        cells: [first, second],
                    })
                },
            )
        })
    }

    /// Every cell whose digit a peer also holds.
    #[must_use]
    pub fn conflicts(&self) -> CellSet {
        match InstructionSet::fastest() {
            Some(vectors) => vectors.run(FindConflicts(self.as_digits())),
            None => conflicts_portable(self),
        }
    }
}

/// Looks for a digit that two triads of a house share.
#[cfg_attr(unoptimized, allow(dead_code, reason = "there is no vector backend to run it"))]
struct Validate<'a>(&'a [u8; 81]);

impl Kernel for Validate<'_> {
    type Output = bool;

    #[inline(always)]
    #[allow(
        clippy::inline_always,
        reason = "the instructions are enabled only where it is inlined"
    )]
    fn run<V: BoardLanes>(self, zero: V) -> bool {
        let cells = zero.load_digits(self.0);
        let (rows, columns) = (V::union(cells), V::union(V::transpose(cells)));
        // Of any two triads in a house, one is a single step from the other.
        let in_lines = (rows & rows.rotate(Across, 1)) | (columns & columns.rotate(Down, 1));
        // Two cells of a box are in different rows, or else in different columns.
        let in_boxes = (rows & rows.rotate_rows(1)) | (columns & columns.rotate_rows(1));
        (in_lines | in_boxes).is_zero()
    }
}

/// Looks for each cell's digit in the other triads of its row, its column and its box.
#[cfg_attr(unoptimized, allow(dead_code, reason = "there is no vector backend to run it"))]
struct FindConflicts<'a>(&'a [u8; 81]);

impl Kernel for FindConflicts<'_> {
    type Output = CellSet;

    #[inline(always)]
    #[allow(clippy::inline_always, reason = "as for `Validate`")]
    fn run<V: BoardLanes>(self, zero: V) -> CellSet {
        let cells = zero.load_digits(self.0);
        let (rows, columns) = (V::union(cells), V::union(V::transpose(cells)));
        let across = rows.rest_of_line(Across) | rows.other_rows();
        let down = V::transpose_back([columns.rest_of_line(Down) | columns.other_rows(); 3]);
        let clashing = three!(|k| zero.splat(1).when(cells[k] & (across | down[k])));
        let mut clashes = [0; 81];
        V::store_bytes(clashing, &mut clashes);
        Cell::ALL.iter().copied().filter(|cell| clashes[cell.index()] != 0).collect()
    }
}

fn conflicts_portable(board: &Board) -> CellSet {
    let filled = board.iter().filter_map(|(cell, digit)| Some((cell, Candidates::of(digit?))));
    let (mut once, mut twice) = ([Candidates::empty(); 27], [Candidates::empty(); 27]);
    for (cell, digit) in filled.clone() {
        for house in &cell.houses() {
            twice[house.index()] |= once[house.index()] & digit;
            once[house.index()] |= digit;
        }
    }
    let repeated_around = |cell: Cell| {
        let [row, column, home_box] = cell.houses();
        twice[row.index()] | twice[column.index()] | twice[home_box.index()]
    };
    filled
        .filter_map(|(cell, digit)| repeated_around(cell).contains(digit).then_some(cell))
        .collect()
}

/// The row, else the column, else the box that holds both cells. It does without the table behind
/// [`Cell::houses`], to keep that out of firmware that only solves.
fn shared_house(first: Cell, second: Cell) -> Option<House> {
    // Equal to `line / 3` below 9, and a Cortex-M0 cannot divide.
    let third = |line: usize| (line * 11) >> 5;
    let box_of = |cell: Cell| third(cell.row()) * 3 + third(cell.column());
    if first.row() == second.row() {
        House::from_index(first.row())
    } else if first.column() == second.column() {
        House::from_index(9 + first.column())
    } else if box_of(first) == box_of(second) {
        House::from_index(18 + box_of(first))
    } else {
        None
    }
}

/// Gives each digit a bit, and a blank none. The sum of a house's bits equals their union unless a
/// digit repeats, which makes it greater, so one comparison of totals checks all 27 houses.
fn is_valid_portable(digits: &[u8; 81]) -> bool {
    let bit = |digit: u8| 1_u32 << (digit % 16) >> 1;
    let (mut sum, mut unions) = (0, 0);
    let mut columns = [[0; 3]; 3];
    for band in digits.as_chunks::<27>().0 {
        let mut boxes = [0; 3];
        for row in band.as_chunks::<9>().0 {
            let mut in_row = 0;
            for (stack, &[a, b, c]) in row.as_chunks::<3>().0.iter().enumerate() {
                let [a, b, c] = [bit(a), bit(b), bit(c)];
                let [left, middle, right] = columns[stack];
                columns[stack] = [left | a, middle | b, right | c];
                boxes[stack] |= a | b | c;
                in_row |= a | b | c;
                sum += a + b + c;
            }
            unions += in_row;
        }
        unions += boxes[0] + boxes[1] + boxes[2];
    }
    unions + columns.as_flattened().iter().sum::<u32>() == 3 * sum
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Checks the portable code and every instruction set, where `Board` would use only the fastest.
    fn assert_conflicts(digits: [u8; 81]) {
        let are_peers = |a: usize, b: usize| {
            a != b
                && (a / 9 == b / 9 || a % 9 == b % 9 || (a / 27, a % 9 / 3) == (b / 27, b % 9 / 3))
        };
        let clashes =
            |a: usize| digits[a] != 0 && (0..81).any(|b| digits[a] == digits[b] && are_peers(a, b));
        let expected: CellSet =
            Cell::ALL.into_iter().filter(|cell| clashes(cell.index())).collect();

        assert_eq!(is_valid_portable(&digits), expected.is_empty(), "{digits:?}");
        assert_eq!(conflicts_portable(&Board::from_checked_digits(digits)), expected, "{digits:?}");
        for vectors in InstructionSet::available() {
            let name = vectors.name();
            assert_eq!(vectors.run(Validate(&digits)), expected.is_empty(), "{name} {digits:?}");
            assert_eq!(vectors.run(FindConflicts(&digits)), expected, "{name} {digits:?}");
        }
    }

    /// Miri is a thousand times slower.
    const STRIDE: usize = if cfg!(miri) { 401 } else { 1 };

    #[test]
    fn every_backend_judges_one_digit_in_any_two_cells() {
        for pair in (0..81 * 81).step_by(STRIDE) {
            let mut digits = [0; 81];
            digits[pair / 81] = (pair % 9 + pair / 81) as u8 % 9 + 1;
            digits[pair % 81] = digits[pair / 81];
            assert_conflicts(digits);
        }
    }

    #[test]
    fn every_backend_judges_any_change_to_a_solved_board() {
        let solved: [u8; 81] = core::array::from_fn(|i| ((i / 9 * 3 + i / 27 + i) % 9 + 1) as u8);
        assert!(is_valid_portable(&solved));
        for change in (0..81 * 10).step_by(STRIDE) {
            let mut digits = solved;
            digits[change / 10] = (change % 10) as u8;
            assert_conflicts(digits);
        }
    }
}
