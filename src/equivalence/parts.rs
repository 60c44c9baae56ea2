//! The elementary transforms, built from orders that the caller gives.

use core::{array, error::Error, fmt, ops::Range};

use super::{permutation::Permutation, transform::Transform};

/// Why an array describes no [`Transform`]. Each variant names the first element at fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum TransformError {
    /// An element is no band, stack, row, column or digit.
    #[non_exhaustive]
    OutOfRange {
        /// Its index in the array.
        index: usize,
        /// Its value.
        value: u8,
        /// The least value allowed.
        min: u8,
        /// The greatest value allowed.
        max: u8,
    },
    /// An element equals an earlier one.
    #[non_exhaustive]
    Repeated {
        /// Its index in the array.
        index: usize,
        /// Its value.
        value: u8,
    },
    /// A row is put among the rows of another band, or a column among those of another stack.
    #[non_exhaustive]
    SplitsBoxes {
        /// Its index in the array.
        index: usize,
        /// Its value.
        value: u8,
    },
}

impl fmt::Display for TransformError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OutOfRange { index, value, min, max } => {
                write!(f, "value {value} at index {index} is not {min}-{max}")
            }
            Self::Repeated { index, value } => {
                write!(f, "value {value} at index {index} is repeated")
            }
            Self::SplitsBoxes { index, value } => {
                write!(f, "value {value} at index {index} splits a band or stack")
            }
        }
    }
}

impl Error for TransformError {}

impl Transform {
    /// Turns digit 1 into `digits[0]`, digit 2 into `digits[1]`, and so on.
    ///
    /// ```
    /// use sudokit::{Digit, Transform};
    ///
    /// let next = Transform::relabel([2, 3, 4, 5, 6, 7, 8, 9, 1])?;
    /// assert_eq!(Digit::One.transformed(&next), Digit::Two);
    /// # Ok::<(), sudokit::TransformError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Unless `digits` holds each of 1 to 9 once.
    pub fn relabel(digits: [u8; 9]) -> Result<Self, TransformError> {
        check_permutation(&digits, 1..10)?;
        Ok(Self { digits: Permutation(digits.map(|digit| digit - 1)), ..Self::IDENTITY })
    }

    /// Reorders the bands. `order` lists them from the new top down, counted from 0.
    ///
    /// ```
    /// use sudokit::{House, Transform};
    ///
    /// let bottom_band_first = Transform::reorder_bands([2, 0, 1])?;
    /// assert_eq!(House::Row7.transformed(&bottom_band_first), House::Row1);
    /// # Ok::<(), sudokit::TransformError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Unless `order` holds each of 0 to 2 once.
    pub fn reorder_bands(order: [u8; 3]) -> Result<Self, TransformError> {
        Self::reorder_rows(lines_of(order)?)
    }

    /// Reorders the stacks. `order` lists them from the new left, counted from 0.
    ///
    /// # Errors
    ///
    /// Unless `order` holds each of 0 to 2 once.
    pub fn reorder_stacks(order: [u8; 3]) -> Result<Self, TransformError> {
        Self::reorder_columns(lines_of(order)?)
    }

    /// Reorders the rows. `order` lists them from the new top down, counted from 0.
    ///
    /// ```
    /// use sudokit::{House, Transform};
    ///
    /// let third_row_first = Transform::reorder_rows([2, 0, 1, 3, 4, 5, 6, 7, 8])?;
    /// assert_eq!(House::Row3.transformed(&third_row_first), House::Row1);
    ///
    /// let error = Transform::reorder_rows([0, 1, 3, 2, 4, 5, 6, 7, 8]).unwrap_err();
    /// assert_eq!(error.to_string(), "value 3 at index 2 splits a band or stack");
    /// # Ok::<(), sudokit::TransformError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Unless `order` holds each of 0 to 8 once, with the three rows of each band together.
    pub fn reorder_rows(order: [u8; 9]) -> Result<Self, TransformError> {
        check_lines(&order)?;
        Ok(Self { rows: Permutation::from_order(&order), ..Self::IDENTITY })
    }

    /// Reorders the columns. `order` lists them from the new left, counted from 0.
    ///
    /// # Errors
    ///
    /// Unless `order` holds each of 0 to 8 once, with the three columns of each stack together.
    pub fn reorder_columns(order: [u8; 9]) -> Result<Self, TransformError> {
        check_lines(&order)?;
        Ok(Self { columns: Permutation::from_order(&order), ..Self::IDENTITY })
    }

    /// Whether this transposes first, and what it then gives to `reorder_rows`, `reorder_columns`
    /// and `relabel`.
    #[cfg(feature = "serde")]
    pub(crate) fn parts(&self) -> (bool, [[u8; 9]; 3]) {
        let digits = self.digits.0.map(|index| index + 1);
        (self.transposes, [self.rows.inverse().0, self.columns.inverse().0, digits])
    }
}

/// The order of the lines, given that of the bands or of the stacks.
fn lines_of(chutes: [u8; 3]) -> Result<[u8; 9], TransformError> {
    check_permutation(&chutes, 0..3)?;
    Ok(array::from_fn(|line| chutes[line / 3] * 3 + line as u8 % 3))
}

fn check_permutation(values: &[u8], range: Range<u8>) -> Result<(), TransformError> {
    let mut seen = 0_u16;
    for (index, &value) in values.iter().enumerate() {
        if !range.contains(&value) {
            let (min, max) = (range.start, range.end - 1);
            return Err(TransformError::OutOfRange { index, value, min, max });
        }
        if seen & (1 << value) != 0 {
            return Err(TransformError::Repeated { index, value });
        }
        seen |= 1 << value;
    }
    Ok(())
}

fn check_lines(order: &[u8; 9]) -> Result<(), TransformError> {
    check_permutation(order, 0..9)?;
    let mut chute = 0;
    for (index, &value) in order.iter().enumerate() {
        if index.is_multiple_of(3) {
            chute = value / 3;
        } else if value / 3 != chute {
            return Err(TransformError::SplitsBoxes { index, value });
        }
    }
    Ok(())
}
