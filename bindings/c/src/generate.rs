//! Making puzzles. Each option is a function, so that the linker drops what its caller never asks.

use sudokit::{Difficulty, Generator, GeneratorStep, Puzzle, Rating, Symmetry};

use crate::{pointer::Out, state::Opaque, status::Status, values::by_code};

/// Leaves the generator as it was if the option is refused.
fn set_option(
    mut generator: Out<Opaque<Generator>>,
    option: impl FnOnce(Generator) -> Result<Generator, Status>,
) -> Status {
    Status::of(|| generator.rebuild(option))
}

#[unsafe(no_mangle)]
extern "C" fn sudokit_generator_init(generator: Out<Opaque<Generator>>, seed: u64) -> Status {
    Status::of(|| {
        generator.slot()?.init(Generator::new(seed));
        Ok(())
    })
}

#[unsafe(no_mangle)]
extern "C" fn sudokit_generator_set_difficulty(
    generator: Out<Opaque<Generator>>,
    difficulty: u8,
) -> Status {
    set_option(generator, |it| Ok(it.difficulty(by_code(&Difficulty::ALL, difficulty)?)))
}

#[unsafe(no_mangle)]
extern "C" fn sudokit_generator_set_ratings(
    generator: Out<Opaque<Generator>>,
    lowest: u8,
    highest: u8,
) -> Status {
    let ratings = Rating::from_tenths(lowest)..=Rating::from_tenths(highest);
    set_option(generator, |it| it.ratings(ratings).map_err(|_| Status::BadArgument))
}

#[unsafe(no_mangle)]
extern "C" fn sudokit_generator_set_symmetry(
    generator: Out<Opaque<Generator>>,
    symmetry: u8,
) -> Status {
    set_option(generator, |it| Ok(it.symmetry(by_code(Symmetry::ALL, symmetry)?)))
}

#[unsafe(no_mangle)]
extern "C" fn sudokit_generator_next(
    mut generator: Out<Opaque<Generator>>,
    puzzle: Out<Opaque<Puzzle>>,
) -> Status {
    Status::of(|| {
        puzzle.slot()?.init(generator.update(Generator::next)?.ok_or(Status::Exhausted)?);
        Ok(())
    })
}

#[unsafe(no_mangle)]
extern "C" fn sudokit_generator_step(
    mut generator: Out<Opaque<Generator>>,
    fuel: u32,
    puzzle: Out<Opaque<Puzzle>>,
) -> Status {
    Status::of(|| {
        puzzle.slot()?.init(match generator.update(|it| it.step(fuel))? {
            GeneratorStep::Generated(puzzle) => puzzle,
            GeneratorStep::Pending => return Err(Status::Pending),
            GeneratorStep::Exhausted => return Err(Status::Exhausted),
        });
        Ok(())
    })
}
