//! The generator and its options.
#![allow(private_bounds, reason = "only an `Explainer` can be lent")]

use core::{fmt, iter::FusedIterator, ops::RangeInclusive};

use super::{
    attempt::Attempt,
    draft::draw_solution,
    error::{MAX_RATING, OrderError, RatingRangeError},
    job::{Job, Outcome},
    order::{ClueRange, Level, Order},
    pace::Pace,
    plan::{Loan, Plan},
};
use crate::{
    logic::{Difficulty, Rating, Technique, Techniques},
    random::Random,
    solve::Puzzle,
    vocabulary::{CellSet, Symmetry},
};

/// What a call to [`Generator::step`] came to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[must_use = "a puzzle is reported only once"]
pub enum GeneratorStep {
    /// The next puzzle. Further steps work on the one after it.
    Generated(Puzzle),
    /// The fuel ran out first.
    Pending,
    /// The options are [impossible](Generator::check), or the search has reached its
    /// [limit](Generator::attempt_limit). Further steps will say the same.
    Exhausted,
}

/// A source of puzzles, each with exactly one solution.
///
/// One seed and the same options give the same puzzles on every processor and in every release.
/// With no options they are [minimal](crate::Board::is_minimal). The options combine, in any order,
/// and changing one between [steps](Self::step) drops the puzzle in progress.
///
/// With only a difficulty or a symmetry, the iterator is endless. Other options can ask for what is
/// [impossible](Self::check) or [too rare](Self::attempt_limit), and then it ends.
///
/// `M` is the memory that has been [lent](Self::with): an `Explainer`, or nothing.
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
pub struct Generator<M = ()> {
    seed: u64,
    pub(super) order: Order,
    pub(super) plan: Plan,
    memory: M,

    attempt_limit: u32,
    /// The puzzles given so far.
    made: u64,
    /// The attempts that have missed since the last puzzle.
    missed: u32,
    /// Seeded for each puzzle when its work starts, since seeding is not `const`.
    random: Option<Random>,
    /// `None` until a solved board has been drawn.
    attempt: Option<Attempt>,
}

/// Where the work on the next puzzle stands.
enum Progress {
    Pending,
    Made,
    Exhausted,
}

#[allow(clippy::inline_always, reason = "each call of a builder would leave a copy on the stack")]
impl Generator {
    /// The highest rating that [`ratings`](Self::ratings) accepts without an `Explainer`: 5.2.
    pub const MAX_RATING: Rating = MAX_RATING;

    /// The [`attempt_limit`](Self::attempt_limit) unless another is set.
    pub const DEFAULT_ATTEMPT_LIMIT: u32 = 100_000;

    /// Minimal puzzles of any difficulty, with no symmetry.
    ///
    /// Consecutive seeds give unrelated puzzles, so a date will do. So do different options with
    /// one seed: a day's easy puzzle says nothing about its hard one.
    ///
    /// ```
    /// use sudokit::{Difficulty, Generator};
    ///
    /// let daily = |level| Generator::new(20260101).difficulty(level).next().unwrap();
    /// assert_ne!(daily(Difficulty::Easy).solution(), daily(Difficulty::Hard).solution());
    /// ```
    #[inline(always)]
    pub const fn new(seed: u64) -> Self {
        Self {
            seed,
            order: Order::ANYTHING,
            plan: Plan::LEAST,
            memory: (),
            attempt_limit: Self::DEFAULT_ATTEMPT_LIMIT,
            made: 0,
            missed: 0,
            random: None,
            attempt: None,
        }
    }

    /// Like [`difficulty`](Self::difficulty), for puzzles whose rating is within `ratings`.
    ///
    /// Some ratings are rare, and no puzzle has others, such as 1.3, so the iterator may end.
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
    /// first [lend](Self::with) an `Explainer`.
    #[inline(always)]
    pub const fn ratings(
        mut self,
        ratings: RangeInclusive<Rating>,
    ) -> Result<Self, RatingRangeError> {
        let (start, end) = (*ratings.start(), *ratings.end());
        if let Err(error) = RatingRangeError::check(start, end, MAX_RATING) {
            return Err(error);
        }
        self.order.level = Some(Level::Ratings(start, end));
        self.plan.add_grading(&self.order);
        self.restart();
        Ok(self)
    }

    /// The same options and count of puzzles, with `memory` and no work in progress.
    #[cfg(not(target_pointer_width = "16"))]
    #[inline(always)]
    pub(super) const fn restarted_with<M>(&self, memory: M) -> Generator<M> {
        let Self { seed, order, plan, attempt_limit, made, .. } = *self;
        let (missed, random, attempt) = (0, None, None);
        Generator { seed, order, plan, memory, attempt_limit, made, missed, random, attempt }
    }
}

