//! Times sudokit beside the `sudoku` crate, and prints the tables of `docs/performance.md`.
//!
//! Given a path and the name of the processor, it also draws the chart there.

mod chart;
#[path = "../../corpora.rs"]
mod corpora;

use std::{env, fs, hint::black_box, io};

use corpora::Corpus;
use cpu_time::ThreadTime;
use sudokit::{Backend, Board, Generator};
use sudoku::Sudoku;

/// The contenders take turns, and each keeps its best time, so that a busy moment favours none.
const ROUNDS: usize = 50;

type Work<'a> = Box<dyn Fn() + 'a>;

/// Nanoseconds a board. The first contender is always the peer.
struct Timing {
    contender: String,
    nanoseconds: f64,
}

fn main() -> io::Result<()> {
    let corpora = corpora::load();
    let solving = race_solvers(&corpora, 1);
    print_table("First solution", &corpora, &solving);
    print_table("Uniqueness", &corpora, &race_solvers(&corpora, 2));
    if let Some(corpus) = corpora.first() {
        print_other_operations(corpus);
    }
    match env::args().collect::<Vec<_>>().as_slice() {
        [_] => Ok(()),
        [_, path, processor] => fs::write(path, chart::draw(&corpora, &solving, processor)),
        _ => Err(io::Error::other("usage: peer [CHART.svg PROCESSOR]")),
    }
}

/// Times looking for `limit` solutions, in a column for each corpus.
///
/// They all share one race, so that no column is timed wholly within a busy spell.
fn race_solvers(corpora: &[Corpus], limit: u8) -> Vec<Vec<Timing>> {
    let (names, works): (Vec<Vec<_>>, Vec<Vec<_>>) =
        corpora.iter().map(|corpus| solvers(&corpus.boards, limit).into_iter().unzip()).unzip();
    let works: Vec<Work> = works.into_iter().flatten().collect();
    let mut times = race(corpora::SIZE, &works).into_iter();
    let column = |names: Vec<String>| {
        let timings = names.into_iter().zip(&mut times);
        timings.map(|(contender, nanoseconds)| Timing { contender, nanoseconds }).collect()
    };
    names.into_iter().map(column).collect()
}

/// Each contender's name and work, for a `limit` of 1 or 2.
fn solvers(boards: &[Board], limit: u8) -> Vec<(String, Work<'_>)> {
    let theirs: Vec<_> = boards.iter().map(to_peer).collect();
    let peer: Work = Box::new(move || match limit {
        1 => theirs.iter().for_each(|sudoku| _ = black_box(sudoku.some_solution())),
        _ => theirs.iter().for_each(|sudoku| _ = black_box(sudoku.solutions_count_up_to(2))),
    });
    let mut contenders = vec![("sudoku".to_owned(), peer)];
    let backends: Vec<_> = Backend::available().collect();
    for &backend in backends.iter().rev() {
        let (single, batch): (Work, Work) = match limit {
            1 => (
                each(boards, move |board| backend.solve(board)),
                Box::new(move || backend.solve_batch(boards, |_, result| _ = black_box(result))),
            ),
            _ => (
                each(boards, move |board| backend.count_solutions(board, 2)),
                Box::new(move || {
                    backend.count_solutions_batch(boards, 2, |_, count| _ = black_box(count));
                }),
            ),
        };
        contenders.push((backend.name().to_owned(), single));
        // The portable batch is a plain loop.
        if backend.name() != "portable" {
            contenders.push((format!("{} batch", backend.name()), batch));
        }
    }
    contenders
}

