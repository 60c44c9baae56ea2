//! What a line of input asks for.

use core::fmt;

use sudokit::{Board, Difficulty, ParseError};

pub const HELP: &str = "\
sudokit: a board is 81 of 1-9, with . or 0 for a blank
  BOARD                                      solve it
  new [easy|medium|hard|diabolical] [SEED]   start a game
  hint [BOARD]                               help with the game, played as far as BOARD
  help                                       show this";

pub enum Command {
    Solve(Board),
    NewGame { difficulty: Difficulty, seed: Option<u64> },
    Hint(Option<Board>),
    Help,
}

/// Why a line is no command.
pub enum InputError {
    TooLong { limit: usize },
    Garbled { column: usize },
    Lost,
    NoBoard(ParseError),
    Unknown,
}

impl Command {
    pub fn parse(line: &str) -> Result<Self, InputError> {
        let board = |word: &str| Board::from_line(word.as_bytes()).map_err(InputError::NoBoard);
        let mut words = line.split_ascii_whitespace().peekable();
        let command = match words.next() {
            None | Some("help") => Self::Help,
            Some("hint") => Self::Hint(words.next().map(board).transpose()?),
            Some("new") => {
                let named = words.peek().and_then(|word| difficulty_named(word));
                words.next_if(|_| named.is_some());
                let seed = words.next().map(str::parse).transpose().or(Err(InputError::Unknown))?;
                Self::NewGame { difficulty: named.unwrap_or(Difficulty::Easy), seed }
            }
            Some(word) if word.bytes().all(|byte| byte.is_ascii_alphabetic()) => {
                return Err(InputError::Unknown);
            }
            Some(_) => return board(line.trim_ascii()).map(Self::Solve),
        };
        if words.next().is_some() { Err(InputError::Unknown) } else { Ok(command) }
    }
}

fn difficulty_named(name: &str) -> Option<Difficulty> {
    match name {
        "easy" => Some(Difficulty::Easy),
        "medium" => Some(Difficulty::Medium),
        "hard" => Some(Difficulty::Hard),
        "diabolical" => Some(Difficulty::Diabolical),
        _ => None,
    }
}

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooLong { limit } => write!(f, "the line is longer than {limit} characters"),
            Self::Garbled { column } => write!(f, "the line is garbled at column {column}"),
            Self::Lost => f.write_str("input was lost; send the line again"),
            Self::NoBoard(error) => error.fmt(f),
            Self::Unknown => f.write_str("no such command; `help` lists them"),
        }
    }
}
