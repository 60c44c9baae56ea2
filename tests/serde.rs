//! The `serde` feature. The golden values are stored formats, and must never change.

mod support;

use proptest::prelude::*;
use serde_json::{Value, json};
use sudokit::{Board, Candidates, Cell, PencilMarks};
use support::{reference, seeded, strategies};

const LINE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

/// The length, and then the packed form.
const POSTCARD: [u8; 42] = [
    41, 0x53, 0x00, 0x70, 0x00, 0x06, 0x00, 0x19, 0x50, 0x00, 0x09, 0x80, 0x00, 0x06, 0x08, 0x00,
    0x06, 0x00, 0x03, 0x40, 0x08, 0x03, 0x00, 0x17, 0x00, 0x02, 0x00, 0x06, 0x06, 0x00, 0x00, 0x28,
    0x00, 0x00, 0x41, 0x90, 0x05, 0x00, 0x00, 0x80, 0x07, 0x91,
];

fn classic() -> Board {
    Board::from_digits(reference::digits(LINE)).unwrap()
}

/// The classic board as nested arrays.
fn nested(cell: impl Fn(u8) -> Value) -> Value {
    reference::digits(LINE)
        .chunks(9)
        .map(|row| row.iter().map(|&digit| cell(digit)).collect::<Value>())
        .collect()
}

#[test]
fn a_board_has_golden_forms() {
    assert_eq!(serde_json::to_string(&classic()).unwrap(), format!("\"{LINE}\""));
    assert_eq!(postcard::to_slice(&classic(), &mut [0; 64]).unwrap(), POSTCARD);
    assert_eq!(postcard::from_bytes(&POSTCARD), Ok(classic()));
}

#[test]
fn marks_have_golden_forms() {
    let mut marks = PencilMarks::ALL;
    marks.set(Cell::R1C1, Candidates::ONE | Candidates::NINE);
    marks.set(Cell::R1C2, Candidates::empty());
    let line = format!("1.......9.........{}", "123456789".repeat(79));
    let bytes = [&[0xA2, 0x01, 0x01, 0x01, 0x00, 0x00][..], &[0xFF, 0x01].repeat(79)].concat();

    assert_eq!(serde_json::to_value(marks).unwrap(), line);
    assert_eq!(serde_json::from_value::<PencilMarks>(line.into()).unwrap(), marks);
    assert_eq!(postcard::to_slice(&marks, &mut [0; 200]).unwrap(), bytes);
    assert_eq!(postcard::from_bytes(&bytes), Ok(marks));
}

#[test]
fn json_may_hold_text_or_arrays() {
    let or_blank = |blank: Value| {
        nested(|digit| if digit == 0 { blank.clone() } else { digit.to_string().into() })
    };
    for value in [
        json!(format!("{:#}", classic())),
        json!(reference::digits(LINE)[..]),
        (0..9).map(|row| &LINE[row * 9..][..9]).collect(),
        nested(Value::from),
        nested(|digit| f64::from(digit).into()),
        or_blank(json!(".")),
        or_blank(json!("")),
        or_blank(json!(null)),
    ] {
        assert_eq!(
            serde_json::from_reader::<_, Board>(value.to_string().as_bytes()).unwrap(),
            classic()
        );
    }
}

#[test]
fn damaged_json_is_refused_with_its_cause() {
    let row = [0; 9];
    for (value, cause) in [
        (json!(LINE[1..]), "80 cells, 81 needed"),
        (json!(vec![0; 82]), "82 cells, 81 needed"),
        (json!(vec![row; 8]), "8 rows, 9 needed"),
        (json!(vec![row; 10]), "10 rows, 9 needed"),
        (json!(vec![[0; 10]; 9]), "a row has 10 cells, 9 needed"),
        (json!([row, 0]), "an array of both rows and cells"),
        (json!([[row]]), "invalid type: sequence, expected 1-9 or a blank"),
        (nested(|_| json!(10)), "invalid value: integer `10`"),
        (nested(|_| json!(-1)), "invalid value: integer `-1`"),
        (nested(|_| json!(1.5)), "invalid value: floating point `1.5`"),
        (nested(|_| json!("O")), "invalid value: string \"O\""),
        (json!(null), "invalid type: null, expected a board"),
    ] {
        let message = serde_json::from_value::<Board>(value).unwrap_err().to_string();
        assert!(message.starts_with(cause), "{message}");
    }
}

#[test]
fn damaged_bytes_are_refused() {
    for (index, byte) in [(0, 40), (1, 0xA0), (41, 0x92)] {
        let mut bytes = POSTCARD;
        bytes[index] = byte;
        assert!(postcard::from_bytes::<Board>(&bytes).is_err());
    }
    let tenth_bit = [&[0xA2, 0x01][..], &[0x00, 0x02].repeat(81)].concat();
    assert!(postcard::from_bytes::<PencilMarks>(&tenth_bit).is_err());
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn values_round_trip(digits in strategies::any_board()) {
        let board = Board::from_digits(digits).unwrap();
        let pair = (board, PencilMarks::from(&board));
        let json = serde_json::to_string(&pair).unwrap();
        prop_assert_eq!(serde_json::from_str::<(Board, PencilMarks)>(&json).unwrap(), pair);
        let mut buffer = [0; 256];
        prop_assert_eq!(postcard::from_bytes(postcard::to_slice(&pair, &mut buffer).unwrap()), Ok(pair));
    }
}
