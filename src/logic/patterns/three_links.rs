//! Three strong links on one digit, joined end to end.
//!
//! A link splits the digit's places in a house (a base) into two ends, one of which has the digit.
//! Two ends that share a house (a cover) cannot both have it. So one of the two outer ends does.

use arrayvec::ArrayVec;

use crate::{
    logic::{
        collector::{Collector, Flow},
        geometry::{BOX_COLUMNS, THIRDS, cells_at, seeing_all},
        grid::CandidateGrid,
        group::Group,
        masks::{Mask, count, is_single, lowest},
        pattern::{Pattern, Shape},
        rank::{Preference, Ranking},
        technique::Technique,
    },
    vocabulary::{CellSet, Digit, House, HouseKind, HouseSet},
};

struct StrongLink {
    house: House,
    cells: CellSet,
    ends: [End; 2],
}

struct End {
    cells: CellSet,
    /// The other houses that hold all of the cells.
    joints: HouseSet,
    /// The digit's places outside the link's house that see all of the cells.
    targets: CellSet,
}

/// A link beside the middle one, by the end that is joined to it and the end that is not.
#[derive(Clone, Copy)]
struct OuterLink<'a> {
    link: &'a StrongLink,
    joint: House,
    outer: &'a End,
}

/// A line has at most one link, and a box two.
type StrongLinks = ArrayVec<StrongLink, 36>;

pub(in crate::logic) fn find(collector: &mut Collector<'_>) -> Flow {
    for &digit in &Digit::ALL {
        let links = &mut StrongLinks::new();
        gather(collector.grid, digit, links);
        for middle in &*links {
            let [left, right] = &middle.ends;
            for first in joined_to(left, middle.cells, links) {
                for last in joined_to(right, middle.cells | first.link.cells, links) {
                    let targets = first.outer.targets & last.outer.targets;
                    if !targets.is_empty() {
                        conclude(collector, digit, (first, middle, last), targets)?;
                    }
                }
            }
        }
    }
    Flow::Continue(())
}

fn gather(grid: &CandidateGrid, digit: Digit, links: &mut StrongLinks) {
    let all_places = grid.cells_with(digit);
    for &house in &House::ALL {
        let places = grid.places(house, digit);
        let end = |places: Mask| {
            let cells = cells_at(house, places);
            let joints = HouseSet::holding(cells) - HouseSet::of(house);
            End { cells, joints, targets: (all_places - house.cells()) & seeing_all(cells) }
        };
        for part in splits(house.kind(), places).into_iter().flatten() {
            let (cells, ends) = (all_places & house.cells(), [end(part), end(places - part)]);
            _ = links.try_push(StrongLink { house, cells, ends });
        }
    }
}

/// One end of each link that the scale sees in a house with these `places`.
fn splits(kind: HouseKind, places: Mask) -> [Option<Mask>; 2] {
    // One end, if the places lie in just two of `parts`, with `least` or more in each.
    let in_two = |parts: [Mask; 3], least: usize| {
        let mut ends = parts.into_iter().map(|part| places & part).filter(|&end| end != 0);
        let (first, second) = (ends.next()?, ends.next()?);
        (ends.next().is_none() && count(first).min(count(second)) >= least).then_some(first)
    };
    match (kind, count(places)) {
        (_, 0 | 1) => [None; 2],
        (HouseKind::Box, _) => [in_two(THIRDS, 2).or(cross(places)), in_two(BOX_COLUMNS, 2)],
        (_, 2) => [Some(lowest(places)), None],
        _ => [in_two(THIRDS, 1), None],
    }
}

/// The row's end, if a box's `places` lie in one row and one column, with some in each arm.
fn cross(places: Mask) -> Option<Mask> {
    THIRDS.into_iter().find_map(|row| {
        let column_arm = places & !row;
        let column = BOX_COLUMNS.into_iter().find(|column| column_arm & !column == 0)?;
        let row_arm = places & row & !column;
        // The crossing stays out of an arm of one cell, which can then be joined both ways.
        let end = if is_single(row_arm) { row_arm } else { places & row };
        (row_arm != 0 && column_arm != 0).then_some(end)
    })
}

