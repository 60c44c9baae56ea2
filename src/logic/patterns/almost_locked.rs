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
        geometry::{is_in_triad, places_among},
        grid::CandidateGrid,
        group::Group,
        masks::{Mask, Subset, count, is_single, select, unions},
        pattern::{Pattern, Shape},
        rank::Ranking,
        technique::Technique,
    },
    vocabulary::{Candidates, CellSet, Digit, House, HouseKind},
};

/// The most sets that are looked at in a position, and the most wings of one pivot. They bound a small
/// chip's time and stack.
const MOST_SETS: usize = 400;
const MOST_WINGS: usize = 64;

/// The last place of a house.
const NINTH: Mask = 1 << 8;

#[derive(Clone, Copy)]
struct Set {
    house: House,
    places: Mask,
    digits: Candidates,
}

impl Set {
    fn new(house: House, places: Mask, grid: &CandidateGrid) -> Self {
        let digits = grid.digits_in(select(house.cell_list(), places));
        Self { house, places, digits }
    }

    const fn size(self) -> usize {
        count(self.places)
    }

    /// The cells that cannot hold `digit` if this set does.
    fn rules_out(self, digit: Digit, grid: &CandidateGrid) -> CellSet {
        let places = self.places & grid.places(self.house, digit);
        grid.cells_with(digit) & Group { house: self.house, digit, places }.rules_out(digit)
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

/// The sets of a position, house after house, in a byte each to spare a small chip's stack.
struct Sets {
    /// Which of its house's first eight cells each set has.
    places: ArrayVec<u8, MOST_SETS>,
    /// For each house, where its sets without the ninth cell end, and where those with it do.
    ends: [[u16; 2]; 27],
}

impl Sets {
    /// Visits each set of the position as a part of the search.
    fn search(
        collector: &mut Collector<'_>,
        visit: fn(&mut Collector<'_>, &Self, Set) -> Flow,
    ) -> Flow {
        let sets = &mut Self { places: ArrayVec::new(), ends: [[0; 2]; 27] };
        for &house in &House::ALL {
            sets.add_all(house, collector.grid);
        }
        let mut part = 0;
        House::ALL.iter().try_for_each(|&house| {
            sets.of(house).try_for_each(|places| {
                part += 1;
                if collector.enters(part)? {
                    visit(collector, sets, Set::new(house, places, collector.grid))?;
                }
                Flow::Continue(())
            })
        })
    }

    #[inline(never)] // Its tables need not be on the stack during the search.
    fn add_all(&mut self, house: House, grid: &CandidateGrid) {
        // Cells that lie in several houses belong to the first.
        let is_own = |places: Mask| match house.kind() {
            HouseKind::Row => true,
            HouseKind::Column => !is_single(places),
            HouseKind::Box => !is_in_triad(HouseKind::Box, places),
        };
        let mut middle = self.places.len();
        // These come in rising order, and so those with the ninth cell last.
        for Subset { members, union } in unions(grid.candidates_in(house)) {
            if count(union) == count(members) + 1 && is_own(members) {
                let is_added = self.places.try_push(members as u8).is_ok();
                middle += usize::from(is_added && members < NINTH);
            }
        }
        self.ends[house.index()] = [middle as u16, self.places.len() as u16];
    }

    /// The places of each set of `house`.
    #[inline]
    fn of(&self, house: House) -> impl Iterator<Item = Mask> {
        let start = self.ends.get(house.index().wrapping_sub(1)).map_or(0, |&[_, end]| end);
        let [middle, end] = self.ends[house.index()];
        let bytes = self.places.get(start.into()..end.into()).unwrap_or_default();
        let ninth = move |index: u16| if index < middle { 0 } else { NINTH };
        (start..end).zip(bytes).map(move |(index, &byte)| ninth(index) | Mask::from(byte))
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
            let inside = places_among(house, seen.bands());
            let outside = grid.places(house, digit) ^ inside;
            for places in self.of(house).filter(|it| it & outside == 0 && it & inside != 0) {
                visit(Set::new(house, places, grid))?;
            }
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
    let links = [first.link(end, link), second.link(link, end)];
    let path = links.as_flattened();
    collector.report(ranking, &Conclusion::Remove(removals), &pattern(grid, path, key_digits), path)
}

/// The pivot holds one of two digits, and each links it to a wing, so one wing loses its link.
pub(in crate::logic) fn xy_wing(collector: &mut Collector<'_>) -> Flow {
    Sets::search(collector, |collector, sets, pivot| {
        if !collector.would_prefer(Ranking::by_size(Technique::AlsXyWing, pivot.size() + 2)) {
            return Flow::Continue(());
        }
        // Most pivots have no candidate that the wings of two different links rule out.
        let targets = &shared_rivals(sets, pivot, collector.grid);
        if targets.is_empty() {
            return Flow::Continue(());
        }
        pair_wings(collector, sets, pivot, targets)
    })
}

#[inline(never)] // Its wings need not be on the stack while the targets are found.
fn pair_wings(
    collector: &mut Collector<'_>,
    sets: &Sets,
    pivot: Set,
    targets: &CandidateSet,
) -> Flow {
    let grid = collector.grid;
    let mut wings = ArrayVec::<Group, MOST_WINGS>::new();
    for link in pivot.digits.digits() {
        sets.for_each_linked(grid, (pivot, link), &House::ALL, &mut |wing| {
            let hits =
                |&digit: &Digit| !(wing.rules_out(digit, grid) & targets.of(digit)).is_empty();
            let useful: Candidates = (wing.digits - link.into()).digits().filter(hits).collect();
            if useful.is_empty() {
                return Flow::Continue(());
            }
            for earlier in wings.iter().filter(|it| it.digit != link) {
                let size = pivot.size() + count(earlier.places) + wing.size();
                let ranking = Ranking::by_size(Technique::AlsXyWing, size);
                if collector.would_prefer(ranking) {
                    let (first, x) = (Set::new(earlier.house, earlier.places, grid), earlier.digit);
                    for z in ((first.digits & useful) - x.into()).digits() {
                        let links = [first.link(z, x), pivot.link(x, link), wing.link(link, z)];
                        let cells = first.rules_out(z, grid) & wing.rules_out(z, grid);
                        conclude_wing(collector, ranking, (cells, z.into()), links.as_flattened())?;
                    }
                }
            }
            _ = wings.try_push(Group { house: wing.house, digit: link, places: wing.places });
            Flow::Continue(())
        })?;
    }
    Flow::Continue(())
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
    (cells, digit): (CellSet, Candidates),
    path: &[Group],
) -> Flow {
    if cells.is_empty() {
        return Flow::Continue(());
    }
    collector.remove_along(ranking, (cells, digit), &pattern(collector.grid, path, digit), path)
}

fn pattern(grid: &CandidateGrid, path: &[Group], key_digits: Candidates) -> Pattern {
    let cells = Pattern::along(path).cells;
    let digits = grid.digits_in(cells);
    Pattern { shape: Shape::Sets, key_digits, ..Pattern::new(cells, digits) }
}

pub(in crate::logic) const fn xz_sentence(step: &Deduction) -> &'static str {
    if step.pattern.key_digits.is_empty() {
        "{set 1} uses all but one of its digits, as does {set 2}; they cannot both hold {link 1}, nor \
         both {link 2}, so each holds one of those and all of its other digits"
    } else {
        "{set 1} uses all but one of its digits, as does {set 2}; they cannot both hold {link 1}, so \
         one of them must hold {key digits}"
    }
}

pub(in crate::logic) const fn xy_wing_sentence(_: &Deduction) -> &'static str {
    "{set 2} uses all but one of its digits, so it holds {link 1} or {link 2}; that takes {link 1} \
     from {set 1} or {link 2} from {set 3}, and whichever loses a digit must hold {key digits}"
}
