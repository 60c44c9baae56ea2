//! The [unique rectangles](super::unique_loops) that turn on a digit with two places in two lines.
//!
//! If a certain corner took a certain digit of the pair, those lines would leave the whole rectangle
//! with only the pair.

use crate::{
    logic::{
        collector::{Collector, Flow},
        deduction::Deduction,
        masks::count,
        pattern::{Pattern, Shape, UniquenessType},
        rank::{Preference, Ranking},
        technique::Technique,
    },
    vocabulary::{Candidates, Cell, CellSet, Digit, House, HouseKind},
};

/// Four cells in two boxes that all have the two candidates of the `near` one.
struct Rectangle {
    near: Cell,
    far: Cell,
    sides: CellSet,
    pair: Candidates,
}

/// Type 6: the far corner has only the pair too. If a digit has no other place in the two rows, or
/// in the two columns, the sides lose it.
pub(in crate::logic) fn diagonal(collector: &mut Collector<'_>) -> Flow {
    for_each_rectangle(collector, &|collector, rectangle, digit| {
        let &Rectangle { near, far, sides, pair } = rectangle;
        if far < near || collector.grid.candidates(far) != pair {
            return Flow::Continue(());
        }
        let ranking = Ranking::new(Technique::UniqueRectangle, 45, Preference::BEST);
        [HouseKind::Row, HouseKind::Column].into_iter().try_for_each(|kind| {
            let lock = (digit, [near.house(kind), far.house(kind)]);
            rectangle.conclude(
                collector,
                (ranking, UniquenessType::Diagonal),
                lock,
                (sides, digit.into()),
            )
        })
    })
}

/// If a digit has no other place in the far corner's row and column, that corner loses the other.
pub(in crate::logic) fn hidden(collector: &mut Collector<'_>) -> Flow {
    for_each_rectangle(collector, &|collector, rectangle, digit| {
        let &Rectangle { far, pair, .. } = rectangle;
        let lock = (digit, [far.house(HouseKind::Row), far.house(HouseKind::Column)]);
        let name = (Technique::HiddenRectangle.into(), UniquenessType::Hidden);
        rectangle.conclude(collector, name, lock, (far.into(), pair - digit.into()))
    })
}

/// Visits each rectangle with each digit of its pair. A part of the search is one near corner.
fn for_each_rectangle(
    collector: &mut Collector<'_>,
    visit: &dyn Fn(&mut Collector<'_>, &Rectangle, Digit) -> Flow,
) -> Flow {
    let grid = collector.grid;
    for near in grid.cells_with_count(2) {
        let pair = grid.candidates(near);
        let corners =
            pair.digits().fold(CellSet::ALL, |cells, digit| cells & grid.cells_with(digit));
        let [row, column, home_box] = near.houses().map(House::cells);
        if corners.len() < 4 || !collector.enters(near.index())? {
            continue;
        }
        for far in corners - near.peers() - near.into() {
            let [far_row, far_column, _] = far.houses().map(House::cells);
            let sides = row & far_column | column & far_row;
            if sides.is_subset(corners) && !(sides & home_box).is_empty() {
                let rectangle = Rectangle { near, far, sides, pair };
                pair.digits().try_for_each(|digit| visit(collector, &rectangle, digit))?;
            }
        }
    }
    Flow::Continue(())
}

impl Rectangle {
    /// Reports `removal`, if both `lines` have `digit` only in the rectangle.
    fn conclude(
        &self,
        collector: &mut Collector<'_>,
        (ranking, kind): (Ranking, UniquenessType),
        (digit, lines): (Digit, [House; 2]),
        removal: (CellSet, Candidates),
    ) -> Flow {
        let grid = collector.grid;
        if lines.iter().any(|&line| count(grid.places(line, digit)) > 2) {
            return Flow::Continue(());
        }
        let cells = self.sides | self.near.into() | self.far.into();
        let pattern = Pattern {
            shape: Shape::Loop(kind),
            base: lines.into_iter().collect(),
            key_cells: grid.having(cells, !self.pair),
            key_digits: digit.into(),
            ..Pattern::new(cells, self.pair)
        };
        collector.remove(ranking, removal, &pattern)
    }
}

pub(in crate::logic) const fn sentence(_: &Deduction) -> &'static str {
    "the {key digits}s of {base} are among {cells}, so otherwise those four would hold only \
     {digits}, which could swap to give a second solution"
}
