//! Every type that has serde support, through each kind of format.

use std::fmt::Debug;

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use sudokit::{
    Board, Candidates, Cell, CellSet, Difficulty, Digit, Game, House, HouseKind, PencilMarks,
    Puzzle, Rating, Symmetry, Technique, Techniques,
};

const LINE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

trait Value: Serialize + DeserializeOwned + PartialEq + Debug + Clone {}
impl<T: Serialize + DeserializeOwned + PartialEq + Debug + Clone> Value for T {}

#[derive(Serialize, Deserialize, PartialEq, Debug, Clone)]
struct Field<T> {
    value: T,
}

#[derive(Serialize, Deserialize, PartialEq, Debug, Clone)]
struct Flattened<T> {
    #[serde(flatten)]
    inner: Field<T>,
}

#[derive(Serialize, Deserialize, PartialEq, Debug, Clone)]
#[serde(untagged)]
enum Untagged<T> {
    Flag { flag: bool },
    Value(T),
}

#[derive(Serialize, Deserialize, PartialEq, Debug, Clone)]
#[serde(transparent)]
struct Line(#[serde(with = "sudokit::serde_line")] Board);

fn json<T: Value>(value: &T) -> T {
    serde_json::from_reader(&serde_json::to_vec(value).unwrap()[..]).unwrap()
}

fn json_core<T: Value>(value: &T) -> T {
    let mut buffer = [0; 2000];
    let len = serde_json_core::to_slice(value, &mut buffer).unwrap();
    serde_json_core::from_slice(&buffer[..len]).unwrap().0
}

fn message_pack<T: Value>(value: &T) -> T {
    rmp_serde::from_slice(&rmp_serde::to_vec_named(value).unwrap()).unwrap()
}

fn cbor<T: Value>(value: &T) -> T {
    let mut bytes = Vec::new();
    ciborium::into_writer(value, &mut bytes).unwrap();
    ciborium::from_reader(&bytes[..]).unwrap()
}

fn postcard<T: Value>(value: &T) -> T {
    postcard::from_bytes(&postcard::to_allocvec(value).unwrap()).unwrap()
}

fn ron<T: Value>(value: &T) -> T {
    ron::from_str(&ron::to_string(value).unwrap()).unwrap()
}

fn xml<T: Value>(value: &T) -> T {
    quick_xml::de::from_str(&quick_xml::se::to_string(value).unwrap()).unwrap()
}

fn through_csv<Written: Value, Read: Value>(value: &Written) -> csv::Result<Read> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.serialize(Field { value })?;
    let bytes = writer.into_inner().unwrap();
    let mut reader = csv::Reader::from_reader(&bytes[..]);
    reader.deserialize().next().unwrap().map(|field: Field<Read>| field.value)
}

/// Through the formats that take any value, and serde's own buffering in those that describe it.
#[allow(clippy::needless_pass_by_value, reason = "callers make each value on the spot")]
fn assert_survives<T: Value>(value: T) {
    let flattened = Flattened { inner: Field { value: value.clone() } };
    let untagged = Untagged::Value(value.clone());
    for format in [json, message_pack, cbor] {
        assert_eq!(
            format(&(flattened.clone(), untagged.clone())),
            (flattened.clone(), untagged.clone())
        );
    }
    for format in [json, message_pack, cbor, postcard, ron] {
        assert_eq!(format(&value), value);
    }
}

/// Through those too that cannot say what they hold, or hold only flat records.
fn assert_survives_everywhere<T: Value>(value: T) {
    let field = Field { value: value.clone() };
    assert_eq!(json_core(&field), field);
    assert_eq!(xml(&field), field);
    assert_eq!(through_csv::<T, T>(&value).unwrap(), value);
    assert_survives(value);
}

fn puzzle() -> Puzzle {
    Puzzle::new(Board::parse(LINE).unwrap()).unwrap()
}

fn boards() -> [Board; 3] {
    [Board::EMPTY, puzzle().board(), puzzle().solution()]
}

#[test]
fn boards_survive_wherever_a_string_is_told_from_a_number() {
    for board in boards() {
        assert_survives(board);
        assert_eq!(xml(&Field { value: board }).value, board);
    }
}

