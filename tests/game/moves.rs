//! Single moves, and the limits of the history.

use sudokit::{Candidates, Cell, Digit, Game, Hint, MoveError};

use crate::{classic, undo_all};

#[test]
fn the_sizes_are_as_documented() {
    assert_eq!((size_of::<Game<100>>(), size_of::<Game>()), (1164, 10_664));
}

#[test]
fn an_idle_game_has_a_true_puzzle_and_can_be_started() {
    let mut game = const { Game::<3>::idle() };
    assert!(game.is_won() && game.board().is_solved() && game.hint().is_none());
    assert_eq!(Game::from_packed(&game.to_packed()).unwrap().puzzle(), game.puzzle());
    game.fill_notes();
    game.start(&classic().puzzle());
    assert!(!game.can_undo());
    assert_eq!(game, classic().with_history());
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
fn the_history_holds_two_thousand_entries_however_many_notes_they_clear() {
    let mut game = classic();
    for cell in !game.board().filled() {
        for digit in Digit::ALL {
            game.add_note(cell, digit).unwrap();
        }
    }
    let start = game.clone();
    for digit in Digit::ALL.into_iter().cycle().take(2000) {
        game.enter(Cell::R1C3, digit).unwrap();
    }
    assert_eq!(game.notes(Cell::R2C2), !Candidates::TWO);
    assert_eq!(undo_all(&mut game), 2000);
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
fn correcting_a_slip_brings_back_both_kinds_of_written_notes_even_after_a_save() {
    let (mut game, peer) = (classic(), Cell::R2C2);
    let notes = |game: &Game| format!("{}/{}", game.notes(peer), game.corner_notes(peer));
    game.set_notes(peer, Candidates::TWO | Candidates::FOUR).unwrap();
    game.toggle_corner_note(peer, Digit::Two).unwrap();
    game.enter(Cell::R1C3, Digit::Two).unwrap();
    game.enter(Cell::R2C9, Digit::Two).unwrap();
    let mut game = Game::from_packed(&game.to_packed()).unwrap();
    game.erase(Cell::R1C3).unwrap();
    assert_eq!(notes(&game), "4/", "another peer still holds the digit");
    game.enter(Cell::R2C9, Digit::Eight).unwrap();
    assert_eq!(notes(&game), "24/2");
}

#[test]
fn a_note_written_in_spite_of_an_entry_shows_until_the_digit_is_entered_again() {
    let (mut game, peer) = (classic(), Cell::R2C2);
    game.add_note(peer, Digit::Two).unwrap();
    game.enter(Cell::R1C3, Digit::Two).unwrap();
    game.toggle_corner_note(peer, Digit::Two).unwrap();
    assert_eq!((game.notes(peer).len(), game.corner_notes(peer)), (0, Candidates::TWO));
    game.enter(Cell::R2C9, Digit::Two).unwrap();
    assert!(game.corner_notes(peer).is_empty());
}

#[test]
fn a_cleared_cell_is_no_mistake_whatever_is_then_jotted_in_it() {
    let cell = Cell::R1C3;
    let at_once = |game: &mut Game| game.set_notes(cell, Candidates::empty()).unwrap();
    let one_by_one = |game: &mut Game| {
        Digit::ALL.into_iter().rev().for_each(|digit| game.remove_note(cell, digit).unwrap());
    };
    for clear in [&at_once as &dyn Fn(&mut Game), &one_by_one] {
        let mut game = classic();
        game.fill_notes();
        let (hint, candidates) = (game.hint(), game.candidates());
        clear(&mut game);
        assert!(game.notes(cell).is_empty());
        assert_eq!((game.hint(), game.candidates()), (hint, candidates));
        game.add_note(cell, Digit::One).unwrap();
        assert_eq!((game.hint(), game.notes(cell)), (hint, Candidates::ONE));

        game.fill_notes();
        game.set_notes(cell, Candidates::ONE).unwrap();
        assert_eq!(game.hint(), Some(Hint::MissingMark { cell, digit: Digit::Four }));
    }
}

#[test]
fn groups_nest_and_an_empty_one_keeps_the_redo() {
    let mut game = classic();
    game.group(|game| {
        game.fill_notes();
        game.group(|game| game.enter(Cell::R1C3, Digit::Four)).unwrap();
        game.enter(Cell::R1C1, Digit::One).unwrap_err();
        game.enter(Cell::R1C4, Digit::Six).unwrap();
    });
    let after = game.clone();
    assert_eq!((undo_all(&mut game), &game), (1, &classic()));
    game.group(|_| ());
    assert!(game.redo() && !game.can_redo());
    assert_eq!(game, after);
}

#[test]
fn a_group_leaves_no_trace_in_a_copy_or_after_an_undo() {
    let mut game = classic();
    game.enter(Cell::R1C3, Digit::Four).unwrap();
    let mut copy = game.group(|game| {
        assert!(game.undo());
        game.clone()
    });
    for game in [&mut game, &mut copy] {
        game.enter(Cell::R1C3, Digit::One).unwrap();
        game.enter(Cell::R1C4, Digit::Six).unwrap();
        assert_eq!(undo_all(game), 2);
    }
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
