//! What a search needs to be told: where to guess once the rules are stuck.

use super::grid::BandGrid;

/// A way to choose guesses, with what it has learnt so far.
///
/// The search takes it as a type parameter, so that firmware links only the strategies it uses.
pub(super) trait Strategy {
    type Guess: Guess;

    /// Has learnt nothing. All zeros, so that an idle search takes no flash.
    const NEW: Self;

    /// Does one bounded piece of work on a settled grid.
    fn decide(&mut self, grid: &mut BandGrid) -> Decision<Self::Guess>;

    /// Notes that `guess` led straight to a dead end.
    fn blame(&mut self, guess: Self::Guess);

    /// Notes a solution, which shows that the search has not stalled.
    fn note_solution(&mut self);
}

/// What a strategy makes of a settled grid.
pub(super) enum Decision<G> {
    /// Nothing yet: ask again once the grid has settled.
    Pending,
    Guess(G),
    DeadEnd,
    Solved,
}

/// One of a series of alternatives, of which exactly one holds in each solution.
pub(super) trait Guess: Copy {
    /// Fills the unused part of a stack. All zeros.
    const BLANK: Self;

    /// The alternative after this one.
    fn next(self) -> Option<Self>;

    /// Makes the guess. By the time of the next decision, that has solved an open cell.
    fn apply(self, grid: &mut BandGrid);
}
