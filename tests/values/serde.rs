//! The `serde` feature. The golden values are stored formats, and must never change.

use crate::support::{reference, seeded, strategies};
use proptest::prelude::*;
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Value, json};
use sudokit::{
    Board, Candidates, Cell, CellSet, Difficulty, Digit, Game, Grade, House, HouseKind,
    PencilMarks, Puzzle, Rating, Symmetry, Technique, Techniques, Transform,
};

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

#[track_caller]
fn assert_golden<T>(value: &T, json: &Value, bytes: &[u8])
where
    T: Serialize + DeserializeOwned + PartialEq + std::fmt::Debug,
{
    assert_eq!(serde_json::to_value(value).unwrap(), *json);
    assert_eq!(T::deserialize(json).unwrap(), *value);
    assert_eq!(postcard::to_slice(value, &mut [0; 700]).unwrap(), bytes);
    assert_eq!(postcard::from_bytes::<T>(bytes).unwrap(), *value);
}

#[test]
fn the_vocabulary_has_golden_forms() {
    assert_golden(&Digit::Nine, &json!(9), &[9]);
    assert_golden(&Cell::R4C7, &json!("r4c7"), &[33]);
    assert_golden(&House::Box2, &json!("box2"), &[19]);
    assert_golden(&HouseKind::Column, &json!("column"), &[1]);
    assert_golden(&(Candidates::ONE | Candidates::FOUR), &json!([1, 4]), &[2, 1, 4]);
    assert_golden(&CellSet::of(Cell::R9C9), &json!(["r9c9"]), &[1, 80]);
    assert_golden(&Rating::from_tenths(42), &json!(4.2), &4.2_f64.to_le_bytes());
    assert_golden(&Techniques::X_WING, &json!(["x_wing"]), &[1, 11]);
}

/// Checks the names of an enum's variants, and their order, which binary formats store.
#[track_caller]
fn assert_golden_variants<T>(variants: &[T], names: &str)
where
    T: Serialize + DeserializeOwned + PartialEq + std::fmt::Debug,
{
    assert_eq!(variants.len(), names.split_whitespace().count());
    for ((index, variant), name) in (0..).zip(variants).zip(names.split_whitespace()) {
        assert_golden(variant, &json!(name), &[index]);
    }
}

#[test]
fn names_have_golden_forms() {
    assert_golden_variants(&Difficulty::ALL, "easy medium hard diabolical");
    assert_golden_variants(Symmetry::ALL, "none half_turn quarter_turn mirror diagonal");
    let mut by_number = Technique::ALL.to_vec();
    by_number.sort_by_key(|&technique| technique as u8);
    assert_golden_variants(
        &by_number,
        "last_cell hidden_single_in_box hidden_single_in_line direct_pointing direct_claiming
         direct_hidden_pair naked_single direct_hidden_triple pointing claiming naked_pair x_wing
         hidden_pair naked_triple swordfish hidden_triple skyscraper two_string_kite turbot_crane
         grouped_strong_links xy_wing xyz_wing unique_rectangle unique_loop naked_quad jellyfish
         hidden_quad three_strong_links wxyz_wing bivalue_universal_grave vwxyz_wing
         aligned_pair_exclusion x_cycle x_chain y_cycle mixed_cycle mixed_chain
         aligned_triple_exclusion nishio multiple_chains dynamic_chains dynamic_chains_with_patterns
         nested_chains nested_multiple_chains nested_dynamic_chains empty_rectangle finned_x_wing
         remote_pair w_wing hidden_rectangle simple_colouring finned_swordfish finned_jellyfish
         xy_chain sue_de_coq alternating_chain als_xz als_xy_wing",
    );
}

#[test]
fn puzzles_grades_and_games_have_golden_forms() {
    let puzzle = Puzzle::new(classic()).unwrap();
    assert_golden(&puzzle, &json!(LINE), &POSTCARD);

    let grade = json!({"rating": 1.2, "techniques": ["last_cell", "hidden_single_in_box"]});
    let bytes = [&[1][..], &1.2_f64.to_le_bytes(), &[2, 0, 1]].concat();
    assert_golden(&classic().grade().unwrap(), &grade, &bytes);

    let game = Game::new(puzzle);
    let hexadecimal = game.to_packed().map(|byte| format!("{byte:02x}")).concat();
    assert!(hexadecimal.starts_with("02000000000000a80000009800000000"));
    assert_golden(&game, &json!(hexadecimal), &[&[0x90, 0x05][..], &game.to_packed()].concat());
}

