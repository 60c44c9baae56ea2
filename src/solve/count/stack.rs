//! The ways in which a stack can share its digits among the columns of its boxes.

use core::array;

use super::{
    column::Column,
    split::{SPLIT_ROOM, Split, SplitList},
};

/// For each box of a stack, from the top, the digits in each of its columns. Every column of the
/// stack has all nine.
pub(super) type Plan = [Split; 3];

/// The stacks of a board that has as many solutions as `candidates`, with the fewest plans first.
/// The top band has the fewest candidates, so that many plans share their top box.
///
/// Transposing, and swapping bands, stacks or the columns of a stack, all keep the count.
pub(super) fn arrange(candidates: &[u16; 81]) -> [[Column; 3]; 3] {
    let freedom = |stack: &[Column; 3]| stack.iter().map(|column| column.freedom).product::<u64>();
    let [upright, transposed] = [(1, 9), (9, 1)].map(|(across, down)| {
        let mut bands: [[[u16; 3]; 9]; 3] = array::from_fn(|band| {
            array::from_fn(|column| {
                array::from_fn(|row| candidates[(3 * band + row) * down + column * across])
            })
        });
        sort(&mut bands, |band| {
            band.as_flattened().iter().map(|set| u64::from(set.count_ones())).sum()
        });
        let mut stacks: [[Column; 3]; 3] = array::from_fn(|stack| {
            let mut columns = array::from_fn(|column| {
                Column::new(array::from_fn(|band| Split::new(bands[band][3 * stack + column])))
            });
            sort(&mut columns, |column| column.freedom);
            columns
        });
        sort(&mut stacks, freedom);
        stacks
    });
    // The work goes by the pairs of plans of the first two stacks.
    let pairs = |[a, b, _]: &[[Column; 3]; 3]| u128::from(freedom(a)) * u128::from(freedom(b));
    if pairs(&upright) <= pairs(&transposed) { upright } else { transposed }
}

/// Unlike the sorts of `core`, this neither recurses nor can panic.
fn sort<T>(items: &mut [T; 3], key: impl Fn(&T) -> u64) {
    for first in [0, 1, 0] {
        if key(&items[first]) > key(&items[first + 1]) {
            items.swap(first, first + 1);
        }
    }
}

/// The splits of a stack's first two columns, which decide those of the third.
pub(super) struct ColumnSplits([SplitList<SPLIT_ROOM>; 2]);

impl ColumnSplits {
    pub(super) const EMPTY: Self = Self([SplitList::EMPTY; 2]);

    /// Every plan for `stack` that fits its candidates: up to 94,080. Those with the same top box
    /// come together. One that fails only in the third column is `None`, so that its work shows.
    pub(super) fn plans(
        &mut self,
        stack: &[Column; 3],
    ) -> impl Iterator<Item = Option<Plan>> + Clone {
        self.0.iter_mut().zip(stack).for_each(|(list, column)| list.select(column.splits()));
        let [firsts, seconds] = self.0.each_ref().map(|list| list.chunk_by(has_same_top));
        pairs(firsts, seconds)
            .filter(|(firsts, seconds)| top(firsts) & top(seconds) == 0)
            .flat_map(|(firsts, seconds)| pairs(firsts.iter(), seconds.iter()))
            .filter(|&(first, &second)| first.avoids(second))
            .map(|(&first, &second)| [first, second, (first | second).complement()])
            .map(|columns| {
                let fits = stack[2].allows(columns[2]);
                fits.then(|| array::from_fn(|band| Split::across(columns, band)))
            })
    }
}

#[allow(clippy::trivially_copy_pass_by_ref, reason = "for `chunk_by`")]
fn has_same_top(a: &Split, b: &Split) -> bool {
    a.part(0) == b.part(0)
}

fn top(splits: &[Split]) -> u16 {
    splits.first().map_or(0, |split| split.part(0))
}

fn pairs<T: Copy>(
    firsts: impl Iterator<Item = T> + Clone,
    seconds: impl Iterator<Item = T> + Clone,
) -> impl Iterator<Item = (T, T)> + Clone {
    firsts.flat_map(move |first| seconds.clone().map(move |second| (first, second)))
}
