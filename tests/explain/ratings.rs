//! Known ratings, and rating a step at a time.

use std::{sync::Mutex, thread};

use sudokit::{Board, Cell, Digit, Explainer, PencilMarks, Rating, Ratings, SolveError, Technique};

use crate::{position_needing, positions::nested, puzzle_rated, rated};

#[test]
fn all_three_ratings_are_the_references() {
    let mut explainer = Explainer::new();
    for (puzzle, expected) in rated() {
        let ratings = explainer.rate(&puzzle).unwrap();
        assert_eq!(ratings.to_string(), expected, "{puzzle}");
        let parts = [ratings.hardest(), ratings.first_placement(), ratings.first_step()];
        assert_eq!(parts.map(|it| it.to_string()).join("/"), expected);
    }
}

#[test]
fn a_puzzle_with_a_grade_has_that_rating() {
    let mut explainer = Explainer::new();
    for line in include_str!("../data/rated.txt").lines().skip(1) {
        let puzzle: Board = line[..81].parse().unwrap();
        let hardest = explainer.rate(&puzzle).unwrap().hardest();
        assert!(
            puzzle.grade().unwrap().rating().is_none_or(|graded| graded == hardest),
            "{puzzle}"
        );
    }
}

#[test]
fn marks_are_rated_from_where_they_stand() {
    let (mut explainer, puzzle) = (Explainer::new(), puzzle_rated("7.7"));
    let marks = position_needing(Technique::Nishio, &puzzle);
    assert_eq!(explainer.rate_marks(&marks).unwrap().first_step().to_string(), "7.7");
    assert_eq!(explainer.rate_marks(&(&puzzle).into()), explainer.rate(&puzzle));
}

#[test]
fn only_puzzles_have_ratings() {
    let (mut explainer, mut board) = (Explainer::new(), puzzle_rated("7.1").solve().unwrap());
    assert_eq!(explainer.rate(&board), Ok(Ratings::default()));
    assert!(explainer.hint(&(&board).into()).is_none());
    assert_eq!(explainer.rate(&Board::EMPTY), Err(SolveError::Ambiguous));
    assert_eq!(explainer.rate_marks(&PencilMarks::ALL), Err(SolveError::Ambiguous));
    assert_eq!(explainer.rate_marks(&PencilMarks::EMPTY), Err(SolveError::Unsolvable));
    assert!(explainer.hint(&PencilMarks::ALL).is_none());
    board.set(Cell::R1C1, Digit::One);
    board.set(Cell::R1C2, Digit::One);
    assert!(matches!(explainer.rate(&board), Err(SolveError::Invalid(_))));
}

#[test]
fn a_walk_stops_just_below_the_hardest_step_and_can_go_on() {
    let mut explainer = Explainer::new();
    for (puzzle, expected) in rated().into_iter().step_by(3) {
        let hardest: Rating = expected[..3].parse().unwrap();
        let mut walk = explainer.walk(&puzzle).unwrap();
        for ceiling in [0, 26, hardest.tenths() - 1].map(Rating::from_tenths) {
            walk.set_ceiling(Some(ceiling));
            assert_eq!(walk.finish(), Ok(None));
            assert!(walk.ratings().hardest() <= ceiling && !walk.open_cells().is_empty());
        }
        walk.set_ceiling(Some(hardest));
        assert_eq!(walk.finish().unwrap().unwrap().to_string(), expected);
        assert!(walk.open_cells().is_empty() && walk.next_step().unwrap().is_none());
    }
}

#[test]
fn a_walk_places_every_blank_once() {
    let (mut explainer, mut board) = (Explainer::new(), puzzle_rated("8.2"));
    let mut walk = explainer.walk(&board).unwrap();
    while let Some(step) = walk.next_step().unwrap() {
        if let Some((cell, digit)) = step.placement() {
            assert_eq!(board.get(cell), None);
            board.set(cell, digit);
        }
        assert_eq!(walk.open_cells(), !board.filled());
    }
    assert!(board.is_solved());
}

#[test]
fn a_static_explainer_needs_little_stack() {
    static EXPLAINER: Mutex<Explainer> = Mutex::new(Explainer::new());
    let marks = nested(Technique::NestedChains);
    let work = move || EXPLAINER.lock().unwrap().hint(&marks).map(|step| step.technique());
    let technique =
        thread::Builder::new().stack_size(64 << 10).spawn(work).unwrap().join().unwrap();
    assert_eq!(technique, Some(Technique::NestedChains));
}
