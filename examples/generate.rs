//! Prints puzzles with their ratings, one to a line.
//!
//! ```text
//! cargo run --release --example generate -- --seed 2026 --difficulty hard --count 5
//! cargo run --release --example generate -- --requiring x-wing --clues 26-30 --symmetry half-turn
//! cargo run --release --example generate -- --ratings 9.0-9.4
//! ```
//!
//! The exit status is 1 if the puzzles ran out or could not be written, and 2 for bad options.

use std::{
    error::Error,
    io::{self, Write},
    ops::RangeInclusive,
    process::ExitCode,
    str::FromStr,
    time::Duration,
};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use pico_args::Arguments;
use sudokit::{Board, Difficulty, Explainer, Generator, ParseNameError, Technique, Techniques};

const USAGE: &str = "\
usage: generate [OPTION VALUE]...
  --seed N             0 unless given
  --count N            10 unless given
  --difficulty NAME    easy, medium, hard or diabolical
  --ratings RANGE      such as 3.0-4.2 or 8.5-8.9, in place of a difficulty
  --symmetry NAME      none, half-turn, quarter-turn, mirror or diagonal
  --clues RANGE        such as 20 or 44-46
  --pattern BOARD      81 cells: any digit for a clue, and a dot for a blank
  --requiring NAME     such as x-wing, als-xz or 'naked pair'
  --techniques NAMES   the only ones that may be needed, separated by commas
  --attempt-limit N    100000 unless given";

fn main() -> ExitCode {
    let mut arguments = Arguments::from_env();
    if arguments.contains(["-h", "--help"]) {
        println!("{USAGE}");
        return ExitCode::SUCCESS;
    }
    let mut explainer = Box::default();
    let (generator, count) = match read_order(arguments, &mut explainer) {
        Ok(order) => order,
        Err(error) => {
            eprintln!("generate: {error}\nsee --help for the options");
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

fn read_order(
    mut arguments: Arguments,
    explainer: &mut Explainer,
) -> Result<(Generator<&mut Explainer>, u64), Box<dyn Error>> {
    let seed = arguments.opt_value_from_str("--seed")?.unwrap_or(0);
    let count = arguments.opt_value_from_str("--count")?.unwrap_or(10);

    let mut generator = Generator::new(seed).with(explainer);
    let difficulty = arguments.opt_value_from_str("--difficulty")?;
    generator = match (difficulty, arguments.opt_value_from_fn("--ratings", range)?) {
        (Some(_), Some(_)) => return Err("give --difficulty or --ratings, not both".into()),
        (Some(difficulty), None) => generator.difficulty(difficulty),
        (None, Some(ratings)) => generator.ratings(ratings)?,
        (None, None) => generator,
    };
    if let Some(symmetry) = arguments.opt_value_from_str("--symmetry")? {
        generator = generator.symmetry(symmetry);
    }
    if let Some(clues) = arguments.opt_value_from_fn("--clues", range)? {
        generator = generator.clues(clues);
    }
    if let Some(board) = arguments.opt_value_from_str::<_, Board>("--pattern")? {
        generator = generator.pattern(board.filled());
    }
    if let Some(technique) = arguments.opt_value_from_str("--requiring")? {
        generator = generator.requiring(technique);
    }
    if let Some(techniques) = arguments.opt_value_from_fn("--techniques", techniques)? {
        generator = generator.techniques(techniques);
    }
    if let Some(limit) = arguments.opt_value_from_str("--attempt-limit")? {
        generator = generator.attempt_limit(limit);
    }

    if let Some(extra) = arguments.finish().first() {
        return Err(format!("unexpected argument '{}'", extra.display()).into());
    }
    generator.check()?;
    Ok((generator, count))
}

/// `LOW-HIGH`, or one value for both.
fn range<T: FromStr>(text: &str) -> Result<RangeInclusive<T>, T::Err> {
    let (low, high) = text.split_once('-').unwrap_or((text, text));
    Ok(low.parse()?..=high.parse()?)
}

fn techniques(names: &str) -> Result<Techniques, ParseNameError> {
    names.split(',').map(|name| name.trim().parse::<Technique>()).collect()
}

fn print_puzzles(mut generator: Generator<&mut Explainer>, count: u64) -> io::Result<()> {
    // This goes to standard error, and only if that is a terminal.
    let progress = ProgressBar::new(count).with_finish(ProgressFinish::AndClear);
    let style = ProgressStyle::with_template("{spinner} {pos} of {len} puzzles in {elapsed}");
    progress.set_style(style.map_err(io::Error::other)?);
    progress.enable_steady_tick(Duration::from_millis(100));

    let (mut output, mut explainer) = (io::stdout().lock(), Box::<Explainer>::default());
    for made in 0..count {
        let puzzle = generator.next().ok_or_else(|| {
            io::Error::other(format!("reached the attempt limit after {made} of {count} puzzles"))
        })?;
        let board = puzzle.board();
        let rating = explainer.rate(&board).map_err(io::Error::other)?.hardest();
        progress
            .suspend(|| writeln!(output, "{board} # {} ({rating})", Difficulty::from(rating)))?;
        progress.inc(1);
    }
    Ok(())
}
