//! The whole rating scale: `Explainer` and its chains.

#[path = "../support/mod.rs"]
mod support;

mod argument;
mod example;
mod positions;
mod ratings;
mod soundness;
mod tutor;

use sudokit::{Board, Explainer, PencilMarks, Technique};

/// Each puzzle with its ER/EP/ED, easiest first.
fn rated() -> Vec<(Board, String)> {
    let lines = include_str!("../data/rated-hard.txt").lines().skip(1);
    lines.map(|line| (line[..81].parse().unwrap(), line[82..].replace(' ', "/"))).collect()
}

/// The first puzzle whose hardest step has `rating`.
fn puzzle_rated(rating: &str) -> Board {
    rated().into_iter().find(|(_, ratings)| ratings.starts_with(rating)).unwrap().0
}

/// The first position on the way to the solution that needs `technique` or a later one.
fn position_needing(technique: Technique, puzzle: &Board) -> PencilMarks {
    let (mut explainer, mut marks) = (Explainer::new(), PencilMarks::from(puzzle));
    loop {
        let step = explainer.hint(&marks).unwrap();
        if step.technique() >= technique {
            return marks;
        }
        step.apply_to(&mut marks);
    }
}
