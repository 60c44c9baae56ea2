//! Rust values that live in the opaque structs of the header.
//!
//! The header asks that such a struct be zeroed or initialised before it is used, that C code change
//! none of its bytes, and that it overlap no other argument.

use core::ptr::NonNull;

use sudokit::{Generator, Grader, Hint, Hints, Puzzle, Solver};

use crate::{
    pointer::{In, Out, Slot},
    status::Status,
};

/// The history is as long on every processor, since the struct is as large.
pub type Game = sudokit::Game<100>;

/// `SUDOKIT_ALIGNMENT`. Some values hold a `u128`, whose alignment depends on the processor.
pub const ALIGNMENT: usize =
    if cfg!(any(target_pointer_width = "64", target_arch = "x86")) { 16 } else { 8 };

/// The contents of an opaque struct.
#[repr(C)]
pub struct Opaque<T> {
    /// `T::TAG` once there is a value.
    tag: u32,
    value: T,
}

/// A type that the header has an opaque struct for.
///
/// # Safety
///
/// The tag must be no other type's, and not zero.
pub unsafe trait State {
    const TAG: u32;
}

/// Declares each type with its tag and the size of its struct, and checks that it fits.
macro_rules! states {
    ($($name:ident $tag:literal $size:literal)+) => {
        $(
            // SAFETY: the tags below differ.
            unsafe impl State for $name {
                const TAG: u32 = u32::from_le_bytes(*$tag);
            }
            const _: () = assert!(size_of::<Opaque<$name>>() <= $size);
            const _: () = assert!(align_of::<Opaque<$name>>() <= ALIGNMENT);
        )+

        #[cfg(test)]
        pub const SIZES: &[(&str, usize)] = &[$((stringify!($name), $size)),+];
    };
}

// Each size is enough on every processor, so that the header need not tell them apart.
states! {
    Solver    b"solv" 768
    Puzzle    b"puzz" 176
    Hint      b"hint" 256
    Hints     b"hnts" 768
    Grader    b"grad" 640
    Generator b"gene" 1536
    Game      b"game" 1168
}

/// Where the value is, if the struct has been initialised.
fn value_in<T: State>(state: NonNull<Opaque<T>>) -> Result<NonNull<T>, Status> {
    let state = state.as_ptr();
    // SAFETY: the pointer is checked, and the struct is zeroed or initialised, so the tag can be
    // read. No reference is made to a value that may not be there.
    let (tag, value) = unsafe { ((*state).tag, &raw mut (*state).value) };
    NonNull::new(value).filter(|_| tag == T::TAG).ok_or(Status::BadArgument)
}

impl<T: State> In<Opaque<T>> {
    pub fn get(&self) -> Result<&T, Status> {
        // SAFETY: only `init` writes the tag, with a value. No other argument overlaps it.
        Ok(unsafe { value_in(self.non_null()?)?.as_ref() })
    }
}

impl<T: State> Out<Opaque<T>> {
    pub fn get_mut(&mut self) -> Result<&mut T, Status> {
        // SAFETY: as in `get`.
        Ok(unsafe { value_in(self.non_null()?)?.as_mut() })
    }
}

impl<T: State> Slot<Opaque<T>> {
    pub fn init(self, value: T) {
        self.write(Opaque { tag: T::TAG, value });
    }
}