#[allow(clippy::inline_always, reason = "as above")]
impl<M: Loan> Generator<M> {
    /// Makes only puzzles whose [grade](crate::Board::grade) is `difficulty`, in place of any earlier
    /// difficulty or ratings.
    ///
    /// They need not be minimal: a puzzle that comes out too hard gets clues back.
    #[inline(always)]
    pub const fn difficulty(mut self, difficulty: Difficulty) -> Self {
        self.order.level = Some(Level::Difficulty(difficulty));
        self.plan.add_grading(&self.order);
        self.restart();
        self
    }

    /// Gives the pattern of clues a symmetry.
    ///
    /// Clues are then taken out in symmetric groups, so a puzzle may keep a single clue that it
    /// could spare.
    #[inline(always)]
    pub const fn symmetry(mut self, symmetry: Symmetry) -> Self {
        self.order.symmetry = symmetry;
        self.restart();
        self
    }

    /// Makes only puzzles whose number of clues is within `clues`.
    ///
    /// The number tends to be the one in the range that is nearest to 24, which is typical of a
    /// minimal puzzle. Each clue below 21 takes many times as long.
    ///
    /// ```
    /// use sudokit::{Difficulty, Generator};
    ///
    /// let mut generator = Generator::new(7).difficulty(Difficulty::Hard).clues(36..=36);
    /// assert_eq!(generator.next().unwrap().board().filled().len(), 36);
    /// ```
    #[inline(always)]
    pub const fn clues(mut self, clues: RangeInclusive<usize>) -> Self {
        self.order.clues = Some(ClueRange::new(*clues.start(), *clues.end()));
        self.plan.add_climbing();
        self.restart();
        self
    }

    /// Makes only puzzles whose clues are in exactly the cells of `pattern`.
    ///
    /// ```
    /// use sudokit::{Cell, CellSet, Generator};
    ///
    /// let stripes: CellSet = Cell::ALL.into_iter().filter(|it| (it.row() + it.column()) % 3 == 0).collect();
    /// let puzzle = Generator::new(7).pattern(stripes).next().unwrap();
    /// assert_eq!(puzzle.board().filled(), stripes);
    /// ```
    #[inline(always)]
    pub const fn pattern(mut self, pattern: CellSet) -> Self {
        self.order.pattern = Some(pattern);
        self.plan.add_climbing();
        self.restart();
        self
    }

    /// Makes only puzzles that need `technique` and none that is tried later, in place of any
    /// earlier call.
    ///
    /// | For a technique that is | It is the last in |
    /// |---|---|
    /// | [Graded](Techniques::GRADED) | The puzzle's [grade](Puzzle::grade), which has its [rating](Technique::rating) |
    /// | Otherwise [taught](Techniques::TAUGHT) | The puzzle's default [hints](Puzzle::hints) |
    /// | Neither, which takes [an `Explainer`](Self::with) | The steps that rate the puzzle |
    ///
    /// ```
    /// use sudokit::{Generator, Technique};
    ///
    /// let puzzle = Generator::new(7).requiring(Technique::XWing).next().unwrap();
    /// assert_eq!(puzzle.grade().techniques().members().last(), Some(Technique::XWing));
    ///
    /// let puzzle = Generator::new(7).requiring(Technique::WWing).next().unwrap();
    /// let hints = puzzle.hints(&puzzle.board());
    /// assert_eq!(hints.filter_map(|hint| hint.technique()).max(), Some(Technique::WWing));
    /// ```
    #[inline(always)]
    pub const fn requiring(mut self, technique: Technique) -> Self {
        self.order.required = Some(technique);
        self.plan.add_requiring(&self.order);
        self.restart();
        self
    }

    /// Makes only puzzles that can be solved with `allowed` alone.
    ///
    /// Only the [graded](Techniques::GRADED) members count, unless a technique that is not graded
    /// is [required](Self::requiring): then all the [taught](Techniques::TAUGHT) ones do. With
    /// [an `Explainer`](Self::with), every member counts.
    ///
    /// A [grade](crate::Board::grade) takes the easiest step of any kind, so it may still list
    /// others.
    ///
    /// ```
    /// use sudokit::{Generator, Technique, Techniques};
    ///
    /// // A first lesson in naked pairs.
    /// let known = Techniques::SINGLES | Techniques::NAKED_PAIR;
    /// let generator = Generator::new(7).techniques(known);
    /// let puzzle = generator.requiring(Technique::NakedPair).next().unwrap();
    /// assert!(puzzle.grade().techniques().has(Technique::NakedPair));
    /// ```
    #[inline(always)]
    pub const fn techniques(mut self, allowed: Techniques) -> Self {
        self.order.allowed = Some(allowed);
        self.plan.add_grading(&self.order);
        self.restart();
        self
    }

