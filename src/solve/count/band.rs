//! The ways to fill a band, given which digits are in each column of its first two boxes.

use core::{mem, ops::ControlFlow};

use arrayvec::ArrayVec;

use super::{
    column::{self, Column},
    race::Race,
    split::{self, SPLIT_ROOM, Split, SplitList, TRIPLE_SETS, TRIPLES},
};

/// Fills a band from left to right. A filling is known only by the digits that it puts in each row.
pub(super) struct Band {
    /// For the first two boxes, the candidates of each column.
    columns: [[Split; 3]; 2],
    /// For each row of the third box and each set of digits, the ways to put those there.
    last_rows: [[Codes; TRIPLES]; 3],
    /// The fillings of the first box: up to six for each column, so 216.
    one_box: SplitList<256>,
    /// Those of the first two boxes. Each further column has at most two orders left, so 1,728.
    two_boxes: SplitList<2048>,
    /// The columns of the second box for which `two_boxes` holds.
    second: Option<Split>,
    /// The fillings of the whole band, by the [index](split::index_of) of the third box's columns.
    ways: [u16; SPLIT_ROOM],
    has_ways: bool,
}

/// The [codes](Split::code) of some orders of three digits.
type Codes = ArrayVec<u16, 6>;

/// Room for the fillings of a box and up to two more columns.
pub(super) type Scratch = [SplitList<1024>; 2];

impl Band {
    pub(super) const EMPTY: Self = Self {
        columns: [[Split::EMPTY; 3]; 2],
        last_rows: [const { [const { Codes::new_const() }; _] }; _],
        one_box: SplitList::EMPTY,
        two_boxes: SplitList::EMPTY,
        second: None,
        ways: [0; _],
        has_ways: false,
    };

    /// Takes the candidates of band `index`.
    pub(super) fn load(&mut self, stacks: &[[Column; 3]; 3], index: usize) {
        let [first, second, third] =
            stacks.each_ref().map(|stack| stack.each_ref().map(|column| column.triads[index % 3]));
        self.columns = [first, second];
        for (row, codes) in self.last_rows.iter_mut().enumerate() {
            for (codes, &digits) in codes.iter_mut().zip(&TRIPLE_SETS) {
                let orders = column::orders(digits, Split::across(third, row));
                orders.iter().for_each(|order| _ = codes.try_push(order.code()));
            }
        }
    }

    /// Fills the first box in every way that has these digits in its `columns`.
    pub(super) fn fill_first(&mut self, columns: Split, scratch: &mut Scratch) {
        add_box(&[Split::EMPTY], columns, &self.columns[0], scratch, &mut self.one_box);
        self.second = None;
    }

    /// Likewise for the second box, beside each filling of the first. Returns the work done.
    pub(super) fn fill_second(&mut self, columns: Split, scratch: &mut Scratch) -> usize {
        if self.second.replace(columns) == Some(columns) {
            return 0;
        }
        self.has_ways = false;
        add_box(&self.one_box, columns, &self.columns[1], scratch, &mut self.two_boxes)
    }

    /// Whether the first two boxes cannot both be filled.
    pub(super) fn is_blocked(&self) -> bool {
        self.two_boxes.is_empty()
    }

    /// Fills the third box in every way, for [`ways`](Self::ways).
    pub(super) fn fill_third(&mut self, race: &mut Race<'_>) -> ControlFlow<u64> {
        if mem::replace(&mut self.has_ways, true) {
            return ControlFlow::Continue(());
        }
        self.ways[..split::SPLITS].fill(0);
        for rows in self.two_boxes.iter().map(|taken| taken.complement()) {
            let codes =
                |row: usize| &self.last_rows[row][split::rank(rows.part(row)) % TRIPLES][..];
            let (tops, middles, bottoms) = (codes(0), codes(1), codes(2));
            for top in tops {
                for middle in middles {
                    for bottom in bottoms {
                        let index = split::index_of(top + middle + bottom);
                        self.ways[usize::from(index) % SPLIT_ROOM] += 1;
                    }
                }
            }
            race.spend(16 + 2 * tops.len() * middles.len() * bottoms.len())?;
        }
        ControlFlow::Continue(())
    }

    /// The fillings of the band whose third box has the columns with this `index`.
    #[inline]
    pub(super) fn ways(&self, index: u16) -> u64 {
        self.ways[usize::from(index) % SPLIT_ROOM].into()
    }
}

/// Extends each of `fillings` in every way by a box with these `digits` and `candidates` in its
/// columns. Returns the number of extensions tried.
#[inline]
fn add_box<const N: usize>(
    fillings: &[Split],
    digits: Split,
    candidates: &[Split; 3],
    [one_column, two_columns]: &mut Scratch,
    extended: &mut SplitList<N>,
) -> usize {
    let first = column::orders(digits.part(0), candidates[0]);
    let second = column::orders(digits.part(1), candidates[1]);
    let third = column::orders(digits.part(2), candidates[2]);
    one_column.join(&first, fillings);
    two_columns.join(&second, one_column);
    extended.join(&third, two_columns);
    first.len() * fillings.len() + second.len() * one_column.len() + third.len() * two_columns.len()
}
