//! Single moves, and the limits of the history.

use sudokit::{Candidates, Cell, Digit, Game, MoveError};

use crate::classic;

#[test]
fn a_game_fits_a_kibibyte() {
    assert!(size_of::<Game>() <= 1024, "{}", size_of::<Game>());
}

#[test]
fn a_refused_move_says_why_and_keeps_the_redo() {
    let mut game = classic();
    game.enter(Cell::R1C3, Digit::One).unwrap();
    game.enter(Cell::R1C4, Digit::Two).unwrap();
    game.undo();
    let before = game.clone();

    assert_eq!(game.erase(Cell::R1C1).unwrap_err().to_string(), "r1c1 is a given");
    assert_eq!(game.add_note(Cell::R1C1, Digit::One), Err(MoveError::Given(Cell::R1C1)));
    let error = game.toggle_note(Cell::R1C3, Digit::Two).unwrap_err();
    assert_eq!(error.to_string(), "r1c3 holds a digit, so it takes no notes");
    assert_eq!(game, before);
    assert!(game.can_redo());
}

#[test]
fn the_history_holds_a_hundred_entries_however_many_notes_they_clear() {
    let mut game = classic();
    for cell in !game.board().filled() {
        for digit in Digit::ALL {
            game.add_note(cell, digit).unwrap();
        }
    }
    let start = game.clone();
    for digit in Digit::ALL.into_iter().cycle().take(100) {
        game.enter(Cell::R1C3, digit).unwrap();
    }
    assert_eq!(game.notes(Cell::R2C2), Candidates::empty());
    assert_eq!(std::iter::from_fn(|| game.undo().then_some(())).count(), 100);
    assert_eq!(game, start);
}

#[test]
fn erasing_a_digit_brings_back_the_automatic_notes_that_it_hid() {
    let mut game = classic();
    game.fill_notes();
    let before = game.clone();
    game.enter(Cell::R1C3, Digit::Two).unwrap();
    assert_eq!(game.notes(Cell::R2C2).to_string(), "47");
    assert_eq!(game.notes(Cell::R1C3), Candidates::empty());
    game.erase(Cell::R1C3).unwrap();
    assert_eq!(game.notes(Cell::R2C2).to_string(), "247");
    assert_eq!(game, before);
}

#[test]
fn a_won_game_can_be_restarted_and_brought_back() {
    let mut game = classic();
    game.fill_notes();
    while let Some(hint) = game.hint() {
        game.apply(&hint).unwrap();
    }
    game.restart();
    assert_eq!(game, classic());
    assert!(game.undo() && game.is_won());
}
