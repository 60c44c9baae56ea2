//! Checks that the header says what the Rust does, by writing C that restates the Rust and
//! compiling it after the header.

use core::mem::offset_of;
use std::{
    collections::{BTreeMap, BTreeSet},
    format, fs,
    io::Write,
    prelude::rust_2024::*,
    process::{Command, Stdio},
    vec,
};

use sudokit::{Board, Deduction, Difficulty, Game, Role, Symmetry, Techniques};

use crate::{
    explainer::Explainer,
    game::GameView,
    grade::{Grade, UNRATED},
    hint::{HintKind, HintParts},
    library::{STRUCTS, VERSION},
    moves::{Move, MoveKind},
    state, status,
    transform::Transform,
    values::{NONE, TECHNIQUES},
    whole_scale::Ratings,
};

const HEADER: &str = include_str!("../include/sudokit.h");

/// At most 64 cells are open. Each takes a dot, and four bytes for each candidate that is gone. The
/// last of those has no space after it, which leaves room for the terminator.
const GAME_TEXT_SIZE: usize = ":0000:x::::".len() + 81 + 64 * 9 * "123 ".len();

fn assert_compiles(lines: impl IntoIterator<Item = String>) {
    let mut compiler = Command::new("cc")
        .args(["-std=c11", "-Wall", "-Werror", "-fsyntax-only", "-xc", "-"])
        .stdin(Stdio::piped())
        .spawn()
        .unwrap();
    let source = lines.into_iter().fold(HEADER.to_owned(), |source, line| source + &line + "\n");
    compiler.stdin.take().unwrap().write_all(source.as_bytes()).unwrap();
    assert!(compiler.wait().unwrap().success());
}

fn assertion(expression: &str, value: usize) -> String {
    format!("_Static_assert({expression} == {value}, \"Rust has {value} for {expression}\");")
}

/// `HalfTurn` as `sudokit_half_turn`.
fn c_name(rust_name: &str) -> String {
    let words = rust_name.chars().flat_map(|letter| {
        letter.is_uppercase().then_some('_').into_iter().chain(letter.to_lowercase())
    });
    "sudokit".chars().chain(words).collect()
}

fn c_type(rust_type: &str) -> String {
    match rust_type.strip_suffix('>').and_then(|it| it.split_once('<')) {
        Some(("Opaque", inner)) => c_name(inner),
        Some(("In", inner)) => format!("const {} *", c_type(inner)),
        Some(("Out", inner)) => format!("{} *", c_type(inner)),
        _ => match rust_type {
            "bool" => "bool".into(),
            "c_char" => "char".into(),
            "*const c_char" => "const char *".into(),
            "usize" => "size_t".into(),
            "i32" => "int32_t".into(),
            "u8" | "u16" | "u32" | "u64" => format!("uint{}_t", &rust_type[1..]),
            named => c_name(named),
        },
    }
}

fn c_parameter(rust_parameter: &str) -> Option<String> {
    let rust_type = rust_parameter.split_once(": ")?.1.trim();
    Some(match rust_type.strip_suffix("]>").and_then(|it| it.split_once("<[")) {
        Some((direction, array)) => {
            let (element, length) = array.split_once("; ")?;
            let qualifier = if direction == "In" { "const" } else { "" };
            format!("{qualifier} {} [{length}]", c_type(element))
        }
        None => c_type(rust_type),
    })
}

/// The name and the C prototype of each function that `source` exports.
fn prototypes(source: &str) -> impl Iterator<Item = (String, String)> {
    source.split("extern \"C\" fn ").skip(1).map(|function| {
        let (name, rest) = function.split_once('(').unwrap();
        let (parameters, rest) = rest.split_once(") -> ").unwrap();
        let result = c_type(rest.split_once(" {").unwrap().0);
        let parameters: Vec<_> = parameters.split(',').filter_map(c_parameter).collect();
        (name.to_owned(), format!("{result} {name}({});", parameters.join(", ")))
    })
}

#[test]
fn the_functions_agree() {
    let sources = fs::read_dir("src").unwrap().map(|file| file.unwrap().path());
    let source: String = sources.map(|path| fs::read_to_string(path).unwrap()).collect();
    let exported: BTreeMap<_, _> = prototypes(&source).collect();

    let declarations = HEADER.lines().filter(|line| line.starts_with(char::is_lowercase));
    let declared =
        declarations.filter_map(|line| line.split_once('(')?.0.rsplit([' ', '*']).next());
    assert_eq!(declared.collect::<BTreeSet<_>>(), exported.keys().map(String::as_str).collect());
    assert_compiles(exported.into_values());
}

