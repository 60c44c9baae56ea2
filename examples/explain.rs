//! Prints every step of a puzzle's solution, and then its grade.
//!
//! ```text
//! cargo run --example explain -- 53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79
//! cargo run --example explain < puzzle.txt
//! ```

use std::{
    env,
    error::Error,
    ffi::OsStr,
    io::{self, Read, Write},
    process::ExitCode,
};

use sudokit::{Board, Hint};

fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if is_closed_pipe(&*error) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("explain: {error}");
            ExitCode::FAILURE
        }
    }
}

fn run() -> Result<(), Box<dyn Error>> {
    let puzzle = Board::parse(read_puzzle()?)?;
    let grade = puzzle.grade()?;

    let mut out = io::stdout().lock();
    writeln!(out, "{puzzle:#}\n")?;
    for (number, hint) in (1..).zip(puzzle.hints(&puzzle)?) {
        let label = match hint {
            Hint::Deduction(step) => format!("{} {}", step.rating(), step.technique()),
            _ => String::from("    revealed"),
        };
        writeln!(out, "{number:3}. {label:<28} {hint}")?;
    }
    match grade.rating() {
        Some(rating) => writeln!(out, "\nRated {rating}: {}", grade.difficulty())?,
        None => writeln!(out, "\nBeyond the known techniques: {}", grade.difficulty())?,
    }
    Ok(())
}

/// The arguments, or standard input if there are none.
fn read_puzzle() -> io::Result<Vec<u8>> {
    let arguments: Vec<_> = env::args_os().skip(1).collect();
    let mut text = arguments.join(OsStr::new("\n")).into_encoded_bytes();
    if arguments.is_empty() {
        io::stdin().read_to_end(&mut text)?;
    }
    Ok(text)
}

/// Whether the reader, such as `head`, has seen enough.
fn is_closed_pipe(error: &(dyn Error + 'static)) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
