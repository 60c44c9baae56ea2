//! `examples/explain.rs`, run as a user runs it.

use std::{fs, path::Path};

use crate::{
    chains::{puzzle_rated, rated},
    support::example::{Outcome, finish, start},
};

fn run(arguments: &[&str]) -> Outcome {
    finish(start("explain", arguments), "")
}

#[test]
fn it_explains_a_hard_puzzle_to_the_end() {
    let (status, output, _) = run(&[&puzzle_rated("9.0").to_string()]);
    assert_eq!(status, 0);
    for text in ["dynamic chains", "suppose that", "Rated 9.0/"] {
        assert!(output.contains(text), "{output}");
    }
}

#[test]
fn it_rates_a_file_in_order_and_says_what_it_cannot() {
    let expected: Vec<_> =
        rated().iter().map(|(puzzle, rating)| format!("{puzzle} {rating}")).collect();
    let (status, output, _) = run(&["--rate", "tests/data/rated-hard.txt"]);
    assert_eq!((status, output.trim_end()), (0, &*expected.join("\n")));

    let (path, empty) =
        (Path::new(env!("CARGO_TARGET_TMPDIR")).join("unrated.txt"), ".".repeat(81));
    fs::write(&path, format!("{empty}\n{}\n", puzzle_rated("5.4"))).unwrap();
    let (status, output, errors) = run(&["--rate", path.to_str().unwrap()]);
    assert_eq!(output, format!("{empty} error: more than one solution\n{}\n", expected[0]));
    assert!(status == 1 && errors.contains("1 not rated"), "{errors}");

    let (status, _, errors) = run(&["--rate", "missing.txt"]);
    assert!(status == 1 && errors.contains("missing.txt: "), "{errors}");
}
