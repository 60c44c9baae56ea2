//! Transforms drawn from a seed. A seed's transform never changes, so neither may the order of
//! the draws here.

use super::{permutation::Permutation, transform::Transform};
use crate::{random::Random, vocabulary::Symmetry};

impl Transform {
    /// Draws one of the 1,218,998,108,160 transforms at random.
    ///
    /// A seed gives the same transform on every processor and in every release, so a saved game
    /// needs only the seed. Consecutive seeds give unrelated transforms.
    pub fn from_seed(seed: u64) -> Self {
        let random = &mut Random::new(seed);
        let (rows, columns) = (any_lines(random), any_lines(random));
        Self { transposes: false, rows, columns, digits: any_digits(random) }
            .then_transpose_if(coin(random))
    }

    /// Draws a transform at random from all those that keep `symmetry`: whatever board has that
    /// symmetry in its pattern of clues still has it afterwards.
    ///
    /// As with [`from_seed`](Self::from_seed), a seed always gives the same transform. With
    /// [`Symmetry::None`] the two agree.
    ///
    /// ```
    /// use sudokit::{Board, Symmetry, Transform};
    ///
    /// let puzzle = Board::parse(
    ///     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79",
    /// )?;
    /// let fresh = puzzle.transformed(&Transform::from_seed_keeping(2026, Symmetry::HalfTurn));
    ///
    /// let clues = fresh.to_digits().map(|digit| digit != 0);
    /// assert!(clues.iter().eq(clues.iter().rev()));
    /// assert_ne!(fresh.filled(), puzzle.filled());
    /// # Ok::<(), sudokit::ParseError>(())
    /// ```
    pub fn from_seed_keeping(seed: u64, symmetry: Symmetry) -> Self {
        let random = &mut Random::new(seed);
        let (rows, columns) = match symmetry {
            Symmetry::None => return Self::from_seed(seed),
            Symmetry::HalfTurn => (mirrored_lines(random), mirrored_lines(random)),
            Symmetry::QuarterTurn => {
                // Reversing the columns makes a left turn of a right turn, which is as good.
                let lines = mirrored_lines(random);
                (lines, if coin(random) { lines.then(&REVERSAL) } else { lines })
            }
            Symmetry::Mirror => (any_lines(random), mirrored_lines(random)),
            Symmetry::Diagonal => {
                let lines = any_lines(random);
                (lines, lines)
            }
        };
        // Transposing would lay a mirror on its side.
        Self { transposes: false, rows, columns, digits: any_digits(random) }
            .then_transpose_if(symmetry != Symmetry::Mirror && coin(random))
    }
}

const REVERSAL: Permutation = Permutation([8, 7, 6, 5, 4, 3, 2, 1, 0]);

fn coin(random: &mut Random) -> bool {
    random.below(2) == 1
}

fn any_digits(random: &mut Random) -> Permutation {
    let mut digits = Permutation::IDENTITY;
    random.shuffle(&mut digits.0);
    digits
}

/// One of the 1,296 reorderings of rows, or of columns, that keep the boxes whole.
fn any_lines(random: &mut Random) -> Permutation {
    let mut firsts = [0, 3, 6];
    random.shuffle(&mut firsts);
    let mut order = [0; 9];
    for (lines, &first) in order.as_chunks_mut::<3>().0.iter_mut().zip(&firsts) {
        *lines = [first, first + 1, first + 2];
        random.shuffle(lines);
    }
    Permutation::from_order(&order)
}

/// One of the 24 of those that also keep each line opposite the line that it was opposite.
fn mirrored_lines(random: &mut Random) -> Permutation {
    let mut outer = if coin(random) { [6, 7, 8] } else { [0, 1, 2] };
    random.shuffle(&mut outer);
    let ([a, b, c], inner) = (outer, if coin(random) { 5 } else { 3 });
    Permutation([a, b, c, inner, 4, 8 - inner, 8 - c, 8 - b, 8 - a])
}
