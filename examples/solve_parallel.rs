//! Solves a file of any size on all cores, and prints a line for each puzzle, in order.
//!
//! ```sh
//! cargo run --release --example solve_parallel -- puzzles.txt > solutions.txt
//! ```
//!
//! The file is taken a chunk at a time, so memory does not grow with it. A puzzle that cannot be
//! read or solved gets a line that says why, and makes the exit status 1. So does a file with no
//! board in it.

use std::{
    env,
    fmt::Write as _,
    fs::File,
    io::{self, BufRead, BufReader, Write},
    path::Path,
    process::ExitCode,
};

use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;
use sudokit::{Board, ParseError, ReadAll, ReadError};

/// Enough puzzles for one batch to keep its vector lanes full.
const BATCH: usize = 2048;

/// The batches in a chunk, for each thread: enough to even out slow ones.
const BATCHES_PER_THREAD: usize = 8;

type Record = Result<Board, ParseError>;

/// The output for one batch.
struct Answers {
    text: String,
    failures: usize,
}

fn main() -> ExitCode {
    let arguments: Vec<_> = env::args_os().skip(1).collect();
    let [path] = arguments.as_slice() else {
        eprintln!("usage: solve_parallel FILE");
        return ExitCode::from(2);
    };
    match solve_file(Path::new(path)) {
        Ok(0) => return ExitCode::SUCCESS,
        Ok(failures) => eprintln!("{failures} not solved"),
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
        Err(error) => eprintln!("{}: {error}", path.display()),
    }
    ExitCode::FAILURE
}

/// Returns the number of puzzles that were not solved.
fn solve_file(path: &Path) -> io::Result<usize> {
    let file = File::open(path)?;
    // The bar draws on standard error, and only if that is a terminal.
    let style = ProgressStyle::with_template("{wide_bar} {percent}% {eta} left");
    let progress =
        ProgressBar::new(file.metadata()?.len()).with_style(style.map_err(io::Error::other)?);
    let mut records = Board::read_all(BufReader::with_capacity(1 << 16, progress.wrap_read(file)));

    let mut failures = 0;
    let mut chunk = read_chunk(&mut records)?;
    if chunk.is_empty() {
        return Err(io::Error::new(io::ErrorKind::InvalidData, "no board found"));
    }
    while !chunk.is_empty() {
        // Reading cannot be split up, so it overlaps with solving the chunk before.
        let (next, answers): (_, Vec<Answers>) = rayon::join(
            || read_chunk(&mut records),
            || chunk.par_chunks(BATCH).map(answer_batch).collect(),
        );
        for batch in answers {
            progress.suspend(|| io::stdout().write_all(batch.text.as_bytes()))?;
            failures += batch.failures;
        }
        chunk = next?;
    }
    progress.finish_and_clear();
    Ok(failures)
}

fn read_chunk(records: &mut ReadAll<impl BufRead>) -> io::Result<Vec<Record>> {
    let length = BATCH * BATCHES_PER_THREAD * rayon::current_num_threads();
    let chunk = records.take(length).map(|record| match record {
        Ok(board) => Ok(Ok(board)),
        Err(ReadError::Parse(error)) => Ok(Err(error)),
        Err(ReadError::Io(error)) => Err(error),
        Err(error) => Err(io::Error::other(error)),
    });
    chunk.collect()
}

fn answer_batch(records: &[Record]) -> Answers {
    // The empty board stands in for an unreadable record, so that the indices match.
    let boards: Vec<Board> = records.iter().map(|record| record.unwrap_or_default()).collect();
    let mut results = vec![Ok(Board::EMPTY); boards.len()];
    Board::solve_batch(&boards, |index, result| results[index] = result);

    let mut answers = Answers { text: String::with_capacity(82 * records.len()), failures: 0 };
    for (record, result) in records.iter().zip(results) {
        answers.failures += usize::from(record.is_err() || result.is_err());
        // Writing to a `String` cannot fail.
        _ = match (record, result) {
            (Err(error), _) => writeln!(answers.text, "error: {error}"),
            (_, Err(error)) => writeln!(answers.text, "error: {error}"),
            (_, Ok(solution)) => writeln!(answers.text, "{solution}"),
        };
    }
    answers
}
