//! Almost locked sets: cells of a house with one digit to spare.
//!
//! If a set loses a digit, it must hold all of its others. Two sets are *linked* by a digit whose
//! places in the one all see its places in the other, since one of the sets then loses it.

use arrayvec::ArrayVec;

use crate::{
    logic::{
        candidate_set::CandidateSet,
        collector::{Collector, Flow},
        conclusion::Conclusion,
        deduction::Deduction,
        geometry::{cells_at, is_in_triad, places_among, seeing_all},
        grid::CandidateGrid,
        group::Group,
        masks::{Mask, Subset, count, is_single, unions},
        pattern::{Pattern, Shape},
        rank::Ranking,
        technique::Technique,
    },
    vocabulary::{Candidates, CellSet, Digit, House, HouseKind},
};

/// The most sets that are looked at in a position, and the most links of one. They bound a small
/// chip's time and stack.
const MOST_SETS: usize = 400;
const MOST_LINKS: usize = 96;

#[derive(Clone, Copy)]
struct Set {
    house: House,
    places: Mask,
    digits: Candidates,
}

impl Set {
    const fn size(self) -> usize {
        count(self.places)
    }

    /// The cells that cannot hold `digit` if this set does.
    fn rules_out(self, digit: Digit, grid: &CandidateGrid) -> CellSet {
        let places = self.places & grid.places(self.house, digit);
        grid.cells_with(digit) & seeing_all(cells_at(self.house, places))
    }

    /// All that is ruled out if this set holds each of `digits` that it has.
    fn rivals(self, digits: Candidates, grid: &CandidateGrid) -> CandidateSet {
        let mut rivals = CandidateSet::EMPTY;
        (self.digits & digits)
            .digits()
            .for_each(|digit| rivals.add(digit, self.rules_out(digit, grid)));
        rivals
    }

    /// The strong link from its losing `off` to its holding `on`.
    const fn link(self, off: Digit, on: Digit) -> [Group; 2] {
        let Self { house, places, .. } = self;
        [Group { house, digit: off, places }, Group { house, digit: on, places }]
    }
}

/// The sets of a position, house after house.
struct Sets {
    subsets: ArrayVec<Subset, MOST_SETS>,
    /// Where the sets of each house end.
    ends: [u16; 27],
}

