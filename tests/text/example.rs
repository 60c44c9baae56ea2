//! `examples/solve.rs` and `examples/solve_parallel.rs`, run as a user runs them.

use std::process::Child;

use crate::support::example::{self, finish};

const PUZZLE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const SOLUTION: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

fn start(arguments: &[&str]) -> Child {
    example::start("solve", arguments)
}

#[test]
fn with_no_input_it_shows_a_grid() {
    let (status, output, _) = finish(start(&[]), "");
    assert_eq!(status, 0);
    assert!(
        output.contains("valid: true") && output.contains("| 5 3 4 | 6 7 8 | 9 1 2 |"),
        "{output}"
    );
}

#[test]
fn it_reads_arguments_files_and_standard_input() {
    let (status, output, _) =
        finish(start(&[PUZZLE, "tests/data/formats/euler96.txt", "-"]), PUZZLE);
    let lines: Vec<_> = output.lines().collect();
    assert_eq!((status, lines.len(), lines[0], lines[4]), (0, 5, SOLUTION, SOLUTION));
}

#[test]
fn a_puzzle_with_its_solution_gets_one_answer() {
    for input in [format!("{PUZZLE},{SOLUTION}"), format!("{SOLUTION},{PUZZLE}")] {
        let (status, output, _) = finish(start(&[]), &input);
        assert_eq!((status, output.trim()), (0, SOLUTION), "{input}");
    }
}

#[test]
fn it_says_why_there_is_no_single_solution() {
    let input = format!("{}\n{}\n", PUZZLE.replacen('5', "8", 1), ".".repeat(81));
    let (status, output, _) = finish(start(&[]), &input);
    assert_eq!(status, 1);
    let (clash, loose) = output.split_once('\n').unwrap();
    assert_eq!(
        clash,
        "digit 8 twice in box 1, at r1c1 and r3c3; to mend it, try a blank at r1c1 or 5 at r1c1"
    );
    assert_eq!(&loose[81..], " # one of several solutions; no change to one cell mends it\n");
}

#[test]
fn it_shows_only_the_first_few_repairs() {
    let (status, output, _) = finish(start(&[]), &PUZZLE.replace("..79", "...."));
    assert_eq!((status, output.matches(" at r").count()), (0, 5), "{output}");
    assert!(output.ends_with(" (14 more)\n"), "{output}");
}

#[test]
fn it_reports_bad_input_and_goes_on() {
    let (status, output, errors) =
        finish(start(&[&PUZZLE[1..], "missing.txt", "-", PUZZLE]), "hello");
    assert_eq!((status, output.trim()), (2, SOLUTION));
    for message in ["argument: 80 cells, 81 needed", "missing.txt: ", "standard input: no board"] {
        assert!(errors.contains(message), "{errors}");
    }
}

#[test]
fn it_survives_a_closed_pipe() {
    let mut child = start(&[]);
    drop(child.stdout.take());
    assert_eq!(finish(child, PUZZLE).0, 0);
}

#[test]
fn the_parallel_solver_fails_on_a_file_with_no_board() {
    let run = |file| finish(example::start("solve_parallel", [file]), "");
    let (status, output, errors) = run("tests/data/formats/err_empty.txt");
    assert_eq!((status, output.as_str()), (1, ""));
    assert!(errors.contains("err_empty.txt: no board found"), "{errors}");

    let (status, output, _) = run("tests/data/formats/euler96.txt");
    assert_eq!((status, output.lines().count()), (0, 3));
}
