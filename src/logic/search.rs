//! The one search for a step. It walks the table, and can pause.

use core::task::Poll;

use super::{
    candidate_set::CandidateSet,
    chain_family::ChainFamily,
    collector::{Bookmark, Collector, Part, Parts},
    conclusion::Conclusion,
    deduction::Deduction,
    grid::CandidateGrid,
    obstacle::Obstacle,
    rank::{Preference, Rank},
    repertoire::{Method, Repertoire, Row, STANDINGS},
    technique::{Standing, Techniques},
};
use crate::{board::PencilMarks, vocabulary::CellSet};

/// What a caller lends to a search: an `Explainer`, or `()` for nothing.
pub(crate) trait Memory {
    /// Reports the best chain of `family`.
    fn find_chain(
        &mut self,
        family: ChainFamily,
        collector: &mut Collector<'_>,
    ) -> Result<(), Obstacle>;
}

impl Memory for () {
    fn find_chain(&mut self, _: ChainFamily, _: &mut Collector<'_>) -> Result<(), Obstacle> {
        Err(Obstacle::NeedsExplainer)
    }
}

/// What a search may use, and what it is for.
pub(crate) struct Tools<'a> {
    repertoire: &'a Repertoire,
    techniques: Techniques,
    memory: &'a mut dyn Memory,
    pub(super) purpose: Purpose<'a>,
}

pub(super) enum Purpose<'a> {
    /// The next step of a position with one solution, of which only the effect and the rating count.
    Rating,
    /// The same, for a reader.
    Hint,
    /// The next in a list of every step in any position.
    List(&'a mut Listing),
}

impl<'a> Tools<'a> {
    pub(crate) const fn new(repertoire: &'a Repertoire, memory: &'a mut dyn Memory) -> Self {
        Self { repertoire, techniques: repertoire.techniques, memory, purpose: Purpose::Rating }
    }

    /// Takes the steps that hints would.
    pub(crate) const fn for_hints(mut self) -> Self {
        self.purpose = Purpose::Hint;
        self
    }

    /// Uses only those of the repertoire that are among `techniques`.
    pub(crate) const fn limited_to(mut self, techniques: Techniques) -> Self {
        self.techniques = self.techniques.intersection(techniques);
        self
    }
}

/// Which steps to list, and how far the list has got.
#[derive(Clone)]
pub(super) struct Listing {
    /// A step must change one of these.
    pub(super) cells: CellSet,
    /// The row of the last step, and how much of it has been listed.
    pub(super) bookmark: Option<(u8, Bookmark)>,
    pub(super) solutions: Solutions,
}

/// What is known of the number of solutions.
#[derive(Clone)]
#[allow(clippy::large_enum_variant, reason = "there is no heap")]
pub(super) enum Solutions {
    Known {
        is_one: bool,
    },
    /// The test is a pointer, so that only techniques that need it link the solver.
    Untested(PencilMarks, Option<fn(&PencilMarks) -> bool>),
}

impl Listing {
    /// Why the row at `index` is not for this list, if it is not.
    fn objection(&mut self, index: u8, row: &Row) -> Option<Obstacle> {
        let is_after_easier = self.bookmark.as_ref().is_some_and(|(last, _)| *last < index);
        if is_after_easier && row.techniques.intersects(Techniques::NESTED) {
            return Some(Obstacle::EasierStepExists);
        }
        if !row.techniques.intersects(Techniques::NEEDING_ONE_SOLUTION) {
            return None;
        }
        if let Solutions::Untested(marks, Some(has_one)) = &self.solutions {
            self.solutions = Solutions::Known { is_one: has_one(marks) };
        }
        let is_one = matches!(self.solutions, Solutions::Known { is_one: true });
        (!is_one).then_some(Obstacle::NeedsOneSolution)
    }

    fn bookmark_in(&self, index: u8) -> Option<&Bookmark> {
        self.bookmark.as_ref().filter(|(row, _)| *row == index).map(|(_, bookmark)| bookmark)
    }

    /// Moves the bookmark to `step`, which the row at `index` has found at `position`.
    #[inline(never)] // Its sets need not be on the stack during the search.
    fn pass(&mut self, (index, row): (u8, &Row), position: (Rank, Part), step: &Deduction) {
        let before = self.bookmark_in(index);
        let equals = before.filter(|it| it.last == position).map_or(0, |it| it.equals) + 1;
        let settled = (!matches!(row.method, Method::Patterns(_))).then(|| {
            let mut settled = CandidateSet::from_fn(|digit| step.conclusion.settles(digit));
            before.and_then(|it| it.settled.as_ref()).into_iter().for_each(|it| settled |= it);
            settled
        });
        self.bookmark = Some((index, Bookmark { last: position, equals, settled }));
    }
}

/// A position, and how far the search for its easiest step has got.
#[derive(Clone)]
pub(super) struct Search {
    grid: CandidateGrid,
    /// The rows before this one have nothing.
    row: u8,
    /// Whether any graded row among those was left out.
    has_skipped: bool,
    pause: Pause,
    /// The latest reason for passing over a row.
    pub(super) obstacle: Option<Obstacle>,
}

/// Where the search of a row stopped for want of fuel.
#[derive(Clone, Copy)]
struct Pause {
    next_part: Part,
    best: Option<(Rank, Part)>,
    /// The rank of the row's best finding, once that is known.
    goal: Option<Rank>,
}

impl Pause {
    const NONE: Self = Self { next_part: 0, best: None, goal: None };
}

/// What came of a piece of work on a row.
enum Outcome {
    Paused(Pause),
    Found((Rank, Part)),
    Nothing(Option<Obstacle>),
}

