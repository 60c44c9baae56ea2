//! Every step in one position.

use core::{
    fmt,
    iter::FusedIterator,
    task::{Poll, ready},
};

use super::{notes::Notes, player::corrected};
#[cfg(not(target_pointer_width = "16"))]
use crate::logic::explainer::Explainer;
use crate::{
    board::{Board, PencilMarks},
    logic::{
        deduction::Deduction,
        obstacle::Obstacle,
        repertoire::{Choice, Repertoire},
        search::{Listing, Memory, Purpose, Search, Solutions, Tools, at_once},
        technique::Techniques,
    },
    vocabulary::{Candidates, Cell, CellSet},
};

impl PencilMarks {
    /// The easiest next step, or `None` if every cell is filled or no [default](Techniques::TAUGHT)
    /// technique applies.
    ///
    /// No step loses a solution, however many the marks have. Nothing looks for a player's mistakes,
    /// though: a [`Game`](crate::Game) does that. Whatever the marks, applying the step removes a
    /// candidate, so a loop like this ends:
    ///
    /// ```
    /// use sudokit::{Board, PencilMarks};
    ///
    /// let board = Board::parse(
    ///     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79",
    /// )?;
    /// let mut marks = PencilMarks::from(&board);
    /// while let Some(deduction) = marks.hint() {
    ///     println!("{deduction}");
    ///     marks.apply(&deduction);
    /// }
    /// assert!(marks.to_board().is_solved());
    /// # Ok::<(), sudokit::ParseError>(())
    /// ```
    #[must_use]
    pub fn hint(&self) -> Option<Deduction> {
        self.deductions().next()
    }

    /// The easiest next step that uses one of `techniques`.
    ///
    /// This is short for `deductions().techniques(techniques).next()`.
    ///
    /// ```
    /// use sudokit::{Board, PencilMarks, Techniques};
    ///
    /// let board = Board::parse(
    ///     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79",
    /// )?;
    /// let deduction = PencilMarks::from(&board).hint_with(Techniques::NAKED_SINGLE).unwrap();
    /// assert_eq!(deduction.to_string(), "r5c5 is 5: it is the only digit left for that cell");
    /// # Ok::<(), sudokit::ParseError>(())
    /// ```
    #[must_use]
    #[inline(always)]
    pub fn hint_with(&self, techniques: Techniques) -> Option<Deduction> {
        self.deductions().techniques(techniques).next()
    }

    /// The easiest step that fills `cell` or takes a candidate from it.
    ///
    /// This is short for `deductions().at(cell).next()`.
    ///
    /// ```
    /// use sudokit::{Board, Cell, PencilMarks};
    ///
    /// let board = Board::parse(
    ///     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79",
    /// )?;
    /// let deduction = PencilMarks::from(&board).hint_at(Cell::R3C7).unwrap();
    /// assert_eq!(deduction.to_string(), "r3c7 is 5: it is the only place for 5 in box 3");
    /// # Ok::<(), sudokit::ParseError>(())
    /// ```
    #[must_use]
    pub fn hint_at(&self, cell: Cell) -> Option<Deduction> {
        self.deductions().at(cell).next()
    }

    /// Every step that these marks allow, easiest first. The first is the [`hint`](Self::hint).
    ///
    /// ```
    /// use sudokit::{Board, PencilMarks, Technique};
    ///
    /// let board = Board::parse(
    ///     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79",
    /// )?;
    /// let marks = PencilMarks::from(&board);
    /// assert_eq!(marks.deductions().next(), marks.hint());
    /// let naked = marks.deductions().filter(|it| it.technique() == Technique::NakedSingle);
    /// assert_eq!(naked.count(), 4);
    /// # Ok::<(), sudokit::ParseError>(())
    /// ```
    #[inline(always)]
    pub fn deductions(&self) -> Deductions {
        Deductions::new(
            search_of(self),
            Solutions::Untested(*self, test_for(Techniques::TAUGHT)),
            Notes::NONE,
        )
    }
}

