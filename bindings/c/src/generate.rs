//! Making puzzles. Each option is a function, so that the linker drops what its caller never asks.

use core::ffi::c_char;

use sudokit::{Difficulty, Generator, GeneratorStep, Puzzle, Rating, Symmetry};

use crate::{
    buffer,
    pointer::{In, Out},
    state::Opaque,
    status::Status,
    values::{self, OrEmpty, TECHNIQUES, by_code},
};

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
        generator.slot()?.init(&Generator::new(seed));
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
extern "C" fn sudokit_generator_set_clues(
    generator: Out<Opaque<Generator>>,
    fewest: u8,
    most: u8,
) -> Status {
    if fewest > most {
        return Status::BadArgument;
    }
    set_option(generator, |it| Ok(it.clues(fewest.into()..=most.into())))
}

#[unsafe(no_mangle)]
extern "C" fn sudokit_generator_set_pattern(
    generator: Out<Opaque<Generator>>,
    cells: In<[u8; 81]>,
) -> Status {
    let pattern = cells.cells();
    set_option(generator, |it| Ok(it.pattern(pattern?)))
}

#[unsafe(no_mangle)]
extern "C" fn sudokit_generator_set_required(
    generator: Out<Opaque<Generator>>,
    technique: u8,
) -> Status {
    set_option(generator, |it| Ok(it.requiring(by_code(TECHNIQUES, technique)?)))
}

#[unsafe(no_mangle)]
extern "C" fn sudokit_generator_set_techniques(
    generator: Out<Opaque<Generator>>,
    techniques: u64,
) -> Status {
    set_option(generator, |it| Ok(it.techniques(values::techniques(techniques)?)))
}

#[unsafe(no_mangle)]
extern "C" fn sudokit_generator_set_attempt_limit(
    generator: Out<Opaque<Generator>>,
    limit: u32,
) -> Status {
    set_option(generator, |it| Ok(it.attempt_limit(limit)))
}

#[unsafe(no_mangle)]
extern "C" fn sudokit_generator_check(generator: In<Opaque<Generator>>) -> Status {
    Status::of(|| generator.inspect(Generator::check)?.or(Err(Status::Impossible)))
}

#[unsafe(no_mangle)]
unsafe extern "C" fn sudokit_generator_check_message(
    generator: In<Opaque<Generator>>,
    message: Out<c_char>,
    capacity: usize,
) -> Status {
    let fault = generator.inspect(|it| OrEmpty(it.check().err()));
    // SAFETY: the header asks for room for `capacity` bytes.
    Status::of(|| unsafe { buffer::write_text(fault, message, capacity) })
}

#[unsafe(no_mangle)]
extern "C" fn sudokit_generator_next(
    mut generator: Out<Opaque<Generator>>,
    puzzle: Out<Opaque<Puzzle>>,
) -> Status {
    Status::of(|| {
        puzzle.slot()?.init(&generator.update(Generator::next)?.ok_or(Status::Exhausted)?);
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
        puzzle.slot()?.init(&match generator.update(|it| it.step(fuel))? {
            GeneratorStep::Generated(puzzle) => puzzle,
            GeneratorStep::Pending => return Err(Status::Pending),
            GeneratorStep::Exhausted => return Err(Status::Exhausted),
        });
        Ok(())
    })
}