    /// Gives up once `limit` attempts in a row have missed.
    ///
    /// An attempt makes and grades one puzzle, or tries 128 small changes to one. The limit decides
    /// where the puzzles end, never what they are. It does not apply to a generator with only a
    /// difficulty or a symmetry.
    #[inline(always)]
    pub const fn attempt_limit(mut self, limit: u32) -> Self {
        self.attempt_limit = limit;
        self
    }

    /// Tells whether the options are known to be impossible, in which case there are no puzzles.
    ///
    /// Options that pass may still be too rare to meet within the [limit](Self::attempt_limit).
    ///
    /// ```
    /// use sudokit::{Generator, OrderError};
    ///
    /// let mut generator = Generator::new(7).clues(16..=16);
    /// assert_eq!(generator.check(), Err(OrderError::TooFewClues));
    /// assert_eq!(generator.next(), None);
    /// ```
    ///
    /// # Errors
    ///
    /// One reason why no puzzle can meet the options.
    pub fn check(&self) -> Result<(), OrderError> {
        self.order.check()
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
        match self.run(fuel, Pace::Bounded) {
            Progress::Pending => GeneratorStep::Pending,
            Progress::Made => {
                self.take_puzzle().map_or(GeneratorStep::Pending, GeneratorStep::Generated)
            }
            Progress::Exhausted => GeneratorStep::Exhausted,
        }
    }

    #[inline] // Forced inline, it would take an attempt's worth of stack in an unoptimised caller.
    pub(super) const fn restart(&mut self) {
        self.attempt = None;
        self.missed = 0;
        self.random = None;
    }

    fn run(&mut self, fuel: u32, pace: Pace) -> Progress {
        for _ in 0..fuel {
            if self.missed >= self.attempt_limit && self.order.may_run_dry() {
                return Progress::Exhausted;
            }
            let (Some(attempt), Some(random)) = (&mut self.attempt, &mut self.random) else {
                if !self.plan.method.can_meet(&self.order) {
                    return Progress::Exhausted;
                }
                self.start_attempt();
                continue;
            };
            if attempt.dig(pace) {
                continue;
            }
            let (order, searches) = (&self.order, M::SEARCHES.unwrap_or(&self.plan.searches));
            let mut job = Job { order, searches, memory: &mut self.memory, random, pace };
            match self.plan.method.finish(attempt, &mut job) {
                Outcome::Pending => continue,
                Outcome::Kept => return Progress::Made,
                Outcome::Prolonged => {}
                Outcome::Dropped => self.attempt = None,
            }
            self.missed = self.missed.saturating_add(1);
        }
        Progress::Pending
    }

    #[inline(never)] // Inlined, its boards would take stack while the solver runs.
    fn start_attempt(&mut self) {
        let random = self
            .random
            .get_or_insert_with(|| Random::new(self.order.puzzle_seed(self.seed, self.made)));
        if let Some(solution) = draw_solution(random) {
            let attempt = self.attempt.insert(Attempt::blank());
            attempt.start(&solution, &self.order, random);
            self.plan.method.prepare(attempt, &self.order, random);
        }
    }

    #[inline(never)] // Likewise.
    fn take_puzzle(&mut self) -> Option<Puzzle> {
        let puzzle = self.attempt.as_ref()?.draft.to_puzzle();
        self.made = self.made.wrapping_add(1);
        self.restart();
        Some(puzzle)
    }
}

impl<M: Loan> Iterator for Generator<M> {
    type Item = Puzzle;

    fn next(&mut self) -> Option<Puzzle> {
        loop {
            match self.run(u32::MAX, Pace::Fastest) {
                Progress::Pending => {}
                Progress::Made => return self.take_puzzle(),
                Progress::Exhausted => return None,
            }
        }
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (if self.order.may_run_dry() { 0 } else { usize::MAX }, None)
    }
}

impl<M: Loan> FusedIterator for Generator<M> {}

impl<M> fmt::Debug for Generator<M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Generator").field("order", &self.order).finish_non_exhaustive()
    }
}
