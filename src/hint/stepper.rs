//! Following the path of easiest steps, at once or a bounded piece at a time.

use core::task::Poll;

use super::{
    conclusion::Conclusion,
    family::Family,
    finding::{Finding, Rank},
    grid::CandidateGrid,
    inquiry::Scope,
    repertoire::Repertoire,
};
use crate::{
    board::Board,
    vocabulary::{Cell, CellSet},
};

/// A position that has a solution, and how far the search for its easiest step has got.
#[derive(Clone)]
pub(crate) struct Stepper {
    grid: CandidateGrid,
    repertoire: Repertoire,
    cursor: Cursor,
}

#[derive(Clone, Copy)]
struct Cursor {
    /// The families before this one have nothing.
    family: u8,
    /// Whether the repertoire leaves out any of those.
    has_skipped: bool,
    /// For a divisible family, the next cell to start from, and the best start so far.
    next_start: u8,
    best_start: Option<(Rank, Cell)>,
}

impl Cursor {
    const START: Self = Self { family: 0, has_skipped: false, next_start: 0, best_start: None };
}

impl Stepper {
    /// A full board and no techniques, to be [loaded](Self::load).
    pub(crate) const IDLE: Self = Self::new(CandidateGrid::FULL, Repertoire::NONE);

    pub(crate) const fn new(grid: CandidateGrid, repertoire: Repertoire) -> Self {
        Self { grid, repertoire, cursor: Cursor::START }
    }

    /// Gives an [idle](Self::IDLE) stepper the position of `board`, with no copy on the stack.
    pub(crate) fn load(&mut self, board: &Board) {
        self.grid_mut().open_blanks(board);
    }

    pub(crate) const fn grid(&self) -> &CandidateGrid {
        &self.grid
    }

    /// The position, for changes that keep its solution. The search starts afresh.
    pub(crate) const fn grid_mut(&mut self) -> &mut CandidateGrid {
        self.cursor = Cursor::START;
        &mut self.grid
    }

    pub(crate) const fn repertoire(&self) -> &Repertoire {
        &self.repertoire
    }

    #[inline]
    pub(crate) const fn set_repertoire(&mut self, repertoire: Repertoire) {
        (self.repertoire, self.cursor) = (repertoire, Cursor::START);
    }

    pub(crate) fn apply(&mut self, conclusion: &Conclusion) {
        self.grid_mut().apply(conclusion);
    }

    /// The easiest step, or `None` if the grid is full or no technique applies.
    pub(crate) fn search(&mut self) -> Option<Finding> {
        let mut found = None;
        while found.is_none()
            && let Some(family) = self.family()
        {
            self.settle(family, CellSet::ALL, &mut found);
        }
        found
    }

    /// Does a piece of [`search`](Self::search): one family, or one start of a divisible family.
    pub(crate) fn advance(&mut self) -> Poll<Option<Finding>> {
        let mut found = None;
        let Some(family) = self.family() else { return Poll::Ready(None) };
        if !family.is_divisible {
            self.settle(family, CellSet::ALL, &mut found);
        } else if let Some(start) = Cell::from_index(self.cursor.next_start.into()) {
            self.choose(family, start.into(), &mut found);
            let contender = found.as_ref().map(|finding| (finding.rank(), start));
            self.cursor.best_start = self.cursor.best_start.into_iter().chain(contender).min();
            self.cursor.next_start += 1;
            return Poll::Pending;
        } else {
            // Searching from the best start again takes less memory than keeping its finding.
            let best = self.cursor.best_start.map_or(CellSet::EMPTY, |(_, start)| start.into());
            self.settle(family, best, &mut found);
        }
        if found.is_some() { Poll::Ready(found) } else { Poll::Pending }
    }

    /// The family to try now, if any is left.
    #[inline]
    fn family(&mut self) -> Option<&'static Family> {
        if self.grid.is_full() {
            return None;
        }
        loop {
            let family = self.repertoire.families.get(usize::from(self.cursor.family))?;
            if family.techniques.intersects(self.repertoire.techniques()) {
                return Some(family);
            }
            self.cursor.family += 1;
            self.cursor.has_skipped = true;
        }
    }

    /// Takes the family's step from `starts`, or else moves on to the next family.
    #[inline]
    fn settle(&mut self, family: &Family, starts: CellSet, found: &mut Option<Finding>) {
        self.choose(family, starts, found);
        if found.is_none() {
            let Cursor { family, has_skipped, .. } = self.cursor;
            self.cursor = Cursor { family: family + 1, has_skipped, ..Cursor::START };
        }
    }

    #[inline]
    fn choose(&self, family: &Family, starts: CellSet, found: &mut Option<Finding>) {
        let scope = Scope { starts, is_cleared: !self.cursor.has_skipped };
        let techniques = self.repertoire.techniques();
        family.choose(&self.grid, &scope, &mut |it, _| techniques.has(it.technique), found);
    }
}
