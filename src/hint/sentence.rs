//! Lists in English.

use core::fmt::{self, Display};

/// "a", "a and b", "a, b and c".
pub(crate) fn all_of(items: impl IntoIterator<Item: Display, IntoIter: Clone>) -> impl Display {
    List { items: items.into_iter(), conjunction: " and " }
}

/// "a", "a or b", "a, b or c".
pub(crate) fn any_of(items: impl IntoIterator<Item: Display, IntoIter: Clone>) -> impl Display {
    List { items: items.into_iter(), conjunction: " or " }
}

struct List<I> {
    items: I,
    conjunction: &'static str,
}

impl<I: Iterator<Item: Display> + Clone> Display for List<I> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut left = self.items.clone().count();
        self.items.clone().try_for_each(|item| {
            left -= 1;
            item.fmt(f)?;
            f.write_str(match left {
                0 => "",
                1 => self.conjunction,
                _ => ", ",
            })
        })
    }
}