#[inline(never)] // Keeps a copy of the grid off the stack during the search.
fn search_of(marks: &PencilMarks) -> Search {
    let mut search = Search::idle();
    search.restart().open_marks(marks);
    search
}

/// The test for one solution, if `techniques` need it.
#[inline(always)]
fn test_for(techniques: Techniques) -> Option<fn(&PencilMarks) -> bool> {
    let is_needed = techniques.0 & Techniques::NEEDING_ONE_SOLUTION.0 != 0;
    if is_needed { Some(|marks| marks.solve_unique().is_ok()) } else { None }
}

/// Every step that a position allows, easiest first. Made by [`PencilMarks::deductions`] and
/// [`Game::deductions`](crate::Game::deductions).
///
/// "Easiest" follows the order of [`Technique`](crate::Technique), in which a few ratings are out of
/// turn. Patterns with the same effect but different reasons are all listed. Chains and almost locked
/// sets are too many for that, so each such technique gives its shortest for every candidate that it
/// can remove.
///
/// The first technique that [assumes one solution](Techniques::ASSUMING_ONE_SOLUTION) has the marks
/// solved, once. `M` is the memory that has been [lent](Self::with): an `Explainer`, or nothing.
#[derive(Clone)]
#[must_use = "iterators are lazy"]
pub struct Deductions<M = ()> {
    search: Search,
    listing: Listing,
    /// A step must change one of these.
    chosen: CellSet,
    notes: Notes,
    /// Whether the steps that the notes show have been made, so that the list builds on them.
    has_caught_up: bool,
    choice: Choice,
    memory: M,
}

impl Deductions {
    #[inline(always)]
    fn new(search: Search, solutions: Solutions, notes: Notes) -> Self {
        let listing = Listing { cells: CellSet::ALL, bookmark: None, solutions };
        Self {
            search,
            listing,
            chosen: CellSet::ALL,
            notes,
            has_caught_up: false,
            choice: Choice::DEFAULT,
            memory: (),
        }
    }

    /// The steps in the position that [`Player::new`](super::Player::new) makes.
    #[inline(always)]
    pub(crate) fn for_game(
        solution: &Board,
        player: &Board,
        allowed: &dyn Fn(Cell) -> Candidates,
        notes: Notes,
    ) -> Self {
        let search = corrected(&Board::EMPTY, solution, player, allowed);
        Self::new(search, Solutions::Known { is_one: true }, notes)
    }

    /// Lends the memory for the hardest chains, and starts the list afresh. Unless
    /// [`techniques`](Self::techniques) says otherwise, it then has every technique.
    #[cfg(not(target_pointer_width = "16"))]
    #[inline(always)]
    pub const fn with(mut self, explainer: &mut Explainer) -> Deductions<&mut Explainer> {
        self.choice.allow_chains();
        self.has_caught_up = false;
        self.restart();
        let Self { search, listing, chosen, notes, has_caught_up, choice, memory: () } = self;
        Deductions { search, listing, chosen, notes, has_caught_up, choice, memory: explainer }
    }
}

impl<M: Memory> Deductions<M> {
    /// Lists afresh, with `techniques` in place of [`Techniques::TAUGHT`].
    ///
    /// A program that always passes constant sets, straight after making the list, links no other
    /// techniques.
    #[inline(always)]
    pub fn techniques(mut self, techniques: Techniques) -> Self {
        self.choice = Choice::Chosen(Repertoire::of(techniques));
        if let Solutions::Untested(_, test) = &mut self.listing.solutions {
            *test = test_for(techniques);
        }
        self.has_caught_up = false;
        self.restart();
        self
    }

    /// Lists afresh only the steps that fill `cell` or take a candidate from it.
    #[inline(always)]
    pub fn at(mut self, cell: Cell) -> Self {
        self.chosen = cell.into();
        self.restart();
        self
    }

