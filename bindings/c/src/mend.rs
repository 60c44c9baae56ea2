//! Mending a board that has no solution or several.

use sudokit::Cell;

use crate::{
    pointer::{In, Out},
    status::Status,
};

#[unsafe(no_mangle)]
extern "C" fn sudokit_repairs(
    board: In<[u8; 81]>,
    digits: Out<[u16; 81]>,
    removable: Out<[u8; 81]>,
) -> Status {
    Status::of(|| {
        let slots = (digits.slot()?, removable.slot()?);
        let (mut digits, mut removable) = ([0; 81], [0; 81]);
        board.board()?.repairs().for_each(|(cell, content)| match content {
            Some(digit) => digits[cell.index()] |= 1 << digit.index(),
            None => removable[cell.index()] = 1,
        });
        slots.0.write(digits);
        slots.1.write(removable);
        Ok(())
    })
}

#[unsafe(no_mangle)]
extern "C" fn sudokit_possible_digits(board: In<[u8; 81]>, digits: Out<[u16; 81]>) -> Status {
    Status::of(|| {
        let slot = digits.slot()?;
        let possible = board.board()?.possible_digits();
        slot.write(Cell::ALL.map(|cell| possible.get(cell).bits()));
        Ok(())
    })
}