impl Sets {
    /// Visits each set of the position as a part of the search.
    fn search(
        collector: &mut Collector<'_>,
        visit: fn(&mut Collector<'_>, &Self, Set) -> Flow,
    ) -> Flow {
        let sets = &mut Self { subsets: ArrayVec::new(), ends: [0; 27] };
        for &house in &House::ALL {
            // Cells that lie in several houses belong to the first.
            let is_own = |places: Mask| match house.kind() {
                HouseKind::Row => true,
                HouseKind::Column => !is_single(places),
                HouseKind::Box => !is_in_triad(HouseKind::Box, places),
            };
            for subset in unions(collector.grid.candidates_in(house)) {
                if count(subset.union) == count(subset.members) + 1 && is_own(subset.members) {
                    _ = sets.subsets.try_push(subset);
                }
            }
            sets.ends[house.index()] = sets.subsets.len() as u16;
        }
        for (part, set) in House::ALL.iter().flat_map(|&house| sets.of(house)).enumerate() {
            if collector.enters(part)? {
                visit(collector, sets, set)?;
            }
        }
        Flow::Continue(())
    }

    fn of(&self, house: House) -> impl Iterator<Item = Set> {
        let start = self.ends.get(house.index().wrapping_sub(1)).map_or(0, |&end| end.into());
        let subsets = self.subsets.get(start..self.ends[house.index()].into()).unwrap_or_default();
        subsets.iter().map(move |&Subset { members, union }| Set {
            house,
            places: members,
            digits: Candidates::from_bits_retain(union),
        })
    }

    /// Visits each set of `houses` that `digit` links to `set`.
    fn for_each_linked(
        &self,
        grid: &CandidateGrid,
        (set, digit): (Set, Digit),
        houses: &[House],
        visit: &mut dyn FnMut(Set) -> Flow,
    ) -> Flow {
        let seen = set.rules_out(digit, grid);
        for &house in houses.iter().filter(|house| !(house.cells() & seen).is_empty()) {
            let unseen = places_among(house, (grid.cells_with(digit) - seen).bands());
            let is_linked = |other: &Set| other.places & unseen == 0 && other.digits.has(digit);
            self.of(house).filter(is_linked).try_for_each(&mut *visit)?;
        }
        Flow::Continue(())
    }
}

pub(in crate::logic) fn xz(collector: &mut Collector<'_>) -> Flow {
    Sets::search(collector, |collector, sets, first| {
        let grid = collector.grid;
        let later = House::ALL.get(first.house.index() + 1..).unwrap_or_default();
        let rivals = &first.rivals(Candidates::all(), grid);
        first.digits.digits().try_for_each(|link| {
            sets.for_each_linked(grid, (first, link), later, &mut |second| {
                let ranking = Ranking::by_size(Technique::AlsXz, first.size() + second.size());
                let shared = (first.digits & second.digits) - link.into();
                if shared.is_empty() || !collector.would_prefer(ranking) {
                    return Flow::Continue(());
                }
                conclude_xz(collector, ranking, (first, rivals), link, second)
            })
        })
    })
}

fn conclude_xz(
    collector: &mut Collector<'_>,
    ranking: Ranking,
    (first, rivals): (Set, &CandidateSet),
    link: Digit,
    second: Set,
) -> Flow {
    let grid = collector.grid;
    let shared = first.digits & second.digits;
    let is_link = |&digit: &Digit| {
        let unseen = grid.cells_with(digit) - rivals.of(digit);
        places_among(second.house, unseen.bands()) & second.places == 0
    };
    let other_link = (shared - link.into()).digits().find(is_link);
    let mut removals =
        second.rivals(if other_link.is_some() { shared } else { shared - link.into() }, grid);
    removals &= rivals;
    if let Some(other_link) = other_link {
        // Each set loses one of the two links, and so holds all of its other digits.
        let others = !(Candidates::of(link) | other_link.into());
        removals |= &first.rivals(others, grid);
        removals |= &second.rivals(others, grid);
    }
    let key_digits = if other_link.is_some() { Candidates::empty() } else { removals.digits() };
    let Some(end) = other_link.or(key_digits.lowest()) else { return Flow::Continue(()) };
    report(
        collector,
        ranking,
        (&removals, key_digits),
        &[first.link(end, link), second.link(link, end)],
    )
}

/// The pivot holds one of two digits, and each links it to a wing, so one wing loses its link.
pub(in crate::logic) fn xy_wing(collector: &mut Collector<'_>) -> Flow {
    Sets::search(collector, |collector, sets, pivot| {
        let grid = collector.grid;
        let ranking = |size: usize| Ranking::by_size(Technique::AlsXyWing, pivot.size() + size);
        if !collector.would_prefer(ranking(2)) {
            return Flow::Continue(());
        }
        // Most pivots have no candidate that the wings of two different links rule out.
        let targets = &shared_rivals(sets, pivot, grid);
        if targets.is_empty() {
            return Flow::Continue(());
        }
        let mut wings = ArrayVec::<(Set, Digit), MOST_LINKS>::new();
        for link in pivot.digits.digits() {
            sets.for_each_linked(grid, (pivot, link), &House::ALL, &mut |wing| {
                let mut rivals = wing.rivals(targets.digits() - link.into(), grid);
                rivals &= targets;
                if rivals.is_empty() {
                    return Flow::Continue(());
                }
                for &earlier in wings.iter().filter(|it| it.1 != link) {
                    let ranking = ranking(earlier.0.size() + wing.size());
                    if collector.would_prefer(ranking) {
                        conclude_wing(collector, ranking, pivot, [earlier, (wing, link)], &rivals)?;
                    }
                }
                _ = wings.try_push((wing, link));
                Flow::Continue(())
            })?;
        }
        Flow::Continue(())
    })
}

#[inline(never)] // Its sets need not be on the stack together with the wings.
fn shared_rivals(sets: &Sets, pivot: Set, grid: &CandidateGrid) -> CandidateSet {
    let (mut of_any, mut of_several) = (CandidateSet::EMPTY, CandidateSet::EMPTY);
    for link in pivot.digits.digits() {
        let mut of_link = CandidateSet::EMPTY;
        _ = sets.for_each_linked(grid, (pivot, link), &House::ALL, &mut |wing| {
            let held = (wing.digits - link.into()).digits();
            held.for_each(|digit| of_link.add(digit, wing.rules_out(digit, grid)));
            Flow::Continue(())
        });
        for digit in of_link.digits().digits() {
            of_several.add(digit, of_link.of(digit) & of_any.of(digit));
        }
        of_any |= &of_link;
    }
    of_several
}

fn conclude_wing(
    collector: &mut Collector<'_>,
    ranking: Ranking,
    pivot: Set,
    [(first, x), (second, y)]: [(Set, Digit); 2],
    second_rivals: &CandidateSet,
) -> Flow {
    let mut removals = first.rivals(second.digits - x.into(), collector.grid);
    removals &= second_rivals;
    let Some(z) = removals.digits().lowest() else { return Flow::Continue(()) };
    let links = [first.link(z, x), pivot.link(x, y), second.link(y, z)];
    report(collector, ranking, (&removals, removals.digits()), &links)
}

#[inline(never)] // Its pattern and conclusion need not be on the stack during the search.
fn report(
    collector: &mut Collector<'_>,
    ranking: Ranking,
    (removals, key_digits): (&CandidateSet, Candidates),
    links: &[[Group; 2]],
) -> Flow {
    let path = links.as_flattened();
    let cells = Pattern::along(path).cells;
    let digits = cells.iter().map(|cell| collector.grid.candidates(cell)).collect();
    let pattern = Pattern { shape: Shape::Sets, key_digits, ..Pattern::new(cells, digits) };
    collector.report(ranking, &Conclusion::Remove(*removals), &pattern, path)
}

pub(in crate::logic) const fn xz_sentence(step: &Deduction) -> &'static str {
    if step.pattern.key_digits.is_empty() {
        "{set 1} can spare just one digit, and so can {set 2}; they cannot both hold {link 1}, nor \
         both {link 2}, so each holds one of those and all of its other digits"
    } else {
        "{set 1} can spare just one digit, and so can {set 2}; they cannot both hold {link 1}, so one \
         of them must hold {key digits}"
    }
}

pub(in crate::logic) const fn xy_wing_sentence(_: &Deduction) -> &'static str {
    "{set 2} can spare just one digit, and so must hold {link 1} or {link 2}; that takes {link 1} from \
     {set 1} or {link 2} from {set 3}, which must then hold {key digits}"
}
