//! What a line of input asks for.

use core::fmt;

use sudokit::{Board, Cell, Difficulty, Digit, ParseError};

pub const HELP: &str = "\
sudokit: a board is 81 of 1-9, with . or 0 for a blank
  BOARD                                      solve it
  new [easy|medium|hard|diabolical] [SEED]   start a game
  CELL DIGIT                                 enter a digit, as in r1c3 4; . or 0 erases
  hint                                       explain the next step, and take it
  reset                                      restart the chip; the game is saved
  undo, redo, show, help";

pub enum Command {
    Solve(Board),
    NewGame { difficulty: Difficulty, seed: Option<u64> },
    Enter(Cell, Digit),
    Erase(Cell),
    Hint,
    Undo,
    Redo,
    Reset,
    Show,
    Help,
}

/// Why a line is no command.
pub enum InputError {
    TooLong { limit: usize },
    Garbled { column: usize },
    Lost,
    NoBoard(ParseError),
    NoMove,
    Unknown,
}

impl Command {
    pub fn parse(line: &str) -> Result<Self, InputError> {
        let mut words = line.split_ascii_whitespace().peekable();
        let command = match words.next() {
            None | Some("help") => Self::Help,
            Some("hint") => Self::Hint,
            Some("undo") => Self::Undo,
            Some("redo") => Self::Redo,
            Some("reset") => Self::Reset,
            Some("show") => Self::Show,
            Some("new") => {
                let named = words.peek().and_then(|word| word.parse().ok());
                words.next_if(|_| named.is_some());
                let seed = words.next().map(str::parse).transpose().or(Err(InputError::Unknown))?;
                Self::NewGame { difficulty: named.unwrap_or(Difficulty::Easy), seed }
            }
            Some(word) if word.bytes().all(|byte| byte.is_ascii_alphabetic()) => {
                return Err(InputError::Unknown);
            }
            Some(cell) if cell.starts_with(['r', 'R']) => {
                Self::parse_move(cell, words.next()).ok_or(InputError::NoMove)?
            }
            Some(_) => {
                let board = Board::from_line(line.trim_ascii().as_bytes());
                return board.map(Self::Solve).map_err(InputError::NoBoard);
            }
        };
        if words.next().is_some() { Err(InputError::Unknown) } else { Ok(command) }
    }

    fn parse_move(cell: &str, digit: Option<&str>) -> Option<Self> {
        let cell = cell.parse().ok()?;
        Some(match digit? {
            "." | "0" => Self::Erase(cell),
            digit => Self::Enter(cell, Digit::new(digit.parse().ok()?)?),
        })
    }
}

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooLong { limit } => write!(f, "the line is longer than {limit} characters"),
            Self::Garbled { column } => write!(f, "the line is garbled at column {column}"),
            Self::Lost => f.write_str("input was lost; send the line again"),
            Self::NoBoard(error) => error.fmt(f),
            Self::NoMove => f.write_str("a move is a cell and a digit, as in r1c3 4"),
            Self::Unknown => f.write_str("no such command; `help` lists them"),
        }
    }
}
