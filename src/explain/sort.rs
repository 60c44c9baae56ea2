//! Sorting with no recursion and no panic, which the sorts of `core` both have.

/// Sorts a short list by insertion.
pub(super) fn sort_by_key<T: Copy, K: Ord>(items: &mut [T], key: impl Fn(T) -> K) {
    for end in 1..items.len() {
        let mut unsettled = items.get_mut(..=end).unwrap_or_default();
        while let [.., before, item] = unsettled
            && key(*item) < key(*before)
        {
            (*before, *item) = (*item, *before);
            let Some((_, rest)) = unsettled.split_last_mut() else { break };
            unsettled = rest;
        }
    }
}
