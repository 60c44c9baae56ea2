//! Reading, checking and packing boards.

use core::ffi::c_char;

use sudokit::Board;

use crate::{
    buffer,
    pointer::{In, Out},
    status::Status,
    values::{OrEmpty, flags},
};

#[unsafe(no_mangle)]
unsafe extern "C" fn sudokit_parse(
    text: In<c_char>,
    length: usize,
    board: Out<[u8; 81]>,
) -> Status {
    Status::of(|| {
        let board = board.slot()?;
        // SAFETY: the header asks for `length` bytes of text.
        let parsed = Board::parse(unsafe { buffer::text(text, length)? });
        board.write(parsed.or(Err(Status::BadText))?.to_digits());
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn sudokit_parse_line(
    text: In<c_char>,
    length: usize,
    board: Out<[u8; 81]>,
) -> Status {
    Status::of(|| {
        let board = board.slot()?;
        // SAFETY: the header asks for `length` bytes of text.
        let parsed = Board::from_line(unsafe { buffer::text(text, length)? });
        board.write(parsed.or(Err(Status::BadText))?.to_digits());
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn sudokit_parse_message(
    text: In<c_char>,
    length: usize,
    message: Out<c_char>,
    capacity: usize,
) -> Status {
    // SAFETY: the header asks for `length` bytes of text and room for `capacity`. The text has been
    // read before the message is written.
    Status::of(|| unsafe {
        let fault = buffer::text(text, length).map(|text| OrEmpty(Board::parse(text).err()));
        buffer::write_text(fault, message, capacity)
    })
}

#[unsafe(no_mangle)]
extern "C" fn sudokit_is_valid(board: In<[u8; 81]>) -> bool {
    board.board().is_ok_and(|board| board.is_valid())
}

#[unsafe(no_mangle)]
extern "C" fn sudokit_conflicts(board: In<[u8; 81]>, cells: Out<[u8; 81]>) -> Status {
    Status::of(|| {
        cells.slot()?.write(flags(board.board()?.conflicts()));
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn sudokit_pack(board: In<[u8; 81]>, bytes: Out<u8>, capacity: usize) -> Status {
    // SAFETY: the header asks for room for `capacity` bytes, and the board is a copy.
    Status::of(|| unsafe { buffer::write_bytes(&board.board()?.to_packed(), bytes, capacity) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn sudokit_unpack(bytes: In<u8>, length: usize, board: Out<[u8; 81]>) -> Status {
    Status::of(|| {
        let board = board.slot()?;
        // SAFETY: the header asks for `length` bytes, which are read before the board is written.
        let packed = unsafe { buffer::first_bytes(Board::PACKED_LEN, bytes, length)? };
        board.write(Board::from_packed(packed)?.to_digits());
        Ok(())
    })
}
