//! W-wings: two cells with the same two candidates, and a house that keeps one digit from one of them.

use crate::{
    logic::{
        collector::{Collector, Flow},
        deduction::Deduction,
        group::Group,
        masks::count,
        pattern::{Pattern, Shape},
        technique::Technique,
    },
    vocabulary::{Cell, CellSet, Digit, HouseSet},
};

/// A part of the search is the wings with one first cell.
pub(in crate::logic) fn find(collector: &mut Collector<'_>) -> Flow {
    let grid = collector.grid;
    let mut later = grid.cells_with_count(2);
    for first in later {
        later.remove(first);
        let pair = grid.candidates(first);
        let twins = later - first.peers() - grid.having(later, !pair);
        if twins.is_empty() || !collector.enters(first.index())? {
            continue;
        }
        let mut digits = pair.digits();
        if let (Some(one), Some(other)) = (digits.next(), digits.next()) {
            for second in twins {
                try_joining(collector, [first, second], one, other)?;
                try_joining(collector, [first, second], other, one)?;
            }
        }
    }
    Flow::Continue(())
}

/// Looks for a house whose `joint` digit leaves one of the cells only `key`.
fn try_joining(
    collector: &mut Collector<'_>,
    [first, second]: [Cell; 2],
    joint: Digit,
    key: Digit,
) -> Flow {
    let grid = collector.grid;
    let targets = grid.cells_with(key) & first.peers() & second.peers();
    if targets.is_empty() {
        return Flow::Continue(());
    }
    for house in HouseSet::ALL.boxes_first().filter(|&house| count(grid.places(house, joint)) == 2)
    {
        let places = grid.cells_with(joint) & house.cells();
        let (near, far) = (places - second.peers(), places - first.peers());
        if near.is_empty() || far.is_empty() || !(near & far).is_empty() {
            continue;
        }
        let ends = CellSet::of(first) | second.into();
        let pattern = Pattern {
            shape: Shape::Links,
            base: HouseSet::of(house),
            key_cells: ends,
            key_digits: key.into(),
            ..Pattern::new(ends | places, grid.candidates(first))
        };
        let path = [
            Group::of_candidate(first, key),
            Group::of_candidate(first, joint),
            Group::new(house, joint, near),
            Group::new(house, joint, far),
            Group::of_candidate(second, joint),
            Group::of_candidate(second, key),
        ];
        collector.remove_along(Technique::WWing.into(), (targets, key.into()), &pattern, &path)?;
    }
    Flow::Continue(())
}

pub(in crate::logic) const fn sentence(_: &Deduction) -> &'static str {
    "{key cells} have only {digits}, and cannot both be {other digits}, since {base} needs that \
     in {any other cells}; therefore {any key cells} is {key digits}"
}
