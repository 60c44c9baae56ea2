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
use crate::board::Board;

/// A position that has a solution, and how far the search for its easiest step has got.
///
/// The searches write their finding to a place that the caller gives, which starts as `None`.
/// Returning it would put a second copy on the stack of a small chip.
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
    /// For a family that is searched in parts, the next part, and the best one so far.
    next_part: u8,
    best_part: Option<(Rank, u8)>,
}

impl Cursor {
    const START: Self = Self { family: 0, has_skipped: false, next_part: 0, best_part: None };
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
    #[inline]
    pub(crate) fn search(&mut self) -> Option<Finding> {
        let mut found = None;
        self.search_into(&mut found);
        found
    }

    /// Finds the easiest step, unless the grid is full or no technique applies.
    pub(crate) fn search_into(&mut self, found: &mut Option<Finding>) {
        while found.is_none()
            && let Some(family) = self.family()
        {
            self.choose(family, None, found);
            self.move_on_unless(found.is_some());
        }
    }

    /// Does a piece of [`search_into`](Self::search_into): one family, or one of its parts.
    pub(crate) fn advance(&mut self, found: &mut Option<Finding>) -> Poll<()> {
        let Some(family) = self.family() else { return Poll::Ready(()) };
        let Cursor { next_part, best_part, .. } = self.cursor;
        if next_part < family.parts {
            self.choose(family, Some(next_part), found);
            let contender = found.as_ref().map(|finding| (finding.rank(), next_part));
            self.cursor.best_part = best_part.into_iter().chain(contender).min();
            self.cursor.next_part += 1;
            return Poll::Pending;
        }
        // Searching the best part again takes less memory than keeping its finding.
        if family.parts == 0 || best_part.is_some() {
            self.choose(family, best_part.map(|(_, part)| part), found);
        }
        self.move_on_unless(found.is_some());
        if found.is_some() { Poll::Ready(()) } else { Poll::Pending }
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

    #[inline]
    fn choose(&self, family: &Family, part: Option<u8>, found: &mut Option<Finding>) {
        let scope = Scope { part, is_cleared: !self.cursor.has_skipped };
        let repertoire = &self.repertoire;
        family.choose(
            &self.grid,
            scope,
            &mut |it, _| repertoire.techniques().has(it.technique),
            found,
        );
    }

    #[inline]
    const fn move_on_unless(&mut self, has_found: bool) {
        if !has_found {
            let Cursor { family, has_skipped, .. } = self.cursor;
            self.cursor = Cursor { family: family + 1, has_skipped, ..Cursor::START };
        }
    }
}
