//! Rust values that live in the opaque structs of the header.
//!
//! The header asks that such a struct be zeroed or initialised before it is used, that C code change
//! none of its bytes, and that it overlap no other argument.

use core::ptr::{self, NonNull};

use sudokit::{Generator, Grader, Hint, Hints, LoadError, Puzzle, Solver};

use crate::{
    pointer::{In, Out, Slot},
    status::Status,
};

/// The history is as long on every processor, since the struct is as large.
pub type Game = sudokit::Game<100>;

/// `SUDOKIT_ALIGNMENT`: what a `uint64_t` gives a struct, in any compiler or language.
pub const ALIGNMENT: usize = 8;

/// The contents of an opaque struct.
#[repr(C, packed(8))]
pub struct Opaque<T> {
    /// `T::TAG` once there is a value.
    tag: u32,
    value: T,
}

/// A type that the header has an opaque struct for.
///
/// # Safety
///
/// The tag must be no other type's, and not zero. A copy of a value's bytes must be a value of its
/// own, since C copies structs by assignment.
pub unsafe trait State {
    const TAG: u32;
    /// The size of the struct.
    const SIZE: usize;
}

/// Declares each type with its tag and the size of its struct, and checks that it fits.
macro_rules! states {
    ($($name:ident $tag:literal $size:literal)+) => {
        $(
            // SAFETY: the tags below differ, and the types own nothing outside their bytes.
            unsafe impl State for $name {
                const TAG: u32 = u32::from_le_bytes(*$tag);
                const SIZE: usize = $size;
            }
            const _: () = assert!(size_of::<Opaque<$name>>() <= $size);
        )+

        #[cfg(test)]
        pub const SIZES: &[(&str, usize)] = &[$((stringify!($name), $size)),+];
    };
}

// Each size is enough on every processor, so that the header need not tell them apart.
states! {
    Solver    b"solv" 768
    Puzzle    b"puzz" 176
    Hint      b"hint" 448
    Hints     b"hnts" 1088
    Grader    b"grad" 640
    Generator b"gene" 1664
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
        const { assert!(align_of::<T>() <= ALIGNMENT) };
        // SAFETY: only `init` writes the tag, with a value. No other argument overlaps it.
        Ok(unsafe { value_in(self.non_null()?)?.as_ref() })
    }

    /// Calls `look` on the value, which may be of a type that needs more alignment than C gives.
    pub fn inspect<R>(&self, look: impl FnOnce(&T) -> R) -> Result<R, Status> {
        let place = value_in(self.non_null()?)?;
        if align_of::<T>() <= ALIGNMENT {
            // SAFETY: as in `get`.
            return Ok(look(unsafe { place.as_ref() }));
        }
        // SAFETY: as in `get`, and a `State` may be copied.
        Ok(look(&unsafe { place.read_unaligned() }))
    }
}

impl<T: State> Out<Opaque<T>> {
    /// Calls `change` on the value.
    pub fn update<R>(&mut self, change: impl FnOnce(&mut T) -> R) -> Result<R, Status> {
        let mut place = value_in(self.non_null()?)?;
        if align_of::<T>() <= ALIGNMENT {
            // SAFETY: as in `get`.
            return Ok(change(unsafe { place.as_mut() }));
        }
        // On a large processor a `u128` needs more alignment than C gives, so work on a copy.
        // SAFETY: as in `get`, and a `State` may be copied.
        let mut value = unsafe { place.read_unaligned() };
        let result = change(&mut value);
        // SAFETY: this is where the value came from.
        unsafe { place.write_unaligned(value) };
        Ok(result)
    }

    /// Passes the value through a builder's method, and leaves it as it was if that fails.
    ///
    /// The compiler reduces this to the stores that `build` makes, where a clone would take stack.
    pub fn rebuild(&mut self, build: impl FnOnce(T) -> Result<T, Status>) -> Result<(), Status> {
        self.update(|value| {
            // SAFETY: a `State` may be copied.
            *value = build(unsafe { (&raw const *value).read() })?;
            Ok(())
        })?
    }
}

impl<T: State> Slot<Opaque<T>> {
    /// Copies the value from where it lies. Moving it here would take more copies, and so more stack.
    pub fn init(self, value: &T) {
        let state = self.as_ptr();
        // SAFETY: the pointer is checked, so there is room. `value` is in use, so it is elsewhere,
        // and a `State` may be copied. As bytes, it needs no alignment.
        unsafe {
            let place = (&raw mut (*state).value).cast::<u8>();
            place.copy_from_nonoverlapping(ptr::from_ref(value).cast(), size_of::<T>());
            (*state).tag = T::TAG;
        }
    }

    /// Makes the value in a frame of its own, which is gone before and after any deeper call.
    #[inline(never)]
    pub fn init_with(self, make: impl FnOnce() -> T) {
        self.init(&make());
    }
}

impl Out<Opaque<Game>> {
    /// Calls `load` on the game where it lies. If the struct has none, it has one only on success.
    pub fn load_with(
        &mut self,
        load: impl FnOnce(&mut Game) -> Result<(), LoadError>,
    ) -> Result<(), Status> {
        let state = self.non_null()?;
        let is_new = value_in(state).is_err();
        if is_new {
            self.slot()?.init_with(Game::idle);
        }
        let outcome = self.update(load)?;
        if is_new && outcome.is_err() {
            // SAFETY: the pointer is checked, and no reference to the game is left.
            unsafe { (*state.as_ptr()).tag = 0 };
        }
        Ok(outcome?)
    }
}
