//! No slice, shortcut or lack of room changes what a search finds.

use std::{boxed::Box, vec::Vec};

use super::{
    ChainFinder,
    constraint::ConstraintGrid,
    finding::ChainFinding,
    growth::Growth,
    keeper::{BestFindings, Keeper},
    meter::{Interrupt, Meter},
    nesting::ChainMemory,
    statement::Candidate,
    store::BranchMemory,
};
use crate::{
    board::{Board, PencilMarks},
    logic::{
        chain_family::{
            ChainFamily::{self, *},
            Rules,
        },
        collector::Collector,
        deduction::Deduction,
        grid::CandidateGrid,
        obstacle::Obstacle,
        repertoire::Repertoire,
        search::{Listing, Memory, Purpose, Search, Solutions, Tools, at_once},
        technique::Techniques,
    },
    vocabulary::{Candidates, Cell, CellSet, Digit, House},
};

/// Few candidates are left, so that even the deepest families are quick.
const LATE: &str =
    "1567..92.2789...5394352.7.1739.6.245485297136612.5.897894675312361..2579527..9...";
const EARLY: &str =
    "34.8...59..1.........5..6....9.17..8.......2..5..6..1..2.1.3....8...9...7...8...4";

const NO_PAUSE: u64 = u64::MAX;

/// Searches one family, whichever is asked for. No quick puzzle needs the deepest.
struct Only<const SLICE: u64, const PERCENT: usize>(ChainFamily, Box<ChainFinder<SLICE, PERCENT>>);

impl<const SLICE: u64, const PERCENT: usize> Memory for Only<SLICE, PERCENT> {
    fn find_chain(
        &mut self,
        _: ChainFamily,
        collector: &mut Collector<'_>,
    ) -> Result<(), Obstacle> {
        self.1.find(self.0, collector)
    }
}

/// Up to `count` steps of `family`, found with a unit of fuel at a time, and how many units that took.
fn list<const SLICE: u64, const PERCENT: usize>(
    line: &str,
    family: ChainFamily,
    count: usize,
) -> Result<(Vec<Deduction>, usize), Obstacle> {
    let mut search = Search::idle();
    search.restart().open_blanks(&Board::parse(line).unwrap());
    let mut memory = Only::<SLICE, PERCENT>(family, Box::new(ChainFinder::EMPTY));
    let repertoire = Repertoire::of(family.technique().into());
    let tools = &mut Tools::new(&repertoire, &mut memory);
    let solutions = Solutions::Known { is_one: true };
    let mut listing = Listing { cells: CellSet::ALL, bookmark: None, solutions };
    tools.purpose = Purpose::List(&mut listing);

    let (mut steps, mut step, mut units) = (Vec::new(), Deduction::blank(), 0);
    while steps.len() < count
        && at_once(|_| {
            units += 1;
            search.run(tools, &mut 1, &mut step)
        })
    {
        steps.push(step);
    }
    match search.obstacle {
        Some(obstacle @ Obstacle::OutOfMemory) => Err(obstacle),
        _ => Ok((steps, units)),
    }
}

#[test]
fn a_search_can_pause_anywhere() {
    for family in [Multiple, Dynamic, WithPatterns, WithLinear, WithMultiple, WithDynamic] {
        let (steps, units) = list::<1, 100>(LATE, family, 5).unwrap();
        let (expected, fewest_units) = list::<NO_PAUSE, 100>(LATE, family, 5).unwrap();
        assert_eq!((steps.len(), fewest_units), (5, 5));
        assert!(steps == expected && units > 20, "{steps:?} in {units} units");
    }
}

#[test]
fn the_deepest_families_pause_and_are_sound() {
    let solution = Board::parse(LATE).unwrap().solve_unique().unwrap();
    for family in [TwiceWithPatterns, TwiceWithLinear, TwiceWithMultiple] {
        let (steps, units) = list::<2_000, 100>(LATE, family, 20).unwrap();
        assert_eq!(steps, list::<NO_PAUSE, 100>(LATE, family, 20).unwrap().0);
        assert!(steps.len() > 10 && units > 100, "{steps:?} in {units} units");
        for step in steps {
            assert!(step.placement().is_none_or(|(cell, digit)| solution.get(cell) == Some(digit)));
            assert!(step.removals().all(|(cell, lost)| !lost.has(solution.get(cell).unwrap())));
        }
    }
}

