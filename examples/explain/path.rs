//! Every step from a puzzle to its solution.

use std::{error::Error, fmt};

use sudokit::{Board, Deduction, Explainer, Game, Hint, Link, PencilMarks, Puzzle, Ratings};

/// The sentence of a chain with more nodes than this may skip some.
const MOST_NODES_IN_SENTENCE: usize = 12;

/// `Display` gives it as plain text.
pub struct SolutionPath {
    pub puzzle: Puzzle,
    pub ratings: Ratings,
    pub steps: Vec<Step>,
}

pub struct Step {
    /// Counts from 1.
    pub number: usize,
    /// The position before the step.
    pub game: Game<0>,
    pub deduction: Deduction,
    /// Those of a long chain. The sentence of a short one has its links already.
    pub links: Vec<Link>,
    /// Whether no step before it has its technique.
    pub is_new: bool,
}

impl SolutionPath {
    pub fn new(board: Board) -> Result<Self, Box<dyn Error>> {
        let mut explainer = Explainer::boxed();
        let (ratings, puzzle) = (explainer.rate(&board)?, Puzzle::new(board)?);
        let (mut game, mut steps) = (Game::new(puzzle).with_history(), Vec::new());
        game.fill_notes();
        while let Some(hint) = game.hints().with(&mut explainer).next() {
            let Hint::Deduction(deduction) = hint else {
                return Err(format!("no technique applies after step {}", steps.len()).into());
            };
            let links = match deduction.nodes().len() {
                1..=MOST_NODES_IN_SENTENCE => Vec::new(),
                _ => explainer.links(&game.candidates(), &deduction).collect(),
            };
            let is_new =
                steps.iter().all(|it: &Step| it.deduction.technique() != deduction.technique());
            steps.push(Step {
                number: steps.len() + 1,
                game: game.clone(),
                deduction,
                links,
                is_new,
            });
            game.apply(&hint)?;
        }
        Ok(Self { puzzle, ratings, steps })
    }
}

impl Step {
    /// Whether a player could take it from the digits alone, with no notes.
    pub fn needs_no_notes(&self) -> bool {
        let (Some((cell, _)), [house]) =
            (self.deduction.placement(), &*self.deduction.houses().collect::<Vec<_>>())
        else {
            return false;
        };
        let marks = PencilMarks::from(&self.game.board());
        let others = house.cells() - cell.into();
        others.iter().all(|other| !marks.get(other).intersects(self.deduction.digits()))
    }
}

impl fmt::Display for SolutionPath {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{:#}\n", self.puzzle.board())?;
        for Step { number, deduction: step, links, .. } in &self.steps {
            writeln!(f, "{number:3}. {:>4} {:<28} {step}", step.rating(), step.technique())?;
            for link in links {
                let indent = if link.reasons().next().is_none() { 10 } else { 12 };
                writeln!(f, "{:indent$}{link}", "")?;
            }
        }
        writeln!(f, "\nRated {} (hardest step/to the first placement/first step)", self.ratings)
    }
}
