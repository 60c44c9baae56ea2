//! Model-written files in `tests/data/formats`. `expected.tsv` has their boards, or the messages for
//! their faults.

use std::{fs, path::Path};

use sudokit::{Board, ParseErrorKind, PencilMarks};

use crate::{notations::DAMAGE, records, stream::streamed};

pub fn read(name: &str) -> Vec<u8> {
    fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/formats").join(name)).unwrap()
}

/// Each file's name, kind and answer.
pub fn table() -> Vec<[String; 3]> {
    let table = String::from_utf8(read("expected.tsv")).unwrap();
    table
        .lines()
        .map(|row| row.split('\t').map(String::from).collect::<Vec<_>>().try_into().unwrap())
        .collect()
}

#[test]
fn samples_give_their_answers() {
    for [name, kind, answer] in table() {
        let bytes = read(&name);
        if bytes.starts_with(b"\xFF\xFE") || bytes.starts_with(b"\xFE\xFF") {
            assert_eq!(Board::parse(&bytes).unwrap_err().kind(), ParseErrorKind::Utf16, "{name}");
            assert_eq!(streamed(&*bytes).join(","), answer, "{name}");
            continue;
        }
        let one = Board::parse(&bytes);
        match kind.as_str() {
            "board" => assert_eq!(one.map(|board| board.to_string()), Ok(answer), "{name}"),
            "boards" => {
                assert_eq!(records(&bytes).join(","), answer, "{name}");
                assert_eq!(one.unwrap_err().kind(), ParseErrorKind::SeveralBoards, "{name}");
            }
            "marks" => {
                assert_eq!(PencilMarks::parse(&bytes).unwrap().to_string(), answer, "{name}");
                assert!(one.is_err(), "{name}");
            }
            _ => {
                let error = Board::parse_all(&bytes).find_map(Result::err).or(one.err());
                assert_eq!(error.unwrap().to_string(), answer, "{name}");
            }
        }
    }
}

#[test]
fn samples_read_the_same_when_saved_again() {
    for [name, kind, answer] in table().into_iter().filter(|[_, kind, _]| kind != "error") {
        let Ok(text) = String::from_utf8(read(&name)) else { continue };
        for (index, damage) in DAMAGE.iter().enumerate() {
            let bytes = damage(&text.replace('\r', ""));
            let found = match kind.as_str() {
                "marks" => PencilMarks::parse(bytes).unwrap().to_string(),
                _ => records(bytes).join(","),
            };
            assert_eq!(found, answer, "{name}, damage {index}");
        }
    }
}
