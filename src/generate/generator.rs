//! The generator and its options.

use core::{fmt, iter::FusedIterator, ops::RangeInclusive};

use super::{
    attempt::{Attempt, Finish, Outcome},
    draft::{Pace, draw_solution},
    goal::{self, Goal, RatingRangeError},
};
use crate::{grade::Difficulty, hint::Rating, random::Random, solve::Puzzle, vocabulary::Symmetry};

/// What a call to [`Generator::step`] came to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[must_use = "a puzzle is reported only once"]
pub enum GeneratorStep {
    /// The next puzzle. Further steps work on the one after it.
    Generated(Puzzle),
    /// The fuel ran out first.
    Pending,
    /// A range of ratings has reached its [limit](Generator::attempt_limit), and further steps will
    /// say the same.
    Exhausted,
}

/// A source of puzzles, each with exactly one solution.
///
/// One seed and the same options give the same puzzles on every processor and in every release.
/// With no options they are [minimal](crate::Board::is_minimal). The iterator is endless, unless it was
/// asked for [ratings](Self::ratings) that it cannot find. Changing the difficulty, ratings or
/// symmetry between [steps](Self::step) drops the puzzle in progress.
///
/// ```
/// use sudokit::{Difficulty, Generator, Symmetry};
///
/// let generator = Generator::new(2026).difficulty(Difficulty::Hard).symmetry(Symmetry::HalfTurn);
/// for puzzle in generator.take(3) {
///     assert_eq!(puzzle.board().grade()?.difficulty(), Difficulty::Hard);
///     assert_eq!(puzzle.board().solve_unique()?, puzzle.solution());
/// }
/// # Ok::<(), sudokit::SolveError>(())
/// ```
#[derive(Clone)]
#[must_use = "iterators are lazy"]
pub struct Generator {
    seed: u64,
    /// `None` until the first attempt, since seeding is not `const`.
    random: Option<Random>,
    symmetry: Symmetry,
    goal: Option<(Goal, Finish)>,
    attempt_limit: u32,
    /// The attempts dropped since the last puzzle.
    dropped: u32,
    /// `None` until a solved board has been drawn.
    attempt: Option<Attempt>,
}

#[allow(clippy::inline_always, reason = "each call of a builder would leave a copy on the stack")]
impl Generator {
    /// The highest rating that [`ratings`](Self::ratings) accepts: 5.2.
    pub const MAX_RATING: Rating = goal::MAX_RATING;

    /// The [`attempt_limit`](Self::attempt_limit) unless another is set.
    pub const DEFAULT_ATTEMPT_LIMIT: u32 = 100_000;

    /// Minimal puzzles of any difficulty, with no symmetry.
    ///
    /// Consecutive seeds give unrelated puzzles, so a date will do.
    #[inline(always)]
    pub const fn new(seed: u64) -> Self {
        Self {
            seed,
            random: None,
            symmetry: Symmetry::None,
            goal: None,
            attempt_limit: Self::DEFAULT_ATTEMPT_LIMIT,
            dropped: 0,
            attempt: None,
        }
    }

    /// Makes only puzzles whose [grade](crate::Board::grade) is `difficulty`, in place of any earlier
    /// difficulty or ratings.
    ///
    /// They need not be minimal: a puzzle that comes out too hard gets clues back.
    #[inline(always)]
    pub fn difficulty(mut self, difficulty: Difficulty) -> Self {
        self.goal = Some((Goal::of_difficulty(difficulty), Attempt::rate));
        self.restart();
        self
    }

    /// Like [`difficulty`](Self::difficulty), for puzzles whose rating is within `ratings`.
    ///
    /// Some ratings are rare, and no puzzle has others, such as 1.3. So the iterator ends when it
    /// reaches its [`attempt_limit`](Self::attempt_limit).
    ///
    /// ```
    /// use sudokit::{Generator, Technique};
    ///
    /// let (lowest, highest) = (Technique::NakedPair.rating(), Technique::HiddenPair.rating());
    /// let puzzle = Generator::new(7).ratings(lowest..=highest)?.next().unwrap();
    /// assert!((Some(lowest)..=Some(highest)).contains(&puzzle.board().grade()?.rating()));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the range is empty, or ends above [`MAX_RATING`](Self::MAX_RATING). For harder puzzles,
    /// ask for [`Difficulty::Diabolical`].
    #[inline(always)]
    pub fn ratings(mut self, ratings: RangeInclusive<Rating>) -> Result<Self, RatingRangeError> {
        self.goal = Some((Goal::of_ratings(ratings)?, Attempt::rate));
        self.restart();
        Ok(self)
    }

