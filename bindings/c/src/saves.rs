//! A game as packed bytes and as text.

use core::ffi::c_char;

use crate::{
    buffer,
    pointer::{In, Out},
    state::{Game, Opaque},
    status::Status,
    values::OrEmpty,
};

const PACKED_LEN: usize = sudokit::Game::PACKED_LEN;

/// As many of the bytes as a save can take. That of an earlier version is shorter.
///
/// # Safety
///
/// As for the functions of [`buffer`].
unsafe fn save_in<'a>(bytes: In<u8>, length: usize) -> Result<&'a [u8], Status> {
    // SAFETY: the caller vouches for the bytes.
    unsafe { buffer::first_bytes(length.min(PACKED_LEN), bytes, length) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn sudokit_game_pack(
    game: In<Opaque<Game>>,
    bytes: Out<u8>,
    capacity: usize,
) -> Status {
    // SAFETY: the header asks for room for `capacity` bytes.
    Status::of(|| unsafe { buffer::write_bytes(&game.get()?.to_packed(), bytes, capacity) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn sudokit_game_unpack(
    bytes: In<u8>,
    length: usize,
    game: Out<Opaque<Game>>,
) -> Status {
    Status::of(|| {
        let game = game.slot()?;
        // With no history, the copy takes less stack while the solver runs.
        let mut loaded = sudokit::Game::<0>::idle();
        // SAFETY: the header asks for `length` bytes, which are read before the game is written.
        loaded.load(unsafe { save_in(bytes, length)? })?;
        game.init_with(|| loaded.clone().with_history());
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn sudokit_game_load(
    mut game: Out<Opaque<Game>>,
    bytes: In<u8>,
    length: usize,
) -> Status {
    Status::of(|| {
        // SAFETY: the header asks for `length` bytes, apart from the game.
        let save = unsafe { save_in(bytes, length)? };
        game.load_with(|it| it.load(save))
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn sudokit_game_pack_for(
    game: In<Opaque<Game>>,
    first: In<u8>,
    second: In<u8>,
    length: usize,
    slot: Out<u8>,
    bytes: Out<u8>,
    capacity: usize,
) -> Status {
    // SAFETY: the header asks for `length` bytes in each slot, and room for `capacity`. The slots
    // have been read before anything is written.
    Status::of(|| unsafe {
        let slot = slot.slot()?;
        // A slot that is too short for this save could hide the newest, and so get it overwritten.
        let whole = |slot| buffer::first_bytes(PACKED_LEN, slot, length);
        let (index, packed) = &game.get()?.to_packed_for([whole(first)?, whole(second)?]);
        buffer::write_bytes(packed, bytes, capacity)?;
        slot.write(*index as u8);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn sudokit_game_load_newest(
    mut game: Out<Opaque<Game>>,
    first: In<u8>,
    second: In<u8>,
    length: usize,
) -> Status {
    Status::of(|| {
        // SAFETY: the header asks for `length` bytes in each slot, apart from the game.
        let slots = unsafe { [save_in(first, length)?, save_in(second, length)?] };
        game.load_with(|it| it.load_newest(slots))
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn sudokit_game_text(
    game: In<Opaque<Game>>,
    text: Out<c_char>,
    capacity: usize,
) -> Status {
    // SAFETY: the header asks for room for `capacity` bytes, apart from the game.
    Status::of(|| unsafe { buffer::write_text(game.get(), text, capacity) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn sudokit_game_parse(
    text: In<c_char>,
    length: usize,
    game: Out<Opaque<Game>>,
) -> Status {
    Status::of(|| {
        let game = game.slot()?;
        // SAFETY: the header asks for `length` bytes of text.
        match sudokit::Game::parse(unsafe { buffer::text(text, length)? }) {
            Ok(ref parsed) => game.init_with(|| parsed.clone().with_history()),
            Err(error) => return Err(error.into()),
        }
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn sudokit_game_parse_message(
    text: In<c_char>,
    length: usize,
    message: Out<c_char>,
    capacity: usize,
) -> Status {
    // SAFETY: the header asks for `length` bytes of text and room for `capacity`. The text has been
    // read before the message is written.
    Status::of(|| unsafe {
        let fault =
            buffer::text(text, length).map(|text| OrEmpty(sudokit::Game::parse(text).err()));
        buffer::write_text(fault, message, capacity)
    })
}
