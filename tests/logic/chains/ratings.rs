//! Known ratings, and rating a step at a time.

use std::{sync::Mutex, thread};

use sudokit::{
    Board, Cell, Digit, Explainer, Grader, Obstacle, PencilMarks, Puzzle, Rating, Ratings,
    SolveError, Technique,
};

use super::{on_scale, position_needing, positions::nested, puzzle_rated, rated};

#[test]
fn all_three_ratings_are_the_references() {
    let mut explainer = Explainer::boxed();
    for (puzzle, expected) in rated() {
        let ratings = explainer.rate(&puzzle).unwrap();
        assert_eq!(ratings.to_string(), expected, "{puzzle}");
        let parts = [ratings.hardest(), ratings.first_placement(), ratings.first_step()];
        assert_eq!(parts.map(|it| it.to_string()).join("/"), expected);
    }
}

#[test]
fn a_puzzle_with_a_grade_has_that_rating() {
    let mut explainer = Explainer::boxed();
    for line in include_str!("../../data/rated.txt").lines().skip(1) {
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
    let (mut explainer, puzzle) = (Explainer::boxed(), puzzle_rated("7.7"));
    let marks = position_needing(Technique::Nishio, &puzzle);
    assert_eq!(explainer.rate_marks(&marks).unwrap().first_step().to_string(), "7.7");
    assert_eq!(explainer.rate_marks(&(&puzzle).into()), explainer.rate(&puzzle));
}

#[test]
fn only_puzzles_have_ratings() {
    let (mut explainer, mut board) = (Explainer::boxed(), puzzle_rated("7.1").solve().unwrap());
    assert_eq!(explainer.rate(&board), Ok(Ratings::default()));
    assert!(on_scale(&(&board).into(), &mut explainer).next().is_none());
    assert_eq!(explainer.rate(&Board::EMPTY), Err(SolveError::Ambiguous));
    assert_eq!(explainer.rate_marks(&PencilMarks::ALL), Err(SolveError::Ambiguous));
    assert_eq!(explainer.rate_marks(&PencilMarks::EMPTY), Err(SolveError::Unsolvable));
    let mut steps = on_scale(&PencilMarks::ALL, &mut explainer);
    assert_eq!((steps.next(), steps.obstacle()), (None, Some(Obstacle::NeedsOneSolution)));
    board.set(Cell::R1C1, Digit::One);
    board.set(Cell::R1C2, Digit::One);
    assert!(matches!(explainer.rate(&board), Err(SolveError::Invalid(_))));
}

#[test]
fn a_grader_stops_just_below_the_hardest_step_and_can_go_on() {
    let mut explainer = Explainer::boxed();
    for (board, expected) in rated().into_iter().step_by(3) {
        let hardest: Rating = expected[..3].parse().unwrap();
        let mut grader = Grader::new(&Puzzle::new(board).unwrap()).with(&mut explainer);
        for ceiling in [0, 26, hardest.tenths() - 1].map(Rating::from_tenths) {
            grader.set_ceiling(Some(ceiling));
            assert_eq!(grader.finish(), Err(Obstacle::AboveCeiling));
            assert!(grader.ratings().hardest() <= ceiling && !grader.open_cells().is_empty());
        }
        grader.set_ceiling(Some(hardest));
        while grader.step(1).is_pending() {}
        assert_eq!(grader.finish().unwrap().to_string(), expected);
        assert!(grader.open_cells().is_empty());
    }
}

#[test]
fn a_boxed_explainer_needs_little_stack() {
    let work = || Explainer::boxed().rate(&puzzle_rated("7.1")).unwrap().hardest().to_string();
    assert_eq!(
        thread::Builder::new().stack_size(64 << 10).spawn(work).unwrap().join().unwrap(),
        "7.1"
    );
}

#[test]
fn a_static_explainer_needs_little_stack() {
    static EXPLAINER: Mutex<Explainer> = Mutex::new(Explainer::new());
    let marks = nested(Technique::NestedChains);
    let work = move || {
        on_scale(&marks, &mut EXPLAINER.lock().unwrap()).next().map(|step| step.technique())
    };
    let technique =
        thread::Builder::new().stack_size(64 << 10).spawn(work).unwrap().join().unwrap();
    assert_eq!(technique, Some(Technique::NestedChains));
}
