//! Ratings and hints that take an explainer.

use sudokit::{Grader, Hint, Puzzle, Rating};

use crate::{
    explainer::Explainer,
    hints::give,
    pointer::{In, Out},
    state::{Game, Opaque},
    status::Status,
    values::{self, NONE},
};

#[repr(C)]
pub struct Ratings {
    pub hardest: u8,
    pub first_placement: u8,
    pub first_step: u8,
}

impl From<sudokit::Ratings> for Ratings {
    fn from(ratings: sudokit::Ratings) -> Self {
        Self {
            hardest: ratings.hardest().tenths(),
            first_placement: ratings.first_placement().tenths(),
            first_step: ratings.first_step().tenths(),
        }
    }
}

#[unsafe(no_mangle)]
extern "C" fn sudokit_puzzle_rate(
    puzzle: In<Opaque<Puzzle>>,
    ceiling: u8,
    mut explainer: Out<Explainer>,
    ratings: Out<Ratings>,
) -> Status {
    Status::of(|| {
        let slot = ratings.slot()?;
        let mut grader = Grader::new(puzzle.get()?).with(explainer.explainer()?);
        grader.set_ceiling((ceiling != NONE).then_some(Rating::from_tenths(ceiling)));
        slot.write(grader.finish()?.into());
        Ok(())
    })
}

#[unsafe(no_mangle)]
extern "C" fn sudokit_game_explain(
    game: In<Opaque<Game>>,
    techniques: u64,
    mut explainer: Out<Explainer>,
    hint: Out<Opaque<Hint>>,
) -> Status {
    Status::of(|| {
        let slot = hint.slot()?;
        let hints = game.get()?.hints().techniques(values::techniques(techniques)?);
        give(hints.with(explainer.explainer()?).next().as_ref(), slot)
    })
}
