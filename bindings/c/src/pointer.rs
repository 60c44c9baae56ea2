//! Pointer arguments. The header asks that each be null, or valid for the length of the call.
//!
//! Inputs are read before outputs are written, and no reference to an output exists until then, so
//! the two may be the same memory.

use core::ptr::NonNull;

use crate::status::Status;

/// A `const T *`.
#[repr(transparent)]
pub struct In<T>(*const T);

/// A `T *`, which need not point to anything initialised.
#[repr(transparent)]
pub struct Out<T>(*mut T);

/// An [`Out`] that has been checked, so that no work is done for a result with nowhere to go.
pub struct Slot<T>(NonNull<T>);

fn check<T>(pointer: *mut T) -> Result<NonNull<T>, Status> {
    NonNull::new(pointer).filter(|pointer| pointer.is_aligned()).ok_or(Status::BadArgument)
}

impl<T> In<T> {
    pub fn non_null(&self) -> Result<NonNull<T>, Status> {
        check(self.0.cast_mut())
    }
}

/// A type that can be read from whatever C has put there.
///
/// # Safety
///
/// Every pattern of bits must be a value of it.
pub unsafe trait AnyBytes {}

// SAFETY: these are the bytes themselves.
unsafe impl<const N: usize> AnyBytes for [u8; N] {}

impl<T: AnyBytes> In<T> {
    /// Calls `convert` on the argument where it lies, since a copy would take stack.
    pub fn read<R>(self, convert: impl FnOnce(&T) -> R) -> Result<R, Status> {
        // SAFETY: a pointer that is not null points to the bytes of a `T`, and any bytes will do.
        // The reference ends before any output is written.
        Ok(convert(unsafe { self.non_null()?.as_ref() }))
    }
}

impl<T> Out<T> {
    pub fn non_null(&self) -> Result<NonNull<T>, Status> {
        check(self.0)
    }

    pub fn slot(&self) -> Result<Slot<T>, Status> {
        self.non_null().map(Slot)
    }
}

impl<T> Slot<T> {
    pub fn as_ptr(&self) -> *mut T {
        self.0.as_ptr()
    }

    pub fn write(self, value: T) {
        // SAFETY: the pointer is checked, so it has room for a `T`. Nothing is dropped.
        unsafe { self.0.write(value) }
    }
}
