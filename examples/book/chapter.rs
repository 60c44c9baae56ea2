//! Makes each level's puzzles, and puts them in order.

use std::{collections::HashSet, error::Error, ops::RangeInclusive};

use indicatif::ProgressBar;
use sudokit::{Board, Explainer, Generator, Grader, Puzzle, Rating, Symmetry, Technique};

type Failure = Box<dyn Error + Send + Sync>;

pub struct Level {
    pub name: &'static str,
    /// What a reader needs to know for it.
    pub advice: &'static str,
    ratings: RangeInclusive<Rating>,
}

/// The first three are those of `Difficulty`, and the others divide its last.
pub static LEVELS: [Level; 6] = [
    level("Easy", 12, 14, "Find the only place for a digit in a box."),
    level("Medium", 15, 24, "Look along rows and columns too, and for hidden pairs."),
    level("Hard", 25, 49, "Keep notes, and look for triples, fish and wings."),
    level("Diabolical", 50, 74, "Expect large patterns and chains."),
    level("Fiendish", 75, 89, "Follow several chains at once."),
    level("Extreme", 90, 94, "Follow long chains that branch. Allow an evening."),
];

/// Its ratings are in tenths.
const fn level(name: &'static str, lowest: u8, highest: u8, advice: &'static str) -> Level {
    Level { name, advice, ratings: Rating::from_tenths(lowest)..=Rating::from_tenths(highest) }
}

pub struct Chapter {
    pub level: &'static Level,
    /// Easiest first.
    pub entries: Vec<Entry>,
}

pub struct Entry {
    /// Counts from 1, through the whole book.
    pub number: usize,
    pub puzzle: Puzzle,
    pub rating: Rating,
}

/// Makes the chapters of one book.
pub struct Compiler {
    seed: u64,
    explainer: Box<Explainer>,
    /// The canonical form of each puzzle so far, so that none returns in disguise.
    used: HashSet<Board>,
    progress: ProgressBar,
}

impl Compiler {
    pub fn new(seed: u64, progress: ProgressBar) -> Self {
        Self { seed, explainer: Explainer::boxed(), used: HashSet::new(), progress }
    }

    pub fn chapter(&mut self, level: &'static Level, count: usize) -> Result<Chapter, Failure> {
        self.progress.set_message(level.name);
        let first_number = self.used.len() + 1;
        let puzzles: Vec<Puzzle> = Generator::new(self.seed)
            .symmetry(Symmetry::HalfTurn)
            .with(&mut self.explainer)
            .ratings(level.ratings.clone())?
            .filter(|puzzle| self.used.insert(puzzle.board().canonical()))
            .inspect(|_| self.progress.inc(1))
            .take(count)
            .collect();
        if puzzles.len() < count {
            return Err(format!("found only {} {} puzzles", puzzles.len(), level.name).into());
        }

        let efforts = puzzles.iter().map(|puzzle| Ok((self.effort(puzzle)?, *puzzle)));
        let mut graded = efforts.collect::<Result<Vec<_>, Failure>>()?;
        graded.sort_by_key(|&(effort, _)| effort);
        let entries = (first_number..).zip(graded).map(|(number, (effort, puzzle))| Entry {
            number,
            puzzle,
            rating: effort.rating,
        });
        Ok(Chapter { level, entries: entries.collect() })
    }

    fn effort(&mut self, puzzle: &Puzzle) -> Result<Effort, Failure> {
        let mut grader = Grader::new(puzzle).with(&mut self.explainer);
        let rating = grader.finish()?.hardest();
        let work = |&it: &Technique| grader.steps(it) * usize::from(it.rating().tenths()).pow(2);
        Ok(Effort { rating, work: Technique::ALL.iter().map(work).sum() })
    }
}

/// Orders puzzles by their hardest step, and then by all the others. Every easy one rates 1.2.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Effort {
    rating: Rating,
    /// Each step counts as the square of its rating, so a hard one outweighs many singles.
    work: usize,
}