#[test]
fn a_small_store_gives_the_same_steps() {
    for (line, family) in [(EARLY, WithPatterns), (LATE, WithMultiple), (LATE, WithDynamic)] {
        let (expected, _) = list::<NO_PAUSE, 100>(line, family, 40).unwrap();
        assert_eq!(list::<2_000, 16>(line, family, 40).unwrap().0, expected);
    }
}

#[test]
fn a_store_that_is_too_small_is_an_obstacle() {
    for family in [Dynamic, WithLinear, WithDynamic, TwiceWithMultiple] {
        assert_eq!(list::<2_000, 1>(EARLY, family, 1), Err(Obstacle::OutOfMemory));
    }
}

/// A position in which `family` is the easiest that applies.
fn cleared_for(family: ChainFamily) -> ConstraintGrid {
    let lines = include_str!("../../../tests/data/nested.txt").lines().skip(1);
    let mut positions = lines.map(|line| line.split_once(' ').unwrap());
    let (marks, _) = positions.find(|(_, name)| name.parse() == Ok(family.technique())).unwrap();
    let mut grid = CandidateGrid::FULL;
    grid.open_marks(&marks.parse::<PencilMarks>().unwrap());
    ConstraintGrid::new(|cell| grid.candidates(cell))
}

/// The best finding for `cells`, with every shortcut and pause, and `percent` of the store.
fn best(family: ChainFamily, cells: CellSet, percent: usize) -> Option<ChainFinding> {
    let (grid, mut memory, mut best) = (cleared_for(family), Box::new(ChainMemory::EMPTY), None);
    loop {
        let mut search = memory.search_for(family, percent);
        search.is_cleared = true;
        let keeper = &mut Keeper::best(&mut best, cells, Techniques::all());
        match search.find(family, &grid, keeper, &mut Meter(2_000)) {
            Ok(()) => return best,
            Err(interrupt) => assert!(interrupt == Interrupt::Paused),
        }
    }
}

#[test]
fn shortcuts_miss_no_finding() {
    for family in [WithPatterns, WithLinear, WithMultiple, WithDynamic] {
        // A search for every finding cuts no branch short.
        let (grid, mut memory) = (cleared_for(family), Box::new(ChainMemory::EMPTY));
        let mut all = BestFindings::NONE;
        let keeper = &mut Keeper::each(&mut all, Techniques::all());
        let mut search = memory.search_for(family, 100);
        assert!(search.find(family, &grid, keeper, &mut Meter(NO_PAUSE)).is_ok());
        let expected = |cells: CellSet| {
            let effects = all.effects(&grid).filter(|it| cells.contains(it.candidate().cell()));
            effects.filter_map(|effect| all.get(effect)).min().copied()
        };
        assert!(expected(CellSet::ALL).is_some());
        assert!(best(family, CellSet::ALL, 100) == expected(CellSet::ALL));
        if family != WithDynamic {
            for cells in House::ALL[..9].iter().step_by(2).map(|house| house.cells()) {
                assert!(best(family, cells, 40) == expected(cells), "{cells:?}");
            }
        }
    }
}

#[test]
fn a_chain_is_read_back_breadth_first_from_the_latest_reason() {
    use {Cell::*, Digit::*};

    let grid = ConstraintGrid::new(|cell| match cell {
        R1C2 => [One, Two].into_iter().collect(),
        R1C3 => [One, Two, Three].into_iter().collect(),
        _ => Candidates::all(),
    });
    let on = |cell, digit| Candidate::new(cell, digit).on();
    let off = |cell, digit| Candidate::new(cell, digit).off();
    let mut memory = Box::new(BranchMemory::EMPTY);
    let mut store = memory.store();
    let mut growth = Growth::new(&mut store, Rules::Dynamic, &grid);
    assert!(growth.assume(on(R1C1, One)).and_then(|()| growth.advance(u16::MAX)).is_ok());

    let (branch, mut order) = (store.branch(store.newest_span(false)), Vec::new());
    branch.visit_backwards(branch.position_of(on(R1C3, Three)), |fact| order.push(fact.statement));
    let expected = [
        on(R1C3, Three),
        off(R1C3, Two),
        off(R1C3, One),
        on(R1C2, Two),
        on(R1C1, One),
        off(R1C2, One),
    ];
    assert!(order == expected);
}
