//! Sorting with no recursion and no panic, which the sorts of `core` both have.

/// Shell sort, with Ciura's gaps. Equal items may change places.
pub(super) fn sort_by_key<T: Copy, K: Ord>(items: &mut [T], key: impl Fn(T) -> K) {
    for gap in [132, 57, 23, 10, 4, 1] {
        for mut at in gap..items.len() {
            while let Some(before) = at.checked_sub(gap)
                && let Some([earlier, .., later]) = items.get_mut(before..=at)
                && key(*later) < key(*earlier)
            {
                (*earlier, *later, at) = (*later, *earlier, before);
            }
        }
    }
}
