//! The whole rating scale: `Explainer` and its chains.

pub mod argument;
mod positions;
mod ratings;
mod soundness;
mod tutor;

use sudokit::{Board, Deduction, Deductions, Explainer, PencilMarks, Technique, Techniques};

/// Each puzzle with its ER/EP/ED, easiest first.
pub fn rated() -> Vec<(Board, String)> {
    let lines = include_str!("../../data/rated-hard.txt").lines().skip(1);
    lines.map(|line| (line[..81].parse().unwrap(), line[82..].replace(' ', "/"))).collect()
}

/// The first puzzle whose hardest step has `rating`.
pub fn puzzle_rated(rating: &str) -> Board {
    rated().into_iter().find(|(_, ratings)| ratings.starts_with(rating)).unwrap().0
}

fn on_scale<'a>(
    marks: &PencilMarks,
    explainer: &'a mut Explainer,
) -> Deductions<&'a mut Explainer> {
    marks.deductions().techniques(Techniques::RATED).with(explainer)
}

fn links(step: &Deduction, marks: &PencilMarks) -> Vec<sudokit::Link> {
    Explainer::boxed().links(marks, step).collect()
}

/// The first position on the way to the solution that needs `technique` or a later one.
fn position_needing(technique: Technique, puzzle: &Board) -> PencilMarks {
    let (mut explainer, mut marks) = (Explainer::boxed(), PencilMarks::from(puzzle));
    loop {
        let step = on_scale(&marks, &mut explainer).next().unwrap();
        if step.technique() >= technique {
            return marks;
        }
        marks.apply(&step);
    }
}