fn print_table(title: &str, corpora: &[Corpus], columns: &[Vec<Timing>]) {
    let row = |label: &str, cells: Vec<String>| println!("| {label} | {} |", cells.join(" | "));
    row(title, corpora.iter().map(|corpus| corpus.name.clone()).collect());
    println!("|---|{}", "--:|".repeat(corpora.len()));
    for (index, Timing { contender, .. }) in columns.first().into_iter().flatten().enumerate() {
        let cell = |column: &Vec<Timing>| {
            let (peer, ours) = (column[0].nanoseconds, column[index].nanoseconds);
            let ratio = if index == 0 { String::new() } else { format!(" ({:.1}x)", peer / ours) };
            format!("{:.2}{ratio}", ours / 1000.0)
        };
        row(&format!("`{contender}`"), columns.iter().map(cell).collect());
    }
    println!();
}

fn print_other_operations(Corpus { name, boards }: &Corpus) {
    const PUZZLES: usize = 500;
    let digits: Vec<_> = boards.iter().map(Board::to_digits).collect();
    let lines: Vec<_> = boards.iter().map(Board::to_string).collect();
    let row = |label: &str, count: usize, contenders: [Work; 2]| {
        let times = race(count, &contenders);
        println!("| {label} | {:.1} | {:.1} ({:.1}x) |", times[0], times[1], times[0] / times[1]);
    };
    println!("| Nanoseconds, on {name} | Peer | sudokit |\n|---|--:|--:|");
    row(
        "`is_valid`",
        boards.len(),
        [each(&digits, textbook_is_valid), each(boards, Board::is_valid)],
    );
    row(
        "`parse` and `is_valid`",
        boards.len(),
        [
            each(&lines, |line| {
                Sudoku::from_str_line(line)
                    .is_ok_and(|sudoku| textbook_is_valid(&sudoku.to_bytes()))
            }),
            each(&lines, |line| Board::parse(line).is_ok_and(|board| board.is_valid())),
        ],
    );
    let theirs: Vec<_> = boards.iter().map(to_peer).take(PUZZLES).collect();
    row(
        "`canonical`",
        PUZZLES,
        [each(&theirs, Sudoku::canonicalized), each(&boards[..PUZZLES], Board::canonical)],
    );
    row(
        "A new minimal puzzle",
        PUZZLES,
        [
            each(&[sudoku::Symmetry::None; PUZZLES], |&symmetry| {
                Sudoku::generate_with_symmetry(symmetry)
            }),
            Box::new(|| Generator::new(1).take(PUZZLES).for_each(|puzzle| _ = black_box(puzzle))),
        ],
    );
}

/// The best processor time of each contender, in nanoseconds for each of its `count` items.
#[allow(clippy::cast_precision_loss, reason = "counts are small")]
fn race(count: usize, contenders: &[Work]) -> Vec<f64> {
    let mut best = vec![f64::MAX; contenders.len()];
    for _ in 0..ROUNDS {
        for (work, best) in contenders.iter().zip(&mut best) {
            let start = ThreadTime::now();
            work();
            *best = best.min(start.elapsed().as_secs_f64() * 1e9 / count as f64);
        }
    }
    best
}

fn each<'a, Input, Output>(inputs: &'a [Input], work: impl Fn(&Input) -> Output + 'a) -> Work<'a> {
    Box::new(move || inputs.iter().for_each(|input| _ = black_box(work(black_box(input)))))
}

fn to_peer(board: &Board) -> Sudoku {
    Sudoku::from_bytes(board.to_digits()).expect("a board's digits are at most 9")
}

/// The usual answer to "Valid Sudoku": a table of seen digits for rows, for columns and for boxes.
fn textbook_is_valid(digits: &[u8; 81]) -> bool {
    let [mut rows, mut columns, mut boxes] = [[[false; 10]; 9]; 3];
    for (row, cells) in digits.chunks_exact(9).enumerate() {
        for (column, &digit) in cells.iter().enumerate().filter(|&(_, &digit)| digit != 0) {
            for house in
                [&mut rows[row], &mut columns[column], &mut boxes[row / 3 * 3 + column / 3]]
            {
                if std::mem::replace(&mut house[usize::from(digit)], true) {
                    return false;
                }
            }
        }
    }
    true
}
