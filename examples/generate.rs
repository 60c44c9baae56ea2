//! Prints puzzles with their grades, one to a line.
//!
//! ```text
//! cargo run --release --example generate -- 2026 hard 5
//! ```

use std::{
    env,
    io::{self, Write},
    process::ExitCode,
};

use sudokit::{Difficulty, Generator};

const USAGE: &str = "usage: generate [SEED [any|easy|medium|hard|diabolical [COUNT]]]";

fn main() -> ExitCode {
    let arguments: Vec<_> = env::args_os().skip(1).map(|it| it.display().to_string()).collect();
    let (generator, count) = match read_arguments(&arguments) {
        Ok(request) => request,
        Err(error) => {
            eprintln!("generate: {error}\n{USAGE}");
            return ExitCode::from(2);
        }
    };
    match print_puzzles(generator, count) {
        // A closed pipe only means that the reader, such as `head`, has seen enough.
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            eprintln!("generate: {error}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

fn read_arguments(arguments: &[String]) -> Result<(Generator, usize), String> {
    if let Some(extra) = arguments.get(3) {
        return Err(format!("unexpected argument {extra:?}"));
    }
    let argument = |index: usize, default| arguments.get(index).map_or(default, String::as_str);
    let (seed, name, count) = (argument(0, "0"), argument(1, "any"), argument(2, "10"));

    let seed = seed.parse().map_err(|error| format!("seed {seed:?}: {error}"))?;
    let count = count.parse().map_err(|error| format!("count {count:?}: {error}"))?;
    let name = name.to_lowercase();
    match Difficulty::ALL.into_iter().find(|difficulty| difficulty.to_string() == name) {
        Some(difficulty) => Ok((Generator::new(seed).difficulty(difficulty), count)),
        None if name == "any" => Ok((Generator::new(seed), count)),
        None => Err(format!("{name:?} is not a difficulty")),
    }
}

fn print_puzzles(generator: Generator, count: usize) -> io::Result<()> {
    let mut out = io::stdout().lock();
    for puzzle in generator.take(count) {
        let grade = puzzle.board().grade().map_err(io::Error::other)?;
        let rating = grade.rating().map_or("unrated".to_owned(), |rating| rating.to_string());
        writeln!(out, "{} {rating} {}", puzzle.board(), grade.difficulty())?;
    }
    Ok(())
}
