//! `examples/book`, run as a user runs it.

use std::collections::HashSet;

use roxmltree::Node;
use sudokit::{Board, Explainer, Rating};

use crate::support::{
    example::{Outcome, finish, start},
    markup::{digits_and_givens, elements, parse_page},
    reference,
};

fn run(arguments: &[&str]) -> Outcome {
    finish(start("book", arguments), "")
}

fn figures<'a, 'b>(root: Node<'a, 'b>, class: &str) -> Vec<Node<'a, 'b>> {
    elements(root, "figure").filter(|it| it.attribute("class") == Some(class)).collect()
}

fn text<'a>(root: Node<'a, '_>, name: &str) -> &'a str {
    elements(root, name).next().unwrap().text().unwrap()
}

fn page_of<'a, 'b>(figure: Node<'a, 'b>) -> Node<'a, 'b> {
    figure.ancestors().find(|it| it.has_tag_name("section")).unwrap()
}

#[test]
fn its_puzzles_are_symmetric_distinct_in_order_and_solved_where_it_says() {
    let (status, html, errors) = run(&["--count", "3", "--per-page", "2", "--seed", "7"]);
    assert_eq!((status, &*errors), (0, ""));
    let book = parse_page(&html);
    let (puzzles, solutions) = (figures(book.root(), "puzzle"), figures(book.root(), "solution"));
    assert_eq!((puzzles.len(), solutions.len()), (18, 18));

    let (mut explainer, mut forms) = (Explainer::boxed(), HashSet::new());
    let mut last = Rating::from_tenths(0);
    for (number, (&figure, answer)) in (1..).zip(puzzles.iter().zip(solutions)) {
        let ((puzzle, _), (solution, givens)) =
            (digits_and_givens(figure), digits_and_givens(answer));
        let digits = puzzle.to_digits();
        assert_eq!(reference::solutions(&digits, 2), [solution.to_digits()]);
        assert!((0..81).all(|cell| (digits[cell] == 0) == (digits[80 - cell] == 0)));
        assert!(givens == puzzle && forms.insert(puzzle.canonical()));

        let rating = explainer.rate(&puzzle).unwrap().hardest();
        assert!(rating >= last && text(figure, "span").contains(&rating.to_string()));
        last = rating;

        assert_eq!([text(figure, "b"), text(answer, "b")], [&*number.to_string(); 2]);
        assert_eq!(
            text(figure, "a"),
            format!("solution on page {}", text(page_of(answer), "footer"))
        );
    }
    assert!(last >= Rating::from_tenths(90));

    let pages: Vec<_> = elements(book.root(), "section").collect();
    for row in elements(book.root(), "tr") {
        let (name, number) = (text(row, "th"), text(row, "a"));
        let first = pages[1..].iter().position(|&page| text(page, "h2") == name).unwrap() + 1;
        assert_eq!([number, text(pages[first], "footer")], [&*(first + 1).to_string(); 2]);
    }
}

#[test]
fn easy_puzzles_with_fewer_blanks_come_first() {
    let (_, html, _) = run(&["--levels", "Easy", "--count", "30"]);
    let book = parse_page(&html);
    let boards: Vec<Board> =
        figures(book.root(), "puzzle").into_iter().map(|it| digits_and_givens(it).0).collect();
    let clues = |boards: &[Board]| boards.iter().map(|it| it.filled().len()).collect::<Vec<_>>();
    assert!(clues(&boards[..5]).iter().min() > clues(&boards[25..]).iter().max());
}

#[test]
fn its_title_stays_text_and_a_seed_keeps_its_book() {
    let title = "</title><b>Tom & \"Jerry's\" 数独";
    let arguments = ["--title", title, "--levels", "hard, easy", "--count", "1"];
    let (_, html, _) = run(&arguments);
    let book = parse_page(&html);
    assert_eq!(["title", "h1", "bdi"].map(|name| text(book.root(), name)), [title; 3]);
    assert!(elements(book.root(), "h2").map(|it| it.text().unwrap()).eq([
        "Easy",
        "Hard",
        "Solutions"
    ]));
    assert_eq!(run(&arguments).1, html);
}

#[test]
fn it_names_a_bad_option() {
    for (arguments, cause) in [
        (["--levels", "easy,tricky"], "there is no level 'tricky'"),
        (["--per-page", "5"], "--per-page must be"),
        (["--count", "0"], "--count must be"),
        (["--size", "a4"], "unexpected argument '--size'"),
    ] {
        let (status, output, errors) = run(&arguments);
        assert!(status == 2 && output.is_empty() && errors.contains(cause), "{errors}");
    }
}
