//! The rule of the game: no digit twice in a house.

use core::{error::Error, fmt};

use crate::{
    board::Board,
    simd::{Axis, InstructionSet, Kernel, Triads},
    vocabulary::{Cell, CellSet, Digit, House},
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
    #[inline]
    #[must_use]
    pub fn is_valid(&self) -> bool {
        match InstructionSet::fastest() {
            Some(vectors) => vectors.run(Validate(&self.digits)),
            None => is_valid_portable(&self.digits),
        }
    }

    /// Whether the board is full and valid.
    #[must_use]
    pub fn is_solved(&self) -> bool {
        !self.digits.contains(&0) && self.is_valid()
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
            earlier(second).filter(|first| self.digits[first.index()] == digit.get()).find_map(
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
        self.iter()
            .filter_map(|(cell, digit)| (!self.candidates(cell).has(digit?)).then_some(cell))
            .collect()
    }
}

/// Looks for a digit that two triads of a house share.
struct Validate<'a>(&'a [u8; 81]);

impl Kernel for Validate<'_> {
    type Output = bool;

    #[inline(always)]
    #[allow(
        clippy::inline_always,
        reason = "the instructions are enabled only where it is inlined"
    )]
    fn run<V: Triads>(self, zero: V) -> bool {
        let cells = zero.load_digits(self.0);
        let (rows, columns) = (V::union(cells), V::union(V::transpose(cells)));
        // Of any two triads on an axis, one is a single step from the other.
        let in_lines =
            (rows & rows.rotate(Axis::Stack, 1)) | (columns & columns.rotate(Axis::Band, 1));
        // Two cells of a box are in different rows, or else in different columns.
        let in_boxes =
            (rows & rows.rotate(Axis::Row, 1)) | (columns & columns.rotate(Axis::Row, 1));
        (in_lines | in_boxes).is_zero()
    }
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