impl Search {
    /// A full board, to be [opened](Self::restart) where it lies, with no copy on the stack.
    #[inline]
    pub(super) const fn idle() -> Self {
        let grid = CandidateGrid::FULL;
        Self { grid, row: 0, has_skipped: false, pause: Pause::NONE, obstacle: None }
    }

    pub(super) const fn grid(&self) -> &CandidateGrid {
        &self.grid
    }

    /// Starts afresh, and lets the caller change the position.
    pub(super) const fn restart(&mut self) -> &mut CandidateGrid {
        (self.row, self.has_skipped, self.pause) = (0, false, Pause::NONE);
        &mut self.grid
    }

    /// Finds nothing more, until it is restarted.
    pub(super) const fn give_up(&mut self, obstacle: Obstacle) {
        (self.row, self.obstacle) = (STANDINGS.len() as u8, Some(obstacle));
    }

    /// Writes the easiest step to `found`, and returns whether there is one.
    ///
    /// A row takes a unit of `fuel` or, if it has parts, each of those does. After a pause, the tools
    /// must be the same.
    pub(super) fn run(
        &mut self,
        tools: &mut Tools<'_>,
        fuel: &mut u32,
        found: &mut Deduction,
    ) -> Poll<bool> {
        while let Some(left) = fuel.checked_sub(1) {
            *fuel = left;
            let Some(row) = self.next_row(tools) else { return Poll::Ready(false) };
            match self.search_row(row, tools, fuel, found) {
                Outcome::Paused(pause) => self.pause = pause,
                Outcome::Found(position) => {
                    self.pause = Pause::NONE;
                    // The singles and direct subsets come before every row that removes candidates.
                    if self.is_cleared(tools) && matches!(found.conclusion, Conclusion::Remove(_)) {
                        self.grid.mark_searched();
                    }
                    if !matches!(tools.purpose, Purpose::Rating) {
                        found.complete(&self.grid, row.sentence);
                    }
                    if let Purpose::List(listing) = &mut tools.purpose {
                        listing.pass((self.row, row), position, found);
                    }
                    return Poll::Ready(true);
                }
                // A later row would need more memory still.
                Outcome::Nothing(Some(obstacle @ Obstacle::OutOfMemory)) => self.give_up(obstacle),
                Outcome::Nothing(obstacle) => {
                    (self.row, self.pause) = (self.row + 1, Pause::NONE);
                    self.obstacle = obstacle.or(self.obstacle);
                }
            }
        }
        Poll::Pending
    }

    /// Whether the position has a solution, and every graded row so far has found nothing in it.
    const fn is_cleared(&self, tools: &Tools<'_>) -> bool {
        !self.has_skipped && !matches!(tools.purpose, Purpose::List(_))
    }

    #[inline]
    fn next_row(&mut self, tools: &Tools<'_>) -> Option<&'static Row> {
        if self.row == 0 && self.grid.is_full() {
            return None;
        }
        loop {
            let index = usize::from(self.row);
            let row = tools.repertoire.rows.get(index)?;
            if let row @ Some(_) = row.filter(|row| row.techniques.intersects(tools.techniques)) {
                return row;
            }
            self.has_skipped |= matches!(STANDINGS.get(index), Some(Standing::Graded));
            self.row += 1;
        }
    }

    #[inline]
    fn search_row(
        &self,
        row: &Row,
        tools: &mut Tools<'_>,
        fuel: &mut u32,
        found: &mut Deduction,
    ) -> Outcome {
        let is_for_reader = !matches!(tools.purpose, Purpose::Rating);
        let is_cleared = self.is_cleared(tools);
        let listing = match &mut tools.purpose {
            Purpose::List(listing) => match listing.objection(self.row, row) {
                None => Some(&**listing),
                obstacle => return Outcome::Nothing(obstacle),
            },
            _ => None,
        };
        let bookmark = listing.and_then(|listing| listing.bookmark_in(self.row));
        let lowest = bookmark.map_or((row.lowest, Preference::BEST), |it| it.last.0);
        let Pause { next_part, best, goal } = self.pause;
        let collector = &mut Collector {
            grid: &self.grid,
            is_cleared,
            is_for_reader,
            techniques: tools.techniques,
            cells: listing.map_or(&CellSet::ALL, |listing| &listing.cells),
            bookmark,
            equals: 0,
            best,
            found,
            unbeatable: goal.unwrap_or(lowest),
            parts: Parts { first: next_part, current: None, fuel, refused: None },
        };
        match row.method {
            Method::Patterns(search) | Method::Shortest(search) => _ = search(collector),
            Method::Chains(family) => {
                if let Err(obstacle) = tools.memory.find_chain(family, collector) {
                    return Outcome::Nothing(Some(obstacle));
                }
            }
        }
        match (collector.parts.refused, collector.best) {
            (Some(next_part), best) => Outcome::Paused(Pause { next_part, best, goal }),
            (None, None) => Outcome::Nothing(None),
            (None, Some(position)) if collector.best != best => Outcome::Found(position),
            // The best came before a pause. Finding it again takes less memory than keeping it.
            (None, Some((rank, next_part))) => {
                Outcome::Paused(Pause { next_part, best: None, goal: Some(rank) })
            }
        }
    }
}

/// Runs a search that can pause to its end.
pub(super) fn at_once<T>(mut step: impl FnMut(u32) -> Poll<T>) -> T {
    loop {
        if let Poll::Ready(outcome) = step(u32::MAX) {
            return outcome;
        }
    }
}
