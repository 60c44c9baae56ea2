//! The serde form, which adds the history. The golden bytes are a stored format, and must always load.

use serde::{
    Deserialize,
    de::value::{Error, SeqDeserializer},
};
use serde_json::{Value, json};
use sudokit::{Cell, Digit, Game};

use crate::{
    classic,
    saving::{classic_words, pack, seal},
    undo_all,
};

const JOINED: u32 = 1 << 31;

/// The documented layout, written out without the library.
fn with_history(game: &Game, done: u16, changes: &[(u8, u32)]) -> Vec<u8> {
    let mut history = [(changes.len() as u16).to_le_bytes(), done.to_le_bytes()].concat();
    for (word, bits) in changes {
        history.push(*word);
        history.extend(bits.to_le_bytes());
    }
    [game.to_packed().to_vec(), seal(history)].concat()
}

fn hexadecimal(bytes: &[u8]) -> Value {
    json!(bytes.iter().map(|byte| format!("{byte:02x}")).collect::<Vec<_>>().concat())
}

fn refusal(bytes: &[u8]) -> String {
    serde_json::from_value::<Game>(hexadecimal(bytes)).unwrap_err().to_string()
}

fn to_postcard<const HISTORY: usize>(game: &Game<HISTORY>) -> Vec<u8> {
    postcard::to_slice(game, &mut vec![0; 20_000]).unwrap().to_vec()
}

/// Three actions of one, two and one changes, the last of them undone.
fn played() -> Game {
    let mut game = classic();
    game.fill_notes();
    game.group(|game| {
        game.enter(Cell::R1C3, Digit::Four).unwrap();
        game.toggle_corner_note(Cell::R1C4, Digit::Two).unwrap();
    });
    game.enter(Cell::R1C4, Digit::Six).unwrap();
    game.undo();
    game
}

#[test]
fn the_layout_is_as_documented() {
    let changes = [(162, 1), (2, 4 << 27), (81 + 3, JOINED | 1 << 10), (3, 6 << 27)];
    let bytes = with_history(&played(), 3, &changes);
    let binary = [&[0xAC, 0x05], &bytes[..]].concat();
    assert_eq!(serde_json::to_value(played()).unwrap(), hexadecimal(&bytes));
    assert_eq!(to_postcard(&played()), binary);

    let loaded: [Game<4>; 3] = [
        serde_json::from_value(hexadecimal(&bytes)).unwrap(),
        postcard::from_bytes(&binary).unwrap(),
        Game::deserialize(SeqDeserializer::<_, Error>::new(bytes.into_iter())).unwrap(),
    ];
    for mut game in loaded {
        assert_eq!(game, played().with_history());
        assert!(game.redo() && game.get(Cell::R1C4) == Some(Digit::Six));
        assert_eq!((undo_all(&mut game), game), (3, classic().with_history()));
    }
}

#[test]
fn version_1_opens() {
    let old = pack(0, &classic_words()[..81]);
    assert_eq!(serde_json::from_value::<Game>(hexadecimal(&old)).unwrap(), classic());
    assert_eq!(postcard::from_bytes(&[&[0xCA, 0x02], &old[..]].concat()), Ok(classic()));
}

#[test]
fn a_shorter_history_keeps_the_latest_whole_actions() {
    fn undos_and_redo<const HISTORY: usize>() -> (usize, bool) {
        let mut game: Game<HISTORY> = postcard::from_bytes(&to_postcard(&played())).unwrap();
        assert_eq!(game, played().with_history());
        let can_redo = game.can_redo();
        (undo_all(&mut game), can_redo)
    }
    assert_eq!(undos_and_redo::<4>(), (2, true));
    assert_eq!(undos_and_redo::<3>(), (2, false));
    assert_eq!(undos_and_redo::<2>(), (1, false));
    assert_eq!(undos_and_redo::<1>(), (0, false));
    assert_eq!(undos_and_redo::<0>(), (0, false));
}

#[test]
fn a_full_history_of_any_length_is_kept_whole() {
    fn check<const HISTORY: usize>() {
        let mut game = classic().with_history::<HISTORY>();
        (0..=HISTORY).for_each(|_| game.toggle_corner_note(Cell::R1C3, Digit::One).unwrap());
        let mut loaded: Game<HISTORY> = postcard::from_bytes(&to_postcard(&game)).unwrap();
        assert_eq!(undo_all(&mut loaded), HISTORY);
    }
    for check in [check::<1>, check::<132>, check::<133>, check::<2000>] {
        check();
    }
}

#[test]
fn a_damaged_history_is_refused() {
    let bytes = &to_postcard(&played())[2..];
    for index in Game::PACKED_LEN..bytes.len() {
        let mut flipped = bytes.to_vec();
        flipped[index] ^= 4;
        assert!(refusal(&flipped).starts_with("damaged"));
        assert!(index == Game::PACKED_LEN || refusal(&bytes[..index]).starts_with("damaged"));
    }
    assert!(refusal(&[bytes, &[0]].concat()).starts_with("damaged"));
}

#[test]
fn a_history_that_leads_where_play_cannot_is_refused() {
    let [alters_given, digit_ten, rules_out_answer, alters_answer, no_word, no_switch] =
        [(0, 1 << 27), (2, 10 << 27), (2, 1 << 21), (81 + 2, 1 << 28), (163, 1), (162, 2)];
    for change in [alters_given, digit_ten, rules_out_answer, alters_answer, no_word, no_switch] {
        for done in [0, 2] {
            let bytes = with_history(&classic(), done, &[(162, 1), change]);
            assert_eq!(refusal(&bytes), "an impossible value at byte 665");
        }
    }
    let split = with_history(&classic(), 1, &[(162, 1), (2, JOINED | 1)]);
    assert_eq!(refusal(&split), "an impossible value at byte 665");
    let overdone = with_history(&classic(), 2, &[(162, 1)]);
    assert_eq!(refusal(&overdone), "an impossible value at byte 658");
}
