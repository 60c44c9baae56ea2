//! Help with a game in progress.

use core::{
    fmt,
    iter::FusedIterator,
    task::{Poll, ready},
};

use super::{hint::Hint, player::Player};
#[cfg(not(target_pointer_width = "16"))]
use crate::logic::explainer::Explainer;
use crate::{
    board::Board,
    logic::{
        deduction::Deduction,
        obstacle::Obstacle,
        repertoire::{Choice, Repertoire},
        search::{Memory, Tools, at_once},
        technique::Techniques,
    },
    solve::{Puzzle, SolveError},
};

/// The [`Hint`]s that lead from a player's position to the solution.
///
/// Mistakes come first: wrong digits, then missing marks. Each hint takes it that the player has
/// acted on those before it, so nothing is deduced from a mistake. A solved game has no hints.
///
/// Made by [`Game::hints`](crate::Game::hints), [`Puzzle::hints`] and [`Board::hints`]. `M` is the
/// memory that has been [lent](Self::with): an `Explainer`, or nothing.
#[derive(Clone)]
#[must_use = "iterators are lazy"]
pub struct Hints<M = ()> {
    player: Player,
    choice: Choice,
    memory: M,
}

impl Hints {
    #[inline(always)]
    pub(crate) const fn new(player: Player) -> Self {
        Self { player, choice: Choice::DEFAULT, memory: () }
    }

    /// Lends the memory for the hardest chains. Unless [`techniques`](Self::techniques) says
    /// otherwise, the hints then use every technique.
    #[cfg(not(target_pointer_width = "16"))]
    #[inline(always)]
    pub const fn with(self, explainer: &mut Explainer) -> Hints<&mut Explainer> {
        let Self { mut player, mut choice, memory: () } = self;
        choice.allow_chains();
        player.search.restart();
        Hints { player, choice, memory: explainer }
    }
}

impl<M: Memory> Hints<M> {
    /// Deduces only with `techniques`, in place of [`Techniques::TAUGHT`], and reveals a cell where
    /// none of them applies.
    ///
    /// A program that always passes constant sets, straight after making the hints, links no other
    /// techniques.
    #[inline(always)]
    pub const fn techniques(mut self, techniques: Techniques) -> Self {
        self.choice = Choice::Chosen(Repertoire::of(techniques));
        self.player.search.restart();
        self
    }

    /// Works towards what [`next`](Iterator::next) would give, and pauses when `fuel` runs out.
    ///
    /// With the default techniques, a unit of fuel is at most about 300,000 instructions on a Cortex-M0.
    /// With any, it is at most about 80 ms on a desktop. Most units are far smaller.
    ///
    /// ```
    /// use std::task::Poll;
    /// use sudokit::Generator;
    ///
    /// let puzzle = Generator::new(1).next().unwrap();
    /// let mut hints = puzzle.hints(&puzzle.board());
    /// let hint = loop {
    ///     match hints.step(1) {
    ///         Poll::Ready(hint) => break hint,
    ///         Poll::Pending => {} // Other work goes here.
    ///     }
    /// };
    /// assert_eq!(hint, puzzle.hints(&puzzle.board()).next());
    /// ```
    pub fn step(&mut self, fuel: u32) -> Poll<Option<Hint>> {
        if fuel > 0
            && let mistake @ Some(_) = self.player.answers.take_mistake()
        {
            return Poll::Ready(mistake);
        }
        let step = &mut Deduction::blank();
        let is_found = ready!(self.find(fuel, step));
        Poll::Ready(self.take(is_found.then_some(step)))
    }

    /// Why a technique that was asked for could not be tried, if that has happened. A
    /// [`Reveal`](Hint::Reveal) may then have stood in for a deduction.
    #[must_use]
    pub const fn obstacle(&self) -> Option<Obstacle> {
        self.player.search.obstacle
    }

    /// Finds and makes steps, up to the first that the player's notes do not show.
    fn find(&mut self, mut fuel: u32, step: &mut Deduction) -> Poll<bool> {
        let tools = &mut Tools::new(self.choice.repertoire(), &mut self.memory).for_hints();
        while ready!(self.player.search.run(tools, &mut fuel, step)) {
            let grid = self.player.search.restart();
            let is_known = self.player.notes.show(step, grid);
            grid.apply(&step.conclusion);
            if !is_known {
                return Poll::Ready(true);
            }
        }
        Poll::Ready(false)
    }

    /// What the search found or, if that is nothing, a cell to reveal.
    #[inline(never)] // Its hint need not be on the stack during the search.
    fn take(&mut self, found: Option<&Deduction>) -> Option<Hint> {
        if let Some(step) = found {
            return Some(Hint::Deduction(*step));
        }
        let cell = self.player.search.grid().cell_to_reveal()?;
        let digit = self.player.answers.get(cell)?;
        self.player.search.restart().fill(cell, digit);
        Some(Hint::Reveal { cell, digit })
    }
}

impl<M: Memory> Iterator for Hints<M> {
    type Item = Hint;

    // Going through `step` would take a hint's worth of stack more.
    fn next(&mut self) -> Option<Hint> {
        if let mistake @ Some(_) = self.player.answers.take_mistake() {
            return mistake;
        }
        let step = &mut Deduction::blank();
        let is_found = at_once(|fuel| self.find(fuel, step));
        self.take(is_found.then_some(step))
    }
}

impl<M: Memory> FusedIterator for Hints<M> {}

impl<M> fmt::Debug for Hints<M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let techniques = &self.choice.repertoire().techniques;
        f.debug_struct("Hints").field("techniques", techniques).finish_non_exhaustive()
    }
}

impl Puzzle {
    /// As [`Board::hints`], but with no need to solve.
    #[inline(always)]
    pub fn hints(&self, player: &Board) -> Hints {
        Hints::new(Player::without_notes(self, player))
    }
}

impl Board {
    /// Hints for a player with these clues who has got as far as `player`.
    ///
    /// The first is the one to show. A board cannot record that a candidate is gone, so for a
    /// player who keeps no marks, show every hint up to the first with a
    /// [placement](Hint::placement). The clues count whether or not `player` repeats them, so
    /// `board.hints(&board)` is the whole path.
    ///
    /// ```
    /// use sudokit::{Board, Cell, Digit};
    ///
    /// let board = Board::parse(
    ///     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79",
    /// )?;
    /// let mut player = board;
    /// player.set(Cell::R1C3, Digit::One);
    /// assert!(player.is_valid());
    ///
    /// let mut hints = board.hints(&player)?.map(|hint| hint.to_string());
    /// assert_eq!(hints.next().unwrap(), "r1c3 is not 1: that digit is a mistake");
    /// assert_eq!(hints.next().unwrap(), "r1c6 is 8: it is the only place for 8 in box 2");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`solve_unique`](Self::solve_unique), if the clues have no solution or several.
    #[inline(always)]
    pub fn hints(&self, player: &Self) -> Result<Hints, SolveError> {
        Ok(Puzzle::new(*self)?.hints(player))
    }
}
