//! Finding hints, and what a hint says.

use core::ffi::c_char;

use sudokit::{CellSet, Deduction, Hint, Hints, Puzzle, Techniques};

use crate::{
    buffer,
    pointer::{In, Out},
    state::Opaque,
    status::{Status, ready},
    values::{TECHNIQUES, by_code, flags},
};

/// Stands for a cell or a technique where a hint has none.
pub const NONE: u8 = u8::MAX;

#[derive(Clone, Copy, Debug)]
#[repr(u8)]
pub enum HintKind {
    WrongDigit,
    MissingMark,
    Deduction,
    Reveal,
}

#[repr(C)]
pub struct HintParts {
    pub houses: u32,
    pub digits: u16,
    pub removals: [u16; 81],
    pub region: [u8; 81],
    pub cells: [u8; 81],
    pub kind: HintKind,
    pub technique: u8,
    pub rating: u8,
    pub cell: u8,
    pub digit: u8,
}

impl HintParts {
    fn new(hint: &Hint) -> Option<Self> {
        let (kind, subject) = match *hint {
            Hint::WrongDigit { cell, digit } => (HintKind::WrongDigit, Some((cell, digit))),
            Hint::MissingMark { cell, digit } => (HintKind::MissingMark, Some((cell, digit))),
            Hint::Deduction(_) => (HintKind::Deduction, hint.placement()),
            Hint::Reveal { .. } => (HintKind::Reveal, hint.placement()),
            _ => return None,
        };
        let mut parts = Self {
            houses: 0,
            digits: 0,
            removals: [0; 81],
            region: flags(hint.place_to_look()),
            cells: flags(subject.map_or(CellSet::EMPTY, |(cell, _)| CellSet::of(cell))),
            kind,
            technique: NONE,
            rating: 0,
            cell: subject.map_or(NONE, |(cell, _)| cell.index() as u8),
            digit: subject.map_or(0, |(_, digit)| digit.get()),
        };
        if let Hint::Deduction(deduction) = hint {
            parts.add_reasoning(deduction);
        }
        Some(parts)
    }

    fn add_reasoning(&mut self, deduction: &Deduction) {
        self.houses = deduction.houses().fold(0, |houses, house| houses | 1 << house.index());
        self.digits = deduction.digits().bits();
        for (cell, digits) in deduction.removals() {
            self.removals[cell.index()] = digits.bits();
        }
        self.cells = flags(deduction.cells());
        self.technique = deduction.technique() as u8;
        self.rating = deduction.rating().tenths();
    }
}

#[unsafe(no_mangle)]
extern "C" fn sudokit_hints_init(
    hints: Out<Opaque<Hints>>,
    puzzle: In<Opaque<Puzzle>>,
    player: In<[u8; 81]>,
) -> Status {
    Status::of(|| {
        hints.slot()?.init(puzzle.get()?.hints(&player.board()?));
        Ok(())
    })
}

#[unsafe(no_mangle)]
extern "C" fn sudokit_hints_init_singles(
    hints: Out<Opaque<Hints>>,
    puzzle: In<Opaque<Puzzle>>,
    player: In<[u8; 81]>,
) -> Status {
    Status::of(|| {
        hints.slot()?.init(puzzle.get()?.hints(&player.board()?).techniques(Techniques::SINGLES));
        Ok(())
    })
}

#[unsafe(no_mangle)]
extern "C" fn sudokit_hints_step(
    mut hints: Out<Opaque<Hints>>,
    fuel: u32,
    hint: Out<Opaque<Hint>>,
) -> Status {
    Status::of(|| {
        hint.slot()?.init(ready(hints.update(|it| it.step(fuel))?)?.ok_or(Status::Exhausted)?);
        Ok(())
    })
}

#[unsafe(no_mangle)]
extern "C" fn sudokit_hint_describe(hint: In<Opaque<Hint>>, parts: Out<HintParts>) -> Status {
    Status::of(|| {
        parts.slot()?.write(HintParts::new(hint.get()?).ok_or(Status::BadArgument)?);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn sudokit_hint_sentence(
    hint: In<Opaque<Hint>>,
    sentence: Out<c_char>,
    capacity: usize,
) -> Status {
    // SAFETY: the header asks for room for `capacity` bytes, apart from the hint.
    Status::of(|| unsafe { buffer::write_text(hint.get(), sentence, capacity) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn sudokit_technique_name(
    technique: u8,
    name: Out<c_char>,
    capacity: usize,
) -> Status {
    // SAFETY: the header asks for room for `capacity` bytes.
    Status::of(|| unsafe { buffer::write_text(by_code(TECHNIQUES, technique), name, capacity) })
}
