//! A picture, read back, shows what it was given.

use std::{collections::HashSet, fs, path::Path};

use proptest::prelude::*;
use roxmltree::Document;
use sudokit::{
    Board, Candidates, Cause, Cell, ChainKind, Deduction, Digit, Explainer, Game, Generator, House,
    PencilMarks, Picture, Puzzle, Role, Technique, Techniques,
};

use crate::{
    chains::{puzzle_rated, rated},
    support::{
        markup::{digits_and_givens, elements, writings},
        seeded,
    },
};

const EASY: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

fn game(puzzle: &str) -> Game {
    Game::new(Puzzle::new(puzzle.parse().unwrap()).unwrap())
}

fn boards(svg: &impl ToString) -> (Board, Board) {
    digits_and_givens(Document::parse(&svg.to_string()).unwrap().root())
}

/// The small text of `cell`, with the ninth that each piece is in.
fn small_text(svg: &impl ToString, cell: Cell) -> Vec<(usize, String)> {
    let svg = svg.to_string();
    let document = Document::parse(&svg).unwrap();
    let small = writings(document.root()).into_iter().filter(|it| it.cell == cell && !it.is_large);
    small.map(|it| (it.ninth, it.text.to_owned())).collect()
}

/// The candidates that have marks.
fn marked(document: &Document<'_>) -> HashSet<(Cell, usize)> {
    let bold = writings(document.root()).into_iter().filter(|it| it.is_bold && !it.is_large);
    bold.inspect(|it| assert_eq!(it.text, it.ninth.to_string()))
        .map(|it| (it.cell, it.ninth))
        .collect()
}

fn candidate(cell: Cell, digit: Digit) -> (Cell, usize) {
    (cell, digit.get().into())
}

/// The numbers of solid and of broken arrows.
fn arrows(document: &Document<'_>) -> (usize, usize) {
    let curves =
        elements(document.root(), "path").filter(|it| it.attribute("d").unwrap().contains('Q'));
    let (broken, solid): (Vec<_>, Vec<_>) =
        curves.partition(|it| it.has_attribute("stroke-dasharray"));
    (solid.len(), broken.len())
}

/// How many pairs of the step's cells are the only places for its digit in a house.
fn pairs(marks: &PencilMarks, step: &Deduction) -> usize {
    let has_digit = |&cell: &Cell| marks.get(cell).intersects(step.digits());
    let places = House::ALL.map(|house| house.cells().iter().filter(has_digit).collect::<Vec<_>>());
    let pairs = places.iter().filter(|it| it.len() == 2 && step.cells().contains(it[0]));
    pairs.collect::<HashSet<_>>().len()
}

fn key(svg: &impl ToString) -> Vec<String> {
    let svg = svg.to_string();
    let document = Document::parse(&svg).unwrap();
    let names = elements(document.root(), "text")
        .filter(|it| it.parent().unwrap().attribute("text-anchor") == Some("start"));
    names.map(|it| it.text().unwrap().to_owned()).collect()
}

/// Each position on the way to the solution, with its step.
fn path(puzzle: &Board, techniques: Techniques) -> Vec<(PencilMarks, Deduction)> {
    let (mut explainer, mut marks, mut path) =
        (Explainer::boxed(), PencilMarks::from(puzzle), vec![]);
    while let Some(step) = marks.deductions().techniques(techniques).with(&mut explainer).next() {
        path.push((marks, step));
        marks.apply(&step);
    }
    path
}

proptest! {
    #![proptest_config(seeded(20))]

    #[test]
    fn digits_and_notes_are_in_their_places(seed: u64) {
        let puzzle = Generator::new(seed).next().unwrap();
        let (clues, solution) = (puzzle.board(), puzzle.solution());
        prop_assert_eq!(boards(&Picture::from(&puzzle)), (clues, clues));
        prop_assert_eq!(boards(&Picture::from(&solution).givens(clues.filled())), (solution, clues));

        let marks = PencilMarks::from(&clues);
        let svg = Picture::from(&marks).to_string();
        prop_assert_eq!(boards(&svg).0, marks.to_board());
        let (document, mut notes) = (Document::parse(&svg).unwrap(), PencilMarks::EMPTY);
        for writing in writings(document.root()) {
            prop_assert!(writing.is_large || writing.text == writing.ninth.to_string());
            notes.insert(writing.cell, Digit::new(writing.text.parse().unwrap()).unwrap());
        }
        prop_assert_eq!(notes, marks);
    }

    #[test]
    fn any_title_leaves_the_picture_well_formed(title: Vec<char>) {
        let title = String::from_iter(title);
        let svg = Picture::from(&Board::EMPTY).title(&title).to_string();
        let document = Document::parse(&svg).unwrap();
        prop_assert!(elements(document.root(), "title").next().unwrap().children().all(|it| it.is_text()));
    }
}

