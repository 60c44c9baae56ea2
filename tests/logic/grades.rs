//! Grades agree with Sukaku Explainer.

use proptest::prelude::*;
use sudokit::{
    Board, Cell, Deduction, Difficulty, Digit, Hint, PencilMarks, Rating, SolveError, Techniques,
};

use crate::support::{reference, seeded, strategies};

/// Each puzzle with its reference rating.
fn rated() -> impl Iterator<Item = (reference::Digits, Rating)> {
    include_str!("../data/rated.txt").lines().skip(1).map(|line| {
        let tenths = line.split(' ').nth(1).unwrap().replace('.', "").parse().unwrap();
        (reference::digits(line), Rating::from_tenths(tenths))
    })
}

fn boards() -> impl Iterator<Item = Board> {
    rated().map(|(digits, _)| Board::from_digits(digits).unwrap())
}

proptest! {
    #![proptest_config(seeded(8))]

    #[test]
    fn every_form_of_a_puzzle_gets_the_reference_rating(shuffle in strategies::shuffle()) {
        for (digits, expected) in rated() {
            let puzzle = Board::from_digits(shuffle.apply(&digits)).unwrap();
            let grade = puzzle.grade().unwrap();
            if expected.tenths() <= 52 {
                prop_assert_eq!(grade.rating(), Some(expected), "{}", puzzle);
            } else {
                prop_assert!(grade.rating().is_none_or(|rating| rating.tenths() > 52), "{puzzle}");
            }
            prop_assert_eq!(grade.difficulty(), Difficulty::from(expected));
        }
    }
}

#[test]
fn the_grade_sums_up_the_path_of_hints() {
    for puzzle in boards() {
        let mut steps = Vec::new();
        let mut hints = puzzle.hints(&puzzle).unwrap().techniques(Techniques::GRADED).peekable();
        while let Some(&Hint::Deduction(step)) = hints.peek() {
            steps.push(step);
            hints.next();
        }
        let hardest = steps.iter().map(Deduction::rating).max();

        let grade = puzzle.grade().unwrap();
        assert_eq!(grade.rating(), hardest.filter(|_| hints.peek().is_none()), "{puzzle}");
        assert_eq!(grade.techniques(), steps.iter().map(Deduction::technique).collect());
    }
}

#[test]
fn hints_on_marks_finish_exactly_the_rated_puzzles() {
    for puzzle in boards() {
        let mut marks = PencilMarks::from(&puzzle);
        while let Some(deduction) = marks.hint_with(Techniques::GRADED) {
            marks.apply(&deduction);
        }
        assert_eq!(marks.to_board().is_solved(), puzzle.grade().unwrap().rating().is_some());
    }
}

/// One use of a unique rectangle can spoil another, so equivalent forms of these rate differently.
/// The generator's output is frozen, and with it the choice.
#[test]
fn ties_between_rectangles_are_settled_as_they_always_were() {
    let rating =
        |line| Board::from_digits(reference::digits(line)).unwrap().grade().unwrap().rating();
    assert_eq!(
        rating("1...2.....69...4..7...8...9....1...4..2....93.9.4...2..218.....8.3.4......71.38.."),
        Some(Rating::from_tenths(45))
    );
    assert_eq!(
        rating(".1.4.........7.1.2298..........183.5..2.....693...........6.4..7.4.....8..1..36.."),
        None
    );
}

#[test]
fn grades_sort_easiest_first_and_unrated_last() {
    let mut grades: Vec<_> = boards().map(|board| board.grade().unwrap()).collect();
    grades.sort();
    assert!(grades.is_sorted_by_key(|grade| grade.rating().map_or(u8::MAX, Rating::tenths)));
    assert_eq!(grades.last().unwrap().rating(), None);
}

#[test]
fn a_full_board_rates_zero() {
    let grade = Board::EMPTY.solve().unwrap().grade().unwrap();
    assert_eq!(grade.rating().unwrap().to_string(), "0.0");
    assert_eq!((grade.difficulty(), grade.techniques()), (Difficulty::Easy, Techniques::empty()));
}

#[test]
fn boards_without_one_solution_get_their_error() {
    assert_eq!(Board::EMPTY.grade(), Err(SolveError::Ambiguous));

    let mut board = Board::from_digits(reference::digits(&format!("{:.<81}", "12345678"))).unwrap();
    board.set(Cell::R5C9, Digit::Nine);
    assert_eq!(board.grade(), Err(SolveError::Unsolvable));

    board.set(Cell::R5C1, Digit::Nine);
    assert_eq!(board.grade(), Err(SolveError::Invalid(board.first_clash().unwrap())));
}

#[test]
fn difficulties_meet_at_the_documented_ratings() {
    let bands = [0, 14, 15, 24, 25, 49, 50, 255].map(Rating::from_tenths).map(Difficulty::from);
    assert_eq!(bands, Difficulty::ALL.map(|band| [band; 2]).as_flattened());
}

#[test]
fn names_read_back_in_any_case() {
    for &technique in sudokit::Technique::ALL {
        assert_eq!(technique.to_string().to_uppercase().parse(), Ok(technique));
    }
    for difficulty in Difficulty::ALL {
        assert_eq!(difficulty.to_string().to_uppercase().parse(), Ok(difficulty));
    }
    for rating in (0..=u8::MAX).map(Rating::from_tenths) {
        assert_eq!(rating.to_string().parse(), Ok(rating));
    }
    assert_eq!("7".parse(), Ok(Rating::from_tenths(70)));
    for text in ["", ".", ".5", "4.", "4.25", "25.6", "-1.0", "+1.0", "1e1", " 4.2", "4,2"] {
        assert!(text.parse::<Rating>().is_err(), "{text:?}");
    }
    let error = "tough".parse::<Difficulty>().unwrap_err();
    assert_eq!(error.to_string(), "expected easy, medium, hard or diabolical");
}

#[test]
fn names_fill_a_column() {
    let rating = Rating::from_tenths(42);
    assert_eq!(format!("{rating:>5}|{rating:5.1}|{:^6}", Difficulty::Easy), "  4.2|4.2  | easy ");
}
