//! Grading at once and in steps.

use sudokit::{Grader, Puzzle, Rating};

use crate::{
    pointer::{In, Out},
    state::Opaque,
    status::{Status, ready},
};

/// Above every rating, as such a puzzle is harder than any that has one.
pub const UNRATED: u8 = u8::MAX;

#[repr(C)]
pub struct Grade {
    pub techniques: u64,
    pub rating: u8,
    pub difficulty: u8,
}

impl From<sudokit::Grade> for Grade {
    fn from(grade: sudokit::Grade) -> Self {
        Self {
            techniques: grade.techniques().bits() as u64,
            rating: grade.rating().map_or(UNRATED, Rating::tenths),
            difficulty: grade.difficulty() as u8,
        }
    }
}

#[unsafe(no_mangle)]
extern "C" fn sudokit_puzzle_grade(puzzle: In<Opaque<Puzzle>>, grade: Out<Grade>) -> Status {
    Status::of(|| {
        grade.slot()?.write(puzzle.get()?.grade().into());
        Ok(())
    })
}

#[unsafe(no_mangle)]
extern "C" fn sudokit_grader_init(
    grader: Out<Opaque<Grader>>,
    puzzle: In<Opaque<Puzzle>>,
) -> Status {
    Status::of(|| {
        grader.slot()?.init(&Grader::new(puzzle.get()?));
        Ok(())
    })
}

#[unsafe(no_mangle)]
extern "C" fn sudokit_grader_step(
    mut grader: Out<Opaque<Grader>>,
    fuel: u32,
    grade: Out<Grade>,
) -> Status {
    Status::of(|| {
        grade.slot()?.write(ready(grader.update(|it| it.step(fuel))?)?.into());
        Ok(())
    })
}