/// Each link that has none of the cells `taken`, and has an end in a house with `end`.
fn joined_to<'a>(
    end: &End,
    taken: CellSet,
    links: &'a StrongLinks,
) -> impl Iterator<Item = OuterLink<'a>> {
    links
        .iter()
        .filter_map(move |link| {
            let [left, right] = &link.ends;
            let shared = (left.joints | right.joints) & end.joints;
            (!shared.is_empty() && (link.cells & taken).is_empty()).then_some((link, left, right))
        })
        .flat_map(move |(link, left, right)| {
            [(left, right), (right, left)].into_iter().filter_map(move |(inner, outer)| {
                // Where both a line and a box would do, the line comes first.
                let joint = (inner.joints & end.joints).first()?;
                Some(OuterLink { link, joint, outer })
            })
        })
}

fn conclude(
    collector: &mut Collector<'_>,
    digit: Digit,
    (first, middle, last): (OuterLink<'_>, &StrongLink, OuterLink<'_>),
    targets: CellSet,
) -> Flow {
    let links = [first.link, middle, last.link];
    let [a, b, c] = links.map(|link| link.cells);
    let cover = HouseSet::of(first.joint) | HouseSet::of(last.joint);
    let targets = targets - middle.house.cells() - cover.cells();
    if targets.is_empty() {
        return Flow::Continue(());
    }

    let houses = links.map(|link| link.house);
    let grouped = [a, b, c].iter().filter(|cells| cells.len() > 2).count();
    let tenths = match houses.map(House::kind) {
        _ if grouped > 0 => 57,
        kinds if kinds.contains(&HouseKind::Box) => 55,
        [first, middle, last] if first != middle || middle != last => 56,
        _ => 54,
    };
    let preference = preference(targets.len(), grouped, houses, digit);
    let pattern = Pattern {
        shape: Shape::Links,
        base: houses.into_iter().collect(),
        cover,
        key_cells: first.outer.cells | last.outer.cells,
        ..Pattern::new(a | b | c, digit.into())
    };
    let ranking = Ranking::new(Technique::ThreeStrongLinks, tenths, preference);
    let [left, right] = &middle.ends;
    let path = [
        (first.link, first.outer.cells),
        (first.link, a - first.outer.cells),
        (middle, left.cells),
        (middle, right.cells),
        (last.link, c - last.outer.cells),
        (last.link, last.outer.cells),
    ]
    .map(|(link, cells)| Group::new(link.house, digit, cells));
    collector.remove_along(ranking, (targets, digit.into()), &pattern, &path)
}

fn preference(removals: usize, grouped: usize, houses: [House; 3], digit: Digit) -> Preference {
    let sorted = || houses.into_iter().collect::<HouseSet>().boxes_first();
    let shape = Preference::BEST.then_most(removals, 20).then_least(grouped, 3);
    let shape = shape.then_least(spelling(houses.map(House::kind)), 26);
    let kinds = sorted().fold(shape, |it, house| it.then_least(numeral(house.kind()), 2));
    sorted().fold(kinds.then_least(digit.index(), 8), |it, at| it.then_least(at.position(), 8))
}

/// The kinds of house along the chain as a number in base 3: the least that can be had by reading
/// it from either end, and by swapping rows with columns.
fn spelling(kinds: [HouseKind; 3]) -> usize {
    let numerals = kinds.map(numeral);
    let swapped = numerals.map(|numeral| (3 - numeral) % 3);
    let least =
        |[first, middle, last]: [usize; 3]| first.min(last) * 9 + middle * 3 + first.max(last);
    least(numerals).min(least(swapped))
}

const fn numeral(kind: HouseKind) -> usize {
    match kind {
        HouseKind::Box => 0,
        HouseKind::Row => 1,
        HouseKind::Column => 2,
    }
}
