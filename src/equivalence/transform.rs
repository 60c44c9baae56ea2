//! The transform value, and how transforms combine.

use core::fmt;

use crate::{
    random::Random,
    vocabulary::{Cell, Digit, House},
};

/// Rows, columns or digits, counted from 0, left as they are.
pub(super) const IN_ORDER: [u8; 9] = [0, 1, 2, 3, 4, 5, 6, 7, 8];

/// A change that keeps a puzzle essentially the same: any mix of relabelling the digits,
/// reordering bands, stacks and the lines within them, and transposing.
///
/// A band is a row of three boxes, and a stack is a column of three. A transformed board has the
/// same validity and the same number of solutions, and the same techniques solve it. Boards,
/// pencil marks, cells, digits, houses and their sets each have a `transformed` method.
///
/// ```
/// use sudokit::{Board, Transform};
///
/// let puzzle = Board::parse(
///     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79",
/// )?;
/// let transform = Transform::from_seed(2026);
/// let fresh = puzzle.transformed(&transform);
///
/// assert_eq!(fresh.solve()?, puzzle.solve()?.transformed(&transform));
/// assert_eq!(fresh.transformed(&transform.inverse()), puzzle);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[must_use]
pub struct Transform {
    /// Where each house goes. The boxes follow from the lines; keeping them makes every
    /// operation a plain look-up.
    pub(super) houses: [House; 27],
    /// What each digit becomes.
    pub(super) digits: [Digit; 9],
}

impl Transform {
    /// Changes nothing. This is the default.
    pub const IDENTITY: Self = Self { houses: House::ALL, digits: Digit::ALL };

    /// Swaps rows with columns: the mirror image in the diagonal from r1c1 to r9c9.
    pub const TRANSPOSE: Self = {
        let mut houses = House::ALL;
        let mut index = 0;
        while index < 9 {
            houses.swap(index, 9 + index);
            houses[18 + index] = House::ALL[18 + index % 3 * 3 + index / 3];
            index += 1;
        }
        Self { houses, ..Self::IDENTITY }
    };

    /// Draws one of the 1,218,998,108,160 transforms at random.
    ///
    /// A seed gives the same transform on every processor and in every release, so a saved game
    /// needs only the seed. Consecutive seeds give unrelated transforms.
    pub fn from_seed(seed: u64) -> Self {
        // The order of these draws is part of the promise above.
        let mut random = Random::new(seed);
        let rows = random_lines(&mut random);
        let columns = random_lines(&mut random);
        let mut transform = Self::reordering(&rows, &columns);
        random.shuffle(&mut transform.digits);
        if random.below(2) == 1 { transform.then(&Self::TRANSPOSE) } else { transform }
    }

    /// The transform that does this one and then `next`.
    ///
    /// ```
    /// use sudokit::{Cell, Transform};
    ///
    /// let mirror = Transform::reorder_columns([8, 7, 6, 5, 4, 3, 2, 1, 0])?;
    /// let quarter_turn = Transform::TRANSPOSE.then(&mirror);
    /// assert_eq!(Cell::R1C2.transformed(&quarter_turn), Cell::R2C9);
    /// # Ok::<(), sudokit::TransformError>(())
    /// ```
    pub fn then(&self, next: &Self) -> Self {
        Self {
            houses: self.houses.map(|house| house.transformed(next)),
            digits: self.digits.map(|digit| digit.transformed(next)),
        }
    }

    /// The transform that undoes this one.
    pub fn inverse(&self) -> Self {
        let mut inverse = Self::IDENTITY;
        for house in House::ALL {
            inverse.houses[house.transformed(self).index()] = house;
        }
        for digit in Digit::ALL {
            inverse.digits[digit.transformed(self).index()] = digit;
        }
        inverse
    }

    /// Puts the rows and the columns in the orders given, which must keep bands and stacks whole.
    pub(super) fn reordering(rows: &[u8; 9], columns: &[u8; 9]) -> Self {
        use Cell::{R1C1, R2C4, R3C7, R4C2, R5C5, R6C8, R7C3, R8C6, R9C9};

        let mut transform = Self::IDENTITY;
        // Between them, these nine cells meet every row, column and box.
        for cell in [R1C1, R2C4, R3C7, R4C2, R5C5, R6C8, R7C3, R8C6, R9C9] {
            if let Some(&row) = rows.get(cell.row())
                && let Some(&column) = columns.get(cell.column())
                && let Some(source) = Cell::new(row.into(), column.into())
            {
                for (from, to) in source.houses().into_iter().zip(cell.houses()) {
                    transform.houses[from.index()] = to;
                }
            }
        }
        transform
    }
}

fn random_lines(random: &mut Random) -> [u8; 9] {
    let mut chutes = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
    random.shuffle(&mut chutes);
    for lines in &mut chutes {
        random.shuffle(lines);
    }
    flatten(chutes)
}

/// The lines of three bands or three stacks.
pub(super) const fn flatten([left, middle, right]: [[u8; 3]; 3]) -> [u8; 9] {
    [left[0], left[1], left[2], middle[0], middle[1], middle[2], right[0], right[1], right[2]]
}

impl Default for Transform {
    fn default() -> Self {
        Self::IDENTITY
    }
}

/// Shows what each row, column and digit becomes.
impl fmt::Debug for Transform {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Transform")
            .field("rows", &&self.houses[..9])
            .field("columns", &&self.houses[9..18])
            .field("digits", &self.digits.map(Digit::get))
            .finish()
    }
}
