//! The memory that C lends for chains.

use core::mem::{self, MaybeUninit};

use crate::{pointer::Out, state::ALIGNMENT, status::Status};

/// Room for the library's `Explainer`, which may need more alignment than C gives.
#[repr(C, align(8))]
pub struct Explainer([MaybeUninit<u8>; (256 << 10) + 64]);

const _: () = assert!(
    size_of::<sudokit::Explainer>() + align_of::<sudokit::Explainer>()
        <= size_of::<Explainer>() + ALIGNMENT
);

// SAFETY: the compiler checks every constant, and rejects this if zeros are no `Explainer`.
const _: sudokit::Explainer = unsafe { mem::zeroed() };

impl Out<Explainer> {
    /// Makes an `Explainer` in the memory, whatever that held.
    pub fn explainer(&mut self) -> Result<&mut sudokit::Explainer, Status> {
        let start = self.non_null()?.cast::<u8>();
        let padding = start.addr().get().wrapping_neg() % align_of::<sudokit::Explainer>();
        // SAFETY: as is checked above, there is room after the padding, and zeros are an `Explainer`.
        // The header asks that nothing else use the memory during the call.
        unsafe {
            let mut place = start.add(padding).cast::<sudokit::Explainer>();
            place.write_bytes(0, 1);
            Ok(place.as_mut())
        }
    }
}
