//! `HoDoKu`'s record of a position.

use sudokit::{Board, Cell, Digit, Game, Hint, ParseGameError, SolveError};

use crate::{CLASSIC, before_a_removal, classic};

fn record(start: &str, gone: &str) -> String {
    format!(":0000:x:{start}{}:{gone}::", &CLASSIC[4..])
}

#[test]
fn a_record_has_entries_and_the_candidates_that_are_gone() {
    let mut game = classic();
    assert_eq!(game.to_string(), record("53..", ""));
    game.fill_notes();
    game.enter(Cell::R1C4, Digit::Six).unwrap();
    game.enter(Cell::R1C3, Digit::Five).unwrap();
    game.remove_note(Cell::R2C2, Digit::Two).unwrap();
    game.remove_note(Cell::R9C7, Digit::Four).unwrap();
    assert_eq!(game.to_string(), record("53+5+6", "222 497"));

    let read = Game::parse(game.to_string()).unwrap();
    assert!(!read.can_undo());
    assert_eq!(read, game);
}

#[test]
fn what_hints_have_ruled_out_is_shared_though_the_player_keeps_no_notes() {
    let mut game = before_a_removal(false);
    game.apply(&game.hint().unwrap()).unwrap();
    let read: Game = game.to_string().parse().unwrap();
    assert_eq!((read.candidates(), read.hint()), (game.candidates(), game.hint()));
}

#[test]
fn a_record_reads_alike_however_it_was_pasted() {
    let text = record("53+4.", "222");
    let step = text.replace(":0000:x:", ":0100:3:").replace("222::", "222:497 188:613:");
    let pasted = format!("Stuck here, any ideas?\r\n\r\n  {text}\r\n");
    for other in [step, pasted, format!("\u{feff}{text}\n"), text.replace('.', "0")] {
        assert_eq!(Game::parse(&other), Game::parse(&text), "{other}");
    }
}

#[test]
fn any_board_starts_a_game() {
    assert_eq!(Game::parse(CLASSIC), Ok(classic()));
    assert_eq!(Game::parse(format!("{:#}", classic().board())), Ok(classic()));
}

#[test]
fn an_answer_that_is_gone_is_a_mistake_to_point_out() {
    let hint = Game::parse(record("53..", "413")).unwrap().hint();
    assert_eq!(hint, Some(Hint::MissingMark { cell: Cell::R1C3, digit: Digit::Four }));
}

#[test]
fn an_error_says_whether_the_text_or_the_puzzle_is_at_fault() {
    for text in [String::new(), record("53.", ""), record("53..", "22"), record("53..", "220")] {
        assert!(matches!(Game::parse(&text), Err(ParseGameError::Text(_))), "{text}");
    }
    let unsolvable = ParseGameError::Puzzle(SolveError::Unsolvable);
    assert_eq!(Game::parse(record("531.", "")), Err(unsolvable));
    let error = Game::parse(Board::EMPTY.to_string()).unwrap_err();
    assert_eq!(error.to_string(), format!("the givens are no puzzle: {}", SolveError::Ambiguous));
}
