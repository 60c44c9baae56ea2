//! What a hint says, for drawing it and in words.

use core::ffi::c_char;

use sudokit::{Cell, CellSet, Deduction, Digit, Hint, Role};

use crate::{
    buffer,
    pointer::{In, Out},
    state::Opaque,
    status::Status,
    values::{NONE, TECHNIQUES, by_code, flags},
};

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

/// The role of each candidate, by cell and then by digit.
fn roles_in(hint: &Hint) -> [u8; 729] {
    let mut roles = [NONE; 729];
    let mut mark = |cell: Cell, digit: Digit, role: Role| {
        // Indexing would leave a panic that the compiler cannot always rule out.
        if let Some(slot) = roles.get_mut(9 * cell.index() + digit.index()) {
            *slot = role as u8;
        }
    };
    match *hint {
        Hint::Deduction(ref step) => {
            step.highlights().for_each(|it| mark(it.cell, it.digit, it.role));
        }
        Hint::WrongDigit { cell, digit } => mark(cell, digit, Role::Removed),
        Hint::MissingMark { cell, digit } => mark(cell, digit, Role::Pattern),
        Hint::Reveal { cell, digit } => mark(cell, digit, Role::Placed),
        _ => {}
    }
    roles
}

#[unsafe(no_mangle)]
extern "C" fn sudokit_hint_highlights(hint: In<Opaque<Hint>>, roles: Out<[u8; 729]>) -> Status {
    Status::of(|| {
        roles.slot()?.write(roles_in(hint.get()?));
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
