//! `examples/solve.rs` and `examples/solve_parallel.rs`, run as a user runs them.

use std::{
    io::Write,
    process::{Child, Command, Stdio},
};

const PUZZLE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const SOLUTION: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

fn start(arguments: &[&str]) -> Child {
    start_example("solve", arguments)
}

fn start_example(name: &str, arguments: &[&str]) -> Child {
    Command::new(env!("CARGO"))
        .args(["run", "--quiet", "--profile", "test", "--features", "std", "--example", name, "--"])
        .args(arguments)
        .current_dir(env!("CARGO_MANIFEST_DIR"))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

/// The exit status, the output and the errors.
fn finish(mut child: Child, input: &str) -> (i32, String, String) {
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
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
fn it_says_why_there_is_no_single_solution() {
    let input = format!("{}\n{}\n", PUZZLE.replacen('5', "8", 1), ".".repeat(81));
    let (status, output, _) = finish(start(&[]), &input);
    assert_eq!(status, 1);
    assert!(output.starts_with("digit 8 twice in box 1, at r1c1 and r3c3\n"), "{output}");
    assert!(output.ends_with(" # one of several solutions\n"), "{output}");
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
    let run = |file| finish(start_example("solve_parallel", &[file]), "");
    let (status, output, errors) = run("tests/data/formats/err_empty.txt");
    assert_eq!((status, output.as_str()), (1, ""));
    assert!(errors.contains("err_empty.txt: no board found"), "{errors}");

    let (status, output, _) = run("tests/data/formats/euler96.txt");
    assert_eq!((status, output.lines().count()), (0, 3));
}
