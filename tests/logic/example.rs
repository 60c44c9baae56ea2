//! `examples/explain`, run as a user runs it.

use std::{fs, path::Path};

use crate::{
    chains::{puzzle_rated, rated},
    support::{
        example::{Outcome, finish, start},
        markup::{elements, parse_page},
    },
};

fn run(arguments: &[&str]) -> Outcome {
    finish(start("explain", arguments), "")
}

#[test]
fn it_explains_a_hard_puzzle_to_the_end() {
    let (status, output, _) = run(&[&puzzle_rated("9.0").to_string()]);
    assert_eq!(status, 0);
    for text in ["multiple chains", "suppose that", "Rated 9.0/"] {
        assert!(output.contains(text), "{output}");
    }
}

#[test]
fn its_page_has_the_steps_of_its_text_and_a_picture_of_each() {
    let puzzle = puzzle_rated("9.0").to_string();
    let (_, text, _) = run(&[&puzzle]);
    let (status, html, _) = finish(start("explain", ["--html"]), &puzzle);
    assert_eq!(status, 0);

    let page = parse_page(&html);
    let lines: Vec<_> = text.lines().filter(|line| line.get(3..5) == Some(". ")).collect();
    let steps: Vec<_> = page.descendants().filter(|node| node.has_attribute("id")).collect();
    assert!(steps.len() == lines.len() && steps.len() > 50);
    for (step, line) in steps.iter().zip(lines) {
        let titles: Vec<_> = elements(*step, "title").map(|it| it.text().unwrap()).collect();
        let parts = elements(*step, "ul").count();
        assert!(titles.len() == parts.max(1) && line.ends_with(titles[0]), "{line}");
    }
    let argument = text.lines().filter(|line| line.starts_with("          ")).map(str::trim);
    assert!(elements(page.root(), "li").map(|item| item.text().unwrap()).eq(argument));
    assert_eq!(elements(page.root(), "a").count(), steps.len());

    let open_lessons = elements(page.root(), "details").filter(|it| it.has_attribute("open"));
    let techniques = elements(page.root(), "td").filter(|it| it.has_attribute("class"));
    assert_eq!(open_lessons.count(), techniques.count());
}

#[test]
fn it_writes_no_page_for_a_bad_puzzle() {
    let (status, output, errors) = run(&["--html", &".".repeat(81)]);
    assert_eq!((status, &*output, &*errors), (1, "", "explain: more than one solution\n"));
    assert_eq!(run(&["--html", "--rate", "puzzles.txt"]).0, 2);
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
