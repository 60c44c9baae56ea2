//! Neither the length of a slice nor the room in the store changes what a search finds.

use std::{boxed::Box, vec::Vec};

use super::ChainFinder;
use crate::{
    board::Board,
    logic::{
        chain_family::ChainFamily::{self, *},
        collector::Collector,
        deduction::Deduction,
        obstacle::Obstacle,
        repertoire::Repertoire,
        search::{Listing, Memory, Purpose, Search, Solutions, Tools, at_once},
    },
    vocabulary::CellSet,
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
