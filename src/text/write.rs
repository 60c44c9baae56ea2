//! Boards and pencil marks as text.

use core::fmt::{self, Write};

use crate::{
    board::{Board, PencilMarks},
    vocabulary::{Candidates, Digit},
};

/// Stands in a grid for a cell with no candidate. A dot would read as a blank, which has them all.
pub(super) const NO_CANDIDATE: u8 = b'~';

impl Board {
    /// The 81-character line, in ASCII.
    pub(crate) fn ascii_line(&self) -> [u8; 81] {
        self.as_digits().map(|digit| if digit == 0 { b'.' } else { b'0' + digit })
    }
}

/// `{}` is the 81-character line, with dots for blanks, and `{:#}` is a framed grid. Neither ends
/// in a line break, and [`Board::parse`] reads both.
///
/// ```
/// use sudokit::Board;
///
/// let line = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
/// let board = Board::parse(line)?;
/// assert_eq!(board.to_string(), line);
/// assert!(format!("{board:#}").starts_with(
///     "+-------+-------+-------+\n\
///      | 5 3 . | . 7 . | . . . |\n"
/// ));
/// # Ok::<(), sudokit::ParseError>(())
/// ```
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = self.ascii_line();
        if f.alternate() {
            write_grid(f, &line, [1; 9], |f, symbol, _| f.write_char(symbol.into()))
        } else {
            f.pad(str::from_utf8(&line).map_err(|_| fmt::Error)?)
        }
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board({self})")
    }
}

/// `{}` is the 729-character line: for each cell, `123456789` with a dot for each absent digit.
/// `{:#}` is a framed grid, with `~` for a cell that has no candidate. Neither ends in a line break,
/// and [`PencilMarks::parse`] reads both.
impl fmt::Display for PencilMarks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !f.alternate() {
            return self.as_sets().iter().try_for_each(|&set| write_nine_places(f, set));
        }
        let mut widths = [1; 9];
        for row in self.as_sets().as_chunks::<9>().0 {
            for (width, set) in widths.iter_mut().zip(row) {
                *width = set.len().max(*width);
            }
        }
        write_grid(f, self.as_sets(), widths, write_candidates)
    }
}

impl fmt::Debug for PencilMarks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "PencilMarks({self})")
    }
}

fn write_nine_places(f: &mut fmt::Formatter<'_>, set: Candidates) -> fmt::Result {
    Digit::ALL
        .into_iter()
        .try_for_each(|digit| f.write_char(if set.has(digit) { digit.into() } else { '.' }))
}

fn write_candidates(f: &mut fmt::Formatter<'_>, set: Candidates, width: usize) -> fmt::Result {
    if set.is_empty() {
        f.write_char(NO_CANDIDATE.into())?;
    }
    set.digits().try_for_each(|digit| f.write_char(digit.into()))?;
    (set.len().max(1)..width).try_for_each(|_| f.write_char(' '))
}

/// Frames `cells`. `write_cell` fills the width of the column that it is given.
fn write_grid<T: Copy>(
    f: &mut fmt::Formatter<'_>,
    cells: &[T; 81],
    widths: [usize; 9],
    write_cell: impl Fn(&mut fmt::Formatter<'_>, T, usize) -> fmt::Result,
) -> fmt::Result {
    let stacks = widths.as_chunks::<3>().0;
    write_rule(f, stacks)?;
    for band in cells.as_chunks::<27>().0 {
        for row in band.as_chunks::<9>().0 {
            f.write_str("\n|")?;
            for (triad, stack) in row.as_chunks::<3>().0.iter().zip(stacks) {
                for (&cell, &width) in triad.iter().zip(stack) {
                    f.write_char(' ')?;
                    write_cell(f, cell, width)?;
                }
                f.write_str(" |")?;
            }
        }
        f.write_char('\n')?;
        write_rule(f, stacks)?;
    }
    Ok(())
}

fn write_rule(f: &mut fmt::Formatter<'_>, stacks: &[[usize; 3]]) -> fmt::Result {
    for stack in stacks {
        f.write_str("+----")?;
        (0..stack.iter().sum()).try_for_each(|_| f.write_char('-'))?;
    }
    f.write_char('+')
}
