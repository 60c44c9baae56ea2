//! Every type that has serde support, through each kind of format.

use std::fmt::Debug;

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use sudokit::{
    Board, Candidates, Cell, CellSet, Difficulty, Digit, Game, Grade, Grader, House, HouseKind,
    PencilMarks, Puzzle, Rating, Symmetry, Technique, Techniques, Transform,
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

fn yaml<T: Value>(value: &T) -> T {
    serde_norway::from_str(&serde_norway::to_string(value).unwrap()).unwrap()
}

fn toml<T: Value>(value: &T) -> T {
    toml::from_str(&toml::to_string(value).unwrap()).unwrap()
}

fn csv<T: Value>(has_headers: bool, row: &T) -> T {
    let mut writer = csv::WriterBuilder::new().has_headers(has_headers).from_writer(Vec::new());
    writer.serialize(row).unwrap();
    from_csv(has_headers, str::from_utf8(&writer.into_inner().unwrap()).unwrap())
}

fn from_csv<T: Value>(has_headers: bool, text: &str) -> T {
    let mut reader =
        csv::ReaderBuilder::new().has_headers(has_headers).from_reader(text.as_bytes());
    reader.deserialize().next().unwrap().unwrap()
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
    for format in [json, message_pack, cbor, postcard, ron, yaml] {
        assert_eq!(format(&value), value);
    }
}

/// Through those too that cannot say what they hold, or where a sequence ends.
fn assert_survives_in_records<T: Value>(value: T) {
    let field = Field { value: value.clone() };
    for format in [json_core, xml, toml] {
        assert_eq!(format(&field), field);
    }
    let pair = (value.clone(), value.clone());
    assert_eq!(csv(false, &pair), pair);
    let list = Field { value: vec![field.clone(); 2] };
    assert_eq!(xml(&list), list);
    assert_survives(value);
}

/// And as a named column, which only a flat value can be.
fn assert_survives_everywhere<T: Value>(value: T) {
    let field = Field { value: value.clone() };
    assert_eq!(csv(true, &field), field);
    assert_survives_in_records(value);
}

fn puzzle() -> Puzzle {
    Puzzle::new(Board::parse(LINE).unwrap()).unwrap()
}

fn boards() -> [Board; 3] {
    [Board::EMPTY, puzzle().board(), puzzle().solution()]
}

#[test]
fn boards_survive_everywhere() {
    boards().into_iter().for_each(assert_survives_everywhere);
}

#[test]
fn a_line_of_digits_needs_no_quotes() {
    let nearly_empty = format!("{:081}", 5);
    for line in [puzzle().solution().to_string(), LINE.replace('.', "0"), nearly_empty] {
        let expected = Field { value: Board::parse(&line).unwrap() };
        assert_eq!(from_csv::<Field<Board>>(true, &format!("value\n{line}\n")), expected);
        assert_eq!(serde_norway::from_str(&format!("value: {line}")).ok(), Some(expected));
    }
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
    assert_survives(game.clone().with_history::<5>());
    // A full history is longer than the buffer that some formats lend.
    (0..2000).for_each(|_| game.toggle_note(Cell::R1C4, Digit::Two).unwrap());
    assert_survives(game);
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
fn transforms_survive_in_records() {
    (0..20).map(Transform::from_seed).for_each(assert_survives_in_records);
}

#[test]
fn ratings_and_the_parts_of_a_step_survive_in_records() {
    assert_survives_in_records(Grader::new(&puzzle()).ratings());
    let mut marks = PencilMarks::ALL;
    marks.set(Cell::R1C1, Candidates::ONE | Candidates::TWO);
    marks.set(Cell::R1C5, Candidates::ONE | Candidates::THREE);
    marks.set(Cell::R5C1, Candidates::TWO | Candidates::THREE);
    let chain = marks.hint_with(Techniques::XY_CHAIN).unwrap();
    chain.highlights().for_each(assert_survives_in_records);
    chain.nodes().for_each(assert_survives_in_records);
}

#[test]
fn sets_of_any_size_survive_everywhere() {
    let digits = [Candidates::empty(), Candidates::FIVE, Candidates::all()];
    let cells = [CellSet::EMPTY, Cell::R4C7.into(), CellSet::ALL];
    let techniques = [Techniques::empty(), Techniques::X_WING, Techniques::all()];
    digits.into_iter().for_each(assert_survives_everywhere);
    cells.into_iter().for_each(assert_survives_everywhere);
    techniques.into_iter().for_each(assert_survives_everywhere);

    let lists = Field { value: digits.to_vec() };
    assert_eq!(xml(&lists), lists);
    assert_eq!(csv(false, &(digits, cells, techniques)), (digits, cells, techniques));
}

#[derive(Serialize, Deserialize, PartialEq, Debug, Clone)]
struct Attribute {
    #[serde(rename = "@value")]
    value: Candidates,
}

#[test]
fn a_set_has_golden_forms_in_csv_and_xml() {
    let value = Candidates::ONE | Candidates::FOUR;
    let written = quick_xml::se::to_string(&Field { value }).unwrap();
    assert_eq!(written, "<Field><value>{1 4}</value></Field>");
    assert_eq!(from_csv::<(Candidates, Digit)>(false, "{1 4},5"), (value, Digit::Five));
    for value in [value, Candidates::empty()] {
        assert_eq!(xml(&Attribute { value }).value, value);
    }
}

#[test]
fn a_set_never_takes_the_members_of_the_next() {
    type Pair = (Candidates, Candidates);
    assert_eq!(from_csv::<Pair>(false, ",{1}"), (Candidates::empty(), Candidates::ONE));
    for row in ["{1 2,{3}", "1 2,{3}", "{1},{2 3", "{1},2}", "{{1}},{2}"] {
        let mut reader = csv::ReaderBuilder::new().has_headers(false).from_reader(row.as_bytes());
        assert!(reader.deserialize::<Pair>().next().unwrap().is_err(), "{row}");
    }
}

#[test]
fn sets_that_version_0_2_wrote_still_open() {
    let value = Candidates::ONE | Candidates::FOUR;
    let elements = quick_xml::de::from_str("<a><value>1</value><value>4</value></a>");
    assert_eq!(elements.ok(), Some(Field { value }));
    assert_eq!(quick_xml::de::from_str("<a value=\"1 4\"/>").ok(), Some(Attribute { value }));
    assert_eq!(from_csv::<(Cell, Candidates)>(false, "r1c1,1,4"), (Cell::R1C1, value));
    assert_eq!(ron::from_str("[1,4]"), Ok(value));

    let grade: Grade = from_csv(false, "1.2,last_cell,hidden_single_in_box");
    assert_eq!(grade, puzzle().grade());
}

#[test]
fn grades_survive_with_or_without_a_rating_or_techniques() {
    let unrated =
        "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
    let boards = [puzzle().board(), puzzle().solution(), Board::parse(unrated).unwrap()];
    let grades = boards.map(|board| board.grade().unwrap());
    assert!(grades[1].techniques().is_empty() && grades[2].rating().is_none());
    for grade in grades {
        assert_survives_in_records(grade);
        assert_eq!((xml(&grade), csv(true, &grade)), (grade, grade));
    }
}