#[test]
fn the_constants_agree() {
    use Role::{Fin, FirstSet, Off, On, Pattern, Placed, Removed, SecondSet};

    let mut constants = vec![
        ("Version".to_owned(), VERSION as usize),
        ("Alignment".to_owned(), state::ALIGNMENT),
        ("PackedBoardSize".to_owned(), Board::PACKED_LEN),
        ("PackedGameSize".to_owned(), Game::PACKED_LEN),
        ("ExplainerSize".to_owned(), size_of::<Explainer>()),
        ("SentenceSize".to_owned(), Deduction::MAX_SENTENCE_LEN + 1),
        ("GameTextSize".to_owned(), GAME_TEXT_SIZE),
        ("Unrated".to_owned(), UNRATED.into()),
        ("None".to_owned(), NONE.into()),
    ];
    constants.extend(status::ALL.iter().map(|&it| (format!("{it:?}"), it as usize)));
    constants.extend(state::SIZES.iter().map(|&(name, size)| (format!("{name}Size"), size)));
    constants.extend(STRUCTS.iter().map(|(name, _)| format!("Struct{name}")).zip(0..));
    let kinds =
        [HintKind::WrongDigit, HintKind::MissingMark, HintKind::Deduction, HintKind::Reveal];
    constants.extend(kinds.map(|it| (format!("Hint{it:?}"), it as usize)));
    let roles = [Placed, Removed, Pattern, Fin, On, Off, FirstSet, SecondSet];
    constants.extend(roles.map(|it| (format!("Role{it:?}"), it as usize)));
    constants.extend(MoveKind::ALL.iter().map(|it| format!("Move{it:?}")).zip(0..));
    let sets = [
        ("Singles", Techniques::SINGLES),
        ("Graded", Techniques::GRADED),
        ("Taught", Techniques::TAUGHT),
        ("All", Techniques::all()),
    ];
    constants.extend(sets.map(|(name, set)| (format!("Techniques{name}"), set.bits() as usize)));
    constants.extend(Difficulty::ALL.iter().map(|it| format!("{it:?}")).zip(0..));
    constants.extend(Symmetry::ALL.iter().map(|it| format!("Symmetry{it:?}")).zip(0..));
    constants.extend(TECHNIQUES.iter().map(|&it| (format!("Technique{it:?}"), it as usize)));
    let constants: BTreeMap<_, _> =
        constants.iter().map(|(name, value)| (c_name(name).to_uppercase(), *value)).collect();

    let definitions =
        HEADER.lines().filter_map(|line| line.strip_prefix("#define ")?.split_once(' '));
    let numbers = definitions.filter(|(_, value)| value.starts_with(char::is_numeric));
    let defined: BTreeSet<_> = numbers.map(|(name, _)| name).collect();
    assert_eq!(defined, constants.keys().map(String::as_str).collect());
    assert_compiles(constants.iter().map(|(name, &value)| assertion(name, value)));
}

#[test]
fn every_struct_has_its_size() {
    let opaque = HEADER.lines().filter_map(|line| line.strip_prefix("SUDOKIT_OPAQUE_("));
    let plain = HEADER.lines().filter_map(|line| line.strip_prefix("typedef struct "));
    assert_eq!(opaque.chain(plain).count(), STRUCTS.len());
    assert_compiles(
        STRUCTS.iter().map(|&(name, size)| assertion(&format!("sizeof({})", c_name(name)), size)),
    );
}

#[test]
fn the_version_is_the_crates() {
    let line = concat!("version = \"", env!("CARGO_PKG_VERSION"), "\"");
    assert!(include_str!("../../../Cargo.toml").lines().any(|it| it == line));
}

#[test]
fn the_plain_structs_agree() {
    macro_rules! layout {
        ($rust:ident: $($field:ident)+) => {{
            let name = c_name(stringify!($rust));
            [assertion(&format!("sizeof({name})"), size_of::<$rust>()), $(assertion(
                &format!("offsetof({name}, {})", stringify!($field)),
                offset_of!($rust, $field),
            )),+]
        }};
    }
    assert_compiles(layout!(Grade: techniques rating difficulty));
    assert_compiles(layout!(Ratings: hardest first_placement first_step));
    assert_compiles(layout!(Move: kind cell value));
    assert_compiles(layout!(Transform: transpose rows columns digits));
    assert_compiles(
        layout!(HintParts: houses digits removals region cells kind technique rating cell digit),
    );
    assert_compiles(
        layout!(GameView: notes board givens conflicts wrong remaining can_undo can_redo is_won),
    );
}
