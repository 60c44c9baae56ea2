//! `examples/generate.rs`, run as a user runs it.

use sudokit::{Board, Difficulty, Explainer, Generator, Symmetry, Technique, Techniques};

use crate::support::example::{Outcome, finish, start};

/// The arguments are separated by semicolons or spaces.
fn run(arguments: &str) -> Outcome {
    let separator = if arguments.contains(';') { ';' } else { ' ' };
    finish(start("generate", arguments.split(separator)), "")
}

#[test]
fn its_lines_read_back_as_the_puzzles_ordered() {
    let new = || Generator::new(4);
    let pairs = Techniques::NAKED_SINGLE | Techniques::NAKED_PAIR;
    for (arguments, generator) in [
        ("--seed 4 --count 9 --difficulty diabolical", new().difficulty(Difficulty::Diabolical)),
        (
            "--seed=4 --count 9 --clues 30-32 --symmetry half-turn",
            new().clues(30..=32).symmetry(Symmetry::HalfTurn),
        ),
        (
            "--seed;4;--count;9;--requiring;naked pair;--techniques;naked single, naked pair",
            new().requiring(Technique::NakedPair).techniques(pairs),
        ),
    ] {
        let (status, output, _) = run(arguments);
        let read: Vec<_> = Board::parse_all(&output).map(Result::unwrap).collect();
        assert_eq!((status, read), (0, generator.take(9).map(|it| it.board()).collect()));
    }
}

#[test]
fn it_orders_and_rates_on_the_whole_scale() {
    let (status, output, _) = run("--ratings 7.2 --count 3");
    assert_eq!((status, output.matches(" # diabolical (7.2)\n").count()), (0, 3));
    for board in Board::parse_all(&output) {
        assert_eq!(Explainer::boxed().rate(&board.unwrap()).unwrap().hardest().tenths(), 72);
    }
}

#[test]
fn it_says_why_there_are_no_puzzles() {
    for (arguments, expected_status, cause) in [
        ("--clues 16", 2, "no puzzle has fewer than 17 clues"),
        ("--ratings 12-13", 2, "no known puzzle rates above 11.9"),
        ("--symmetry round", 2, "'round': expected none, half turn,"),
        ("hard", 2, "unexpected argument 'hard'"),
        ("--clues 17 --attempt-limit 5", 1, "attempt limit after 0 of 10 puzzles"),
    ] {
        let (status, output, errors) = run(arguments);
        assert_eq!((status, output.as_str()), (expected_status, ""));
        assert!(errors.contains(cause), "{errors}");
    }
}
