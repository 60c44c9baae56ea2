//! Lists of up to nine items: the branches of one finding.

use core::ops::Deref;

/// Unlike an `ArrayVec`, it is `Copy`, and collecting into it cannot panic.
#[derive(Clone, Copy, Default)]
pub(super) struct ShortList<T> {
    items: [T; 9],
    len: usize,
}

impl<T> ShortList<T> {
    /// Adds `item`. No constraint has a tenth member, so there is always room.
    pub(super) fn push(&mut self, item: T) {
        if let Some(slot) = self.items.get_mut(self.len) {
            *slot = item;
            self.len += 1;
        }
    }
}

impl<T> Deref for ShortList<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        self.items.get(..self.len).unwrap_or_default()
    }
}

impl<T> IntoIterator for ShortList<T> {
    type Item = T;
    type IntoIter = core::iter::Take<core::array::IntoIter<T, 9>>;

    fn into_iter(self) -> Self::IntoIter {
        self.items.into_iter().take(self.len)
    }
}

impl<T: Default> FromIterator<T> for ShortList<T> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        let mut list = Self::default();
        items.into_iter().for_each(|item| list.push(item));
        list
    }
}
