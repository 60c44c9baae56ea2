//! One board's candidates in registers, and a pass of the rules over them.

use super::rules::{self, ALL_DIGITS};
use crate::{
    board::Board,
    simd::{Axis, Register, Triads, cell_indices, three, unrolled},
    solve::start::Start,
};

/// The candidates of 81 cells, with a horizontal triad in each lane.
#[derive(Clone, Copy)]
pub(super) struct Grid<V>(pub(super) [V; 3]);

/// The digits that each triad must hold.
#[derive(Clone, Copy)]
pub(super) struct Required<V> {
    pub(super) horizontal: V,
    pub(super) vertical: V,
}

/// A grid, and what the last pass over it found.
#[derive(Clone, Copy)]
pub(super) struct Pass<V> {
    pub(super) grid: Grid<V>,
    pub(super) required: Required<V>,
    /// A cell has no candidate, or a digit has no place in some house.
    pub(super) dead_end: bool,
    /// Another pass is unlikely to find more. Making sure would cost more than the odd early guess,
    /// which is still sound; so a filled grid is no solution until [`Grid::is_complete`] says so.
    pub(super) stalled: bool,
}

impl<V: Triads> Pass<V> {
    /// A grid that has had no pass yet.
    #[inline(always)]
    pub(super) fn pending(grid: Grid<V>) -> Self {
        let none = grid.0[0].splat(0);
        let required = Required { horizontal: none, vertical: none };
        Self { grid, required, dead_end: false, stalled: false }
    }

    /// Whether it is time to guess or to backtrack.
    #[inline(always)]
    pub(super) fn is_last(&self) -> bool {
        self.dead_end | self.stalled
    }
}

impl<V: Triads> Grid<V> {
    #[inline(always)]
    pub(super) fn new(zero: V, start: Start<'_>) -> Self {
        Self(match start {
            Start::Board(board, forbidden) => {
                let givens = zero.load_digits(board.as_digits());
                // A first pass would do little more than this, and at three times the cost.
                let (rows, columns) = (V::union(givens), V::union(V::transpose(givens)));
                let across = rows | rows.others(Axis::Stack) | rows.others(Axis::Row);
                let down = V::transpose_back([columns.others(Axis::Band); 3]);
                let unseen = across ^ zero.splat(ALL_DIGITS);
                let sets = three!(|k| givens[k] | unseen.without(down[k]).unless(givens[k]));
                let Some((cell, digit)) = forbidden else { return Self(sets) };
                let (cell, digit) =
                    (zero.splat(cell.index() as u16), zero.splat(1 << digit.index()));
                three!(|k| {
                    sets[k]
                        .without(digit.unless(cell ^ zero.load(&const { cell_indices::<V>() }[k])))
                })
            }
            Start::Marks(marks) => zero.load_sets(&marks.as_sets().map(|set| set.bits())),
        })
    }

    /// Applies the rules to the rows, and then to the columns of the result.
    #[inline(always)]
    pub(super) fn pass(self) -> Pass<V> {
        let rows = Narrowed::new(self.0, Axis::Stack);
        let before = V::transpose(rows.cells);
        let columns = Narrowed::new(before, Axis::Band);
        Pass {
            grid: Self(V::transpose_back(columns.cells)),
            required: Required { horizontal: rows.required, vertical: columns.required },
            dead_end: has_empty_cell(columns.cells) | lacks_a_place(&rows, &columns),
            stalled: V::union(three!(|k| before[k] ^ columns.cells[k])).is_zero(),
        }
    }

    /// Repeats passes until it is time to guess or to backtrack.
    #[inline(always)]
    pub(super) fn propagate(self) -> Pass<V> {
        if V::HAS_IDLE_UNITS {
            return self.propagate_both_ways_at_once();
        }
        let mut pass = Pass::pending(self);
        while !pass.is_last() {
            pass = pass.grid.pass();
        }
        pass
    }

