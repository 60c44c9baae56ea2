//! What a program that loads the library at run time cannot read from the header.

use sudokit::{Generator, Grader, Hint, Hints, Puzzle, Solver};

use crate::{
    explainer::Explainer,
    game::GameView,
    grade::Grade,
    hint::HintParts,
    moves::Move,
    state::{Game, State},
    transform::Transform,
    whole_scale::Ratings,
};

pub const VERSION: u32 = number(env!("CARGO_PKG_VERSION_MAJOR")) * 10_000
    + number(env!("CARGO_PKG_VERSION_MINOR")) * 100
    + number(env!("CARGO_PKG_VERSION_PATCH"));

const fn number(digits: &str) -> u32 {
    match u32::from_str_radix(digits, 10) {
        Ok(number) => number,
        Err(_) => panic!("Cargo gives each part of a version as a number"),
    }
}

/// The name and the size of each struct, at the position that is its code.
pub const STRUCTS: &[(&str, usize)] = &[
    ("Solver", Solver::SIZE),
    ("Puzzle", Puzzle::SIZE),
    ("Hint", Hint::SIZE),
    ("Hints", Hints::SIZE),
    ("Grader", Grader::SIZE),
    ("Generator", Generator::SIZE),
    ("Game", Game::SIZE),
    ("Grade", size_of::<Grade>()),
    ("HintParts", size_of::<HintParts>()),
    ("GameView", size_of::<GameView>()),
    ("Transform", size_of::<Transform>()),
    ("Move", size_of::<Move>()),
    ("Ratings", size_of::<Ratings>()),
    ("Explainer", size_of::<Explainer>()),
];

#[unsafe(no_mangle)]
extern "C" fn sudokit_version() -> u32 {
    VERSION
}

#[unsafe(no_mangle)]
extern "C" fn sudokit_size_of(kind: u8) -> usize {
    STRUCTS.get(usize::from(kind)).map_or(0, |&(_, size)| size)
}
