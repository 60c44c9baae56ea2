//! The order of the columns, as far as the rows placed so far decide it.

/// The three cells that a row shares with a box, with 0 for a blank.
pub(super) type Triad = [u8; 3];

/// A place among three stacks, or among the three columns of one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Place {
    Left,
    Middle,
    Right,
}

impl Place {
    pub(super) const fn next(self) -> Option<Self> {
        match self {
            Self::Left => Some(Self::Middle),
            Self::Middle => Some(Self::Right),
            Self::Right => None,
        }
    }

    const fn of<T>(self, [left, middle, right]: &[T; 3]) -> &T {
        match self {
            Self::Left => left,
            Self::Middle => middle,
            Self::Right => right,
        }
    }

    const fn of_mut<T>(self, [left, middle, right]: &mut [T; 3]) -> &mut T {
        match self {
            Self::Left => left,
            Self::Middle => middle,
            Self::Right => right,
        }
    }
}

/// A way to fill a place with a triad: the stack to bring there, and the order of its columns.
#[derive(Clone, Copy)]
pub(super) struct Move {
    from: Place,
    order: [Place; 3],
}

impl Move {
    /// Six orders for each stack in turn. A set of moves is a mask over this table.
    pub(super) const ALL: [Self; 18] = {
        use Place::{Left as L, Middle as M, Right as R};
        const ORDERS: [[Place; 3]; 6] =
            [[L, M, R], [M, L, R], [L, R, M], [M, R, L], [R, L, M], [R, M, L]];

        let mut moves = [Self { from: L, order: ORDERS[0] }; 18];
        let mut index = 0;
        while index < 18 {
            moves[index] = Self { from: [L, M, R][index / 6], order: ORDERS[index % 6] };
            index += 1;
        }
        moves
    };

    /// The moves of the left stack that trade only tied columns.
    const fn within(ties: Ties) -> u32 {
        match (ties.left_pair, ties.right_pair) {
            (false, false) => 0b00_0001,
            (true, false) => 0b00_0011,
            (false, true) => 0b00_0101,
            (true, true) => 0b11_1111,
        }
    }
}

/// Which neighbours among three columns, or three stacks, agree in every row so far and so may
/// still change places.
#[derive(Clone, Copy)]
struct Ties {
    left_pair: bool,
    right_pair: bool,
}

impl Ties {
    const ALL: Self = Self { left_pair: true, right_pair: true };

    /// Sorts tied items by `key`, and unties those whose keys differ.
    fn sort<T: Copy>(&mut self, items: &mut [T; 3], key: impl Fn(T) -> u8) {
        if !self.left_pair && !self.right_pair {
            return;
        }
        let order = |tied, a: &mut T, b: &mut T| {
            if tied && key(*a) > key(*b) {
                (*a, *b) = (*b, *a);
            }
        };
        let [left, middle, right] = items;
        order(self.left_pair, left, middle);
        order(self.right_pair, middle, right);
        order(self.left_pair, left, middle);
        self.keep_equal([key(*left), key(*middle), key(*right)]);
    }

    const fn keep_equal(&mut self, [left, middle, right]: [u8; 3]) {
        self.left_pair &= left == middle;
        self.right_pair &= middle == right;
    }
}

#[derive(Clone, Copy)]
struct Column {
    /// Its position in the board.
    source: u8,
    /// Its digit in the current row.
    digit: u8,
}

#[derive(Clone, Copy)]
struct Stack {
    columns: [Column; 3],
    ties: Ties,
}

impl Stack {
    const fn starting_at(source: u8) -> Self {
        let mut columns = [Column { source, digit: 0 }; 3];
        columns[1].source += 1;
        columns[2].source += 2;
        Self { columns, ties: Ties::ALL }
    }

    fn triad(self) -> Triad {
        self.columns.map(|column| column.digit)
    }

    /// The number of cells from the first digit on.
    fn tail(self) -> u8 {
        let [left, middle, right] = self.triad();
        u8::from(left != 0) + u8::from(left | middle != 0) + u8::from(left | middle | right != 0)
    }

    fn reordered(self, order: [Place; 3]) -> Self {
        Self { columns: order.map(|place| *place.of(&self.columns)), ties: self.ties }
    }

    /// The orders worth trying, given that blanks come first and that their order is immaterial.
    fn open_orders(self) -> u32 {
        let [left, middle, _] = self.triad();
        Move::within(Ties {
            left_pair: self.ties.left_pair && left != 0,
            right_pair: self.ties.right_pair && middle != 0,
        })
    }
}

#[derive(Clone, Copy)]
pub(super) struct Columns {
    stacks: [Stack; 3],
    ties: Ties,
}

impl Columns {
    pub(super) const UNORDERED: Self = Self {
        stacks: [Stack::starting_at(0), Stack::starting_at(3), Stack::starting_at(6)],
        ties: Ties::ALL,
    };

    /// Takes the next row's digits, and moves its blanks as far left as the ties allow.
    pub(super) fn load_row(&mut self, digit_in: impl Fn(u8) -> u8) {
        for stack in &mut self.stacks {
            for column in &mut stack.columns {
                column.digit = digit_in(column.source);
            }
            stack.ties.sort(&mut stack.columns, |column| u8::from(column.digit != 0));
        }
        self.ties.sort(&mut self.stacks, Stack::tail);
    }

    /// The number of cells in the current row from the first digit on.
    pub(super) fn tail(&self) -> u8 {
        match self.stacks.map(Stack::tail) {
            [0, 0, right] => right,
            [0, middle, _] => middle + 3,
            [left, ..] => left + 6,
        }
    }

    /// The moves to `place` that change no triad already spelled.
    pub(super) fn open_moves(&self, place: Place) -> u32 {
        let moves_of = |from: Place| from.of(&self.stacks).open_orders() << (6 * from as u32);
        let others = match (place, self.ties.left_pair, self.ties.right_pair) {
            (Place::Left, false, _) | (Place::Middle, _, false) | (Place::Right, ..) => 0,
            // What is tied to a blank triad is blank too.
            _ if place.of(&self.stacks).tail() == 0 => 0,
            (Place::Left, true, true) => moves_of(Place::Middle) | moves_of(Place::Right),
            (Place::Left, true, false) => moves_of(Place::Middle),
            (Place::Middle, _, true) => moves_of(Place::Right),
        };
        moves_of(place) | others
    }

    /// The triad that the move would put in place.
    pub(super) fn preview(&self, step: Move) -> Triad {
        step.from.of(&self.stacks).reordered(step.order).triad()
    }

    /// Makes the move, breaks the ties that it decides, and returns the triad now at `place`.
    pub(super) fn make(&mut self, place: Place, step: Move) -> Triad {
        let mut stack = step.from.of(&self.stacks).reordered(step.order);
        let triad = stack.triad();
        stack.ties.keep_equal(triad);
        *step.from.of_mut(&mut self.stacks) = *place.of(&self.stacks);
        *place.of_mut(&mut self.stacks) = stack;
        match place {
            Place::Left => {}
            Place::Middle => self.ties.left_pair &= self.stacks[0].triad() == triad,
            Place::Right => self.ties.right_pair &= self.stacks[1].triad() == triad,
        }
        triad
    }

    /// The columns of the board, in their present order.
    pub(super) fn sources(&self) -> [[u8; 3]; 3] {
        self.stacks.map(|stack| stack.columns.map(|column| column.source))
    }
}
