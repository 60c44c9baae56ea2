//! Solves puzzles, and prints a line for each: its solution, or why it has none. A board without
//! a single solution also gets the first few changes to one cell that would give it one.
//!
//! ```text
//! cargo run --release --example solve                    # a built-in puzzle, as a grid
//! cargo run --release --example solve -- PUZZLE FILE...  # `-` is standard input
//! cargo run --release --example solve < puzzles.txt
//! ```
//!
//! The exit status is 0 if every puzzle was solved, 1 if one has no solution, and 2 if some input
//! could not be read.

use std::{
    env,
    ffi::OsStr,
    fmt::Display,
    fs::File,
    io::{self, BufRead, BufReader, BufWriter, IsTerminal, Write},
    process::ExitCode,
};

use sudokit::{ParseErrorKind, SolveError, prelude::*};

const USAGE: &str = "usage: solve [PUZZLE | FILE | -]...";

const REPAIRS_SHOWN: usize = 5;

const BUILT_IN: Board = match Board::from_line(
    b"53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79",
) {
    Ok(board) => board,
    Err(_) => panic!("BUILT_IN is not a board"),
};

/// The worst thing that has happened.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Status {
    Solved = 0,
    NoSolution = 1,
    Failed = 2,
}

struct Report<W> {
    output: W,
    status: Status,
}

fn main() -> ExitCode {
    let stdout = io::stdout().lock();
    // A terminal gets each answer at once.
    let capacity = if stdout.is_terminal() { 0 } else { 64 << 10 };
    let mut report =
        Report { output: BufWriter::with_capacity(capacity, stdout), status: Status::Solved };
    match report.run() {
        // A reader such as `head` has seen enough.
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => report.complain("output", error),
        _ => {}
    }
    ExitCode::from(report.status as u8)
}

impl<W: Write> Report<W> {
    /// Only a failure to write is an error here. Bad input is reported, and the rest is still read.
    fn run(&mut self) -> io::Result<()> {
        let arguments: Vec<_> = env::args_os().skip(1).collect();
        if arguments.is_empty() {
            let mut stdin = io::stdin().lock();
            if stdin.is_terminal() || stdin.fill_buf().is_ok_and(<[u8]>::is_empty) {
                self.demonstrate()?;
            } else {
                self.solve_stream("standard input", stdin)?;
            }
        }
        for argument in &arguments {
            self.solve_argument(argument)?;
        }
        self.output.flush()
    }

    fn demonstrate(&mut self) -> io::Result<()> {
        writeln!(self.output, "{BUILT_IN:#}\nvalid: {}\n", BUILT_IN.is_valid())?;
        match BUILT_IN.solve_unique() {
            Ok(solution) => writeln!(self.output, "{solution:#}"),
            Err(error) => writeln!(self.output, "{error}"),
        }
    }

    fn solve_argument(&mut self, argument: &OsStr) -> io::Result<()> {
        match argument.to_str() {
            Some("-") => return self.solve_stream("standard input", io::stdin().lock()),
            Some("-h" | "--help") => return writeln!(self.output, "{USAGE}"),
            _ => {}
        }
        let (name, text) = (argument.display(), argument.as_encoded_bytes());
        match File::open(argument) {
            Ok(file) => self.solve_stream(name, BufReader::new(file)),
            Err(error) if is_like_path(text) => {
                self.complain(name, error);
                Ok(())
            }
            Err(_) => self.solve_stream("argument", text),
        }
    }

    fn solve_stream(&mut self, name: impl Display, source: impl BufRead) -> io::Result<()> {
        let mut boards = Board::read_all(source).peekable();
        if boards.peek().is_none() {
            self.complain(&name, "no board found");
        }
        for board in boards {
            match board {
                Ok(board) => self.solve(&board)?,
                Err(error) => {
                    // Keeps the message in its place among the answers.
                    self.output.flush()?;
                    self.complain(&name, error);
                }
            }
        }
        Ok(())
    }

    fn solve(&mut self, board: &Board) -> io::Result<()> {
        // One search gives the first solution, and goes on to tell whether there is a second.
        let mut solutions = board.solutions();
        let Some(solution) = solutions.next() else {
            self.status = self.status.max(Status::NoSolution);
            let cause = board.first_clash().map_or(SolveError::Unsolvable, SolveError::Invalid);
            return writeln!(self.output, "{cause}{}", advice(board));
        };
        if solutions.next().is_some() {
            return writeln!(self.output, "{solution} # one of several solutions{}", advice(board));
        }
        writeln!(self.output, "{solution}")
    }

    fn complain(&mut self, subject: impl Display, cause: impl Display) {
        self.status = Status::Failed;
        // `eprintln!` would panic if standard error were a closed pipe too.
        _ = writeln!(io::stderr(), "{subject}: {cause}");
    }
}

/// The first few repairs of `board`, to end a line with.
fn advice(board: &Board) -> String {
    let mut repairs = board.repairs().map(|(cell, digit)| match digit {
        Some(digit) => format!("{digit} at {cell}"),
        None => format!("a blank at {cell}"),
    });
    let shown: Vec<String> = repairs.by_ref().take(REPAIRS_SHOWN).collect();
    if shown.is_empty() {
        return "; no change to one cell mends it".into();
    }
    let rest = match repairs.count() {
        0 => String::new(),
        count => format!(" ({count} more)"),
    };
    format!("; to mend it, try {}{rest}", shown.join(" or "))
}

/// Whether an argument that names no readable file was meant to, rather than to be a puzzle.
fn is_like_path(text: &[u8]) -> bool {
    Board::parse(text)
        .is_err_and(|error| matches!(error.kind(), ParseErrorKind::Empty | ParseErrorKind::NoBoard))
}
