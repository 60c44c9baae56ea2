//! Prints every step of a puzzle's solution, however hard, or rates a file of puzzles.
//!
//! ```text
//! cargo run --release --example explain -- ...4....8...81..2...8.52....35.6.......9...36..25.1...4.....6......8.2....32..91.
//! cargo run --release --example explain < puzzle.txt
//! cargo run --release --example explain -- --html < puzzle.txt > path.html
//! cargo run --release --example explain -- --rate puzzles.txt > ratings.txt
//! ```
//!
//! `--html` writes the steps as one page of pictures.
//!
//! `--rate` uses all cores, and prints each puzzle with its ER/EP/ED, in order. One that cannot be
//! read or rated gets a line that says why, and makes the exit status 1.

mod lesson;
mod page;
mod path;

use std::{
    env,
    error::Error,
    ffi::{OsStr, OsString},
    fs,
    io::{self, BufWriter, Read, Write},
    path::Path,
    process::ExitCode,
};

use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;
use sudokit::{Board, Explainer, ParseError};

use crate::{page::Page, path::SolutionPath};

/// The puzzles that are rated before any is printed, for each thread: enough to even out slow ones.
const PUZZLES_PER_THREAD: usize = 64;

fn main() -> ExitCode {
    let mut arguments: Vec<OsString> = env::args_os().skip(1).collect();
    let is_html = arguments.extract_if(.., |it| it == "--html").count() > 0;
    let outcome = match arguments.as_slice() {
        [flag, path] if flag == "--rate" && !is_html => rate_file(Path::new(path)),
        [flag, ..] if flag == "--rate" || flag == "--help" => {
            eprintln!("usage: explain [--html] [PUZZLE]\n       explain --rate FILE");
            return ExitCode::from(2);
        }
        puzzle => explain(puzzle, is_html),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if is_closed_pipe(&*error) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("explain: {error}");
            ExitCode::FAILURE
        }
    }
}

/// Explains the puzzle in `arguments`, or on standard input if there are none.
fn explain(arguments: &[OsString], is_html: bool) -> Result<(), Box<dyn Error>> {
    let mut text = arguments.join(OsStr::new("\n")).into_encoded_bytes();
    if arguments.is_empty() {
        io::stdin().read_to_end(&mut text)?;
    }
    let path = SolutionPath::new(Board::parse(text)?)?;
    let mut out = BufWriter::new(io::stdout().lock());
    if is_html {
        write!(out, "{}", Page(&path))?;
    } else {
        write!(out, "{path}")?;
    }
    Ok(out.flush()?)
}

fn rate_file(path: &Path) -> Result<(), Box<dyn Error>> {
    let text = fs::read(path).map_err(|error| format!("{}: {error}", path.display()))?;
    let records: Vec<Result<Board, ParseError>> = Board::parse_all(&text).collect();
    // The bar draws on standard error, and only if that is a terminal.
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len}, {eta} left")?;
    let progress = ProgressBar::new(records.len() as u64).with_style(style);

    let mut failures = 0;
    for chunk in records.chunks(PUZZLES_PER_THREAD * rayon::current_num_threads()) {
        let lines: Vec<Result<String, String>> = chunk
            .par_iter()
            .map_init(Explainer::boxed, |explainer, &record| rate(explainer, record))
            .inspect(|_| progress.inc(1))
            .collect();
        failures += lines.iter().filter(|line| line.is_err()).count();
        let print = |(Ok(line) | Err(line))| writeln!(io::stdout(), "{line}");
        progress.suspend(|| lines.into_iter().try_for_each(print))?;
    }
    progress.finish_and_clear();
    if failures == 0 { Ok(()) } else { Err(format!("{failures} not rated").into()) }
}

/// The line to print, whether or not the puzzle has a rating.
fn rate(explainer: &mut Explainer, record: Result<Board, ParseError>) -> Result<String, String> {
    let puzzle = record.map_err(|error| format!("error: {error}"))?;
    let ratings = explainer.rate(&puzzle).map_err(|error| format!("{puzzle} error: {error}"))?;
    Ok(format!("{puzzle} {ratings}"))
}

/// Whether the reader, such as `head`, has seen enough.
fn is_closed_pipe(error: &(dyn Error + 'static)) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
