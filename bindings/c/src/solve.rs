//! Solving at once and in steps, counting, and puzzles.

use sudokit::{Puzzle, Solver, Step};

use crate::{
    pointer::{In, Out},
    state::Opaque,
    status::Status,
};

#[unsafe(no_mangle)]
extern "C" fn sudokit_solve(board: In<[u8; 81]>, solution: Out<[u8; 81]>) -> Status {
    Status::of(|| {
        solution.slot()?.write(board.board()?.solve()?.to_digits());
        Ok(())
    })
}

#[unsafe(no_mangle)]
extern "C" fn sudokit_count_solutions(board: In<[u8; 81]>, limit: u64, count: Out<u64>) -> Status {
    Status::of(|| {
        count.slot()?.write(board.board()?.count_solutions(limit));
        Ok(())
    })
}

#[unsafe(no_mangle)]
extern "C" fn sudokit_solver_init(mut solver: Out<Opaque<Solver>>, board: In<[u8; 81]>) -> Status {
    Status::of(|| {
        let board = board.board()?;
        // Loading in place keeps a second solver off the stack.
        solver.slot()?.init(&Solver::idle());
        solver.update(|it| it.load(&board))
    })
}

#[unsafe(no_mangle)]
extern "C" fn sudokit_solver_step(
    mut solver: Out<Opaque<Solver>>,
    fuel: u32,
    solution: Out<[u8; 81]>,
) -> Status {
    Status::of(|| {
        solution.slot()?.write(match solver.update(|it| it.step(fuel))? {
            Step::Solved(board) => board.to_digits(),
            Step::Pending => return Err(Status::Pending),
            Step::Exhausted => return Err(Status::Exhausted),
        });
        Ok(())
    })
}

#[unsafe(no_mangle)]
extern "C" fn sudokit_puzzle_init(puzzle: Out<Opaque<Puzzle>>, board: In<[u8; 81]>) -> Status {
    Status::of(|| {
        puzzle.slot()?.init(&Puzzle::new(board.board()?)?);
        Ok(())
    })
}

#[unsafe(no_mangle)]
extern "C" fn sudokit_puzzle_board(puzzle: In<Opaque<Puzzle>>, board: Out<[u8; 81]>) -> Status {
    Status::of(|| {
        board.slot()?.write(puzzle.get()?.board().to_digits());
        Ok(())
    })
}

#[unsafe(no_mangle)]
extern "C" fn sudokit_puzzle_solution(
    puzzle: In<Opaque<Puzzle>>,
    solution: Out<[u8; 81]>,
) -> Status {
    Status::of(|| {
        solution.slot()?.write(puzzle.get()?.solution().to_digits());
        Ok(())
    })
}
