//! The packed form. The golden bytes are a stored format, and must always load.

use sudokit::{Candidates, Cell, Digit, Game, LoadError, SolveError};

use crate::{CLASSIC, classic, support::reference};

/// The documented layout, written out without the library.
fn pack(automatic: u8, words: &[u32; 81]) -> Vec<u8> {
    let mut bytes = vec![1, automatic];
    bytes.extend(words.iter().flat_map(|word| word.to_le_bytes()));
    seal(bytes)
}

fn seal(mut bytes: Vec<u8>) -> Vec<u8> {
    let shift = |crc: u32, _| (crc >> 1) ^ ((crc & 1) * 0xEDB8_8320);
    let crc = bytes.iter().fold(!0, |crc, &byte| (0..8).fold(crc ^ u32::from(byte), shift));
    bytes.extend((!crc).to_le_bytes());
    bytes
}

fn classic_words() -> [u32; 81] {
    reference::digits(CLASSIC)
        .map(|digit| if digit == 0 { 0 } else { (16 + u32::from(digit)) << 27 })
}

fn refusal(bytes: &[u8]) -> String {
    Game::from_packed(bytes).unwrap_err().to_string()
}

#[test]
fn the_layout_is_as_documented() {
    let mut game = classic();
    game.fill_notes();
    game.add_note(Cell::R1C3, Digit::Nine).unwrap();
    game.remove_note(Cell::R1C3, Digit::Two).unwrap();
    game.enter(Cell::R9C1, Digit::Three).unwrap();
    let mut words = classic_words();
    (words[2], words[72]) = (1 << 8 | 1 << (9 + 1), 3 << 27);

    assert_eq!(game.to_packed()[..], pack(1, &words));
    assert_eq!(game.to_packed()[326..], [0xE1, 0x06, 0x16, 0xBD], "as zlib gives it");
    assert_eq!(Game::from_packed(&pack(1, &words)), Ok(game));

    words[2] |= 1 << 18;
    let ruled_out = Game::from_packed(&pack(1, &words)).unwrap();
    assert_eq!(ruled_out.notes(Cell::R1C3).to_string(), "149");
    assert_eq!(ruled_out.candidates().get(Cell::R1C3), Candidates::FOUR);
    assert!(!ruled_out.can_undo());
}

#[test]
fn erased_short_and_long_memory_are_told_apart() {
    let bytes = classic().to_packed();
    for erased in [&[0xFF; Game::PACKED_LEN][..], &[0; Game::PACKED_LEN], &[0xFF; 1024]] {
        assert_eq!(Game::from_packed(erased), Err(LoadError::Erased));
    }
    for len in 0..bytes.len() {
        assert_eq!(refusal(&bytes[..len]), format!("cut short: {len} bytes, 330 needed"));
    }
    assert_eq!(refusal(&[&bytes[..], &[0xFF]].concat()), "too long: 331 bytes, 330 needed");
}

#[test]
fn every_flipped_bit_and_every_torn_write_is_noticed() {
    let bytes = classic().to_packed();
    for bit in 0..bytes.len() * 8 {
        let mut flipped = bytes;
        flipped[bit / 8] ^= 1 << (bit % 8);
        assert_eq!(Game::from_packed(&flipped), Err(LoadError::Checksum));
    }
    for written in 1..bytes.len() {
        let mut torn = bytes;
        torn[written..].fill(0xFF);
        assert_eq!(Game::from_packed(&torn), Err(LoadError::Checksum));
    }
}

#[test]
fn a_later_version_is_named_whatever_its_length() {
    for len in [100, 326, 400] {
        assert_eq!(refusal(&seal(vec![2; len])), "unknown format version 2 in the first byte");
    }
}

#[test]
fn what_no_game_writes_is_refused_despite_its_checksum() {
    let with = |index: usize, word: u32| {
        let mut words = classic_words();
        words[index] = word;
        pack(0, &words)
    };
    assert_eq!(refusal(&pack(2, &classic_words())), "an impossible value at byte 1");
    let [digit_ten, blank_given, rubbed_out, answer_ruled_out] =
        [10 << 27, 1 << 31, 1 << 9, 1 << 21];
    for word in [digit_ten, blank_given, rubbed_out, answer_ruled_out] {
        assert_eq!(refusal(&with(2, word)), "an impossible value at byte 10");
    }
    assert_eq!(refusal(&with(0, classic_words()[0] | 1)), "an impossible value at byte 2");

    let given_one = 17 << 27;
    assert_eq!(
        Game::from_packed(&with(2, given_one)),
        Err(LoadError::Puzzle(SolveError::Unsolvable))
    );
    assert_eq!(
        Game::from_packed(&pack(0, &[0; 81])),
        Err(LoadError::Puzzle(SolveError::Ambiguous))
    );
}
