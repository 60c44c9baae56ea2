//! Arrays that are indexed by a key of their own, and cannot panic.

use core::ops::{Index, IndexMut};

/// A value that stands for a number below `COUNT`.
pub(super) trait Numbered<const COUNT: usize>: Copy {
    fn number(self) -> usize;
}

/// One `T` for each key.
#[derive(Clone)]
pub(super) struct Keyed<T, const COUNT: usize>(pub(super) [T; COUNT]);

// The compiler cannot tell that every key is in range. Clamping costs less than a bounds check, and
// leaves no panic to link.
impl<K: Numbered<COUNT>, T, const COUNT: usize> Index<K> for Keyed<T, COUNT> {
    type Output = T;

    #[inline]
    fn index(&self, key: K) -> &T {
        let number = key.number();
        &self.0[if number < COUNT { number } else { COUNT - 1 }]
    }
}

impl<K: Numbered<COUNT>, T, const COUNT: usize> IndexMut<K> for Keyed<T, COUNT> {
    #[inline]
    fn index_mut(&mut self, key: K) -> &mut T {
        let number = key.number();
        &mut self.0[if number < COUNT { number } else { COUNT - 1 }]
    }
}