    /// Gives the pattern of clues a symmetry.
    ///
    /// Clues are then taken out in symmetric groups, so a puzzle may keep a single clue that it
    /// could spare.
    #[inline(always)]
    pub const fn symmetry(mut self, symmetry: Symmetry) -> Self {
        self.symmetry = symmetry;
        self.restart();
        self
    }

    /// Gives up on a range of [`ratings`](Self::ratings) once `limit` attempts in a row have missed
    /// it.
    ///
    /// An attempt makes and rates one puzzle. The limit decides where the puzzles end, never what
    /// they are, and does not apply to a [`Difficulty`].
    #[inline(always)]
    pub const fn attempt_limit(mut self, limit: u32) -> Self {
        self.attempt_limit = limit;
        self
    }

    /// Works until the next puzzle or the end of `fuel`, so that a main loop can do other things.
    ///
    /// The puzzles are those that the iterator gives, however the fuel is divided. A unit of fuel
    /// is one bounded piece of work; how many a puzzle needs may change between releases. No fuel
    /// does nothing and gives [`GeneratorStep::Pending`].
    ///
    /// ```
    /// use sudokit::{Generator, GeneratorStep};
    ///
    /// let mut generator = Generator::new(7);
    /// let puzzle = loop {
    ///     match generator.step(10) {
    ///         GeneratorStep::Pending => { /* feed the watchdog, draw a frame */ }
    ///         GeneratorStep::Generated(puzzle) => break Some(puzzle),
    ///         GeneratorStep::Exhausted => break None,
    ///     }
    /// };
    /// assert_eq!(puzzle, Generator::new(7).next());
    /// ```
    pub fn step(&mut self, fuel: u32) -> GeneratorStep {
        if !self.run(fuel, Pace::Bounded) {
            return GeneratorStep::Pending;
        }
        self.take_puzzle().map_or(GeneratorStep::Exhausted, GeneratorStep::Generated)
    }

    /// Tells whether it got as far as a puzzle or the attempt limit.
    fn run(&mut self, fuel: u32, pace: Pace) -> bool {
        for _ in 0..fuel {
            let Some(attempt) = &mut self.attempt else {
                if self.may_end() && self.dropped >= self.attempt_limit {
                    return true;
                }
                self.start_attempt();
                continue;
            };
            if attempt.dig(pace) {
                continue;
            }
            match self.goal.as_ref().map_or(Outcome::Kept, |(goal, finish)| finish(attempt, goal)) {
                Outcome::Kept => return true,
                Outcome::Dropped => {
                    self.attempt = None;
                    self.dropped = self.dropped.saturating_add(1);
                }
                Outcome::Pending => {}
            }
        }
        false
    }

    /// The puzzle that a [run](Self::run) got to, or `None` if it got to the limit.
    #[inline(never)] // Inlined, its boards would take stack while the solver runs.
    fn take_puzzle(&mut self) -> Option<Puzzle> {
        let puzzle = self.attempt.as_ref()?.draft.to_puzzle();
        self.restart();
        Some(puzzle)
    }

    #[inline(never)] // Inlined, its boards would take stack while the solver runs.
    fn start_attempt(&mut self) {
        let random = self.random.get_or_insert_with(|| Random::new(self.seed));
        if let Some(solution) = draw_solution(random) {
            let attempt = self.attempt.insert(Attempt::BLANK);
            attempt.draft.start(&solution, self.symmetry, random);
        }
    }

    fn may_end(&self) -> bool {
        self.goal.is_some_and(|(goal, _)| goal.may_be_barren)
    }

    const fn restart(&mut self) {
        self.attempt = None;
        self.dropped = 0;
    }
}

impl Iterator for Generator {
    type Item = Puzzle;

    fn next(&mut self) -> Option<Puzzle> {
        while !self.run(u32::MAX, Pace::Fastest) {}
        self.take_puzzle()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (if self.may_end() { 0 } else { usize::MAX }, None)
    }
}

impl FusedIterator for Generator {}

impl fmt::Debug for Generator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Generator")
            .field("symmetry", &self.symmetry)
            .field("goal", &self.goal.map(|(goal, _)| goal))
            .finish_non_exhaustive()
    }
}