#[test]
fn a_line_survives_everywhere_and_reads_what_a_board_wrote() {
    for board in boards() {
        assert_survives_everywhere(Line(board));
        assert_eq!(through_csv::<_, Line>(&board).unwrap(), Line(board));
        let json = serde_json::to_string(&board).unwrap();
        assert_eq!(serde_json_core::from_str::<Line>(&json).unwrap().0, Line(board));
    }
}

#[test]
fn a_board_taken_for_a_number_names_the_cure() {
    let zeros = LINE.replace('.', "0");
    let nearly_empty = format!("{:081}", 5);
    let half_empty = format!("{:081}", u128::MAX / 1000);
    for line in [puzzle().solution().to_string(), zeros, nearly_empty, half_empty] {
        let message = through_csv::<_, Board>(&line).unwrap_err().to_string();
        assert!(message.contains("sudokit::serde_line"), "{message}");
        assert_eq!(through_csv::<_, Line>(&line).unwrap().0, Board::parse(&line).unwrap());
    }
    assert_eq!(through_csv::<_, Board>(&LINE.to_owned()).unwrap(), puzzle().board());
}

#[test]
fn xml_may_hold_a_grid_or_attributes() {
    let board = puzzle().board();
    for element in
        [format!("<value id=\"7\">{LINE}</value>"), format!("<value>\n{board:#}\n</value>")]
    {
        let field: Field<Board> = quick_xml::de::from_str(&format!("<a>{element}</a>")).unwrap();
        assert_eq!(field.value, board);
    }
    let other_key = serde_json::from_str::<Board>(&format!("{{\"solution\": \"{LINE}\"}}"));
    assert!(other_key.unwrap_err().to_string().starts_with("invalid type: map, expected a board"));
}

#[test]
fn ron_may_hold_options_and_characters() {
    let board = puzzle().board();
    let cells: Vec<Option<Digit>> = board.iter().map(|(_, digit)| digit).collect();
    let rows: Vec<&[Option<Digit>]> = cells.chunks(9).collect();
    let characters = <[[char; 9]; 9]>::from(board);
    for text in [ron::to_string(&cells), ron::to_string(&rows), ron::to_string(&characters)] {
        assert_eq!(ron::from_str::<Board>(&text.unwrap()), Ok(board));
    }
    let twice_wrapped = ron::to_string(&vec![Some(Some(5)); 81]).unwrap();
    assert!(ron::from_str::<Board>(&twice_wrapped).is_err());
}

#[test]
fn marks_of_any_density_survive_everywhere() {
    let mut marks = PencilMarks::EMPTY;
    for note in 0..6 {
        assert_survives_everywhere(marks);
        marks.insert(Cell::ALL[note * 31 % 81], Digit::ALL[note * 4 % 9]);
    }
    assert_survives_everywhere(PencilMarks::from(&puzzle().board()));
    assert_survives_everywhere(PencilMarks::ALL);
}

#[test]
fn puzzles_and_games_survive_everywhere() {
    assert_survives_everywhere(puzzle());
    assert_survives_everywhere(Puzzle::new(puzzle().solution()).unwrap());
    let mut game = Game::new(puzzle());
    game.fill_notes();
    game.enter(Cell::R1C3, Digit::One).unwrap();
    assert_survives_everywhere(game.clone());
    assert_survives(game.with_history::<5>());
}

#[test]
fn the_vocabulary_survives_everywhere() {
    Digit::ALL.into_iter().for_each(assert_survives_everywhere);
    Cell::ALL.into_iter().for_each(assert_survives_everywhere);
    House::ALL.into_iter().for_each(assert_survives_everywhere);
    assert_survives_everywhere(HouseKind::Box);
    Difficulty::ALL.into_iter().for_each(assert_survives_everywhere);
    Technique::ALL.iter().copied().for_each(assert_survives_everywhere);
    Symmetry::ALL.iter().copied().for_each(assert_survives_everywhere);
    (0..=u8::MAX).map(Rating::from_tenths).for_each(assert_survives_everywhere);
}

#[test]
fn sets_and_grades_survive() {
    assert_survives((Candidates::empty(), CellSet::EMPTY, Techniques::empty()));
    assert_survives((Candidates::all(), CellSet::ALL, Techniques::all()));
    for board in [puzzle().board(), puzzle().solution()] {
        assert_survives(board.grade().unwrap());
    }
}
