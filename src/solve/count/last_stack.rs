//! The plans of the third stack, and the sum over them.

use arrayvec::ArrayVec;

use super::{
    band::Band,
    split::{self, SPLITS},
    stack::Plan,
};

/// Plans, with each box as the [index](split::index_of) of its columns.
pub(super) struct LastStack {
    /// Each top box, and how many plans in a row have it.
    tops: ArrayVec<(u16, u16), SPLITS>,
    /// The middle and the bottom box of each plan.
    lower: ArrayVec<[u16; 2], { Self::CAPACITY }>,
}

impl LastStack {
    /// The most plans that are held at once.
    pub(super) const CAPACITY: usize = 8192;

    pub(super) const EMPTY: Self =
        Self { tops: ArrayVec::new_const(), lower: ArrayVec::new_const() };

    pub(super) fn clear(&mut self) {
        self.tops.clear();
        self.lower.clear();
    }

    pub(super) fn is_empty(&self) -> bool {
        self.lower.is_empty()
    }

    /// Plans with the same top box must come together, and then there is room for every top.
    pub(super) fn push(&mut self, plan: Plan) {
        let [top, lower @ ..] = plan.map(|columns| split::index_of(columns.code()));
        match self.tops.last_mut() {
            Some((last, plans)) if *last == top => *plans += 1,
            _ => _ = self.tops.try_push((top, 1)),
        }
        _ = self.lower.try_push(lower);
    }

    /// The solutions that finish `bands` by one of these plans, and the work of counting them.
    ///
    /// A band has at most 1,728 ways, so the sum is far from overflowing.
    pub(super) fn completions(&self, [top, middle, bottom]: &[Band; 3]) -> (u64, usize) {
        let (mut solutions, mut work, mut rest) = (0, self.tops.len(), &self.lower[..]);
        for &(index, plans) in &self.tops {
            let Some((lower, later)) = rest.split_at_checked(plans.into()) else { break };
            rest = later;
            if top.ways(index) > 0 {
                let ways = lower.iter().map(|&[b, c]| middle.ways(b) * bottom.ways(c));
                solutions += top.ways(index) * ways.sum::<u64>();
                work += lower.len();
            }
        }
        (solutions, work)
    }
}
