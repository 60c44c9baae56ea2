//! Arguments that are a pointer and a length.
//!
//! # Safety
//!
//! For every function here, the pointer must be null or lead to `length` or `capacity` items. Nothing
//! else may write them while they are read, or use them while they are written.

use core::{
    alloc::Layout,
    ffi::c_char,
    fmt::{self, Display, Write},
    mem::{self, MaybeUninit},
    ptr::NonNull,
};

use crate::{
    pointer::{AnyBytes, In, Out},
    status::Status,
};

fn span<Item>(start: NonNull<Item>, length: usize) -> Result<NonNull<[Item]>, Status> {
    // No array is longer: such a length was negative before C converted it.
    Layout::array::<Item>(length).or(Err(Status::BadArgument))?;
    Ok(NonNull::slice_from_raw_parts(start, length))
}

pub unsafe fn text<'a>(text: In<c_char>, length: usize) -> Result<&'a [u8], Status> {
    // SAFETY: the caller vouches for the bytes.
    Ok(unsafe { span(text.non_null()?.cast(), length)?.as_ref() })
}

pub unsafe fn array<'a, Item: AnyBytes>(
    items: In<Item>,
    length: usize,
) -> Result<&'a [Item], Status> {
    // SAFETY: the caller vouches for the items, and any bytes will do for one.
    Ok(unsafe { span(items.non_null()?, length)?.as_ref() })
}

/// The first `count` of the bytes. The others need not be initialised.
pub unsafe fn first_bytes<'a>(
    count: usize,
    bytes: In<u8>,
    length: usize,
) -> Result<&'a [u8], Status> {
    // SAFETY: the caller vouches for the bytes.
    Ok(unsafe { prefix(count, bytes.non_null()?, length)?.as_ref() })
}

/// Writes `value` at the start of the buffer.
pub unsafe fn write_bytes(value: &[u8], bytes: Out<u8>, capacity: usize) -> Result<(), Status> {
    let room = prefix(value.len(), bytes.non_null()?, capacity)?;
    // SAFETY: the caller vouches for the room, and `value` is in use, so it is elsewhere.
    unsafe { room.cast::<u8>().as_ptr().copy_from_nonoverlapping(value.as_ptr(), value.len()) };
    Ok(())
}

fn prefix(count: usize, start: NonNull<u8>, length: usize) -> Result<NonNull<[u8]>, Status> {
    if span(start, length)?.len() < count { Err(Status::ShortBuffer) } else { span(start, count) }
}

/// Writes as much of `value` as fits with the terminator, or the terminator alone if there is no value.
pub unsafe fn write_text(
    value: Result<impl Display, Status>,
    text: Out<c_char>,
    capacity: usize,
) -> Result<(), Status> {
    // SAFETY: the caller vouches for the room.
    let mut room = Room(unsafe { span(text.non_null()?.cast(), capacity)?.as_mut() });
    let terminator = room.0.first_mut().map(|first| *first.write(0));
    let value = value?;
    terminator.and_then(|_| write!(room, "{value}").ok()).ok_or(Status::ShortBuffer)
}

/// The rest of a buffer, starting at the terminator of the text so far.
struct Room<'a>(&'a mut [MaybeUninit<u8>]);

impl Write for Room<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        for byte in text.bytes() {
            let [end, rest @ ..] = mem::take(&mut self.0) else { return Err(fmt::Error) };
            rest.first_mut().ok_or(fmt::Error)?.write(0);
            end.write(byte);
            self.0 = rest;
        }
        Ok(())
    }
}