#[test]
fn a_title_stays_text() {
    let svg =
        Picture::from(&Board::EMPTY).title(&"</title><b>&amp; ]]> \"数\"\0\u{ffff}").to_string();
    let document = Document::parse(&svg).unwrap();
    let title = elements(document.root(), "title").next().unwrap();
    assert_eq!(title.text(), Some("</title><b>&amp; ]]> \"数\"\u{fffd}\u{fffd}"));
}

#[test]
fn a_game_shows_entries_and_both_kinds_of_notes() {
    let mut game = game(EASY);
    game.enter(Cell::R1C3, Digit::Four).unwrap();
    game.set_notes(Cell::R2C2, Candidates::TWO | Candidates::SEVEN).unwrap();
    assert_eq!(boards(&Picture::from(&game)), (game.board(), game.puzzle().board()));
    assert_eq!(small_text(&Picture::from(&game), Cell::R2C2), [(2, "2".into()), (7, "7".into())]);

    for digit in [Digit::Two, Digit::Four, Digit::Five, Digit::Seven] {
        game.toggle_corner_note(Cell::R2C2, digit).unwrap();
    }
    let expected = [(5, "27"), (1, "2"), (3, "4"), (7, "5"), (9, "7")];
    assert_eq!(
        small_text(&Picture::from(&game), Cell::R2C2),
        expected.map(|(at, it)| (at, it.into()))
    );
}

#[test]
fn a_hidden_single_without_notes_rings_the_digits_that_force_it() {
    let mut game = game(EASY);
    let step = game.deductions().next().unwrap();
    let rings =
        |game: &Game| Picture::from(game).deduction(&step).to_string().matches("<circle").count();
    assert_eq!(
        boards(&Picture::from(&game).deduction(&step)).0.get(Cell::R1C6),
        Some(Digit::Eight)
    );
    assert_eq!(rings(&game), 2);
    game.fill_notes();
    assert_eq!(rings(&game), 0);
}

#[test]
fn every_step_shows_its_highlights_and_arrows_and_can_share_a_page() {
    let (mut seen, mut cycles) = (Techniques::empty(), 0);
    for (puzzle, _) in rated().iter().filter(|(_, ratings)| ratings.as_bytes()[1] == b'.') {
        let paths = [Techniques::all(), Techniques::RATED].map(|set| path(puzzle, set));
        for (marks, step) in paths.iter().flatten().filter(|it| it.1.placement().is_none()) {
            let svg = Picture::from(marks).deduction(step).to_string();
            let document = Document::parse(&svg).unwrap();
            let highlights = step.highlights().map(|it| candidate(it.cell, it.digit));
            assert_eq!(marked(&document), highlights.collect(), "{step:?}");

            let links = step.nodes().len() / 2;
            let is_cycle = step.chain_kind() == Some(ChainKind::Cycle);
            let is_of_sets = step.highlights().any(|it| it.role == Role::FirstSet);
            let is_doubly_linked = step.to_string().contains(", nor both ");
            let weak = if is_cycle || is_doubly_linked { links } else { links.saturating_sub(1) };
            let strong = match step.technique() {
                Technique::SimpleColouring => pairs(marks, step),
                _ if is_of_sets => 0,
                _ => links,
            };
            assert_eq!(arrows(&document), (strong, weak), "{step:?}");

            assert!(["id=", "class=", "style", "href", "url("].iter().all(|it| !svg.contains(it)));
            seen |= step.technique().into();
            cycles += usize::from(is_cycle && links > 0);
        }
    }
    assert!(seen.members().count() > 25 && cycles > 0, "{seen:?}, {cycles} cycles");
    assert!(seen.has(Technique::SimpleColouring));
}

#[test]
fn a_direct_step_strikes_out_the_places_that_it_rules_out() {
    let mut marks = PencilMarks::ALL;
    for cell in House::Row1.cells() - [Cell::R1C1, Cell::R1C4].into_iter().collect() {
        marks.set(cell, !(Candidates::ONE | Candidates::TWO | Candidates::THREE));
    }
    marks.insert(Cell::R1C7, Digit::Three);
    let step = marks.hint_with(Techniques::DIRECT_HIDDEN_PAIR).unwrap();
    let svg = Picture::from(&marks).deduction(&step).with_key().to_string();
    let mut expected = HashSet::from([(Cell::R1C7, 3)]);
    expected.extend((1..=3).flat_map(|digit| [(Cell::R1C1, digit), (Cell::R1C4, digit)]));
    assert_eq!(marked(&Document::parse(&svg).unwrap()), expected);
    assert_eq!(key(&svg), ["pattern", "removed", "placed"]);
}

