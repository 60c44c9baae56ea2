//! Saving in two slots, with the power cut at every byte.

use sudokit::{Cell, Digit, Game, LoadError};

use crate::{
    classic,
    saving::{classic_words, pack, seal},
};

type Pages = [[u8; 1024]; 2];

const ERASED: Pages = [[0xFF; 1024]; 2];

fn load(pages: &Pages) -> Result<Game<0>, LoadError> {
    let mut game = Game::idle();
    game.load_newest([&pages[0], &pages[1]]).map(|()| game)
}

/// Erases `erased` bytes of the slot, and writes `written` bytes of the save.
fn save_partly(pages: &Pages, game: &Game<0>, erased: usize, written: usize) -> Pages {
    let mut pages = *pages;
    let (slot, bytes) = game.to_packed_for([&pages[0], &pages[1]]);
    pages[slot][..erased].fill(0xFF);
    pages[slot][..written].copy_from_slice(&bytes[..written]);
    pages
}

fn save(pages: &Pages, game: &Game<0>) -> Pages {
    save_partly(pages, game, 1024, Game::PACKED_LEN)
}

/// A different game for each `turn` below 9.
fn game_at(turn: usize) -> Game<0> {
    let mut game = classic().with_history();
    game.enter(Cell::R1C3, Digit::ALL[turn]).unwrap();
    game
}

#[test]
fn a_save_cut_at_any_byte_leaves_the_one_before_and_so_does_the_next() {
    let mut pages = save(&ERASED, &game_at(0));
    for turn in 1..4 {
        let (old, new, later) = (game_at(turn - 1), game_at(turn), game_at(8));
        for cut in 0..Game::PACKED_LEN {
            // While flash is erased, while it is written, and while EEPROM is overwritten.
            for (erased, written) in [(cut, 0), (1024, cut), (0, cut)] {
                let torn = save_partly(&pages, &new, erased, written);
                assert_eq!(load(&torn).as_ref(), Ok(&old), "{turn} {erased} {written}");
                assert_eq!(load(&save_partly(&torn, &later, 1024, cut)).as_ref(), Ok(&old));
                assert_eq!(load(&save(&torn, &later)).as_ref(), Ok(&later));
            }
        }
        pages = save(&pages, &new);
        assert_eq!(load(&pages), Ok(new));
    }
}

#[test]
fn the_numbers_wrap_round() {
    let mut body = game_at(0).to_packed()[..652].to_vec();
    body[2..4].copy_from_slice(&65_534_u16.to_le_bytes());
    let mut pages = ERASED;
    pages[1][..656].copy_from_slice(&seal(body));
    for turn in 1..5 {
        pages = save(&pages, &game_at(turn));
        assert_eq!(load(&pages), Ok(game_at(turn)));
    }
    assert_eq!((&pages[0][2..4], &pages[1][2..4]), (&[1, 0][..], &[2, 0][..]));
}

#[test]
fn a_save_of_version_1_in_either_slot_is_found_and_then_followed() {
    for slot in 0..2 {
        let mut pages = ERASED;
        pages[slot][..330].copy_from_slice(&pack(0, &classic_words()[..81]));
        assert_eq!(load(&pages), Ok(classic().with_history()));
        let after = save(&pages, &game_at(0));
        assert_eq!((load(&after), after[slot]), (Ok(game_at(0)), pages[slot]));
    }
}

#[test]
fn with_no_whole_save_the_error_tells_erased_from_damaged() {
    assert_eq!(load(&ERASED), Err(LoadError::Erased));
    let [first, second] = save_partly(&ERASED, &game_at(0), 0, 100);
    assert_eq!(load(&[first, second]), Err(LoadError::Checksum));
    assert_eq!(load(&[second, first]), Err(LoadError::Checksum));
}
