//! Shuffling a board, and telling whether two are the same puzzle.

use core::array;

use sudokit::{Digit, House, HouseKind, Symmetry};

use crate::{
    pointer::{AnyBytes, In, Out},
    status::Status,
    values::{self, by_code},
};

/// The parts of a transform, which C may have filled in with anything.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Transform {
    pub transpose: u8,
    pub rows: [u8; 9],
    pub columns: [u8; 9],
    pub digits: [u8; 9],
}

// SAFETY: it holds nothing but bytes.
unsafe impl AnyBytes for Transform {}

impl From<sudokit::Transform> for Transform {
    fn from(transform: sudokit::Transform) -> Self {
        let inverse = transform.inverse();
        let source = |line: usize| (House::ALL[line].transformed(&inverse).index() % 9) as u8;
        Self {
            transpose: (House::Row1.transformed(&transform).kind() == HouseKind::Column).into(),
            rows: array::from_fn(source),
            columns: array::from_fn(|column| source(9 + column)),
            digits: Digit::ALL.map(|digit| digit.transformed(&transform).get()),
        }
    }
}

impl In<Transform> {
    fn transform(self) -> Result<sudokit::Transform, Status> {
        use sudokit::Transform as T;

        let Transform { transpose, rows, columns, digits } = self.read(|&parts| parts)?;
        let mut whole = by_code(&[T::IDENTITY, T::TRANSPOSE], transpose)?;
        for part in [T::reorder_rows(rows), T::reorder_columns(columns), T::relabel(digits)] {
            whole = whole.then(&part.or(Err(Status::BadArgument))?);
        }
        Ok(whole)
    }
}

#[unsafe(no_mangle)]
extern "C" fn sudokit_transform_from_seed(
    seed: u64,
    symmetry: u8,
    transform: Out<Transform>,
) -> Status {
    Status::of(|| {
        let symmetry = by_code(Symmetry::ALL, symmetry)?;
        transform.slot()?.write(sudokit::Transform::from_seed_keeping(seed, symmetry).into());
        Ok(())
    })
}

#[unsafe(no_mangle)]
extern "C" fn sudokit_transform_then(
    first: In<Transform>,
    second: In<Transform>,
    both: Out<Transform>,
) -> Status {
    Status::of(|| {
        both.slot()?.write(first.transform()?.then(&second.transform()?).into());
        Ok(())
    })
}

#[unsafe(no_mangle)]
extern "C" fn sudokit_transform_inverse(
    transform: In<Transform>,
    inverse: Out<Transform>,
) -> Status {
    Status::of(|| {
        inverse.slot()?.write(transform.transform()?.inverse().into());
        Ok(())
    })
}

#[unsafe(no_mangle)]
extern "C" fn sudokit_transform_board(
    transform: In<Transform>,
    board: In<[u8; 81]>,
    image: Out<[u8; 81]>,
) -> Status {
    Status::of(|| {
        image.slot()?.write(board.board()?.transformed(&transform.transform()?).to_digits());
        Ok(())
    })
}

#[unsafe(no_mangle)]
extern "C" fn sudokit_transform_cell(transform: In<Transform>, cell: u8, image: Out<u8>) -> Status {
    Status::of(|| {
        image.slot()?.write(values::cell(cell)?.transformed(&transform.transform()?).index() as u8);
        Ok(())
    })
}

#[unsafe(no_mangle)]
extern "C" fn sudokit_transform_between(
    from: In<[u8; 81]>,
    to: In<[u8; 81]>,
    transform: Out<Transform>,
) -> Status {
    Status::of(|| {
        let transform = transform.slot()?;
        let found = sudokit::Transform::between(&from.board()?, &to.board()?);
        transform.write(found.ok_or(Status::NotEquivalent)?.into());
        Ok(())
    })
}

#[unsafe(no_mangle)]
extern "C" fn sudokit_canonical(board: In<[u8; 81]>, canonical: Out<[u8; 81]>) -> Status {
    Status::of(|| {
        canonical.slot()?.write(board.board()?.canonical().to_digits());
        Ok(())
    })
}
