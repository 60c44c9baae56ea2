//! The boards with known answers that the host's tests use, read from flash.
#![allow(clippy::missing_panics_doc, reason = "a malformed file fails the test")]

use core::str::FromStr;

use sudokit::{Board, Difficulty, Generator, Rating, Symmetry};

/// The classic example, as nine rows.
pub const ROWS: &str = "53..7....\n6..195...\n.98....6.\n8...6...3\n4..8.3..1\n\
                        7...2...6\n.6....28.\n...419..5\n....8..79\n";

/// Boards and their numbers of solutions.
pub fn counts() -> impl Iterator<Item = (Board, u64)> {
    records(include_str!("../../data/counts.txt")).map(|(board, rest)| (board, parse(rest)))
}

/// Boards that stall other solvers, and their numbers of solutions up to 2.
pub fn adversarial() -> impl Iterator<Item = (Board, u64)> {
    records(include_str!("../../data/adversarial.txt")).map(|(board, rest)| (board, parse(rest)))
}

/// Boards and their canonical forms.
pub fn canonical() -> impl Iterator<Item = (Board, Board)> {
    records(include_str!("../../data/canonical.txt")).map(|(board, rest)| (board, line(rest)))
}

/// Puzzles with one solution, and their ratings.
pub fn rated() -> impl Iterator<Item = (Board, Rating)> {
    records(include_str!("../../data/rated.txt")).map(|(board, rest)| {
        let (units, tenths) = rest.split(' ').next().unwrap().split_once('.').unwrap();
        (board, Rating::from_tenths(10 * parse::<u8>(units) + parse::<u8>(tenths)))
    })
}

/// Puzzles that are too hard to grade.
pub fn rated_hard() -> impl Iterator<Item = Board> {
    records(include_str!("../../data/rated-hard.txt")).map(|(board, _)| board)
}

/// The first puzzles of generators, each with its settings for [`generator`].
pub fn generated() -> impl Iterator<Item = (Board, &'static str)> {
    records(include_str!("../../data/generated.txt"))
}

/// The generator for a seed, a goal and a symmetry, separated by spaces.
pub fn generator(settings: &str) -> Generator {
    let mut fields = settings.split(' ');
    let [seed, goal, symmetry] = core::array::from_fn(|_| fields.next().unwrap());
    let generator = Generator::new(parse(seed)).symmetry(match symmetry {
        "None" => Symmetry::None,
        "HalfTurn" => Symmetry::HalfTurn,
        "QuarterTurn" => Symmetry::QuarterTurn,
        "Mirror" => Symmetry::Mirror,
        "Diagonal" => Symmetry::Diagonal,
        _ => panic!("unknown symmetry {symmetry}"),
    });
    match goal {
        "any" => generator,
        "easy" => generator.difficulty(Difficulty::Easy),
        "medium" => generator.difficulty(Difficulty::Medium),
        "hard" => generator.difficulty(Difficulty::Hard),
        "diabolical" => generator.difficulty(Difficulty::Diabolical),
        range => {
            let (lowest, highest) = range.split_once('-').unwrap();
            let [lowest, highest] = [lowest, highest].map(parse).map(Rating::from_tenths);
            generator.ratings(lowest..=highest).unwrap()
        }
    }
}

/// Whether `solution` is solved and keeps the digits of `puzzle`.
#[must_use]
pub fn solves(solution: &Board, puzzle: &Board) -> bool {
    let keeps = |(cell, digit): (_, Option<_>)| digit.is_none() || digit == solution.get(cell);
    solution.is_solved() && puzzle.iter().all(keeps)
}

/// Each line's board, and what follows the separator after it.
fn records(file: &'static str) -> impl Iterator<Item = (Board, &'static str)> {
    file.lines().filter(|text| !text.starts_with('#')).map(|text| (line(&text[..81]), &text[82..]))
}

fn line(text: &str) -> Board {
    Board::from_line(text.as_bytes()).unwrap()
}

fn parse<T: FromStr>(text: &str) -> T {
    text.parse().unwrap_or_else(|_| panic!("{text} is no number"))
}
