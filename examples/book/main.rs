//! Writes a book of puzzles as one HTML file, to print from a browser on A4 or Letter paper.
//!
//! ```text
//! cargo run --release --example book -- --title 'Rainy Sundays' --seed 2026 > book.html
//! cargo run --release --example book -- --levels easy,medium --count 20 --per-page 2 > large.html
//! ```
//!
//! The exit status is 1 if the puzzles ran out or could not be written, and 2 for bad options.

mod chapter;
mod pages;

use std::{
    error::Error,
    io::{self, BufWriter, Write},
    process::ExitCode,
    time::Duration,
};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use pico_args::Arguments;

use crate::{
    chapter::{Compiler, LEVELS, Level},
    pages::Book,
};

const USAGE: &str = "\
usage: book [OPTION VALUE]... > book.html
  --title TEXT     Sudoku unless given
  --seed N         0 unless given; the same options give the same book
  --count N        puzzles in each level, from 1 to 1000; 12 unless given
  --levels NAMES   some of easy,medium,hard,diabolical,fiendish,extreme; all unless given
  --per-page N     1, 2, 4 or 6; 6 unless given";

struct Options {
    title: String,
    seed: u64,
    count: usize,
    levels: Vec<&'static Level>,
    per_page: usize,
}

fn main() -> ExitCode {
    let mut arguments = Arguments::from_env();
    if arguments.contains(["-h", "--help"]) {
        println!("{USAGE}");
        return ExitCode::SUCCESS;
    }
    let options = match read_options(arguments) {
        Ok(options) => options,
        Err(error) => {
            eprintln!("book: {error}\nsee --help for the options");
            return ExitCode::from(2);
        }
    };
    match write_book(&options) {
        // A closed pipe only means that the reader, such as `head`, has seen enough.
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            eprintln!("book: {error}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

fn read_options(mut arguments: Arguments) -> Result<Options, Box<dyn Error>> {
    let options = Options {
        title: arguments.opt_value_from_str("--title")?.unwrap_or_else(|| "Sudoku".into()),
        seed: arguments.opt_value_from_str("--seed")?.unwrap_or(0),
        count: arguments.opt_value_from_str("--count")?.unwrap_or(12),
        levels: arguments.opt_value_from_fn("--levels", levels)?.unwrap_or(LEVELS.iter().collect()),
        per_page: arguments.opt_value_from_str("--per-page")?.unwrap_or(6),
    };
    if let Some(extra) = arguments.finish().first() {
        return Err(format!("unexpected argument '{}'", extra.display()).into());
    }
    if !(1..=1000).contains(&options.count) {
        return Err("--count must be from 1 to 1000".into());
    }
    if ![1, 2, 4, 6].contains(&options.per_page) {
        return Err("--per-page must be 1, 2, 4 or 6".into());
    }
    Ok(options)
}

/// The levels with these names, easiest first.
fn levels(names: &str) -> Result<Vec<&'static Level>, String> {
    let names: Vec<&str> = names.split(',').map(str::trim).collect();
    let is_named = |level: &Level, name: &str| level.name.eq_ignore_ascii_case(name);
    match names.iter().find(|name| !LEVELS.iter().any(|level| is_named(level, name))) {
        Some(name) => Err(format!("there is no level '{name}'")),
        None => {
            Ok(LEVELS.iter().filter(|it| names.iter().any(|name| is_named(it, name))).collect())
        }
    }
}

fn write_book(options: &Options) -> io::Result<()> {
    let &Options { ref title, seed, count, ref levels, per_page } = options;

    // This goes to standard error, and only if that is a terminal.
    let total = (count * levels.len()) as u64;
    let progress = ProgressBar::new(total).with_finish(ProgressFinish::AndClear);
    let style =
        ProgressStyle::with_template("{spinner} {msg}: {pos} of {len} puzzles in {elapsed}");
    progress.set_style(style.map_err(io::Error::other)?);
    progress.enable_steady_tick(Duration::from_millis(100));

    let mut compiler = Compiler::new(seed, progress);
    let chapters = levels.iter().map(|level| compiler.chapter(level, count));
    let chapters = chapters.collect::<Result<Vec<_>, _>>().map_err(io::Error::other)?;
    drop(compiler);

    let mut out = BufWriter::new(io::stdout().lock());
    write!(out, "{}", Book { title, chapters: &chapters, per_page })?;
    out.flush()
}
