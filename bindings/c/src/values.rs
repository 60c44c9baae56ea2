//! The library's values as the header has them.

use core::fmt;

use sudokit::{Board, Candidates, Cell, CellSet, Digit, Technique, Techniques};

use crate::{pointer::In, status::Status};

/// Stands for a cell, a technique, a role or a ceiling where there is none.
pub const NONE: u8 = u8::MAX;

/// The techniques, each at the position that is its code.
pub const TECHNIQUES: &[Technique] = &{
    let (mut by_code, mut place) = ([Technique::LastCell; Technique::ALL.len()], 0);
    while place < by_code.len() {
        by_code[Technique::ALL[place] as usize] = Technique::ALL[place];
        place += 1;
    }
    by_code
};

impl In<[u8; 81]> {
    pub fn board(self) -> Result<Board, Status> {
        self.read(|&digits| Board::from_digits(digits))?.or(Err(Status::BadArgument))
    }

    /// A set of cells, from 1 for a member and 0 for the others.
    pub fn cells(self) -> Result<CellSet, Status> {
        self.read(|flags| {
            let members =
                Cell::ALL.iter().copied().filter(|cell| flags[cell.index()] == 1).collect();
            flags.iter().all(|&flag| flag <= 1).then_some(members).ok_or(Status::BadArgument)
        })?
    }
}

pub fn cell(index: u8) -> Result<Cell, Status> {
    Cell::from_index(index.into()).ok_or(Status::BadArgument)
}

pub fn digit(value: u8) -> Result<Digit, Status> {
    Digit::new(value).ok_or(Status::BadArgument)
}

pub fn digits(bits: u16) -> Result<Candidates, Status> {
    Candidates::from_bits(bits).ok_or(Status::BadArgument)
}

/// A set of the header's techniques, from a bit for each.
pub fn techniques(bits: u64) -> Result<Techniques, Status> {
    let are_known = bits >> TECHNIQUES.len() == 0;
    are_known.then(|| Techniques::from_bits_retain(bits.into())).ok_or(Status::BadArgument)
}

/// The member of `all` that C names by its position.
pub fn by_code<T: Copy>(all: &[T], code: u8) -> Result<T, Status> {
    all.get(usize::from(code)).copied().ok_or(Status::BadArgument)
}

/// A set of cells as 1 for a member, and 0 for the others.
pub fn flags(cells: CellSet) -> [u8; 81] {
    Cell::ALL.map(|cell| cells.contains(cell).into())
}

/// The message of a fault, which is empty if there is none.
pub struct OrEmpty<Fault>(pub Option<Fault>);

impl<Fault: fmt::Display> fmt::Display for OrEmpty<Fault> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.as_ref().map_or(Ok(()), |fault| fault.fmt(f))
    }
}