    #[inline(always)]
    const fn restart(&mut self) {
        self.search.restart();
        (self.listing.bookmark, self.search.obstacle) = (None, None);
    }

    /// Works towards what [`next`](Iterator::next) would give, and pauses when `fuel` runs out.
    ///
    /// A unit of fuel is as for [`Hints::step`](super::Hints::step), but for the one that solves the
    /// marks.
    ///
    /// ```
    /// use std::task::Poll;
    /// use sudokit::{Board, Cell, Explainer, PencilMarks};
    ///
    /// let marks = PencilMarks::from(&Board::parse(
    ///     "...4....8...81..2...8.52....35.6.......9...36..25.1...4.....6......8.2....32..91.",
    /// )?);
    /// let mut explainer = Explainer::boxed();
    /// let mut steps = marks.deductions().at(Cell::R1C2).with(&mut explainer);
    /// let step = loop {
    ///     match steps.step(1) {
    ///         Poll::Ready(step) => break step,
    ///         Poll::Pending => {} // Draw a frame, or give up.
    ///     }
    /// };
    /// assert!(step.is_some());
    /// # Ok::<(), sudokit::ParseError>(())
    /// ```
    pub fn step(&mut self, fuel: u32) -> Poll<Option<Deduction>> {
        let step = &mut Deduction::blank();
        Poll::Ready(if ready!(self.find(fuel, step)) { Some(*step) } else { None })
    }

    fn find(&mut self, mut fuel: u32, step: &mut Deduction) -> Poll<bool> {
        // No step changes a filled cell, and nested chains could take hours to find that out.
        if !self.chosen.iter().any(|cell| self.search.grid().is_open(cell)) {
            return Poll::Ready(false);
        }
        loop {
            let is_first = self.listing.bookmark.is_none();
            let is_found = ready!(self.list(&mut fuel, step));
            let is_known = is_found && self.notes.show(step, self.search.grid());
            if is_known && (is_first || !self.has_caught_up) {
                self.search.restart().apply(&step.conclusion);
                self.has_caught_up = false;
                self.restart();
            } else if self.has_caught_up && !is_known {
                return Poll::Ready(is_found);
            } else if !is_found {
                self.has_caught_up = true;
                self.restart();
            }
        }
    }

    /// Finds the next step for the chosen cells or, while catching up, any that the notes may show.
    ///
    /// Catching up goes without the explainer, as partial notes could have it try every chain on the
    /// scale in vain. A chain that the notes show is made when it would head the list.
    fn list(&mut self, fuel: &mut u32, step: &mut Deduction) -> Poll<bool> {
        let (cells, memory): (_, &mut dyn Memory) = if self.has_caught_up {
            (self.chosen, &mut self.memory)
        } else {
            (self.notes.cells_ahead_of(self.search.grid()), &mut ())
        };
        if cells.is_empty() {
            return Poll::Ready(false);
        }
        self.listing.cells = cells;
        let tools = &mut Tools::new(self.choice.repertoire(), memory);
        tools.purpose = Purpose::List(&mut self.listing);
        self.search.run(tools, fuel, step)
    }

    /// Why a technique that was asked for has not been tried, if that has happened so far.
    ///
    /// At the end of the list, `None` means that the list is complete.
    #[must_use]
    pub const fn obstacle(&self) -> Option<Obstacle> {
        self.search.obstacle
    }
}

impl<M: Memory> Iterator for Deductions<M> {
    type Item = Deduction;

    fn next(&mut self) -> Option<Deduction> {
        let step = &mut Deduction::blank();
        if at_once(|fuel| self.find(fuel, step)) { Some(*step) } else { None }
    }
}

impl<M: Memory> FusedIterator for Deductions<M> {}

impl<M> fmt::Debug for Deductions<M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let techniques = &self.choice.repertoire().techniques;
        f.debug_struct("Deductions").field("techniques", techniques).finish_non_exhaustive()
    }
}
