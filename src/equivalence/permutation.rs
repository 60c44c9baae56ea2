//! Reorderings of nine things: rows, columns or digits.

/// Where each of nine things goes, all counted from 0.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) struct Permutation(pub(super) [u8; 9]);

impl Permutation {
    pub(super) const IDENTITY: Self = Self([0, 1, 2, 3, 4, 5, 6, 7, 8]);

    /// Brings `order[0]` first, `order[1]` second, and so on.
    pub(super) fn from_order(order: &[u8; 9]) -> Self {
        let mut places = [0; 9];
        for (place, &index) in order.iter().enumerate() {
            if let Some(slot) = places.get_mut(usize::from(index)) {
                *slot = place as u8;
            }
        }
        Self(places)
    }

    /// Where the thing at `index` goes.
    #[inline]
    pub(super) const fn image(&self, index: usize) -> usize {
        if index < 9 { self.0[index] as usize } else { index }
    }

    pub(super) fn then(mut self, next: &Self) -> Self {
        for place in &mut self.0 {
            *place = next.image(usize::from(*place)) as u8;
        }
        self
    }

    pub(super) fn inverse(&self) -> Self {
        Self::from_order(&self.0)
    }
}