#[test]
fn ratings_and_highlights_have_golden_forms() {
    let ratings = sudokit::Explainer::boxed().rate(&classic()).unwrap();
    let fields = json!({"hardest": 1.2, "first_placement": 1.2, "first_step": 1.2});
    assert_golden(&ratings, &fields, [1.2_f64.to_le_bytes(); 3].as_flattened());
    let backwards = json!({"hardest": 1.2, "first_placement": 1.2, "first_step": 2.3});
    assert!(serde_json::from_value::<sudokit::Ratings>(backwards).is_err());

    let highlight = PencilMarks::from(&classic()).hint().unwrap().highlights().next().unwrap();
    assert_golden(&highlight, &json!({"cell": "r1c6", "digit": 8, "role": "placed"}), &[5, 8, 0]);
}

#[test]
fn a_transform_has_golden_forms_and_is_checked() {
    let (rows, columns) = ([2, 0, 1, 3, 4, 5, 6, 7, 8], [3, 4, 5, 6, 7, 8, 0, 1, 2]);
    let digits = [2, 3, 4, 5, 6, 7, 8, 9, 1];
    let transform = Transform::TRANSPOSE
        .then(&Transform::reorder_rows(rows).unwrap())
        .then(&Transform::reorder_columns(columns).unwrap())
        .then(&Transform::relabel(digits).unwrap());
    let json = json!({"transpose": true, "rows": rows, "columns": columns, "digits": digits});
    assert_golden(&transform, &json, &[&[1][..], &rows, &columns, &digits].concat());

    for (field, value, message) in [
        ("rows", 3, "rows: value 3 at index 3 is repeated"),
        ("columns", 9, "columns: value 9 at index 0 is not 0-8"),
        ("digits", 0, "digits: value 0 at index 0 is not 1-9"),
    ] {
        let mut damaged = json.clone();
        damaged[field][0] = value.into();
        assert_eq!(serde_json::from_value::<Transform>(damaged).unwrap_err().to_string(), message);
    }
}

#[test]
fn reading_checks_what_the_type_promises() {
    fn refusal<T: DeserializeOwned + std::fmt::Debug>(json: Value) -> String {
        serde_json::from_value::<T>(json).unwrap_err().to_string()
    }
    let game = serde_json::to_value(Game::new(Puzzle::new(classic()).unwrap())).unwrap();
    let game = game.as_str().unwrap();
    for (message, cause) in [
        (refusal::<Digit>(json!(0)), "value 0 is not 1-9"),
        (refusal::<Candidates>(json!([1, 10])), "value 10 is not 1-9"),
        (refusal::<Cell>(json!("r0c1")), "unknown variant `r0c1`"),
        (refusal::<Rating>(json!(4.25)), "invalid value: floating point `4.25`"),
        (refusal::<Rating>(json!(-1)), "invalid value: floating point `-1.0`"),
        (refusal::<Grade>(json!({"rating": 1.0, "techniques": ["x_wing"]})), "no grade has"),
        (refusal::<Grade>(json!({"rating": "", "techniques": []})), "invalid type: string"),
        (refusal::<Grade>(json!({})), "missing field `techniques`"),
        (refusal::<Puzzle>(json!(".".repeat(81))), "more than one solution"),
        (refusal::<Game>(json!(game[1..])), "invalid length 1311"),
        (refusal::<Game>(json!(game[..600])), "cut short: 300 bytes"),
        (refusal::<Game>(json!(game.replacen("a8", "é", 1))), "byte 7 is not hexadecimal"),
        (refusal::<Game>(json!(game.replacen("02", "+2", 1))), "byte 0 is not hexadecimal"),
        (refusal::<Game>(json!(game.replacen("a8", "a9", 1))), "damaged"),
    ] {
        assert!(message.starts_with(cause), "{message}");
    }
    assert_eq!(serde_json::from_value::<Rating>(json!(4.2_f32)).unwrap(), Rating::from_tenths(42));
}

#[test]
fn json_may_hold_any_text_of_a_board() {
    for text in [format!("{:#}", classic()), LINE.replace('.', "0")] {
        assert_eq!(serde_json::from_value::<Board>(text.into()).unwrap(), classic());
    }
}

#[test]
fn json_that_is_no_board_is_refused_with_its_cause() {
    for (value, cause) in [
        (json!(LINE[1..]), "80 cells, 81 needed"),
        (json!(vec![[0; 9]; 9]), "invalid type: sequence, expected a board as a string"),
        (json!(null), "invalid type: null, expected a board as a string"),
    ] {
        let message = serde_json::from_str::<Board>(&value.to_string()).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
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