#[test]
fn a_branch_shows_its_own_links_and_the_conclusion() {
    let (mut explainer, mut kinds) = (Explainer::boxed(), HashSet::new());
    for (marks, step) in path(&puzzle_rated("9.0"), Techniques::RATED) {
        let links: Vec<_> = explainer.links(&marks, &step).collect();
        for branch in links.chunk_by(|_, next| next.cause() != Cause::Assumption) {
            let picture = Picture::from(&marks).deduction(&step).links(branch.iter().copied());
            let svg = picture.to_string();
            let document = Document::parse(&svg).unwrap();

            let conclusion =
                step.highlights().filter(|it| matches!(it.role, Role::Placed | Role::Removed));
            let statements =
                branch.iter().map(|it| candidate(it.statement().cell, it.statement().digit));
            let expected = statements.chain(conclusion.map(|it| candidate(it.cell, it.digit)));
            assert_eq!(marked(&document), expected.collect(), "{step:?}");

            let reasons = |is_on: bool| {
                let links = branch.iter().filter(|it| it.statement().is_on == is_on);
                links.map(|it| it.reasons().count()).sum()
            };
            assert_eq!(arrows(&document), (reasons(true), reasons(false)), "{step:?}");
            if step.chain_kind() == Some(ChainKind::Contradiction) {
                assert!(key(&picture.with_key()).contains(&"true and false".into()), "{step:?}");
            }
            kinds.extend(step.chain_kind());
        }
    }
    assert!(kinds.contains(&ChainKind::Contradiction) && kinds.len() > 2, "{kinds:?}");
}

#[test]
fn a_part_of_a_branch_marks_its_reasons() {
    let path = path(&puzzle_rated("9.0"), Techniques::RATED);
    let (marks, step) = path.iter().max_by_key(|(_, step)| step.rating()).unwrap();
    for link in Explainer::boxed().links(marks, step) {
        let svg = Picture::from(marks).links([link]).to_string();
        let expected =
            link.reasons().chain([link.statement()]).map(|it| candidate(it.cell, it.digit));
        assert_eq!(marked(&Document::parse(&svg).unwrap()), expected.collect());
    }
}

#[test]
fn the_key_names_only_what_is_drawn() {
    let mut marks = PencilMarks::ALL;
    marks.set(Cell::R1C1, Candidates::ONE | Candidates::TWO);
    marks.set(Cell::R1C5, Candidates::ONE | Candidates::THREE);
    marks.set(Cell::R5C1, Candidates::TWO | Candidates::THREE);
    let key_of =
        |set| key(&Picture::from(&marks).deduction(&marks.hint_with(set).unwrap()).with_key());
    assert_eq!(key_of(Techniques::XY_WING), ["pivot", "wings", "removed"]);
    assert_eq!(
        key_of(Techniques::XY_CHAIN),
        ["supposed", "false", "true", "strong link", "weak link", "removed"]
    );
    assert_eq!(Picture::from(&marks).with_key().to_string(), Picture::from(&marks).to_string());
}

#[test]
fn the_picture_in_the_docs_is_what_the_library_draws() {
    let clues = "...4....8...81..2...8.52....35.6.......9...36..25.1...4.....6......8.2....32..91.";
    let marks = "
        2    157  167 4  79 679   3  569 8
        37   579  467 8  1  3679  47 2   59
        379  479  8   36 5  2     47 69  1
        89   3    5   7  6  48    1  49  2
        178  1478 147 9  2  48    5  3   6
        69   469  2   5  3  1     8  479 479
        4    2    79  1  79 35    6  8   35
        157  167  179 36 8  35679 2  457 3457
        5678 678  3   2  4  567   9  1   57";
    let marks = PencilMarks::parse(marks).unwrap();
    let step = marks.hint_with(Techniques::ALTERNATING_CHAIN).unwrap();
    let picture = Picture::from(&marks).givens(Board::parse(clues).unwrap().filled());
    let svg = format!("{}\n", picture.deduction(&step).title(&"An alternating chain").with_key());
    let fresh = Path::new(env!("CARGO_TARGET_TMPDIR")).join("hint.svg");
    fs::write(&fresh, &svg).unwrap();
    assert!(svg == include_str!("../../docs/hint.svg"), "copy {} to docs/", fresh.display());
}