    /// Rows and columns do not wait for each other here. That takes more passes but less time.
    #[inline(always)]
    fn propagate_both_ways_at_once(self) -> Pass<V> {
        let Pass { mut grid, mut required, .. } = Pass::pending(self);
        let mut transposed = V::transpose(self.0);
        loop {
            let rows = Narrowed::new(grid.0, Axis::Stack);
            let columns = Narrowed::new(transposed, Axis::Band);
            grid = Self(intersect(rows.cells, V::transpose_back(columns.cells)));
            transposed = intersect(V::transpose(rows.cells), columns.cells);

            // This is ready long before the cells, so a mispredicted exit costs less.
            let newly_required =
                (required.horizontal ^ rows.required) | (required.vertical ^ columns.required);
            required = Required { horizontal: rows.required, vertical: columns.required };
            let (emptied, stalled) =
                (has_empty_cell(grid.0), newly_required.is_zero() | grid.is_filled());
            if emptied | stalled {
                // Asking this only at the end is quicker. Never asking stalls on sparse boards.
                let dead_end = emptied | lacks_a_place(&rows, &columns);
                return Pass { grid, required, dead_end, stalled };
            }
        }
    }

    /// What a pass would report as required, for a grid that passes no longer change.
    #[inline(always)]
    pub(super) fn required(self) -> Required<V> {
        let (rows, columns) = (rules::possible(self.0), rules::possible(V::transpose(self.0)));
        Required {
            horizontal: rows.without(rows.others(Axis::Stack)),
            vertical: columns.without(columns.others(Axis::Band)),
        }
    }

    /// Whether no cell has several candidates.
    #[inline(always)]
    pub(super) fn is_filled(self) -> bool {
        V::union(three!(|k| self.0[k].without_lowest())).is_zero()
    }

    /// Whether every house has every digit, which makes a filled grid a solution.
    #[inline(always)]
    pub(super) fn is_complete(self) -> bool {
        let (rows, columns) = (rules::possible(self.0), rules::possible(V::transpose(self.0)));
        let everywhere = (rows | rows.others(Axis::Stack))
            & (rows | rows.others(Axis::Row))
            & (columns | columns.others(Axis::Band));
        (everywhere ^ rows.splat(ALL_DIGITS)).is_zero()
    }

    /// Writes out a filled grid.
    #[inline(always)]
    pub(super) fn store(self, board: &mut Board) {
        // Digit `d` is bit `d - 1`, so filling the bits below it makes `d` in all.
        let digits = three!(|k| (self.0[k] | (self.0[k] + self.0[k].splat(u16::MAX))).count());
        V::store_bytes(digits, board.as_digits_mut());
    }
}

/// The triads of one direction after the rules.
struct Narrowed<V> {
    cells: [V; 3],
    required: V,
    /// The digits that have a place in both the line and the box.
    placeable: V,
}

impl<V: Triads> Narrowed<V> {
    #[inline(always)]
    fn new(mut cells: [V; 3], line: Axis) -> Self {
        let possible = rules::possible(cells);
        let spare = possible.others(line) & possible.others(Axis::Row);
        // Finishing one register before starting the next spills fewer of them.
        let mut required = possible;
        unrolled!(for part in 0..(V::REGISTERS) {
            let triad = three!(|k| cells[k].register(part));
            required.set_register(part, rules::required(triad, spare.register(part)));
            V::Register::set_aside(&mut required);
            V::Register::set_aside(&mut cells);
        });
        let taken = required.others(line) | required.others(Axis::Row);
        unrolled!(for part in 0..(V::REGISTERS) {
            let triad = three!(|k| cells[k].register(part));
            let narrowed = rules::narrow(triad, required.register(part), taken.register(part));
            three!(|k| cells[k].set_register(part, narrowed[k]));
            V::Register::set_aside(&mut cells);
        });
        Self { cells, required, placeable: possible | spare }
    }
}

/// Whether some house has no place for some digit.
#[inline(always)]
fn lacks_a_place<V: Triads>(rows: &Narrowed<V>, columns: &Narrowed<V>) -> bool {
    !((rows.placeable & columns.placeable) ^ rows.placeable.splat(ALL_DIGITS)).is_zero()
}

#[inline(always)]
fn has_empty_cell<V: Triads>([a, b, c]: [V; 3]) -> bool {
    a.min(b).min(c).has_zero()
}

#[inline(always)]
fn intersect<V: Triads>(left: [V; 3], right: [V; 3]) -> [V; 3] {
    three!(|k| left[k] & right[k])
}
