//! What a call came to.

use core::{
    ffi::{CStr, c_char},
    task::Poll,
};

use sudokit::{LoadError, MoveError, Obstacle, ParseGameError, SolveError, UnpackError};

/// Declares each status with its number and its text.
macro_rules! statuses {
    ($($name:ident = $code:literal $text:literal)+) => {
        #[derive(Clone, Copy, Debug)]
        #[repr(i32)]
        pub enum Status { $($name = $code),+ }

        #[cfg(test)]
        pub const ALL: &[Status] = &[$(Status::$name),+];

        const fn text(code: i32) -> &'static CStr {
            match code {
                $($code => $text,)+
                _ => c"unknown status",
            }
        }
    };
}

statuses! {
    Ok = 0 c"ok"
    Invalid = 1 c"two digits clash"
    Unsolvable = 2 c"no solution, though no digits clash"
    BadText = 3 c"the text is not a board"
    BadArgument = 4 c"an argument is null, out of range or not initialised"
    Ambiguous = 5 c"more than one solution"
    ShortBuffer = 6 c"the buffer is too short"
    Pending = 7 c"the fuel ran out"
    Exhausted = 8 c"there are no more"
    Erased = 9 c"the memory is erased"
    UnknownVersion = 10 c"unknown format version"
    Damaged = 11 c"the memory is damaged"
    GivenCell = 12 c"the cell is a given"
    FilledCell = 13 c"the cell holds a digit, so it takes no notes"
    UnfitHint = 14 c"the hint does not fit this game"
    Impossible = 15 c"no puzzle can meet the options"
    NotEquivalent = 16 c"no transform turns the one board into the other"
    AboveCeiling = 17 c"the puzzle rates above the ceiling"
    TooHard = 18 c"one solution, but too hard to rate"
}

impl Status {
    /// Runs the body of a function, in which `?` gives any status but `Ok`.
    pub fn of(body: impl FnOnce() -> Result<(), Self>) -> Self {
        body().err().unwrap_or(Self::Ok)
    }
}

/// The result of a step, if it got as far as one.
pub fn ready<T>(step: Poll<T>) -> Result<T, Status> {
    match step {
        Poll::Ready(result) => Ok(result),
        Poll::Pending => Err(Status::Pending),
    }
}

impl From<SolveError> for Status {
    fn from(error: SolveError) -> Self {
        match error {
            SolveError::Invalid(_) => Self::Invalid,
            SolveError::Ambiguous => Self::Ambiguous,
            _ => Self::Unsolvable,
        }
    }
}

impl From<UnpackError> for Status {
    fn from(error: UnpackError) -> Self {
        match error {
            UnpackError::Erased => Self::Erased,
            UnpackError::Version { .. } => Self::UnknownVersion,
            _ => Self::Damaged,
        }
    }
}

impl From<LoadError> for Status {
    fn from(error: LoadError) -> Self {
        match error {
            LoadError::Erased => Self::Erased,
            LoadError::Truncated { .. } => Self::ShortBuffer,
            LoadError::Version { .. } => Self::UnknownVersion,
            _ => Self::Damaged,
        }
    }
}

impl From<ParseGameError> for Status {
    fn from(error: ParseGameError) -> Self {
        match error {
            ParseGameError::Puzzle(error) => error.into(),
            _ => Self::BadText,
        }
    }
}

impl From<Obstacle> for Status {
    fn from(obstacle: Obstacle) -> Self {
        match obstacle {
            Obstacle::AboveCeiling => Self::AboveCeiling,
            _ => Self::TooHard,
        }
    }
}

impl From<MoveError> for Status {
    fn from(error: MoveError) -> Self {
        match error {
            MoveError::Given(_) => Self::GivenCell,
            MoveError::Filled(_) => Self::FilledCell,
            _ => Self::UnfitHint,
        }
    }
}

#[unsafe(no_mangle)]
extern "C" fn sudokit_status_text(status: i32) -> *const c_char {
    text(status).as_ptr()
}
