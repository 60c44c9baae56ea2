//! The packed form. The golden bytes are a stored format, and must always load.

use sudokit::{Candidates, Cell, Digit, Game, LoadError, SolveError};

use crate::{CLASSIC, classic, rated_puzzles, support::reference};

/// The documented layout, written out without the library. It is version 1 for 81 words.
pub fn pack(automatic: u8, words: &[u32]) -> Vec<u8> {
    let mut bytes = if words.len() == 81 { vec![1, automatic] } else { vec![2, automatic, 0, 0] };
    bytes.extend(words.iter().flat_map(|word| word.to_le_bytes()));
    seal(bytes)
}

pub fn seal(mut bytes: Vec<u8>) -> Vec<u8> {
    let shift = |crc: u32, _| (crc >> 1) ^ ((crc & 1) * 0xEDB8_8320);
    let crc = bytes.iter().fold(!0, |crc, &byte| (0..8).fold(crc ^ u32::from(byte), shift));
    bytes.extend((!crc).to_le_bytes());
    bytes
}

pub fn classic_words() -> Vec<u32> {
    let word = |digit| if digit == 0 { 0 } else { (16 + u32::from(digit)) << 27 };
    [reference::digits(CLASSIC).map(word), [0; 81]].concat()
}

fn refusal(bytes: &[u8]) -> String {
    Game::from_packed(bytes).unwrap_err().to_string()
}

#[test]
fn version_1_opens_whatever_follows_it() {
    let mut game = classic();
    game.fill_notes();
    game.add_note(Cell::R1C3, Digit::Nine).unwrap();
    game.remove_note(Cell::R1C3, Digit::Two).unwrap();
    game.enter(Cell::R9C1, Digit::Three).unwrap();
    game.add_note(Cell::R9C2, Digit::Three).unwrap();
    let mut words = classic_words()[..81].to_vec();
    (words[2], words[72], words[73]) = (1 << 8 | 1 << (9 + 1), 3 << 27, 1 << 2);

    let old = pack(1, &words);
    assert_eq!(old[326..], [0xCB, 0x1C, 0x9C, 0xCC], "as zlib gives it");
    for rest in [&[][..], &[0xFF; 326], &[0; 326], &old[..326], &[7; 2]] {
        assert_eq!(Game::from_packed(&[&old, rest].concat()).as_ref(), Ok(&game));
    }
    assert_eq!(refusal(&old[..329]), "cut short: 329 bytes, 330 needed");
    assert_eq!(refusal(&[&old[..329], &[0xFF; 327]].concat()), LoadError::Checksum.to_string());

    words[2] |= 1 << 18;
    let ruled_out = Game::from_packed(&pack(1, &words)).unwrap();
    assert_eq!(ruled_out.notes(Cell::R1C3).to_string(), "149");
    assert_eq!(ruled_out.candidates().get(Cell::R1C3), Candidates::FOUR);
    assert!(!ruled_out.can_undo());
}

#[test]
fn version_2_is_as_documented() {
    let mut game = classic();
    game.fill_notes();
    game.remove_note(Cell::R1C3, Digit::Two).unwrap();
    game.set_notes(Cell::R9C2, Candidates::empty()).unwrap();
    game.toggle_corner_note(Cell::R9C3, Digit::Three).unwrap();
    game.enter(Cell::R9C1, Digit::Three).unwrap();
    game.add_note(Cell::R9C2, Digit::Three).unwrap();
    game.toggle_corner_note(Cell::R9C4, Digit::Three).unwrap();
    let mut words = classic_words();
    (words[2], words[72], words[73]) = (1 << (9 + 1), 3 << 27, 1 << 2);
    words[81 + 73..][..3].copy_from_slice(&[1 << 27 | 1 << 2, 1 << 11, 1 << 11 | 1 << 20]);

    assert_eq!(game.to_packed()[..], pack(1, &words));
    assert_eq!(game.to_packed()[652..], [0x96, 0xE8, 0x03, 0xBE], "as zlib gives it");
    assert_eq!(Game::from_packed(&pack(1, &words)), Ok(game));
}

#[test]
fn loading_in_place_replaces_all_or_nothing() {
    let mut game = classic().with_history::<7>();
    game.enter(Cell::R1C3, Digit::One).unwrap();
    let before = game.clone();
    let mut words = classic_words();
    words[78] = 10 << 27;
    assert!(game.load(&pack(1, &words)).is_err());
    assert!(game == before && game.can_undo());

    let other = Game::new(rated_puzzles().next().unwrap());
    game.load(&other.to_packed()).unwrap();
    assert!(!game.can_undo());
    assert_eq!(game, other.with_history());
}

#[test]
fn erased_short_and_long_memory_are_told_apart() {
    let bytes = classic().to_packed();
    for erased in [&[0xFF; Game::PACKED_LEN][..], &[0; Game::PACKED_LEN], &[0xFF; 1024]] {
        assert_eq!(Game::from_packed(erased), Err(LoadError::Erased));
    }
    for len in 0..bytes.len() {
        assert_eq!(refusal(&bytes[..len]), format!("cut short: {len} bytes, 656 needed"));
    }
    assert_eq!(refusal(&[&bytes[..], &[0xFF]].concat()), "too long: 657 bytes, 656 needed");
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
    for len in [100, 326, 652, 800] {
        assert_eq!(refusal(&seal(vec![3; len])), "unknown format version 3 in the first byte");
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
    let [digit_ten, blank_given, answer_ruled_out] = [10 << 27, 1 << 31, 1 << 21];
    for word in [digit_ten, blank_given, answer_ruled_out] {
        assert_eq!(refusal(&with(2, word)), "an impossible value at byte 12");
    }
    assert_eq!(refusal(&with(81 + 2, 4 << 28)), "an impossible value at byte 12");
    assert_eq!(refusal(&with(0, classic_words()[0] | 1)), "an impossible value at byte 4");
    assert_eq!(refusal(&with(81, 1 << 9)), "an impossible value at byte 4");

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
